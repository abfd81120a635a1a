"""Times random games of backgammon in OpenSpiel. It prints two rates, in games a second.

The first is with each game played wholly in C++, and the second with every move asked for from Python.
"""

import random
import time
from collections.abc import Callable

import pyspiel  # type: ignore[import-not-found]

GAMES = 200
GAME = pyspiel.load_game("backgammon")


def play_in_cpp(seed: int) -> None:
    bots = [pyspiel.make_uniform_random_bot(player, 2 * seed + player) for player in range(2)]
    pyspiel.evaluate_bots(GAME.new_initial_state(), bots, seed)


def play_from_python(seed: int) -> None:
    chance = random.Random(seed)
    state = GAME.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            throws, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(chance.choices(throws, weights)[0])
        else:
            state.apply_action(chance.choice(state.legal_actions()))


def games_a_second(play: Callable[[int], None]) -> float:
    began = time.perf_counter()
    for seed in range(GAMES):
        play(seed)
    return GAMES / (time.perf_counter() - began)


if __name__ == "__main__":
    print(games_a_second(play_in_cpp), games_a_second(play_from_python))
