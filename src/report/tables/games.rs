//! The rows of `games.csv`: game 1 of every case, then game 2, so that they can be written as they are played.

use std::fmt::Write;

use csv::StringRecord;

use super::cell::Cell;
use super::{columns, frame};
use crate::report::csv::Style;
use crate::sim::Block;
use crate::stats::UNFINISHED;
use crate::study::Study;
use crate::variant::model::Side;

/// The cells of a case that are the same in each of its rows, ready to write.
struct Fixed {
    leading: Vec<String>,
    endings: Vec<String>,
    trailing: Vec<String>,
}

pub struct GameRows(Vec<Fixed>);

pub fn header(study: &Study) -> Vec<String> {
    frame::header(columns::GAMES.iter().map(|column| column.name.to_string()), &study.varied)
}

impl GameRows {
    pub fn new(study: &Study, style: Style) -> Self {
        let fixed = |index: usize| {
            let (leading, trailing) = frame::frame(study, index);
            let wins = study.cases[index].setup.variant().wins.iter().map(|win| Cell::text(&win.label.name));
            Fixed {
                leading: style.fields(&leading),
                endings: style.fields(&wins.collect::<Vec<_>>()),
                trailing: style.fields(&trailing),
            }
        };
        Self((0..study.cases.len()).map(fixed).collect())
    }

    pub fn each<E>(&self, block: &Block, mut take: impl FnMut(&StringRecord) -> Result<(), E>) -> Result<(), E> {
        let (mut row, mut digits) = (StringRecord::new(), String::new());
        for (place, number) in block.games.clone().enumerate() {
            for (fixed, game) in self.0.iter().zip(block.records.iter().map(|records| &records[place])) {
                row.clear();
                row.extend(&fixed.leading);
                for count in [number, game.turns.into(), game.moves.into()] {
                    digits.clear();
                    // Writing to a string cannot fail.
                    let _ = write!(digits, "{count}");
                    row.push_field(&digits);
                }
                let ending = game.finish.map_or(["", UNFINISHED], |finish| {
                    [finish.winner.map_or("", Side::name), &fixed.endings[finish.win.index()]]
                });
                row.extend([game.first_mover.name(), game.seat_of_a.name()].into_iter().chain(ending));
                row.extend(&fixed.trailing);
                take(&row)?;
            }
        }
        Ok(())
    }
}
