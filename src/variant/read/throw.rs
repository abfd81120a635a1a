//! The `[throw]` section.

use super::fields::{Fields, is_good_name};
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node, Table, Value};
use crate::variant::document::parse::DECIMAL_COMMA_MEND;
use crate::variant::document::sheet::CHANCE_TOLERANCE;
use crate::variant::limits;
use crate::variant::model::{FLAT, Face, Fall, Lots, Score, Throw, digits, read_stick_letters, stick_letters};
use crate::variant::name::{fold, natural_key};
use crate::variant::shipped::BUILT_IN;
use crate::variant::source::Span;

const KEYS: [&str; 8] = ["groups", "sticks", "flat_chance", "dice", "faces", "chances", "scores", "file"];

pub fn read(entry: &Entry, faults: &Faults) -> Option<Throw> {
    let fields = Fields::open(entry, "the throw", &KEYS, faults)?;
    let label = fields.label();
    let lots_range = 1..=limits::LOTS as i64;
    let groups = fields.get("groups").map_or(Some(1), |_| fields.whole("groups", lots_range.clone()));
    let (lots, count_key, faces) = match (fields.get("sticks"), fields.get("dice")) {
        (Some(_), None) => (Lots::Sticks, "sticks", stick_faces(&fields)),
        (None, Some(_)) => (Lots::Dice, "dice", die_faces(&fields)),
        _ => {
            fields.fault(
                "the throw needs either `sticks` or `dice`",
                "say how many there are in each group, as in sticks = 3",
            );
            return None;
        }
    };
    let (per_group, groups) = (fields.whole(count_key, lots_range)? as usize, groups? as usize);
    let count_span = &fields.get(count_key)?.span;
    if groups * per_group > limits::LOTS {
        let problem =
            format!("{groups} groups of {per_group} is past the limit of {} sticks or dice in a throw", limits::LOTS);
        return faults.fail(count_span, problem, "throw fewer");
    }
    let faces = faces?;
    let flat_chances = unlike_sticks(&fields, per_group, groups)?;
    if faces.len().checked_pow((groups * per_group) as u32).is_none_or(|patterns| patterns > limits::PATTERNS) {
        return faults.fail(
            count_span,
            "these dice can fall in more ways than the limit of 65,536",
            "throw fewer dice, or write their sum as one die with `chances`",
        );
    }
    let empty = Table::default();
    let table = match (fields.get("scores"), lots) {
        (Some(node), _) => node.as_table().or_else(|| {
            faults.fail(
                &node.span,
                "`scores` should be a table",
                "write, for example, scores = { 0 = 4, 1 = 1 }, or the path of a table",
            )
        })?,
        (None, Lots::Dice) => &empty,
        (None, Lots::Sticks) => {
            return fields
                .require(
                    "scores",
                    "give a score for each number of flat faces, as in scores = { 0 = 4, 1 = 1, 2 = 2, 3 = 3 }",
                )
                .and(None);
        }
    };
    let scores_span = fields.entry("scores").or(fields.entry("faces")).map_or(count_span, |entry| &entry.node.span);
    let before = faults.count();
    let falls = match lots {
        Lots::Sticks => stick_falls(table, per_group, faults),
        Lots::Dice => die_falls(table, &faces, per_group, faults),
    };
    let mut unscored: Vec<String> = falls.iter().filter_map(|fall| fall.clone().err()).collect();
    unscored.sort_by_cached_key(|name| natural_key(name));
    unscored.dedup();
    if !unscored.is_empty() && faults.count() == before {
        let more = if unscored.len() > 4 { format!(", and {} more", unscored.len() - 4) } else { String::new() };
        let problem = format!("there is no score for {}{more}", unscored[..unscored.len().min(4)].join(", "));
        // Inherited scores were complete until the user's own file changed the sticks or the faces.
        let is_built_in = |span: &&Span| span.source.name.ends_with(BUILT_IN);
        let faces_span = fields.get("faces").map(|faces| &faces.span);
        let own_span = [scores_span].into_iter().chain(faces_span).chain([count_span]).find(|span| !is_built_in(span));
        return faults.fail(
            own_span.unwrap_or(scores_span),
            problem,
            format!("add it to `scores`: every throw needs a score from 0 (no move) to {}", limits::SCORE),
        );
    }
    let falls: Vec<Fall> = falls.into_iter().collect::<Result<_, _>>().ok().filter(|_| faults.count() == before)?;
    let width = falls[0].scores.len();
    if falls.iter().any(|fall| fall.scores.len() != width) {
        return faults.fail(
            scores_span,
            "some throws give more scores than others",
            "give each the same number of scores, with 0 for a score that moves nothing",
        );
    }
    if width * groups > limits::SCORES_IN_A_TURN {
        return faults.fail(
            scores_span,
            format!("a throw gives more scores than the limit of {}", limits::SCORES_IN_A_TURN),
            "give fewer",
        );
    }
    Some(Throw { label, lots, groups, per_group, faces, flat_chances, falls, named: Vec::new() })
}

