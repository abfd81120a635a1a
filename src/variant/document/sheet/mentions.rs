//! The names that a variant uses. A row that it speaks of is a real row, however odd its name.

use std::cell::OnceCell;

use crate::variant::name::fold;

pub struct Mentions<'a> {
    text: &'a str,
    /// Made only when a table raises a doubt.
    folded: OnceCell<String>,
}

impl<'a> Mentions<'a> {
    pub fn in_text(text: &'a str) -> Self {
        Self { text, folded: OnceCell::new() }
    }

    pub fn has(&self, name: &str) -> bool {
        let folded = self.folded.get_or_init(|| {
            let is_remark = |line: &&str| {
                let key = line.split('=').next().unwrap_or_default().trim();
                key.starts_with('#') || ["source", "note", "description", "caveat"].contains(&key)
            };
            let rules: Vec<&str> = self.text.lines().filter(|line| !is_remark(line)).collect();
            format!(" {} ", fold(&rules.join("\n")))
        });
        folded.contains(&format!(" {} ", fold(name)))
    }
}
