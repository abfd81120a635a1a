//! The names that a variant's phrases can use.

use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node};
use crate::variant::model::{Board, BranchId, CounterId, KindId, Kinds, Lots, PerSide, PointSet, Throw, ThrowMark};
use crate::variant::name::{Token, fold, tokens};
use crate::variant::plural::{plural, singular};

struct Named<T> {
    spelling: String,
    /// Every form of the name, as words.
    forms: Vec<Vec<String>>,
    value: T,
}

pub struct Names<T> {
    /// Such as "a kind of piece".
    pub what: &'static str,
    all: Vec<Named<T>>,
}

impl<T> Names<T> {
    fn new(what: &'static str) -> Self {
        Self { what, all: Vec::new() }
    }

    fn add(&mut self, spelling: &str, other_forms: &[String], value: T) {
        let forms = [spelling].into_iter().chain(other_forms.iter().map(String::as_str));
        let forms = forms
            .map(|form| tokens(form).into_iter().map(|token| token.text).collect::<Vec<_>>())
            .filter(|words| !words.is_empty());
        self.all.push(Named { spelling: spelling.into(), forms: forms.collect(), value });
    }

    /// Among names of one length, a proper spelling beats a plural, and an earlier name a later one.
    pub fn longest(&self, words: &[Token]) -> Option<(usize, &T)> {
        let stands_here = |form: &[String]| {
            form.len() <= words.len() && form.iter().zip(words).all(|(wanted, word)| *wanted == word.text)
        };
        let forms =
            self.all.iter().rev().flat_map(|named| {
                named.forms.iter().enumerate().map(move |(rank, form)| (form, rank == 0, &named.value))
            });
        forms
            .filter(|(form, ..)| stands_here(form))
            .max_by_key(|(form, is_proper, _)| (form.len(), *is_proper))
            .map(|(form, _, value)| (form.len(), value))
    }

    pub fn spellings(&self) -> Vec<&str> {
        self.all.iter().map(|named| named.spelling.as_str()).collect()
    }
}

pub struct Vocabulary {
    pub kinds: Names<KindId>,
    /// The kinds, and "piece" for any of them.
    pub subjects: Names<Kinds>,
    pub own_counters: Names<CounterId>,
    pub shared_counters: Names<CounterId>,
    /// Points, then areas, then marks, each with its proper spelling.
    pub places: Names<(String, PerSide<PointSet>)>,
    pub branches: Names<BranchId>,
    pub throws: Names<ThrowMark>,
    pub faces: Names<usize>,
}

/// A name's plural, declared or regular, and its singular in case it was given as a plural.
fn other_forms(entry: &Entry) -> [String; 2] {
    let declared = entry.node.as_table().and_then(|table| table.get("plural")).and_then(Node::as_text);
    let name = entry.key.to_lowercase();
    [declared.map_or_else(|| plural(&name), String::from), singular(&name)]
}

