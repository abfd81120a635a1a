//! TOML text to a tree. Where TOML refuses a form, the message names the slip behind it.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::node::{Entry, Node, Table, Value};
use crate::variant::diagnostic::Faults;
use crate::variant::source::{Layout, Source, Span};

pub const DECIMAL_COMMA_MEND: &str = "write decimals with a point, as in 0.5";
const BACKSLASH_PROBLEM: &str = "a backslash has a special meaning inside double quotes";

pub fn parse(source: &Arc<Source>, faults: &Faults) -> Option<Table> {
    let (table, errors) = DeTable::parse_recoverable(&source.text);
    let mut done_up_to = None;
    let mut errors: Vec<(Range<usize>, &str)> =
        errors.iter().map(|error| (error.span().unwrap_or(0..0), error.message())).collect();
    errors.sort_by_key(|(range, _)| range.start);
    for (range, message) in &errors {
        // One slip often upsets the rest of its line.
        if faults.is_full() || done_up_to.is_some_and(|end| range.start <= end) {
            continue;
        }
        let span = Span::new(source, range.clone());
        let line = span.line();
        if let Some(bracket) = unclosed_list_above(&line) {
            // Everything below is then misread as part of the list.
            faults.fault(&bracket, "this list is never closed", "end it with ]");
            break;
        }
        done_up_to = Some(line.range.end);
        let (span, problem, mend) = path_with_backslashes(&span, &line)
            .or_else(|| typing_slip(&line))
            .unwrap_or_else(|| plain_words(span, &line, message));
        faults.fault(&span, problem, mend);
    }
    errors.is_empty().then(|| convert_table(table.get_ref(), source, faults))
}

/// Reads the value of a `--set`. What is not a TOML value is taken as text, so that it needs no quotes.
pub fn parse_value(text: &str, span: &Span, faults: &Faults) -> Node {
    let source = Source::new(&span.source.name, text, Layout::Text);
    match DeValue::parse(text) {
        Ok(value) if matches!(value.get_ref(), DeValue::Array(_) | DeValue::Table(_)) => {
            convert(&value, &source, faults)
        }
        Ok(value) if !matches!(value.get_ref(), DeValue::Datetime(_)) => {
            Node::new(convert(&value, &source, faults).value, span)
        }
        _ => Node::new(Value::Text(text.into()), span),
    }
}

/// The characters of a text that stand outside quotes and comments, with their offsets.
fn bare_characters(text: &str) -> Vec<(usize, char)> {
    let (mut closer, mut escaped, mut bare) = (None, false, Vec::new());
    for (at, letter) in text.char_indices() {
        match closer {
            Some(_) if escaped => escaped = false,
            Some('"') if letter == '\\' => escaped = true,
            Some(wanted) if letter == wanted => closer = None,
            Some(_) => {}
            None if letter == '#' => closer = Some('\n'),
            None if matches!(letter, '"' | '\'') => closer = Some(letter),
            None => bare.push((at, letter)),
        }
    }
    bare
}

/// The opening bracket of a list that is still open when a new heading or key begins on `line`.
fn unclosed_list_above(line: &Span) -> Option<Span> {
    let text = line.text().trim();
    let name = text.strip_prefix('[').unwrap_or(text);
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || (name == text && !text.contains('=')) {
        return None;
    }
    let above = &line.source.text[..line.range.start];
    let mut open = Vec::new();
    for (at, letter) in bare_characters(above) {
        match letter {
            '[' => open.push(at),
            ']' => _ = open.pop(),
            _ => {}
        }
    }
    let at = open.into_iter().find(|&at| above[..at].trim_end().ends_with('='))?;
    Some(Span::new(&line.source, at..at + 1))
}

/// The problem and the mend, if `quoted` is a path in double quotes that has a single backslash.
pub fn backslash_slip(quoted: &Span) -> Option<(String, String)> {
    let path = quoted.text().strip_prefix('"')?.trim_matches('"');
    let has_single_backslash = path.replace("\\\\", "").contains('\\');
    has_single_backslash.then(|| {
        let with_slashes = path.replace('\\', "/");
        (BACKSLASH_PROBLEM.into(), format!("write the path with /, as \"{with_slashes}\", or put it in single quotes"))
    })
}

