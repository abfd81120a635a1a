//! A variant as a rule leaflet. Every sentence is made from the checked rules, so that a slip in the file shows.

mod pieces;
mod throws;

use pieces::Pieces;

use super::numbers::counted;
use super::phrases::Wording;
use crate::variant::limits;
use crate::variant::model::{
    Condition, Counter, Event, Evidence, Label, MustUse, Quantity, Rule, TurnRules, Variant, Whose, Win,
};

pub struct Section<'a> {
    pub heading: &'static str,
    pub items: Vec<Item<'a>>,
}

pub struct Item<'a> {
    /// `None` where the heading says it all.
    pub name: Option<&'a str>,
    pub text: String,
    /// `None` for what holds in every variant.
    pub label: Option<&'a Label>,
    /// The file's own remarks, which play no part in the text.
    pub notes: Vec<&'a str>,
}

impl Item<'_> {
    pub fn evidence(&self) -> Option<&'static str> {
        self.label.map(|label| label.evidence.map_or("evidence not stated", Evidence::name))
    }
}

const BRANCHES: &str = "Shortcuts and exits";
const RULES: &str = "Rules";

const MOVES: &str = "Pieces pass over each other and share points, unless a rule below says otherwise. A move's rules are all judged on the position before it, and its wins on the position after it. A piece is in play while it is on the board or in hand.";

/// What each rule, shortcut and exit says, by its name.
pub fn meanings(variant: &Variant) -> Vec<(&str, String)> {
    let sections = sections(variant).into_iter().filter(|section| [BRANCHES, RULES].contains(&section.heading));
    sections.flat_map(|section| section.items).filter_map(|item| Some((item.name?, item.text))).collect()
}

pub fn sections(variant: &Variant) -> Vec<Section<'_>> {
    fn unnamed(label: Option<&Label>, text: String) -> Item<'_> {
        Item { name: None, text, label, notes: label.and_then(|label| label.note.as_deref()).into_iter().collect() }
    }
    fn named(label: &Label, text: String) -> Item<'_> {
        Item { name: Some(&label.name), ..unnamed(Some(label), text) }
    }
    let (leaflet, throw) = (Leaflet { variant, words: Wording(variant, "that point") }, &variant.throw);
    let pieces = Pieces { variant, words: Wording(variant, "that point") };
    let has_own_turn = variant.turn.may_pass || variant.turn.must_use != MustUse::Any;
    let opening = variant
        .opening
        .first_mover
        .map_or("Each player throws, again on a tie, and the higher throw moves first.".into(), |side| {
            format!("{} moves first.", side.title())
        });
    let named_throws = throw.named.iter().map(|named_throw| {
        named(&named_throw.label, format!("This name is given when {}.", leaflet.words.throw_test(&named_throw.test)))
    });
    let readings = variant.readings.iter().map(|reading| {
        let others: Vec<&str> = reading
            .options
            .iter()
            .map(|option| option.label.name.as_str())
            .filter(|name| *name != reading.chosen().label.name)
            .collect();
        let question = reading.question.as_ref().map(|question| format!("{question} ")).unwrap_or_default();
        let meaning = reading.chosen().meaning.as_ref().map(|meaning| format!(" {meaning}")).unwrap_or_default();
        let others = if others.is_empty() { String::new() } else { format!(" Other options: {}.", others.join(", ")) };
        let mut item = unnamed(
            Some(&reading.chosen().label),
            format!("{question}In force: {}.{meaning}{others}", reading.chosen().label.name),
        );
        item.notes.extend(reading.note.as_deref());
        Item { name: Some(&reading.name), ..item }
    });
    let sections = [
        ("The board", vec![unnamed(Some(&variant.board.label), leaflet.board())]),
        ("The throw", [unnamed(Some(&throw.label), throws::describe(throw))].into_iter().chain(named_throws).collect()),
        (
            "A turn",
            vec![
                unnamed(Some(&variant.opening.label), opening),
                unnamed(has_own_turn.then_some(&variant.turn.label), describe_turn(&variant.turn)),
                unnamed(None, MOVES.into()),
            ],
        ),
        ("The pieces", variant.kinds.iter().map(|kind| named(&kind.label, pieces.kind(kind))).collect()),
        (BRANCHES, variant.branches.iter().map(|branch| named(&branch.label, pieces.branch(branch))).collect()),
        (
            "Counters",
            variant.declared_counters().map(|(_, it)| named(&it.label, describe_counter(it, variant))).collect(),
        ),
        (RULES, variant.rules.iter().map(|rule| named(&rule.label, leaflet.rule(rule))).collect()),
        ("Wins, in order", variant.wins.iter().map(|win| named(&win.label, leaflet.win(win))).collect()),
        ("Readings", readings.collect()),
    ];
    sections
        .into_iter()
        .filter(|(_, items)| !items.is_empty())
        .map(|(heading, items)| Section { heading, items })
        .collect()
}

