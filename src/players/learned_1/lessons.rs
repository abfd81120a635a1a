//! Positions with the leads that play has shown them to have, and what the network should learn from them.

use std::collections::VecDeque;

use super::inputs::Row;
use super::network::{Network, lead};
use super::syllabus::{LESSONS_KEPT, MOST_LESSONS_REVISED, PATIENCE, Syllabus};
use super::vector::{UNITS, Vector, activity, slope_of_activity};
use crate::chance::Stream;
use crate::engine::Position;
use crate::variant::model::Side;

#[derive(Default)]
struct Lesson {
    /// The offset of the table that judges it.
    table: usize,
    rows: Vec<Row>,
    /// The mover's.
    lead: f32,
}

/// A turn whose lesson waits for the turns after it.
struct Pending {
    lesson: Lesson,
    mover: Side,
    /// The mover's lead after the throw that was played.
    reached: f32,
}

/// The latest lessons.
#[derive(Default)]
pub struct Notebook {
    lessons: VecDeque<Lesson>,
    pending: Vec<Pending>,
    /// How many of the last lessons have not been studied.
    new: usize,
}

impl Notebook {
    /// The leads are the mover's at the turn's end: the mean over some throws, and after the one that was played.
    pub fn note_turn(&mut self, network: &Network, start: &Position, me: Side, [expected, reached]: [f32; 2]) {
        let oldest = if self.lessons.len() >= LESSONS_KEPT { self.lessons.pop_front() } else { None };
        let mut rows = oldest.unwrap_or_default().rows;
        rows.clear();
        network.inputs.list(start, start.mover, &mut rows);
        let lesson = Lesson { table: network.table(me, start.mover).offset, rows, lead: expected };
        self.pending.push(Pending { lesson, mover: start.mover, reached });
    }

    /// Corrects each pending lead by how the turns after it went.
    pub fn look_back(&mut self, syllabus: Syllabus) {
        let mut later: Option<(Side, f32)> = None;
        while let Some(Pending { mut lesson, mover, reached }) = self.pending.pop() {
            let in_hindsight = later.map_or(reached, |(side, lead)| if side == mover { lead } else { -lead });
            lesson.lead = PATIENCE * (lesson.lead + syllabus.hindsight * (in_hindsight - reached));
            later = Some((mover, lesson.lead));
            self.lessons.push_back(lesson);
            self.new += 1;
        }
    }

    /// The new lessons, and some that are drawn from them all. Returns how many that was.
    pub fn study(&mut self, network: &Network, gradient: &mut Gradient, stream: &mut Stream) -> usize {
        let known = self.lessons.len();
        let new = known.saturating_sub(std::mem::take(&mut self.new))..known;
        let revised = (0..MOST_LESSONS_REVISED.min(known)).map(|_| stream.below(known));
        let lessons: Vec<&Lesson> = new.chain(revised).map(|place| &self.lessons[place]).collect();
        learn_from(&lessons, network, gradient);
        lessons.len()
    }
}

/// For each weight, how fast the network's error on some lessons falls as it rises.
pub struct Gradient {
    rows: Vec<Vector>,
    /// The other rows are stale.
    is_touched: Vec<bool>,
}

impl Gradient {
    pub fn new(network: &Network) -> Self {
        Self { rows: vec![Vector::ZERO; network.weights.len()], is_touched: vec![false; network.weights.len()] }
    }

    #[inline]
    pub fn row(&self, place: usize) -> Option<&Vector> {
        self.is_touched[place].then(|| &self.rows[place])
    }

    #[inline(always)]
    fn add(&mut self, place: usize, more: &Vector) {
        if std::mem::replace(&mut self.is_touched[place], true) {
            self.rows[place].add(more);
        } else {
            self.rows[place] = *more;
        }
    }
}

#[multiversion::multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn learn_from(lessons: &[&Lesson], network: &Network, gradient: &mut Gradient) {
    gradient.is_touched.fill(false);
    for lesson in lessons {
        let table = network.table_at(lesson.table);
        let sums = table.sums(&lesson.rows);
        let error = lesson.lead - lead(table.odds(&sums));
        let output = table.row(Row::OUTPUT);
        let (mut of_output, mut of_input) = (Vector::ZERO, Vector::ZERO);
        for unit in 0..UNITS {
            of_output.0[unit] = error * activity(sums.0[unit]);
            of_input.0[unit] = error * output.0[unit] * slope_of_activity(sums.0[unit]);
        }
        gradient.add(table.offset + Row::OUTPUT.index(), &of_output);
        for row in &lesson.rows {
            gradient.add(table.offset + row.index(), &of_input);
        }
    }
}
