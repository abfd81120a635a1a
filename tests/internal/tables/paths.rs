//! Windows paths in a variant.

use super::{DIE, assert_refused, read};

#[test]
fn a_backslash_in_double_quotes_gets_the_right_hint() {
    for path in [r"C:\Users\me\table.csv", r"data\new.csv", r"my\table.csv", r"D:\六博\x.xlsx", r"..\users\a.csv"] {
        let hint = format!("as \"{}\"", path.replace('\\', "/"));
        for key in ["throw.scores", "extends", "board.file"] {
            let path = if key == "throw.scores" { path.into() } else { format!("{path}.toml") };
            let hint = if key == "throw.scores" { &hint } else { "write the path with /" };
            assert_refused(&format!("{key} = \"{path}\""), "", &["a backslash has a special meaning", hint]);
        }
    }
}

#[test]
fn a_backslash_that_toml_keeps_is_a_separator() {
    for path in [r"'.\table.csv'", r#"".\\table.csv""#] {
        read(&DIE.replace("'table.csv'", path), "face\n1\n2\n").has_faces("1 2");
    }
    assert_refused(r#"throw.scores = "my\\table.csv""#, "", &["there is no file `my/table.csv`"]);
}
