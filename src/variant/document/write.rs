//! A tree back to TOML, laid out as a person would write it.

use super::node::{Entry, Node, Table, Value};
use crate::variant::name::fold;

/// Tables of named parts, each of which gets a heading of its own.
const PARTS: [&str; 9] =
    ["named throws", "pieces", "counters", "shortcuts", "exits", "rules", "wins", "readings", "options"];

pub fn to_toml(root: &Table) -> String {
    let mut text = format!("format = {}\n", super::files::FORMAT);
    write_table(root, &[], &mut text);
    text
}

fn write_table(table: &Table, path: &[&str], text: &mut String) {
    let within = path.last().map(|key| fold(key)).unwrap_or_default();
    let has_heading = |entry: &&Entry| {
        entry.node.as_table().is_some()
            && match path.len() {
                0 => true,
                1 => PARTS.contains(&within.as_str()) || within == "board" || within == "throw",
                _ => fold(path[0]) == "readings" && (within == "options" || fold(&entry.key) == "options"),
            }
    };
    let (mut headed, mut plain): (Vec<&Entry>, Vec<&Entry>) = table.entries().iter().partition(has_heading);
    if path.is_empty() {
        const ORDER: [&str; 5] = ["name", "description", "board", "throw", "opening"];
        let rank =
            |entry: &&Entry| ORDER.iter().chain(&PARTS).position(|key| *key == fold(&entry.key)).unwrap_or(usize::MAX);
        headed.sort_by_key(rank);
        plain.sort_by_key(rank);
    } else if !plain.is_empty() || headed.is_empty() {
        let keys: Vec<String> = path.iter().map(|name| key(name)).collect();
        *text += &format!("\n[{}]\n", keys.join("."));
    }
    for entry in plain {
        *text += &format!("{} = {}\n", key(&entry.key), inline(&entry.node));
    }
    for entry in headed {
        if let Some(inner) = entry.node.as_table() {
            write_table(inner, &[path, &[entry.key.as_str()]].concat(), text);
        }
    }
}

pub fn key(name: &str) -> String {
    toml_writer::ToTomlKey::to_toml_key(name)
}

/// One line of text in double quotes.
pub fn quoted(text: &str) -> String {
    toml_writer::ToTomlValue::to_toml_value(&toml_writer::TomlStringBuilder::new(text).as_basic())
}

pub fn inline(node: &Node) -> String {
    match &node.value {
        Value::Text(text) => quoted(text),
        Value::Whole(number) => number.to_string(),
        Value::Decimal(number) => format!("{number:?}"),
        Value::Flag(flag) => flag.to_string(),
        Value::List(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Table(table) if table.entries().is_empty() => "{}".into(),
        Value::Table(table) => {
            let pairs: Vec<String> =
                table.entries().iter().map(|entry| format!("{} = {}", key(&entry.key), inline(&entry.node))).collect();
            format!("{{ {} }}", pairs.join(", "))
        }
    }
}
