//! The settings of a training. They are the same for every variant, and were chosen by playing trainings against each other.
//!
//! A unit of work is about what it takes to make a move and judge where it leads.

pub const WORK_FOR_AN_EFFORT: u64 = 8_000_000;
/// Between terms nothing is kept but the weights, so a training can go on from there.
pub const WORK_IN_A_TERM: u64 = 20 * WORK_FOR_AN_EFFORT;
/// For each pupil. After each round the weights take one step.
pub const WORK_IN_A_ROUND: u64 = 3_000;
pub const LEAST_TURNS_IN_A_ROUND: u32 = 4;
pub const WORK_OF_A_THROW: u64 = 3;
pub const WORK_OF_A_LESSON: u64 = 2;
pub const PUPILS: u64 = 8;

pub const LONGEST_GAME: u32 = 400;
pub const TURNS_TO_LOOK_BACK: u32 = 32;
/// What a turn's delay leaves of a lead. Whoever is ahead then wants to finish.
pub const PATIENCE: f32 = 0.999;
pub const LESSONS_KEPT: usize = 2048;
/// In each round, beside the new ones.
pub const MOST_LESSONS_REVISED: usize = 256;

/// Those that change as the training goes on.
#[derive(Debug, Clone, Copy)]
pub struct Syllabus {
    /// How far a step moves a weight.
    pub rate: f32,
    /// How much of a lesson comes from the turns after it: the λ of temporal-difference learning.
    pub hindsight: f32,
    /// The most throws whose mean makes one lesson.
    pub throws_tried: usize,
    /// Those that are played at random, as is the next, out of `OUT_OF`.
    pub random_turns: usize,
    /// Those that take an optional rule if they can.
    pub daring_turns: usize,
}

impl Syllabus {
    pub const OUT_OF: usize = 1000;

    /// `work_of_a_turn` is the mean so far, with one throw tried.
    pub fn after(work_done: u64, work_in_all: u64, has_rival: bool, work_of_a_turn: u64, throws: usize) -> Self {
        const MOST_THROWS_TRIED: usize = 24;
        const BEGINNERS_WORK: u64 = 300;
        let left = 1.0 - work_done as f32 / work_in_all as f32;
        // At first it pays to see many positions, with one throw each. Later the luck of that throw would drown what is
        // left to learn. Where turns are wide, a mean over throws is dear and there is more to see, so that comes late.
        let work_of_a_mean = work_of_a_turn.saturating_mul(throws.min(MOST_THROWS_TRIED) as u64);
        let experience = work_done + if has_rival { work_in_all } else { 0 };
        let is_a_beginner = experience < work_of_a_mean.saturating_pow(2).saturating_mul(BEGINNERS_WORK);
        Self {
            rate: left * if has_rival { 0.003 } else { 0.007 },
            hindsight: left * 0.3 + if is_a_beginner { 0.3 } else { 0.0 },
            throws_tried: if is_a_beginner { 1 } else { MOST_THROWS_TRIED },
            random_turns: 50 + if has_rival { 0 } else { (150.0 * left) as usize },
            daring_turns: 200,
        }
    }
}
