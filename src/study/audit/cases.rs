//! Whom an audited player meets, and whose games are set beside its own.

use std::sync::Arc;

use crate::players::{Contestant, Effort, Family, Leaning, Pairing, Player, RuleName, Stance, TrainingNumber};
use crate::sim::{Case, Setup};
use crate::study::cases::Study;
use crate::variant::diagnostic::Faults;
use crate::variant::model::Variant;

const OTHER_TRAININGS: u32 = 2;
/// How many times more effort a stronger `learned` has, and how many times less a weaker one.
const STEP_IN_EFFORT: u32 = 4;

/// First the player against itself, as the baseline. Then each challenger against it, and each yardstick against itself.
pub fn add_cases(
    study: &mut Study,
    setup: &Arc<Setup>,
    audited: &Pairing,
    effort: Option<Effort>,
) -> Result<(), Faults> {
    if audited.differ() {
        return Err(Faults::one(
            None,
            format!("an audit is of one player, and `{}` names two", audited.as_option()),
            format!("write --players {}. To audit both, give --players twice", audited.a),
        ));
    }
    let (audited, first) = (&audited.a, study.cases.len());
    let own_effort = Some(audited.player.effort).filter(|_| audited.player.family == Family::Learned);
    let effort = effort.or(own_effort).unwrap_or(Effort::USUAL);
    let yardsticks = yardsticks(audited, effort);
    let challenger = Contestant::from(Player { effort, ..Player::CHALLENGER });
    let challengers = with_other_habits(audited, setup.variant())
        .chain(next_stronger(audited.player).map(Contestant::from))
        .chain(yardsticks.clone())
        .chain([challenger]);
    let duels = challengers.map(|a| Pairing { a, b: audited.clone() });
    let pairings =
        [Pairing::both(audited.clone())].into_iter().chain(duels).chain(yardsticks.into_iter().map(Pairing::both));
    for pairing in pairings {
        if study.cases[first..].iter().all(|case| case.pairing != pairing) {
            let baseline = (study.cases.len() != first).then_some(first);
            study.cases.push(Case::new(Arc::clone(setup), pairing, baseline));
            study.values.push(Vec::new());
        }
    }
    Ok(())
}

/// The same player with no habits, and with each habit on each optional rule.
fn with_other_habits(audited: &Contestant, variant: &Variant) -> impl Iterator<Item = Contestant> {
    let with = |leaning: Leaning| {
        let mut contestant = audited.clone();
        contestant.habits.leanings.retain(|own| own.rule != leaning.rule);
        contestant.habits.leanings.insert(0, leaning);
        contestant
    };
    let leanings = variant
        .options()
        .flat_map(|(_, name)| Stance::BOTH.map(|stance| Leaning { stance, rule: RuleName::new(name) }));
    let new = leanings.filter(|leaning| !audited.habits.leanings.contains(leaning));
    [audited.player.into()].into_iter().chain(new.map(with))
}

/// `learned` comes in as a yardstick.
fn next_stronger(player: Player) -> Option<Player> {
    match player.family {
        Family::Random => Some(Player::GREEDY),
        Family::Greedy => Some(Player::SEARCH),
        Family::Search | Family::Learned | Family::Challenger | Family::Perfect => None,
    }
}

fn yardsticks(audited: &Contestant, effort: Effort) -> Vec<Contestant> {
    let Player { effort: Effort(own), training: TrainingNumber(number), .. } = audited.player;
    let alike = |player: Player| Contestant { player, ..audited.clone() };
    let retrained = |nth: u32| TrainingNumber((number - 1 + nth) % TrainingNumber::MOST + 1);
    match audited.player.family {
        Family::Random | Family::Greedy | Family::Search => vec![Player { effort, ..Player::LEARNED }.into()],
        Family::Learned => {
            let others = (1..=OTHER_TRAININGS).map(|nth| Player { training: retrained(nth), ..audited.player });
            let efforts = [own.div_ceil(STEP_IN_EFFORT), Effort::MOST.min(own * STEP_IN_EFFORT)].map(Effort);
            others.chain(efforts.map(|effort| Player { effort, ..audited.player })).map(alike).collect()
        }
        Family::Challenger | Family::Perfect => Vec::new(),
    }
}
