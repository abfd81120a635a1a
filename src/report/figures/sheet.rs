//! Gathers the figures of one case, or of one group of cases.

use maud::Markup;

use super::canvas::Drawing;
use super::dots::{Dot, Dots};
use super::style::Style;
use crate::report::words::findings;
use crate::report::words::numbers::percent;
use crate::stats::Estimate;
use crate::study::{CaseResult, Results};

/// Past this, the tables have the rest.
const MOST_ROWS: usize = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum About {
    /// By the index of its first case.
    Group(usize),
    Case(usize),
}

pub struct Figure {
    pub file_stem: String,
    pub title: String,
    /// How to read it.
    pub caption: String,
    /// The variants, readings, players and seed behind it.
    pub grounds: String,
    pub about: About,
    /// `None` for one that would only repeat the others there.
    pub on_the_page: Option<Markup>,
    /// A file that can stand by itself.
    pub svg: String,
}

pub struct Sheet<'a> {
    pub results: &'a Results,
    pub cases: &'a [CaseResult<'a>],
    pub about: About,
    pub style: Style,
    /// Tells its files from those of other sheets.
    pub suffix: String,
    pub figures: &'a mut Vec<Figure>,
}

pub fn share_dot(label: String, estimate: Option<Estimate>) -> Option<Dot> {
    estimate.map(|estimate| Dot { label, estimate, shown: percent(estimate.value), expected: None })
}

impl Sheet<'_> {
    pub fn width(&self) -> f64 {
        self.style.units()
    }

    pub fn add(&mut self, name: &str, title: &str, caption: &str, drawing: &Drawing) {
        let title = match self.about {
            About::Group(_) if !self.suffix.is_empty() => {
                format!("{title}, with {}", findings::players(self.cases[0].pairing))
            }
            About::Group(_) | About::Case(_) => title.into(),
        };
        let headline = format!("{}.", findings::headline(self.results, self.cases));
        let grounds = [vec![headline], findings::grounds(self.cases)].concat().join(" ");
        self.figures.push(Figure {
            file_stem: format!("{name}{}", self.suffix),
            on_the_page: Some(drawing.bare(&title)),
            svg: self.style.file(drawing, &title, &[caption.into(), grounds.clone()]),
            about: self.about,
            caption: caption.into(),
            grounds,
            title,
        });
    }

    /// What `add_some` adds is kept off the page, unless `is_shown`.
    pub fn shown_if(&mut self, is_shown: bool, add_some: impl FnOnce(&mut Self)) {
        let first = self.figures.len();
        add_some(self);
        self.figures[first..].iter_mut().filter(|_| !is_shown).for_each(|figure| figure.on_the_page = None);
    }

    pub fn add_dots(&mut self, name: &str, title: &str, caption: &str, mut dots: Dots) {
        let left_out = if dots.rows.len() > MOST_ROWS {
            format!(" Only the first {MOST_ROWS} of {} are drawn: the tables have them all.", dots.rows.len())
        } else {
            String::new()
        };
        dots.rows.truncate(MOST_ROWS);
        if !dots.rows.is_empty() {
            self.add(name, title, &format!("{caption}{left_out}"), &dots.draw(self.width()));
        }
    }
}
