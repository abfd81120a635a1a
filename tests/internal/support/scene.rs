//! Set positions, written so that a test reads like its rule.
//!
//! A piece is its point, or `hand`, `home` or `prison`, with its kind in front unless it is the most numerous kind:
//! `6, 6, owl water`. A move is `3: 6>water +promotion`: the scores spent, the piece, its end, and any `may` taken.
//! A stack's move has `>>`, a stay is `3: 6 stays`, and a pass is `pass`.

use super::{Deed, Offer, Play, Rules, Standing, accepted, from_text, load};
use crate::variant::model::{KindId, Pattern, Score, Side, Variant, Zone, read_stick_letters};

const OFF_BOARD: [(&str, Zone); 3] = [("hand", Zone::Hand), ("home", Zone::Home), ("prison", Zone::Prison)];

#[derive(Clone)]
pub struct Scene(Play);

fn sorted(list: &str) -> Vec<String> {
    let mut items: Vec<String> = list.split(',').map(|item| item.trim().into()).collect();
    items.retain(|item| !item.is_empty());
    items.sort();
    items
}

impl From<Play> for Scene {
    fn from(play: Play) -> Self {
        Self(play)
    }
}

impl Scene {
    /// White is to throw.
    pub fn of(rules: &Rules) -> Self {
        Self(rules.start(Side::White))
    }

    pub fn new(spec: &str) -> Self {
        Self::of(&load(spec))
    }

    pub fn from_text(text: &str) -> Self {
        Self::of(&accepted(from_text(text)))
    }

    fn variant(&self) -> &Variant {
        self.0.rules.variant()
    }

    fn usual_kind(&self) -> KindId {
        let kinds = &self.variant().kinds;
        KindId::at((0..kinds.len()).max_by_key(|&id| kinds[id].count).unwrap())
    }

    fn read(&self, text: &str) -> Standing {
        let kind_named = |name| self.variant().kinds.iter().position(|kind| kind.label.name == name).unwrap();
        let (kind, place) =
            text.split_once(' ').map_or((self.usual_kind(), text), |(kind, at)| (KindId::at(kind_named(kind)), at));
        let board = &self.variant().board;
        match board.all_points().find(|&point| board.name(point) == place) {
            Some(point) => Standing { kind, zone: Zone::Board, point: Some(point) },
            None => {
                let (_, zone) = *OFF_BOARD.iter().find(|(name, _)| *name == place).expect(place);
                Standing { kind, zone, point: None }
            }
        }
    }

    fn write(&self, piece: Standing) -> String {
        let off_board = OFF_BOARD.iter().find(|(_, zone)| *zone == piece.zone);
        let place = off_board.map_or_else(|| self.variant().board.name(piece.point.unwrap()), |(name, _)| name);
        if piece.kind == self.usual_kind() {
            place.into()
        } else {
            format!("{} {place}", self.variant().kind(piece.kind).label.name)
        }
    }

    fn place(mut self, side: Side, list: &str) -> Self {
        for text in sorted(list) {
            let (wanted, pieces) = (self.read(&text), &self.0.view().pieces[side]);
            let in_hand = |kind| pieces.iter().position(|piece| piece.zone == Zone::Hand && piece.kind == kind);
            let piece = in_hand(wanted.kind).or(in_hand(self.usual_kind())).expect("no piece is left in hand");
            self.0.put(side, piece, wanted);
        }
        self
    }

    /// Takes the pieces from White's hand.
    pub fn white(self, list: &str) -> Self {
        self.place(Side::White, list)
    }

    pub fn black(self, list: &str) -> Self {
        self.place(Side::Black, list)
    }

    /// Puts a side's pieces on these places, and the rest at home.
    pub fn only(mut self, side: Side, list: &str) -> Self {
        let places = Vec::from_iter(sorted(list).iter().map(|text| self.read(text)));
        for piece in 0..self.variant().pieces_a_side() {
            self.0.put(side, piece, places.get(piece).copied().unwrap_or(self.read("home")));
        }
        self
    }

    pub fn turn_of(mut self, side: Side) -> Self {
        self.0.set_mover(side);
        self
    }

    fn counter_named(&self, name: &str) -> usize {
        self.variant().counters.iter().position(|counter| counter.label.name == name).expect(name)
    }

    /// Either side stands for a shared counter.
    pub fn with(mut self, side: Side, name: &str, value: i32) -> Self {
        let counter = self.counter_named(name);
        self.0.set_counter((!self.variant().counters[counter].shared).then_some(side), counter, value);
        self
    }

    /// Like a move, a throw ends the turn if it leaves nothing to play.
    fn throw_pattern(mut self, pattern: Option<Pattern>) -> Self {
        self.0.throw(pattern.expect("there is no such throw"));
        self
    }

    /// The first fall that gives these scores, in this order.
    pub fn throw(self, scores: &[Score]) -> Self {
        let throw = &self.variant().throw;
        let pattern = throw.patterns().find(|&pattern| throw.scores(pattern) == scores);
        self.throw_pattern(pattern)
    }

