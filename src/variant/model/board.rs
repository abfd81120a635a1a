//! Points, links, and the drawing of the board.

use super::{Label, PerSide, bit_set, index_type};

index_type! {
    /// A point of the board. Points are numbered in the natural order of their names.
    Point(u8)
}

bit_set! { PointSet(u128) of Point }

/// Two points that a piece can step between, the lower first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path(pub Point, pub Point);

impl Path {
    pub fn between(one: Point, other: Point) -> Self {
        Self(one.min(other), one.max(other))
    }
}

#[derive(Debug, Clone)]
pub struct Board {
    pub label: Label,
    pub points: Vec<PointInfo>,
    /// The points, in the order in which the file gives them.
    pub as_listed: Vec<Point>,
    pub areas: Vec<Area>,
    pub drawing: Vec<Shape>,
}

impl Board {
    pub fn all_points(&self) -> impl Iterator<Item = Point> + use<> {
        (0..self.points.len()).map(Point::at)
    }

    pub fn name(&self, point: Point) -> &str {
        &self.points[point.index()].name
    }

    pub fn neighbours(&self, point: Point) -> PointSet {
        self.points[point.index()].neighbours
    }

    /// Each link once, with its lower point first.
    pub fn links(&self) -> impl Iterator<Item = (Point, Point)> {
        self.all_points().flat_map(|a| self.neighbours(a).iter().filter(move |&b| a < b).map(move |b| (a, b)))
    }
}

#[derive(Debug, Clone)]
pub struct PointInfo {
    pub name: String,
    /// Where to draw it, with y upwards.
    pub position: Option<(f64, f64)>,
    /// The physical mark that it lies on.
    pub mark: Option<String>,
    pub neighbours: PointSet,
}

/// A named set of points, which may differ between the sides.
#[derive(Debug, Clone)]
pub struct Area {
    pub name: String,
    pub points: PerSide<PointSet>,
}

/// Part of the board's picture. It has no bearing on play.
#[derive(Debug, Clone)]
pub enum Shape {
    Line(Vec<(f64, f64)>),
    Patch(Vec<(f64, f64)>),
    Circle { centre: (f64, f64), radius: f64 },
}
