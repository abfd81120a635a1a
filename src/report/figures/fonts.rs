//! Sets a figure's text in real letters, for the formats that hold no text.

use std::collections::{BTreeSet, HashMap};

use maud::html;
use resvg::usvg::fontdb::Database;
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, FontdbResolver};
use skrifa::{FontRef, MetadataProvider};

use crate::variant::diagnostic::{Diagnostic, Severity};

const MOST_LETTERS_NAMED: usize = 12;

pub struct Fonts {
    database: Database,
    resolver: NoFallback,
    /// For each letter that the built-in font lacks, a family that has it.
    families: HashMap<char, Option<String>>,
}

/// The renderer's own fallback would set a whole line in the other font, for the sake of one letter.
struct NoFallback(FontdbResolver);

impl FontResolver for NoFallback {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        self.0.select_font(font)
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.0.load(key)
    }
}

fn has_letter(font: &[u8], index: u32, letter: char) -> bool {
    FontRef::from_index(font, index).is_ok_and(|font| font.charmap().map(letter).is_some())
}

impl Fonts {
    /// DejaVu Sans is built in. The system's fonts supply what it lacks, such as Chinese.
    pub fn load() -> Self {
        let mut database = Database::new();
        database.load_font_data(dejavu::sans::regular().to_vec());
        database.load_font_data(dejavu::sans::bold().to_vec());
        database.load_system_fonts();
        let copy = database.clone();
        Self { database, resolver: NoFallback(FontdbResolver::new(|| copy)), families: HashMap::new() }
    }

    pub(super) fn set(&mut self, svg: &str) -> Result<usvg::Tree, usvg::Error> {
        let (mut marked, mut rest) = (String::new(), svg);
        while let Some((before, after)) = rest.split_once("<text ") {
            let (element, after) = after.split_at(after.find("</text>").unwrap_or(0));
            marked.extend([before, "<text ", &self.with_fonts_named(element)]);
            rest = after;
        }
        let resolvers = usvg::Resolvers { font: &self.resolver, ..usvg::Resolvers::default() };
        usvg::Tree::from_str(&(marked + rest), &usvg::Options::default(), &resolvers)
    }

    fn with_fonts_named(&mut self, words: &str) -> String {
        let letters: Vec<(char, Option<String>)> =
            words.chars().map(|letter| (letter, self.other_family(letter))).collect();
        let run = |run: &[(char, Option<String>)]| {
            let words: String = run.iter().map(|(letter, _)| letter).collect();
            run[0].1.as_ref().map_or(words.clone(), |family| {
                html! { tspan font-family={ "'" (family) "'" } { (words) } }.into_string()
            })
        };
        letters.chunk_by(|a, b| a.1 == b.1).map(run).collect()
    }

    fn other_family(&mut self, letter: char) -> Option<String> {
        if letter.is_ascii() || has_letter(dejavu::sans::bold(), 0, letter) {
            return None;
        }
        let has_it = |id| self.database.with_face_data(id, |font, index| has_letter(font, index, letter)) == Some(true);
        let search = || Some(self.database.faces().find(|face| has_it(face.id))?.families.first()?.0.clone());
        self.families.entry(letter).or_insert_with(search).clone()
    }

    /// For all that has been set so far.
    pub fn warning(&self) -> Option<Diagnostic> {
        let missing: BTreeSet<char> =
            self.families.iter().filter(|(_, family)| family.is_none()).map(|(it, _)| *it).collect();
        let named: String = missing.iter().take(MOST_LETTERS_NAMED).collect();
        let problem =
            format!("no font on this computer has letters such as {named}, so they are empty boxes in a PNG or a PDF");
        let mend = "install a font that has them, such as Noto Sans CJK for Chinese, or use the SVG files";
        (!missing.is_empty()).then(|| Diagnostic::new(Severity::Warning, None, problem, mend))
    }
}