fn describe_turn(turn: &TurnRules) -> String {
    let moving = if turn.may_pass { "The player may pass at any time" } else { "Moving is compulsory" };
    let must_use = match turn.must_use {
        MustUse::Any => "",
        MustUse::MostScores => " The player must spend as many of the scores as can be spent.",
        MustUse::MostScoresThenHighest => {
            " The player must spend as many of the scores as can be spent, and then the highest."
        }
    };
    format!(
        "A turn is one throw and the moves made with it. Each score moves one piece, in the order that the player likes. \
         {moving}, and the turn ends when no unspent score has a legal move.{must_use}"
    )
}

fn describe_counter(counter: &Counter, variant: &Variant) -> String {
    let most = if counter.most < limits::COUNTER_VALUE {
        format!(" It never goes above {}.", counter.most)
    } else {
        String::new()
    };
    let holder = if counter.shared { "There is one shared stock, which" } else { "Each player" };
    let rounds = match counter.resets {
        _ if !variant.has_rounds() => "",
        true => " It starts afresh in each round.",
        false => " It is kept from round to round.",
    };
    format!("{holder} starts with {}.{most}{rounds}", counter.start)
}

/// Whether it can matter that conditions are judged before a move or after it.
fn changes_with_a_move(event: &Event, conditions: &[Condition]) -> bool {
    let mut quantities = conditions.iter().flat_map(Condition::quantities);
    event.is_part_of_move()
        && quantities.any(|quantity| matches!(quantity, Quantity::Pieces(..) | Quantity::Counter(..)))
}

struct Leaflet<'a> {
    variant: &'a Variant,
    words: Wording<'a>,
}

impl Leaflet<'_> {
    fn board(&self) -> String {
        let board = &self.variant.board;
        let mut text =
            format!("{}: {}.", counted(board.points.len() as u64, "point"), self.words.points(&board.as_listed));
        if self.variant.kinds.iter().any(|kind| kind.track().is_none()) {
            let links: Vec<String> =
                board.links().map(|(a, b)| format!("{}–{}", board.name(a), board.name(b))).collect();
            text += &if links.is_empty() {
                " There are no links.".into()
            } else {
                format!(" Links: {}.", links.join(", "))
            };
        }
        text
    }

    fn rule(&self, rule: &Rule) -> String {
        let conditions = if rule.conditions.is_empty() {
            String::new()
        } else {
            let before = if changes_with_a_move(&rule.event, &rule.conditions) { ", before the move," } else { "" };
            format!(", provided that{before} {}", self.words.conditions(&rule.conditions))
        };
        let choice = if rule.optional { "if the player wishes, " } else { "" };
        format!("When {}{conditions}: {choice}{}.", self.words.event(&rule.event), self.words.effects(&rule.effects))
    }

    fn win(&self, win: &Win) -> String {
        let conditions = (!win.conditions.is_empty()).then(|| self.words.conditions(&win.conditions));
        let when = match (&win.event, conditions) {
            (Some(event), Some(conditions)) => {
                let after =
                    if changes_with_a_move(event, &win.conditions) { ", after the move and its effects," } else { "" };
                format!("When {}, and then{after} {conditions}", self.words.event(event))
            }
            (Some(event), None) => format!("When {}", self.words.event(event)),
            (None, conditions) => format!("As soon as {}", conditions.unwrap_or_default()),
        };
        let player = match win.event {
            Some(Event::Piece(..)) => "the player who moved",
            Some(Event::Throw(_)) => "the player who threw",
            Some(Event::NoMove | Event::TurnEnds) => "the player whose turn it was",
            Some(Event::TurnPasses) | None => "that player",
        };
        match win.winner {
            Some(Whose::Mine) => format!("{when}: {player} wins."),
            Some(Whose::Opposing) => format!("{when}: the opponent of {player} wins."),
            None => format!("{when}: the game is drawn."),
        }
    }
}
