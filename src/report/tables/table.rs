//! The tables of a run, by name.

use crate::study::Kind;

/// The tables that are made from tallies. `games.csv` is written while the games are played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Summary,
    Wins,
    Lengths,
    Throws,
    Patterns,
    Rules,
    Options,
    Counters,
    Points,
    Flags,
    Differences,
    Ranges,
    Influence,
    Exact,
    Audit,
    Settling,
    Fit,
    Cases,
    Links,
}

impl Table {
    pub fn of(kind: Kind, counts_traffic: bool) -> Vec<Self> {
        let mut tables = vec![
            Self::Summary,
            Self::Wins,
            Self::Lengths,
            Self::Throws,
            Self::Patterns,
            Self::Rules,
            Self::Options,
            Self::Counters,
            Self::Points,
            Self::Flags,
        ];
        tables.extend([Self::Cases, Self::Differences, Self::Ranges].into_iter().filter(|_| kind.compares()));
        tables.extend(matches!(kind, Kind::Readings | Kind::Sweep).then_some(Self::Influence));
        tables.extend((kind == Kind::Solve).then_some(Self::Exact));
        tables.extend([Self::Audit, Self::Settling].into_iter().filter(|_| kind == Kind::Audit));
        tables.extend((kind == Kind::Fit).then_some(Self::Fit));
        tables.extend(counts_traffic.then_some(Self::Links));
        tables
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn file_name(self) -> String {
        format!("{}.csv", self.name())
    }

    /// A table about a whole group of cases has no value for what varies within the group.
    pub(super) fn has_varied_columns(self) -> bool {
        !matches!(self, Self::Ranges | Self::Influence)
    }
}
