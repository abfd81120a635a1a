//! A value for each measure, stored under the measure's name.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::measure::Measure;

/// 0.1.0 stored a plain list, in this order.
const ORDER_OF_0_1_0: [Measure; 13] = [
    Measure::Turns,
    Measure::Moves,
    Measure::Choices,
    Measure::FirstMoverWins,
    Measure::Unfinished,
    Measure::FinishedTurns,
    Measure::FinishedFirstMoverWins,
    Measure::PlayerAWins,
    Measure::FinishedPlayerAWins,
    Measure::NoMoveTurns,
    Measure::RealChoices,
    Measure::Captures,
    Measure::Coverage,
];

/// A measure that a stored run did not count keeps its default, and so has no figure.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ByMeasure<T>(pub(super) [T; Measure::ALL.len()]);

impl<T: Default> Default for ByMeasure<T> {
    fn default() -> Self {
        Self(std::array::from_fn(|_| T::default()))
    }
}

impl<T> Index<Measure> for ByMeasure<T> {
    type Output = T;

    fn index(&self, measure: Measure) -> &T {
        &self.0[measure as usize]
    }
}

impl<T> IndexMut<Measure> for ByMeasure<T> {
    fn index_mut(&mut self, measure: Measure) -> &mut T {
        &mut self.0[measure as usize]
    }
}

impl<T: Serialize + Default + PartialEq> Serialize for ByMeasure<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counted = Measure::ALL.iter().filter(|&&measure| self[measure] != T::default());
        serializer.collect_map(counted.map(|&measure| (measure.definition().name, &self[measure])))
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for ByMeasure<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherForm(PhantomData))
    }
}

struct EitherForm<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + Default> Visitor<'de> for EitherForm<T> {
    type Value = ByMeasure<T>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("sums by the name of their metric")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut values = ByMeasure::default();
        while let Some((name, value)) = map.next_entry::<String, T>()? {
            let unknown = || de::Error::custom(format!("this release has no metric `{name}`"));
            values[Measure::named(&name).ok_or_else(unknown)?] = value;
        }
        Ok(values)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut values = ByMeasure::default();
        for measure in ORDER_OF_0_1_0 {
            let Some(value) = list.next_element()? else { break };
            values[measure] = value;
        }
        Ok(values)
    }
}
