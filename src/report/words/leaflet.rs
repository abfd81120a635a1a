//! A variant as a rule leaflet. Every sentence is made from the checked rules, so that a slip in the file shows.

use std::collections::BTreeMap;

use super::numbers::{counted, percent};
use super::phrases::{Wording, with_article};
use super::{capitalised, listed};
use crate::variant::limits;
use crate::variant::model::{
    Branch, BranchEnd, Condition, Counter, Event, Evidence, FLAT, Fall, Kind, Label, Lots, PathRule, PerSide, Point,
    Quantity, Roaming, Rule, Side, Track, TrackEnd, Travel, Variant, Whose, Win, digits, stick_letters,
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

pub const BRANCHES: &str = "Shortcuts and exits";
pub const RULES: &str = "Rules";

const ALWAYS: [&str; 2] = [
    "A turn is one throw and the moves made with it. Each score moves one piece, in the order that the player likes. Moving is compulsory, and the turn ends when no unspent score has a legal move.",
    "Pieces pass over each other and share points, unless a rule below says otherwise. A move's rules are all judged on the position before it, and its wins on the position after it. A piece is in play while it is on the board or in hand.",
];

pub fn sections(variant: &Variant) -> Vec<Section<'_>> {
    fn unnamed(label: Option<&Label>, text: String) -> Item<'_> {
        Item { name: None, text, label, notes: label.and_then(|label| label.note.as_deref()).into_iter().collect() }
    }
    fn named(label: &Label, text: String) -> Item<'_> {
        Item { name: Some(&label.name), ..unnamed(Some(label), text) }
    }
    let (leaflet, throw) = (Leaflet { variant, words: Wording(variant, "that point") }, &variant.throw);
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
        ("The throw", [unnamed(Some(&throw.label), leaflet.throw())].into_iter().chain(named_throws).collect()),
        (
            "A turn",
            [unnamed(Some(&variant.opening.label), opening)]
                .into_iter()
                .chain(ALWAYS.map(|text| unnamed(None, text.into())))
                .collect(),
        ),
        ("The pieces", variant.kinds.iter().map(|kind| named(&kind.label, leaflet.kind(kind))).collect()),
        (BRANCHES, variant.branches.iter().map(|branch| named(&branch.label, leaflet.branch(branch))).collect()),
        ("Counters", variant.counters.iter().map(|counter| named(&counter.label, describe_counter(counter))).collect()),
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

