//! Habits: their names, and their choices in set positions.

use std::collections::BTreeSet;

use super::support::Scene;
use crate::Simulation;
use crate::chance::{Purpose, Stream};
use crate::players::{Contestant, Pairing};

fn pick(scene: &Scene, contestant: &str, seed: u64) -> String {
    scene.choice(contestant.parse::<Contestant>().unwrap(), seed)
}

fn picks(scene: &Scene, contestant: &str) -> BTreeSet<String> {
    (0..20).map(|seed| pick(scene, contestant, seed)).collect()
}

fn is_promotion(pick: impl AsRef<str>) -> bool {
    pick.as_ref().ends_with("+promotion")
}

fn promotion_on_offer() -> Scene {
    Scene::new("cazaux").white("6, 2").throw(&[1, 3]).play("1: 2>3")
}

#[test]
fn a_name_has_one_form_that_reads_back() {
    for (typed, form) in [
        (" Greedy-1 + Careless = 10% + NEVER = big Fish ", "greedy+never=big Fish+careless=10"),
        ("search:5+always=成梟+never=a=b,random", "search:5+always=成梟+never=a=b,random"),
        ("greedy＋never＝成梟，greedy", "greedy+never=成梟,greedy"),
        ("greedy+never=[up, and +1]+always=[plain],greedy", "greedy+never=[up, and +1]+always=plain,greedy"),
        ("random+never=[[a]],b]]]", "random+never=[[a]],b]]]"),
        ("random+never=a[1]", "random+never=[a[1]]]"),
        ("greedy+never=Big-Fish,greedy+never=big fish", "greedy+never=Big-Fish"),
    ] {
        let pairing: Pairing = typed.parse().unwrap();
        assert_eq!(pairing.as_option(), form);
        assert_eq!(format!("{},{}", pairing.a.versioned(), pairing.b.versioned()).parse(), Ok(pairing));
    }
}

#[test]
fn a_habit_that_cannot_be_read_is_refused_with_its_mend() {
    for (typed, mend) in [
        ("greedy+", "write +never=RULE"),
        ("greedy+nevr=a", "did you mean `never`?"),
        ("greedy+never", "needs a rule's name"),
        ("greedy+always= ", "needs a rule's name"),
        ("greedy+never=a+always=A", "keep one of them"),
        ("greedy+careless=1+careless=2", "give it once"),
        ("greedy+careless", "from 0 to 100"),
        ("greedy+careless=101", "from 0 to 100"),
        ("greedy+careless=0.1", "from 0 to 100"),
        ("greedy+never=gain +1", "square brackets"),
        ("greedy+never=up, and away", "square brackets"),
        ("greedy+never=[a,greedy", "do not match"),
        ("greedy+never=[a]b]", "do not match"),
        ("+never=a", "there is no player"),
    ] {
        let refusal = typed.parse::<Pairing>().unwrap_err();
        assert!(refusal.contains(mend), "{typed}: {refusal}");
    }
}

#[test]
fn every_player_keeps_its_habit_even_when_careless() {
    let scene = promotion_on_offer();
    for player in ["random", "greedy", "search:1", "greedy+careless=100"] {
        assert!(!picks(&scene, &format!("{player}+never=promotion")).iter().any(is_promotion), "{player}");
        assert!(picks(&scene, &format!("{player}+always=promotion")).iter().all(is_promotion), "{player}");
    }
}

#[test]
fn a_habit_with_nothing_to_act_on_changes_no_choice() {
    let scene = Scene::new("cazaux").white("2, 12").throw(&[1, 2]);
    assert!(scene.moves().len() > 1 && !scene.moves().iter().any(is_promotion));
    for (habit, seed) in ["never=promotion", "always=promotion", "careless=0"].into_iter().zip(0..) {
        assert_eq!(pick(&scene, &format!("random+{habit}"), seed), pick(&scene, "random", seed));
    }
}

#[test]
fn carelessness_spends_one_word_and_a_slip_spends_another() {
    let scene = promotion_on_offer();
    let (moves, careful) = (scene.moves(), Vec::from_iter(picks(&scene, "greedy")));
    assert_eq!(careful.len(), 1);
    for seed in 0..40 {
        let mut stream = Stream::new(seed, 1, Purpose::Players);
        let expected = if stream.below(100) < 40 { &moves[stream.below(moves.len())] } else { &careful[0] };
        assert_eq!(&pick(&scene, "greedy+careless=40", seed), expected);
    }
}

#[test]
fn the_library_takes_habits() {
    let run = |players| Simulation::new("cazaux", 7).games(4).max_turns(60).players(players).run();
    assert_eq!(run("random+never=promotion").unwrap().metric("unfinished_share").unwrap().value, 1.0);
    assert!(run("random+never=promoton").unwrap_err().to_string().contains("did you mean `promotion`?"));
}
