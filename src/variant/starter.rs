//! The text of a new variant file.

use std::path::Path;

use super::diagnostic::Faults;
use super::document::files::file_called;
use super::document::write::{key, quoted};
use super::model::Variant;
use super::{Choices, Draft, shipped};

const HEAD: &str = "# A variant for liubo. Lines that begin with # are comments, and do nothing.\n\
                    # `liubo check FILE` finds faults, and `liubo explain FILE` says what the file means.\n\n";

/// A small game that is complete as it stands.
pub fn from_scratch(file: &Path) -> String {
    let name = quoted(&file.file_stem().unwrap_or_default().to_string_lossy());
    format!("{HEAD}format = 1\nname = {name}\n{}", include_str!("starter.toml"))
}

/// For `file`, building on the variant `from`. With `is_full`, all of that variant is written out.
pub fn text(from: &str, file: &Path, is_full: bool) -> Result<String, Faults> {
    let draft = Draft::open(from)?;
    let variant = draft.resolve(&Choices::default())?;
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    if is_full {
        return Ok(format!("{HEAD}{}", draft.to_toml(&name)));
    }
    Ok(format!("{HEAD}extends = {}\nname = {}\n\n{}", quoted(&parent(from, file)), quoted(&name), examples(&variant)))
}

/// `extends` leads from the new file's own folder.
fn parent(from: &str, file: &Path) -> String {
    let own_file = file_called(from, Path::new(""));
    if let Some((name, _)) = shipped::variant_unless_shadowed(from, own_file.is_some()) {
        return name.into();
    }
    let whole = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.into());
    let (parent, file) = (whole(Path::new(from)), whole(file));
    let folder = file.parent().unwrap_or(&file);
    let relative = folder
        .ancestors()
        .enumerate()
        .find_map(|(up, common)| Some(Path::new(&"../".repeat(up)).join(parent.strip_prefix(common).ok()?)));
    let is_plain = !folder.components().any(|part| part == std::path::Component::ParentDir);
    relative.filter(|_| is_plain).unwrap_or(parent).to_string_lossy().replace('\\', "/")
}

/// Each works as it stands once its `#` is taken away.
fn examples(variant: &Variant) -> String {
    let one_line = |text: &str| text.replace(char::is_control, " ");
    let rules: Vec<&str> = variant.rules.iter().map(|rule| rule.label.name.as_str()).collect();
    let mut text = String::from("# To try an example, take the # off the front of its indented lines.\n");
    if let Some(rule) = rules.first() {
        let names = textwrap::fill(
            &one_line(&format!("Its rules are: {}.", rules.join(", "))),
            textwrap::Options::new(100).initial_indent("# ").subsequent_indent("# "),
        );
        text += &format!(
            "\n# Take out a rule. This line must stay above every [heading].\n{names}\n#   remove = [{}]\n",
            quoted(&format!("rules.{rule}"))
        );
    }
    if let Some(kind) = variant.kinds.iter().max_by_key(|kind| kind.count) {
        let count = if variant.pieces_a_side() < super::limits::PIECES_A_SIDE { kind.count + 1 } else { kind.count };
        text += &format!(
            "\n# Change something. Write only what differs.\n#   [pieces.{}]\n#   count = {count}\n#   evidence = \"invented\"\n",
            one_line(&key(&kind.label.name))
        );
    }
    text + "\n# Add a rule. Its evidence is \"attested\", \"reconstructed\", \"inferred\" or \"invented\".\n\
            #   [rules.capture-earns-a-turn]\n\
            #   when = \"piece lands on opposing piece\"\n\
            #   do = [\"extra turn\"]\n\
            #   evidence = \"invented\"\n"
}