fn describe_counter(counter: &Counter) -> String {
    let most = if counter.most < limits::COUNTER_VALUE {
        format!(" It never goes above {}.", counter.most)
    } else {
        String::new()
    };
    let holder = if counter.shared { "There is one shared stock, which" } else { "Each player" };
    format!("{holder} starts with {}.{most}", counter.start)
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
    /// With runs of numbers shortened, as in `11 to 20, 1 to 10`.
    fn points(&self, points: &[Point]) -> String {
        let number = |point: &Point| self.variant.board.name(*point).parse::<i64>().ok();
        let mut runs: Vec<String> = Vec::new();
        let mut rest = points;
        while let Some(first) = rest.first() {
            let length = |step: i64| {
                rest.iter()
                    .zip(0..)
                    .take_while(|(point, nth)| {
                        *nth == 0 || number(first).is_some_and(|start| number(point) == start.checked_add(nth * step))
                    })
                    .count()
            };
            let length = Some(length(1).max(length(-1))).filter(|length| *length > 3).unwrap_or(1);
            let name = |point: &Point| self.variant.board.name(*point);
            runs.push(if length == 1 {
                name(first).into()
            } else {
                format!("{} to {}", name(first), name(&rest[length - 1]))
            });
            rest = &rest[length..];
        }
        runs.join(", ")
    }

    fn for_each_side(&self, points: &PerSide<Vec<Point>>) -> String {
        if points[Side::White] == points[Side::Black] {
            return self.points(&points[Side::White]);
        }
        let of_side = |side: Side| {
            (!points[side].is_empty()).then(|| format!("for {} {}", side.title(), self.points(&points[side])))
        };
        Side::BOTH.into_iter().filter_map(of_side).collect::<Vec<_>>().join("; ")
    }

    fn board(&self) -> String {
        let board = &self.variant.board;
        let mut text = format!(
            "{}: {}.",
            counted(board.points.len() as u64, "point"),
            self.points(&board.all_points().collect::<Vec<_>>())
        );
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

    fn throw(&self) -> String {
        let throw = &self.variant.throw;
        let lots = match (throw.lots, throw.per_group) {
            (Lots::Dice, 1) => "1 die".into(),
            (Lots::Dice, count) => format!("{count} dice"),
            (Lots::Sticks, count) => counted(count as u64, "stick"),
        };
        let groups = if throw.groups == 1 {
            format!("{lots}.")
        } else if (throw.lots, throw.per_group) == (Lots::Dice, 1) {
            format!("{} dice, each giving its own score.", throw.groups)
        } else {
            format!("{} groups of {lots}, each giving its own score.", throw.groups)
        };
        let is_fair = throw.faces.iter().all(|face| (face.chance - throw.faces[0].chance).abs() < 1e-12);
        let faces: Vec<String> = throw
            .faces
            .iter()
            .map(|face| if is_fair { face.name.clone() } else { format!("{} ({})", face.name, percent(face.chance)) })
            .collect();
        let faces = match throw.lots {
            Lots::Sticks => format!("A stick falls flat side up {} of the time.", percent(throw.faces[FLAT].chance)),
            Lots::Dice => {
                format!("A die shows {}{}.", listed(&faces, "or"), if is_fair { ", with equal chances" } else { "" })
            }
        };
        format!("{groups} {faces} {}", self.score_table())
    }

    fn score_table(&self) -> String {
        let throw = &self.variant.throw;
        let faces = |fall: usize| digits(fall, throw.faces.len(), throw.per_group);
        let score = |fall: &Fall| listed(&fall.scores.iter().map(u8::to_string).collect::<Vec<_>>(), "and");
        let named =
            |fall: &Fall| fall.name.as_ref().map_or_else(|| score(fall), |name| format!("{} ({name})", score(fall)));
        if throw.lots == Lots::Dice {
            let shown = |fall: usize| {
                faces(fall)
                    .map(|face| throw.faces[face].name.parse::<usize>().ok())
                    .sum::<Option<usize>>()
                    .map_or_else(|| throw.faces[fall % throw.faces.len()].name.clone(), |total| total.to_string())
            };
            let exceptions: BTreeMap<String, &Fall> = throw
                .falls
                .iter()
                .enumerate()
                .map(|(index, fall)| (shown(index), fall))
                .filter(|(shown, fall)| *shown != named(fall))
                .collect();
            let exceptions: Vec<String> = exceptions
                .into_iter()
                .map(|(shown, fall)| {
                    format!(
                        "{shown} scores {}",
                        if fall.name.as_ref() == Some(&shown) { score(fall) } else { named(fall) }
                    )
                })
                .collect();
            let usual = if throw.per_group == 1 { "The score is the number shown" } else { "The score is their total" };
            return if exceptions.is_empty() {
                format!("{usual}.")
            } else {
                format!("{usual}, but {}.", exceptions.join("; "))
            };
        }
        let flat = |fall: usize| faces(fall).filter(|&face| face == FLAT).count();
        let by_count: BTreeMap<usize, &Fall> =
            throw.falls.iter().enumerate().map(|(index, fall)| (flat(index), fall)).collect();
        if throw.falls.iter().enumerate().all(|(index, fall)| by_count[&flat(index)] == fall) {
            let rows: Vec<String> =
                by_count.into_iter().map(|(flat, fall)| format!("{flat} flat scores {}", named(fall))).collect();
            return format!("The score goes by how many fall flat: {}.", rows.join("; "));
        }
        let rows: Vec<String> = throw
            .falls
            .iter()
            .enumerate()
            .map(|(index, fall)| format!("{} {}", stick_letters(faces(index)), named(fall)))
            .collect();
        format!("The scores go by the order of the flat (F) and round (R) faces: {}.", rows.join("; "))
    }

    fn permission(&self, conditions: &[Condition]) -> String {
        // With no event to name a point, "that point" would be taken for the fork of a shortcut.
        let words = Wording(self.variant, "the point where the move ends");
        if conditions.is_empty() { String::new() } else { format!(" if {}", words.conditions(conditions)) }
    }

    fn kind(&self, kind: &Kind) -> String {
        let mut sentences = vec![match (kind.count, kind.start.0.iter().all(Vec::is_empty)) {
            (0, _) => "Neither side starts with one.".into(),
            (count, true) => format!("Each side starts with {count}, in hand."),
            (count, false) => format!(
                "Each side has {count}. They start on these points, with any others in hand: {}.",
                self.for_each_side(&kind.start)
            ),
        }];
        sentences.push(match &kind.travel {
            Travel::Track(track) => self.track(track),
            Travel::Links(roaming) => self.roaming(roaming, kind),
        });
        if !kind.free_steps.is_empty() {
            let steps: Vec<String> = kind.free_steps.iter().map(u8::to_string).collect();
            sentences.push(format!(
                "On the board, whatever the score, the player chooses a move of {} steps.",
                listed(&steps, "or")
            ));
        }
        if self.variant.throw.scores_in_all() > 1 {
            sentences.push(kind.moves_again.as_ref().map_or("It takes at most one score in a turn.".into(), |when| {
                format!("Having moved, it may take another score{}.", self.permission(when))
            }));
            sentences.extend(
                kind.adds_scores
                    .as_ref()
                    .map(|when| format!("It may spend the whole throw as one move{}.", self.permission(when))),
            );
        }
        sentences.join(" ")
    }

    fn track(&self, track: &Track) -> String {
        let entry = if track.counts_start { "first" } else { "second" };
        let exact = if track.exact { "only with the exact score" } else { "with any score that is large enough" };
        let end = match track.at_end {
            TrackEnd::Laps => "A step beyond the last point is a lap, and it goes round again.".into(),
            TrackEnd::BearsOff => format!("It bears off by one step beyond the last point, {exact}."),
            TrackEnd::Stays => format!("It stops on the last point, {exact}."),
        };
        format!(
            "Its track: {}. From hand, a score of 1 puts it on the {entry} point. {end}",
            self.for_each_side(&track.points)
        )
    }

    fn roaming(&self, roaming: &Roaming, kind: &Kind) -> String {
        let way = match roaming.path {
            PathRule::NeverStraightBack => "never steps straight back",
            PathRule::NoPointTwice => "visits no point twice in a move",
            PathRule::AnyWay => "may turn back",
        };
        let how_far = if kind.free_steps.is_empty() { "exactly its score " } else { "" };
        let mut text = format!("It moves {how_far}along any links, and {way}.");
        if roaming.enters.0.iter().any(|points| !points.is_empty()) {
            text += &format!(" From hand, its first step is one of these: {}.", self.for_each_side(&roaming.enters));
        }
        if self.variant.throw.scores_in_all() > 1 && kind.moves_again.is_some() && !roaming.may_reverse {
            text += " A second move in one turn may not begin by undoing the last step of the first.";
        }
        text
    }

    fn branch(&self, branch: &Branch) -> String {
        let piece = capitalised(&with_article(self.words.kind(branch.kinds, true)));
        let arrives = if branch.from_rest {
            "begins its move on the first point, and has not yet moved this turn,"
        } else {
            "comes to the first point"
        };
        let end = match branch.end {
            BranchEnd::Rejoins => "It rejoins its track at the last point.",
            BranchEnd::Stops { exact: true } => "It stops on the last point, only with the exact score.",
            BranchEnd::Stops { exact: false } => "It stops on the last point, whatever is left of its score.",
        };
        let must = if branch.compulsory { "must" } else { "may" };
        format!(
            "The way: {}. {piece} that {arrives} {must} go this way{}. {end}",
            self.for_each_side(&branch.points),
            self.permission(&branch.conditions)
        )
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
        let winner = if win.winner == Whose::Mine { player.into() } else { format!("the opponent of {player}") };
        format!("{when}: {winner} wins.")
    }
}