fn chance(node: &Node, faults: &Faults) -> Option<f64> {
    let chance = node.number(faults)?;
    if (0.0..=1.0).contains(&chance) {
        Some(chance)
    } else {
        faults.fail(&node.span, "a chance must be from 0 to 1", "write 0.5 for half the time, or 0.6 for 60%")
    }
}

fn stick_faces(fields: &Fields<'_>) -> Option<Vec<Face>> {
    fields.refuse(&["faces", "chances"], "is for dice, and this throw has sticks");
    let for_all = fields.get("flat_chance").filter(|node| !matches!(node.value, Value::List(_)));
    let flat = for_all.map_or(Some(0.5), |node| chance(node, fields.faults))?;
    Some(vec![Face { name: "round".into(), chance: 1.0 - flat }, Face { name: "flat".into(), chance: flat }])
}

/// The chance of each stick of the throw. Empty unless the file has a list.
fn unlike_sticks(fields: &Fields<'_>, per_group: usize, groups: usize) -> Option<Vec<f64>> {
    let Some(list) = fields.get("flat_chance").filter(|node| matches!(node.value, Value::List(_))) else {
        return Some(Vec::new());
    };
    let (items, in_all) = (list.items(), per_group * groups);
    if items.iter().all(|item| item.as_whole().is_some()) && items.iter().any(|item| item.as_whole() > Some(1)) {
        return fields.faults.fail(&list.span, "this list seems to have decimal commas", DECIMAL_COMMA_MEND);
    }
    if ![per_group, in_all].contains(&items.len()) {
        let of_a_group = if groups > 1 { format!(", or of the {per_group} in a group") } else { String::new() };
        return fields.faults.fail(
            &list.span,
            format!("there are {} chances for {in_all} sticks", items.len()),
            format!("give one chance for them all, or one for each of the {in_all}{of_a_group}"),
        );
    }
    let chances: Vec<Option<f64>> = items.iter().map(|item| chance(item, fields.faults)).collect();
    chances.into_iter().cycle().take(in_all).collect()
}

fn die_faces(fields: &Fields<'_>) -> Option<Vec<Face>> {
    let faults = fields.faults;
    fields.refuse(&["flat_chance"], "is for sticks, and this throw has dice");
    let list = fields.require("faces", "list them, as in faces = [1, 2, 3, 4, 5, 6]")?;
    if !(2..=limits::FACES).contains(&list.items().len()) {
        return faults.fail(
            &list.span,
            format!("a die needs from 2 to {} faces", limits::FACES),
            "list each face, as in faces = [1, 2, 3, 4, 5, 6]",
        );
    }
    let name = |face: &Node| match face.as_whole() {
        Some(_) => face.whole("a face", 0..=limits::SCORE.into(), faults).map(|number| number.to_string()),
        None if face.as_text().is_none() => {
            faults.fail(&face.span, "a face is a whole number or a word", "write a whole number, or a word in quotes")
        }
        None => face.name(faults).filter(|name| is_good_name(name, &face.span, faults)),
    };
    let names: Vec<Option<String>> = list.items().iter().map(name).collect();
    let chances = fields.get("chances").map_or_else(
        || Some(vec![1.0 / names.len() as f64; names.len()]),
        |list| die_chances(list, names.len(), faults),
    )?;
    let mut listed: Vec<Face> = names
        .into_iter()
        .zip(chances)
        .map(|(name, chance)| Some(Face { name: name?, chance }))
        .collect::<Option<_>>()?;
    listed.sort_by_cached_key(|face| (natural_key(&face.name), face.chance.to_bits()));
    let total: f64 = listed.iter().map(|face| face.chance).sum();
    let alike = listed.chunk_by(|a, b| fold(&a.name) == fold(&b.name));
    Some(
        alike
            .map(|same| Face {
                name: same[0].name.clone(),
                chance: same.iter().map(|face| face.chance).sum::<f64>() / total,
            })
            .collect(),
    )
}

fn die_chances(list: &Node, faces: usize, faults: &Faults) -> Option<Vec<f64>> {
    let items = list.items();
    if items.len() > faces && items.iter().all(|item| item.as_whole().is_some()) {
        return faults.fail(&list.span, "this list seems to have decimal commas", DECIMAL_COMMA_MEND);
    }
    if items.len() != faces {
        return faults.fail(
            &list.span,
            format!("there are {} chances for {faces} faces", items.len()),
            "give one chance for each face, in the same order",
        );
    }
    let chances: Vec<Option<f64>> = items.iter().map(|item| chance(item, faults)).collect();
    let chances: Vec<f64> = chances.into_iter().collect::<Option<_>>()?;
    let total: f64 = chances.iter().sum();
    if (total - 1.0).abs() > CHANCE_TOLERANCE {
        let problem = format!("the chances add up to {}, not 1", (total * 1e6).round() / 1e6);
        return faults.fail(
            &list.span,
            problem,
            "change them so that they add up to 1; a fraction such as \"1/3\" is exact",
        );
    }
    Some(chances)
}