    pub fn throw_faces(self, faces: &[&str]) -> Self {
        let throw = &self.variant().throw;
        let shows_them = |&pattern: &Pattern| throw.faces_of(pattern).map(|face| &throw.faces[face].name).eq(faces);
        let pattern = throw.patterns().find(shows_them);
        self.throw_pattern(pattern)
    }

    /// Sticks as letters, or the name of a throw or face.
    pub fn throw_as(self, text: &str) -> Self {
        let throw = &self.variant().throw;
        let named = throw.patterns().find(|&pattern| throw.names(pattern).contains(&text));
        let pattern = named.or(read_stick_letters(text, throw.lots_in_all()).map(Pattern::at));
        self.throw_pattern(pattern)
    }

    pub fn moves(&self) -> Vec<String> {
        let (view, variant) = (self.0.view(), self.variant());
        let write = |offer: Offer| {
            let scores: Vec<String> = offer.scores.iter().map(Score::to_string).collect();
            let end = offer.end.map_or("home", |end| variant.board.name(end));
            let start = format!("{}: {}", scores.join("+"), self.write(view.pieces[view.mover][offer.piece]));
            let mut text = match offer.deed {
                Deed::Move => format!("{start}>{end}"),
                Deed::MoveOfStack => format!("{start}>>{end}"),
                Deed::Stay => format!("{start} stays"),
                Deed::Pass => "pass".into(),
            };
            text.extend(offer.options.iter().map(|&rule| format!(" +{}", variant.rules[rule].label.name)));
            text
        };
        self.0.offers().into_iter().map(write).collect()
    }

    pub fn choice(&self, player: impl Into<crate::players::Contestant>, seed: u64) -> String {
        self.moves().swap_remove(self.0.choice(player, seed))
    }

    /// Plays each move of the list in turn.
    #[track_caller]
    pub fn play(mut self, list: &str) -> Self {
        for wanted in list.split(", ") {
            let moves = self.moves();
            let Some(index) = moves.iter().position(|text| text == wanted) else {
                panic!("`{wanted}` is not among {moves:?}")
            };
            self.0.play(index);
        }
        self
    }

    /// Asserts all the legal moves, in any order.
    #[track_caller]
    pub fn offers(self, list: &str) -> Self {
        assert_eq!(sorted(&self.moves().join(",")), sorted(list));
        self
    }

    /// Asserts the ends of all the moves of one score and piece, such as `2: owl 6`.
    #[track_caller]
    pub fn reaches(self, start: &str, ends: &str) -> Self {
        let moves = self.moves();
        let found: Vec<&str> = moves.iter().filter_map(|text| text.strip_prefix(start)?.strip_prefix('>')).collect();
        assert_eq!(sorted(&found.join(",")), sorted(ends), "the ends of `{start}`, among {moves:?}");
        self
    }

    /// Asserts a side's pieces, apart from those of the usual kind in hand.
    #[track_caller]
    pub fn has(self, side: Side, list: &str) -> Self {
        let mut found: Vec<String> = self.0.view().pieces[side].iter().map(|&piece| self.write(piece)).collect();
        found.retain(|piece| piece != "hand");
        assert_eq!(sorted(&found.join(",")), sorted(list), "{side:?}'s pieces");
        self
    }

    #[track_caller]
    pub fn counts(self, side: Side, name: &str, value: i32) -> Self {
        assert_eq!(self.0.view().counters[side][self.counter_named(name)], value, "{side:?}'s {name}");
        self
    }

    /// Asserts how often a rule has fired.
    #[track_caller]
    pub fn fired(self, name: &str, times: usize) -> Self {
        let rule = self.variant().rules.iter().position(|rule| rule.label.name == name).expect(name);
        assert_eq!(self.0.fired.iter().filter(|&&fired| fired == rule).count(), times, "firings of {name}");
        self
    }

    /// Asserts that the turn is over, that nobody has won, and who throws next.
    #[track_caller]
    pub fn next_is(self, side: Side) -> Self {
        assert_eq!((self.0.unspent(), self.0.view().mover), (vec![], side));
        self.goes_on()
    }

    #[track_caller]
    pub fn goes_on(self) -> Self {
        assert_eq!(self.0.view().finish, None);
        self
    }

    #[track_caller]
    pub fn won(self, side: Side, name: &str) -> Self {
        self.ended(Some(side), name)
    }

    #[track_caller]
    pub fn drawn(self, name: &str) -> Self {
        self.ended(None, name)
    }

    #[track_caller]
    fn ended(self, winner: Option<Side>, name: &str) -> Self {
        let finish = self.0.view().finish.map(|(side, win)| (side, self.variant().wins[win].label.name.as_str()));
        assert_eq!(finish, Some((winner, name)));
        self.offers("")
    }

    /// Asserts the scores in hand, and that the player is to throw again before moving.
    #[track_caller]
    pub fn throws_again_with(self, scores: &[Score]) -> Self {
        assert!(self.0.needs_a_throw() && !self.0.is_between_turns());
        assert_eq!(self.0.unspent(), scores);
        self
    }
}