/// TOML complains of a Windows path in several ways, by the letter that follows the backslash.
fn path_with_backslashes(error: &Span, line: &Span) -> Option<(Span, String, String)> {
    let (before, after) = line.text().split_at(error.range.start - line.range.start);
    let (opening, closing) = (before.rfind('"')?, before.len() + after.find('"')?);
    let quoted = line.narrowed(line.text(), opening..closing + 1);
    let (_, ending) = quoted.text().trim_end_matches('"').rsplit_once('.')?;
    let is_file_name = (3..=4).contains(&ending.len()) && ending.bytes().all(|byte| byte.is_ascii_alphabetic());
    let (problem, mend) = backslash_slip(&quoted).filter(|_| is_file_name)?;
    Some((quoted, problem, mend))
}

fn typing_slip(line: &Span) -> Option<(Span, String, String)> {
    let text = line.text();
    let bare = bare_characters(text);
    let found = |(at, letter): (usize, char), problem: &str, mend: &str| {
        Some((line.narrowed(text, at..at + letter.len_utf8()), problem.to_string(), mend.to_string()))
    };
    let unclosed = text.matches('"').count() % 2 == 1;
    let is_curly =
        |(_, letter): &(usize, char)| matches!(letter, '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '「' | '」' | '＂');
    if let Some(quote) =
        bare.iter().copied().find(is_curly).or_else(|| text.char_indices().rfind(is_curly).filter(|_| unclosed))
    {
        return found(
            quote,
            "this is a curly quote, of the kind that word processors put in",
            "use straight quotes (\"), and edit the file in a plain text editor",
        );
    }
    let value_starts = bare.iter().find(|(_, letter)| *letter == '=').map_or(usize::MAX, |(at, _)| *at);
    for &(at, letter) in &bare {
        let between_digits = text[..at].ends_with(|c: char| c.is_ascii_digit())
            && text[at + letter.len_utf8()..].starts_with(|c: char| c.is_ascii_digit());
        let here = (at, letter);
        match letter {
            '，' | '、' => return found(here, "this is a full-width comma", "use a plain comma (,)"),
            '\u{FF01}'..='\u{FF5E}' | '【' | '】' | '。' => {
                return found(
                    here,
                    &format!("`{letter}` is a full-width sign"),
                    "type it again with the keyboard set to English",
                );
            }
            '\u{A0}' | '\u{202F}' | '\u{2007}' => {
                return found(here, "this is a non-breaking space", "delete it, and type an ordinary space");
            }
            '\u{3000}' => return found(here, "this is a full-width space", "delete it, and type an ordinary space"),
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {
                return found(here, "there is an invisible character here", "delete it, or type the line again");
            }
            '\u{2010}'..='\u{2014}' | '\u{2212}' => {
                return found(here, "this is a typographic dash", "use a plain hyphen (-)");
            }
            '%' => {
                return found(
                    here,
                    "a chance cannot be written as a percentage",
                    "write a number from 0 to 1: 50% is 0.5",
                );
            }
            '/' if between_digits => {
                return found(here, "a fraction needs quotes", "write it as \"1/2\", or as a decimal such as 0.5");
            }
            ',' if between_digits && !text.contains('[') => {
                return found(here, "this number has a decimal comma", DECIMAL_COMMA_MEND);
            }
            _ if at < value_starts && !letter.is_ascii() && letter.is_alphabetic() => {
                return found(
                    here,
                    "a name with accents or in Chinese needs quotes here",
                    "put the name in straight quotes, as in [pieces.\"梟\"]",
                );
            }
            _ => {}
        }
    }
    None
}

/// Puts the TOML parser's complaint in a historian's words.
fn plain_words(span: Span, line: &Span, message: &str) -> (Span, String, String) {
    let text = line.text().trim();
    let key = text.split('=').next().unwrap_or_default().trim();
    let is_heading = text.starts_with('[') && !text.contains('=');
    let value = text.split_once('=').and_then(|(_, value)| value.split('#').next()).unwrap_or_default().trim();
    let is_bare_line = !text.starts_with(['[', '"', '\'']) && !text.contains('=');
    let (problem, mend) = if message.contains("duplicate key") && is_heading {
        ("this heading is given twice".into(), "put all its keys under the first, or give this part another name")
    } else if message.contains("duplicate key") {
        (format!("`{}` is given twice", span.text()), "keep one of the two, or give one another name")
    } else if message.contains("escape") || message.contains("unicode") {
        (BACKSLASH_PROBLEM.into(), "write paths with /, or put the text in single quotes")
    } else if text.matches('"').count() % 2 == 1 {
        ("a quote on this line is never closed".into(), "put a straight quote (\") at each end of the text")
    } else if is_heading && !text.contains(']') {
        ("this heading is never closed".into(), "end it with ]")
    } else if (is_heading || text.contains('=')) && key.contains(' ') && !key.contains(['"', '\'']) {
        ("a name of several words needs hyphens or quotes".into(), "write five-white or \"five white\"")
    } else if is_bare_line && text.split_once(':').is_some_and(|(key, _)| !key.trim().contains(' ')) {
        ("a key needs an equals sign, not a colon".into(), "write key = value")
    } else if is_bare_line && message.contains("key with no value") {
        ("this line is neither a [heading] nor key = value".into(), "if it is a remark, begin it with #")
    } else if ["true", "false"].contains(&value.to_lowercase().as_str()) && value != value.to_lowercase() {
        (format!("`{value}` must be in small letters"), "write true or false")
    } else if value.strip_prefix('.').is_some_and(|digits| digits.parse::<u64>().is_ok()) {
        ("a number cannot begin with a point".into(), "put a 0 in front, as in 0.5")
    } else if value.starts_with('"') && value.matches('"').count() > 2 {
        (
            "the text ends at its second quote, and more follows".into(),
            "use single quotes (') inside a text; for several texts, write a list: [\"first\", \"second\"]",
        )
    } else if message.contains("must be quoted") || (message.contains("invalid") && !text.contains('"')) {
        ("text needs quotes".into(), "put straight quotes (\") round it")
    } else if message.contains("unclosed array") {
        ("this list is never closed".into(), "end it with ]")
    } else if message.contains("missing comma") {
        ("a comma is missing here".into(), "put a comma between the items")
    } else {
        (
            format!("this line is not valid TOML: {message}"),
            "a line is either a [heading] or key = value, with text in straight quotes",
        )
    };
    (span, problem, mend.into())
}

fn convert_table(parsed: &DeTable<'_>, source: &Arc<Source>, faults: &Faults) -> Table {
    let mut in_order: Vec<_> = parsed.iter().collect();
    in_order.sort_by_key(|(key, _)| key.span().start);
    let mut table = Table::default();
    for (key, value) in in_order {
        insert_once(
            &mut table,
            Entry::new(key.get_ref(), &Span::new(source, key.span()), convert(value, source, faults)),
            faults,
        );
    }
    table
}

pub fn insert_once(table: &mut Table, entry: Entry, faults: &Faults) {
    match table.entry(&entry.key) {
        Some(earlier) if earlier.key == entry.key => {
            faults.fault(&entry.key_span, format!("`{}` is given twice", entry.key), "keep one of the two")
        }
        Some(earlier) => faults.fault(
            &entry.key_span,
            format!("`{}` is the same name as `{}`", entry.key, earlier.key),
            "letter case, spaces and hyphens do not tell names apart: keep one of the two, or rename one",
        ),
        None => table.insert(entry),
    }
}

fn convert(parsed: &Spanned<DeValue<'_>>, source: &Arc<Source>, faults: &Faults) -> Node {
    let span = Span::new(source, parsed.span());
    let as_written = || Value::Text(span.text().into());
    let value = match parsed.get_ref() {
        DeValue::String(text) => Value::Text(text.to_string()),
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).map_or_else(|_| as_written(), Value::Whole)
        }
        DeValue::Float(decimal) => decimal
            .as_str()
            .parse()
            .ok()
            .filter(|number: &f64| number.is_finite())
            .map_or_else(as_written, Value::Decimal),
        DeValue::Boolean(flag) => Value::Flag(*flag),
        DeValue::Datetime(_) => as_written(),
        DeValue::Array(items) => {
            let items: Vec<Node> = items.iter().map(|item| convert(item, source, faults)).collect();
            refuse_decimal_commas(&items, &span, faults);
            Value::List(items)
        }
        DeValue::Table(table) => Value::Table(convert_table(table, source, faults)),
    };
    Node { value, span }
}

/// TOML reads `[0,5, 0,25]` as four whole numbers. The uneven spacing gives it away.
fn refuse_decimal_commas(items: &[Node], list: &Span, faults: &Faults) {
    let is_whole = |node: &Node| matches!(node.value, Value::Whole(_));
    let tight: Vec<bool> = items
        .windows(2)
        .map(|pair| pair.iter().all(is_whole) && pair[0].span.range.end + 1 == pair[1].span.range.start)
        .collect();
    let never_two_running = tight.windows(2).all(|pair| !(pair[0] && pair[1]));
    if items.iter().all(is_whole) && tight.contains(&true) && tight.contains(&false) && never_two_running {
        faults.fault(
            list,
            "this list seems to have decimal commas",
            format!("{DECIMAL_COMMA_MEND}; if they are whole numbers, put a space after every comma"),
        );
    }
}
