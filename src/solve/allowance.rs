//! What solving may use.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::cache::Cache;
use crate::watch::Watch;

/// An amount of memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Bytes(pub u64);

const UNITS: [(&str, f64); 3] = [("T", 1e12), ("G", 1e9), ("M", 1e6)];

impl Default for Bytes {
    fn default() -> Self {
        Self(4_000_000_000)
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.0 as f64;
        let (unit, size) = UNITS.into_iter().find(|(_, size)| bytes >= *size).unwrap_or(UNITS[2]);
        write!(out, "{}{unit}", (bytes / size * 10.0).ceil() / 10.0)
    }
}

impl FromStr for Bytes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_uppercase();
        let in_unit = |(unit, size): (&str, f64)| {
            let number: f64 = text.strip_suffix('B').unwrap_or(&text).strip_suffix(unit)?.trim().parse().ok()?;
            Some(number * size)
        };
        let bytes = UNITS.into_iter().find_map(in_unit).filter(|bytes| (1e6..=1e15).contains(bytes));
        bytes.map(|bytes| Self(bytes as u64)).ok_or_else(|| "write an amount from 1M to 1000T, as in 8G or 500M".into())
    }
}

#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    pub memory: Bytes,
    pub watch: Watch<'a>,
    pub cache: &'a Cache,
}
