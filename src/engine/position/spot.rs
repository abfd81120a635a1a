//! Where a piece stands, in one byte.

use crate::variant::limits::POINTS;
use crate::variant::model::Point;

/// A point, or off the board, which sorts after every point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(pub(super) u8);

impl Spot {
    pub const OFF_BOARD: Self = Self(POINTS as u8);
    /// The length of an array with an entry for each.
    pub const COUNT: usize = POINTS + 1;

    #[inline]
    pub fn point(self) -> Option<Point> {
        (self != Self::OFF_BOARD).then_some(Point(self.0))
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Point> for Spot {
    #[inline]
    fn from(point: Point) -> Self {
        Self(point.0)
    }
}