impl Vocabulary {
    pub fn new(
        board: &Board,
        kinds: &[&Entry],
        counters: &[&Entry],
        branches: &[(&Entry, bool)],
        faults: &Faults,
    ) -> Self {
        let mut vocabulary = Self {
            kinds: Names::new("a kind of piece"),
            subjects: Names::new("a kind of piece"),
            own_counters: Names::new("a player's counter"),
            shared_counters: Names::new("a shared counter"),
            places: Names::new("the name of a point, area or mark"),
            branches: Names::new("a shortcut or exit"),
            throws: Names::new("the name of a throw"),
            faces: Names::new("a face"),
        };
        let any_piece = ["piece", "pieces"];
        for (id, entry) in kinds.iter().enumerate() {
            vocabulary.kinds.add(&entry.key, &other_forms(entry), KindId::at(id));
            if !any_piece.contains(&fold(&entry.key).as_str()) {
                vocabulary.subjects.add(&entry.key, &other_forms(entry), Kinds::Only(KindId::at(id)));
            } else if kinds.len() > 1 {
                faults.fault(
                    &entry.key_span,
                    "`piece` means a piece of any kind, so one of several kinds cannot have that name",
                    "give this kind another name",
                );
            }
        }
        vocabulary.subjects.add("piece", &["pieces".into(), "any piece".into()], Kinds::Any);
        for (id, entry) in counters.iter().enumerate() {
            let name = singular(&fold(&entry.key));
            if ["piece", "prisoner"].contains(&name.as_str())
                || kinds.iter().any(|kind| singular(&fold(&kind.key)) == name)
            {
                faults.fault(
                    &entry.key_span,
                    format!("`{}` already counts pieces, so a counter cannot have that name", entry.key),
                    "give the counter another name, or use the count of pieces",
                );
            }
            if let Some(twin) = counters[..id].iter().find(|earlier| singular(&fold(&earlier.key)) == name) {
                let problem =
                    format!("`{}` and `{}` are one name, in the singular and the plural", twin.key, entry.key);
                faults.fault(&entry.key_span, problem, "keep one of the two: phrases can use either form");
            }
            let shared =
                entry.node.as_table().and_then(|table| table.get("shared")).and_then(Node::as_flag).unwrap_or(false);
            let names = if shared { &mut vocabulary.shared_counters } else { &mut vocabulary.own_counters };
            names.add(&entry.key, &other_forms(entry), CounterId::at(id));
        }
        for (index, (entry, _)) in branches.iter().enumerate() {
            vocabulary.branches.add(&entry.key, &[], BranchId::at(index));
        }
        vocabulary.add_places(board, faults);
        vocabulary
    }

    fn add_places(&mut self, board: &Board, faults: &Faults) {
        for point in board.all_points() {
            self.places.add(
                board.name(point),
                &[],
                (board.name(point).into(), PerSide([PointSet::default().with(point); 2])),
            );
        }
        for area in &board.areas {
            if board.points.iter().any(|point| fold(&point.name) == fold(&area.name)) {
                faults.fault(
                    &board.label.span,
                    format!("`{}` names both a point and an area", area.name),
                    "rename the area",
                );
            }
            self.places.add(&area.name, &[plural(&area.name), singular(&area.name)], (area.name.clone(), area.points));
        }
        let mark_of = |point: crate::variant::model::Point| board.points[point.index()].mark.as_deref();
        for (first, mark) in board.all_points().filter_map(|point| Some((point, mark_of(point)?))) {
            let marked: PointSet = board
                .all_points()
                .filter(|&point| mark_of(point).is_some_and(|other| fold(other) == fold(mark)))
                .collect();
            if marked.iter().next() == Some(first) {
                self.places.add(mark, &[plural(mark)], (mark.into(), PerSide([marked; 2])));
            }
        }
    }

    /// A kind of piece, or a counter.
    pub fn knows_a_thing_called(&self, name: &str) -> bool {
        let words = tokens(name);
        let is_a_counter = [&self.own_counters, &self.shared_counters].iter().any(|it| it.longest(&words).is_some());
        is_a_counter || self.kinds.longest(&words).is_some()
    }

    pub fn counters(&self) -> usize {
        self.own_counters.all.len() + self.shared_counters.all.len()
    }

    /// In place of any that it had.
    pub fn set_throw_names(&mut self, throw: Option<&Throw>) {
        self.throws.all.clear();
        let Some(throw) = throw else { return };
        for (index, named) in throw.named.iter().enumerate() {
            self.throws.add(&named.label.name, &[], ThrowMark::Named(index));
        }
        let of_falls: std::collections::BTreeSet<&String> =
            throw.falls.iter().filter_map(|fall| fall.name.as_ref()).collect();
        for name in of_falls {
            self.throws.add(name, &[], ThrowMark::FallNamed(name.clone()));
        }
    }

    pub fn add_faces(&mut self, throw: Option<&Throw>) {
        for (index, face) in throw.iter().flat_map(|throw| throw.faces.iter().enumerate()) {
            let is_stick = throw.is_some_and(|throw| throw.lots == Lots::Sticks);
            let other_forms = if is_stick {
                vec![format!("{} faces", face.name), format!("{} face", face.name), plural(&face.name)]
            } else {
                vec![plural(&face.name)]
            };
            self.faces.add(&face.name, &other_forms, index);
        }
    }
}
