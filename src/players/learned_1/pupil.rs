//! Plays practice games, and learns from them.

use super::lessons::{Gradient, Notebook};
use super::network::{Network, lead};
use super::planner::Planner;
use super::syllabus::{self, Syllabus};
use crate::chance::{Dice, Stream};
use crate::engine::{Game, Move, Need, Position, Stage, Unobserved, View};
use crate::variant::model::{Pattern, Side};

/// The player that a challenger practises against.
pub trait Rival: Send {
    /// Returns an index into `moves`, and about how many positions it judged.
    fn choose(&mut self, position: &Position, moves: &[Move], stream: &mut Stream) -> (usize, u64);
}

/// What all the pupils of one training have in common.
pub struct School<'a> {
    pub rules: View<'a>,
    pub dice: &'a Dice,
    /// The distinct throws, with their chances.
    pub throws: Vec<(Pattern, f32)>,
}

pub struct Pupil<'a> {
    school: &'a School<'a>,
    stream: Stream,
    rival: Option<Box<dyn Rival + 'a>>,
    planner: Planner<'a>,
    game: Game<'a>,
    /// The pupil's, if it has a rival.
    seat: Side,
    /// In this game.
    turns: u32,
    /// The throws that this turn's lesson is the mean of.
    throws: Vec<(Pattern, f32)>,
    notebook: Notebook,
    /// In this round, apart from the planner's.
    work: u64,
    pub gradient: Gradient,
    /// In this term.
    pub throws_played: u64,
}

impl<'a> Pupil<'a> {
    pub fn new(school: &'a School<'a>, network: &Network, stream: Stream, rival: Option<Box<dyn Rival + 'a>>) -> Self {
        let mut pupil = Self {
            school,
            stream,
            rival,
            planner: Planner::new(school.rules),
            game: school.rules.game(),
            seat: Side::White,
            turns: 0,
            throws: Vec::new(),
            notebook: Notebook::default(),
            work: 0,
            gradient: Gradient::new(network),
            throws_played: 0,
        };
        pupil.begin_game();
        pupil
    }

    /// Plays one round, and leaves what it has learned in `gradient`. Returns the work of playing, and of studying.
    pub fn practise(&mut self, network: &Network, syllabus: Syllabus) -> [u64; 2] {
        let mut turns = 0;
        while self.work < syllabus::WORK_IN_A_ROUND || turns < syllabus::LEAST_TURNS_IN_A_ROUND {
            self.play_turn(network, syllabus);
            self.work += self.planner.take_work();
            turns += 1;
        }
        let lessons = self.notebook.study(network, &mut self.gradient, &mut self.stream);
        [std::mem::take(&mut self.work), syllabus::WORK_OF_A_LESSON * lessons as u64]
    }

    fn begin_game(&mut self) {
        let (rules, toss) = (self.school.rules, Side::BOTH[self.stream.below(2)]);
        let mut start = rules.start();
        start.mover = rules.variant().opening.first_mover.unwrap_or(toss);
        self.game.go_on_from(&start);
        self.seat = Side::BOTH[self.stream.below(2)];
        self.turns = 0;
    }

    fn play_turn(&mut self, network: &Network, syllabus: Syllabus) {
        let start = *self.game.position();
        let me = if self.rival.is_some() { self.seat } else { start.mover };
        let thrown = self.choose_throws(syllabus);
        let (mut expected, mut reached, mut end) = (0.0, 0.0, start);
        for nth in 0..self.throws.len() {
            let (pattern, chance) = self.throws[nth];
            let lead = self.play_well(network, &start, pattern, me);
            expected += chance * lead;
            if nth == thrown {
                (reached, end) = (lead, *self.game.position());
            }
        }
        self.throws_played += self.throws.len() as u64;
        self.notebook.note_turn(network, &start, me, [expected, reached]);
        let strays = start.mover == me && self.strays(network, &start, self.throws[thrown].0, syllabus);
        if !strays {
            self.game.go_on_from(&end);
        }
        self.turns += 1;
        let is_over = self.game.position().stage != Stage::Throwing || self.turns == syllabus::LONGEST_GAME;
        if is_over || strays || self.turns.is_multiple_of(syllabus::TURNS_TO_LOOK_BACK) {
            self.notebook.look_back(syllabus);
        }
        if is_over {
            self.begin_game();
        }
    }

