//! Speed baseline: the Royal Game of Ur (Finkel's rules, random players), hard-coded on bitboards.
//! It interprets nothing and records only totals, so it is close to the limit for any rule interpreter.

const ROSETTES: u32 = 1 << 4 | 1 << 8 | 1 << 14;
const SHARED: u32 = 0b1111_1111 << 5;
const HOME: u32 = 15;
const PIECES: u32 = 7;

struct SplitMix(u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }
}

/// Plays one game; returns the turns, the moves and whether the first mover won.
fn play(rng: &mut SplitMix) -> (u64, u64, bool) {
    let (mut cells, mut hand, mut home) = ([0u32; 2], [PIECES; 2], [0u32; 2]);
    let (mut me, mut turns, mut moves) = (0, 0, 0);
    loop {
        turns += 1;
        let (you, bits) = (1 - me, rng.next());
        let score = (bits & 0b1111).count_ones();
        let blocked = cells[me] | (cells[you] & SHARED & ROSETTES);
        let mut targets = ((cells[me] | u32::from(hand[me] > 0)) << score) & !blocked & 0xfffe;
        if targets == 0 {
            me = you;
            continue;
        }
        for _ in 0..((bits >> 32) * u64::from(targets.count_ones())) >> 32 {
            targets &= targets - 1;
        }
        let to = targets.trailing_zeros();
        let (from, target) = (to - score, 1 << to);
        let taken = cells[you] & SHARED & target;
        moves += 1;
        hand[me] -= u32::from(from == 0);
        home[me] += u32::from(to == HOME);
        cells[me] = (cells[me] & !(1 << from) | target) & !(1 << HOME);
        cells[you] &= !taken;
        hand[you] += u32::from(taken != 0);
        if home[me] == PIECES {
            return (turns, moves, me == 0);
        }
        if target & ROSETTES == 0 {
            me = you;
        }
    }
}

/// Returns the totals of turns, moves and the first mover's wins.
pub fn play_games(games: u64, seed: u64) -> (u64, u64, u64) {
    let mut rng = SplitMix(seed);
    (0..games)
        .map(|_| play(&mut rng))
        .fold((0, 0, 0), |(turns, moves, wins), game| (turns + game.0, moves + game.1, wins + u64::from(game.2)))
}