/// A score, a list of scores, or `{ scores = [...], name = "..." }`.
fn read_fall(entry: &Entry, faults: &Faults) -> Option<Fall> {
    let (scores, name) = if entry.node.as_table().is_some() {
        let fields = Fields::open(entry, &format!("the throw `{}`", entry.key), &["scores", "name"], faults)?;
        fields.label();
        let name =
            fields.get("name").and_then(|name| name.name(faults).filter(|text| is_good_name(text, &name.span, faults)));
        (fields.require("scores", "add its scores, as in scores = [1, 2]")?, name)
    } else {
        (&entry.node, None)
    };
    if scores.items().is_empty() {
        return faults.fail(
            &entry.key_span,
            format!("the throw `{}` has no score", entry.key),
            "give it one; 0 is no move",
        );
    }
    if scores.items().len() > limits::SCORES_IN_A_TURN {
        let problem =
            format!("the throw `{}` has more scores than the limit of {}", entry.key, limits::SCORES_IN_A_TURN);
        return faults.fail(&entry.key_span, problem, "give fewer");
    }
    let most = i64::from(limits::SCORE);
    let score = |node: &Node| node.whole("a score", -most..=most, faults).map(|score| score as Score);
    Some(Fall { scores: scores.items().iter().map(score).collect::<Option<_>>()?, name })
}

/// Each fall of a group, or else words for the fall that has no score.
type Falls = Vec<Result<Fall, String>>;

fn stick_falls(table: &Table, sticks: usize, faults: &Faults) -> Falls {
    let (mut by_count, mut by_pattern) = (vec![None; sticks + 1], vec![None; 1 << sticks]);
    for entry in table.entries() {
        match (fold(&entry.key).parse::<usize>(), read_stick_letters(&entry.key, sticks)) {
            (Ok(count), _) if count <= sticks && count.to_string() == fold(&entry.key) => by_count[count] = read_fall(entry, faults),
            (Ok(count), _) if count <= limits::LOTS && count.to_string() == fold(&entry.key) => {
                faults.warn(&entry.key_span, format!("{sticks} sticks never show {count} flat faces"), "take this score out, or throw more sticks");
            }
            (_, Some(pattern)) => by_pattern[pattern] = read_fall(entry, faults),
            _ => faults.fault(
                &entry.key_span,
                format!("`{}` is not a way for {sticks} sticks to fall", entry.key),
                format!("write a number of flat faces from 0 to {sticks}, or a letter for each stick in order: F for flat, R for round"),
            ),
        }
    }
    let is_by_pattern = by_count.iter().all(Option::is_none) && by_pattern.iter().any(Option::is_some);
    let fall = |(pattern, fall): (usize, Option<Fall>)| {
        let flat = digits(pattern, 2, sticks).filter(|&face| face == FLAT).count();
        let words = || {
            if is_by_pattern {
                stick_letters(digits(pattern, 2, sticks))
            } else {
                format!("{flat} flat {}", if flat == 1 { "face" } else { "faces" })
            }
        };
        fall.or_else(|| by_count[flat].clone()).ok_or_else(words)
    };
    by_pattern.into_iter().enumerate().map(fall).collect()
}

/// One die scores its face, and several their total, unless the table says otherwise.
fn die_falls(table: &Table, faces: &[Face], dice: usize, faults: &Faults) -> Falls {
    let shown = |fall: usize| -> Result<String, String> {
        let names = digits(fall, faces.len(), dice).map(|face| &faces[face].name);
        let number = |name: &String| {
            name.parse::<usize>().map_err(|_| format!("`{name}` among several dice (a word face needs dice = 1)"))
        };
        if dice == 1 {
            Ok(faces[fall].name.clone())
        } else {
            names.map(number).sum::<Result<usize, _>>().map(|total| total.to_string())
        }
    };
    let shown: Vec<Result<String, String>> = (0..faces.len().pow(dice as u32)).map(shown).collect();
    let mut possible: Vec<&str> = shown.iter().flatten().map(String::as_str).collect();
    possible.sort_by_cached_key(|name| natural_key(name));
    possible.dedup();
    let folded: Vec<String> = possible.iter().map(|name| fold(name)).collect();
    for unknown in table.entries().iter().filter(|entry| !folded.contains(&fold(&entry.key))) {
        faults.fault(
            &unknown.key_span,
            format!("these dice never show `{}`", unknown.key),
            faults.suggest(&unknown.key, possible.iter().copied()),
        );
    }
    let fall = |shown: &String| {
        let word = shown.parse::<usize>().is_err().then(|| shown.clone());
        let plain = || {
            shown
                .parse()
                .ok()
                .filter(|score| (0..=limits::SCORE).contains(score))
                .map(|score| Fall { scores: vec![score], name: None })
        };
        let fall = table
            .entry(shown)
            .map_or_else(plain, |entry| read_fall(entry, faults))
            .ok_or_else(|| format!("`{shown}`"))?;
        Ok(Fall { name: fall.name.or(word), ..fall })
    };
    shown.iter().map(|shown| shown.as_ref().map_err(Clone::clone).and_then(fall)).collect()
}