    /// Fills `throws`, and returns the place of the one that the game goes on with.
    fn choose_throws(&mut self, syllabus: Syllabus) -> usize {
        const FRACTIONS: usize = 1 << 24;
        self.throws.clear();
        if self.school.throws.len() <= syllabus.throws_tried {
            self.throws.extend_from_slice(&self.school.throws);
        } else {
            // Evenly spaced words are a fairer sample than drawn ones.
            let (first, count) = (self.stream.word(), syllabus.throws_tried as u32);
            let words = (0..count).map(|nth| first.wrapping_add(u32::MAX / count * nth));
            self.throws.extend(words.map(|word| (self.school.dice.throw(word), 1.0 / count as f32)));
        }
        let mut left = self.stream.below(FRACTIONS) as f32 / FRACTIONS as f32;
        let is_drawn = |(_, chance): &(Pattern, f32)| {
            left -= chance;
            left < 0.0
        };
        self.throws.iter().position(is_drawn).unwrap_or(0)
    }

    /// Plays a turn as well as it can, or as its rival would. Returns the mover's lead at the end.
    fn play_well(&mut self, network: &Network, start: &Position, pattern: Pattern, me: Side) -> f32 {
        self.throw(start, pattern);
        if let Some(rival) = self.rival.as_mut().filter(|_| start.mover != me) {
            while let Need::Choice(moves) = self.game.need() {
                let (index, work) = rival.choose(self.game.position(), moves, &mut self.stream);
                self.work += work;
                make_move(&mut self.game, index);
            }
        }
        let odds = self.follow_best_plan(network);
        let odds = odds.unwrap_or_else(|| self.planner.odds_for(me, network, self.game.position()));
        if start.mover == me { lead(odds) } else { -lead(odds) }
    }

    /// `None` if the turn was over already.
    fn follow_best_plan(&mut self, network: &Network) -> Option<f32> {
        let Need::Choice(moves) = self.game.need() else { return None };
        let plan = self.planner.plan(network, self.game.position(), moves);
        self.game.go_on_from(&plan.end);
        Some(plan.odds)
    }

    /// Now and then it plays a turn otherwise, so as to learn about positions that it would shun. Returns whether it did.
    ///
    /// An optional rule that looks bad at first would never be taken again, so its worth would never be found.
    fn strays(&mut self, network: &Network, start: &Position, pattern: Pattern, syllabus: Syllabus) -> bool {
        let draw = self.stream.below(Syllabus::OUT_OF);
        if draw < syllabus.random_turns {
            self.throw(start, pattern);
            while let Need::Choice(moves) = self.game.need() {
                let index = self.stream.below(moves.len());
                make_move(&mut self.game, index);
            }
            return true;
        }
        if draw < Syllabus::OUT_OF - syllabus.daring_turns {
            return false;
        }
        self.throw(start, pattern);
        let Need::Choice(moves) = self.game.need() else { return false };
        let daring = || (0..moves.len()).filter(|&index| moves[index].takes_an_option());
        let Some(index) = daring().nth(self.stream.below(daring().count())) else { return false };
        make_move(&mut self.game, index);
        self.follow_best_plan(network);
        true
    }

    fn throw(&mut self, start: &Position, pattern: Pattern) {
        self.work += syllabus::WORK_OF_A_THROW;
        self.game.go_on_from(start);
        let thrown = self.game.throw(pattern, &mut Unobserved);
        debug_assert!(thrown.is_ok());
        while self.game.position().stage == Stage::ThrowingAgain {
            self.work += syllabus::WORK_OF_A_THROW;
            let thrown = self.game.throw(self.school.dice.throw(self.stream.word()), &mut Unobserved);
            debug_assert!(thrown.is_ok());
        }
    }
}

fn make_move(game: &mut Game<'_>, index: usize) {
    let made = game.choose(index, &mut Unobserved);
    debug_assert!(made.is_ok());
}
