//! The unit in which positions are judged.

/// Whole numbers, so that equal positions tie exactly.
pub type Value = i64;
/// What all the progress towards a win adds up to.
pub const WIN: Value = 1 << 22;

pub fn value(wins: f64) -> i32 {
    (wins.clamp(-2.0, 2.0) * WIN as f64) as i32
}
