//! How two numbers are compared.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Comparison {
    Less = 0b001,
    Equal = 0b010,
    AtMost = 0b011,
    More = 0b100,
    Unequal = 0b101,
    AtLeast = 0b110,
}

impl Comparison {
    /// Each value above has a bit for each ordering that it accepts, so this needs no branch.
    #[inline]
    pub fn holds(self, left: i32, right: i32) -> bool {
        (self as u8 >> (left.cmp(&right) as i8 + 1)) & 1 == 1
    }
}
