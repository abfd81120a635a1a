//! How to write a word in each shell, so that the program gets that very word.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    /// The one that comes with Windows. It hands a program its words without escaping their double quotes.
    PowerShell5,
    PowerShell7,
    Cmd,
    Sh,
}

/// PowerShell takes curly quotes for straight ones.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];

impl Shell {
    pub const ALL: [Self; 4] = [Self::PowerShell5, Self::PowerShell7, Self::Cmd, Self::Sh];

    pub fn name(self) -> &'static str {
        match self {
            Self::PowerShell5 => "Windows PowerShell 5.1",
            Self::PowerShell7 => "PowerShell 7.3+",
            Self::Cmd => "the Command Prompt (cmd)",
            Self::Sh => "a macOS or Linux terminal (sh)",
        }
    }

    /// `None` if some word cannot be typed in this shell.
    pub fn line(self, words: &[String]) -> Option<String> {
        let words: Option<Vec<String>> = words.iter().map(|word| self.quoted(word)).collect();
        words.map(|words| words.join(" "))
    }

    fn quoted(self, word: &str) -> Option<String> {
        Some(match self {
            _ if needs_no_quotes(word) => word.into(),
            _ if is_safe_in_double_quotes(word) => format!("\"{word}\""),
            Self::PowerShell5 if word.contains('"') || word.ends_with('\\') => for_powershell(&for_windows(word)),
            Self::PowerShell5 | Self::PowerShell7 => for_powershell(word),
            Self::Cmd if word.contains(char::is_control) => return None,
            Self::Cmd => for_cmd(word),
            Self::Sh => format!("'{}'", word.replace('\'', r"'\''")),
        })
    }
}

fn needs_no_quotes(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|letter| letter.is_alphanumeric() || "-_.:=/".contains(letter))
}

/// In every shell.
fn is_safe_in_double_quotes(word: &str) -> bool {
    let is_special = |letter: char| "$`!%".contains(letter) || DOUBLE_QUOTES.contains(&letter) || letter.is_control();
    let has_escape = word.contains(r"\\") || word.ends_with('\\');
    !word.contains(is_special) && !has_escape
}

fn for_powershell(word: &str) -> String {
    let doubled = |letter: char| std::iter::repeat_n(letter, if SINGLE_QUOTES.contains(&letter) { 2 } else { 1 });
    format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
}

/// As a Windows program reads its command line. A quote is doubled, as the shells do not take `\"` for an escape.
fn for_windows(word: &str) -> String {
    let escaped = |piece: &str| {
        let backslashes = piece.len() - piece.trim_end_matches('\\').len();
        format!("\"{piece}{}\"", "\\".repeat(backslashes))
    };
    word.split('"').map(escaped).collect()
}

/// `%OS%` is expanded even between quotes. Each `%` stands outside them, as no variable has a name like `"OS"`.
/// That holds at the prompt, but not in a batch file.
fn for_cmd(word: &str) -> String {
    let pieces = word.split('%').map(|piece| if piece.is_empty() { String::new() } else { for_windows(piece) });
    pieces.collect::<Vec<_>>().join("%")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn forms(word: &str) -> [String; 4] {
        Shell::ALL.map(|shell| shell.quoted(word).unwrap_or_default())
    }

    #[test]
    fn most_words_have_one_form() {
        for word in ["cazaux", "--set", "六博.toml", "k=0.4", "3/8"] {
            assert_eq!(forms(word), [word; 4]);
        }
        for word in ["greedy,random", "@a", "my idea.toml", r"ideas\a.toml", "k={a='b & c'}", "a;b|c^d", "#~*"] {
            assert!(forms(word).iter().all(|form| *form == format!("\"{word}\"")), "{word}");
        }
    }

    #[test]
    fn awkward_words_have_a_form_for_each_shell() {
        assert_eq!(forms(r#"k="a b""#), [r#"'"k=""a b"""'"#, r#"'k="a b"'"#, r#""k=""a b""""#, r#"'k="a b"'"#]);
        assert_eq!(forms("it's $5"), ["'it''s $5'", "'it''s $5'", "\"it's $5\"", r"'it'\''s $5'"]);
        assert_eq!(forms("a %OS%"), ["'a %OS%'", "'a %OS%'", r#""a "%"OS"%"#, "'a %OS%'"]);
        assert_eq!(forms(r"a b\"), [r#"'"a b\\"'"#, r"'a b\'", r#""a b\\""#, r"'a b\'"]);
        assert_eq!(forms("“a’s”"), ["'“a’’s”'", "'“a’’s”'", "\"“a’s”\"", "'“a’s”'"]);
        assert_eq!(Shell::Cmd.quoted("two\nlines"), None);
    }
}
