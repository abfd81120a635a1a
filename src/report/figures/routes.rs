//! The ways that pieces go over a board.

use maud::{Markup, html};

use super::board::BoardView;
use super::canvas::{BLUE, Drawing, INK, ORANGE, WIDTH, at, corners, haloed};
use crate::variant::model::{Kind, Point, Side, TrackEnd, Travel};

impl BoardView<'_> {
    /// For kinds that go the same way: their track as solid arrows with its steps numbered, and the shortcuts and exits as dashed ones.
    pub fn routes(&self, side: Side, kinds: &[&Kind]) -> Drawing {
        let track = kinds.iter().find_map(|kind| kind.track());
        let points = track.map_or(&[][..], |track| &track.points[side]);
        let laps = track.is_some_and(|track| track.at_end == TrackEnd::Laps);
        let round: Vec<Point> = points.iter().chain(points.first().filter(|_| laps)).copied().collect();
        let entries = kinds.iter().filter(|kind| kind.count > 0).flat_map(|kind| match &kind.travel {
            Travel::Track(track) => track.points[side].get(..1).unwrap_or_default(),
            Travel::Links(roaming) => &roaming.enters[side],
        });
        // Names that count up or down along the track already number it.
        let number = |point: Point| self.variant.board.name(point).parse::<i32>().ok();
        let counts_by = |step: i32| {
            points.windows(2).all(|pair| number(pair[0]).is_some_and(|it| number(pair[1]) == it.checked_add(step)))
        };
        let to_number = if counts_by(1) || counts_by(-1) { &[] } else { points };
        let body = html! {
            (self.ground())
            (self.arrows(&round, BLUE, "none"))
            @for branch in &self.variant.branches { (self.arrows(&branch.points[side], ORANGE, "5 3")) }
            @for (x, y) in entries.map(|point| self.places[point.index()]) {
                circle cx=(at(x)) cy=(at(y)) r=(at(self.radius + 4.0)) fill="none" stroke=(INK) stroke-width="3" {}
            }
            (self.points(|_| (0.0, String::new())))
            g font-size="11" font-weight="bold" fill=(BLUE) {
                @for point in self.variant.board.all_points().filter(|point| to_number.contains(point)) {
                    @let steps = points.iter().zip(1..).filter(|(it, _)| **it == point).map(|(_, step)| format!("{step}"));
                    @let (x, y) = self.places[point.index()];
                    (haloed(x + self.radius * 0.7, y - self.radius * 0.85, "start", &steps.collect::<Vec<_>>().join(", ")))
                }
            }
        };
        Drawing { width: WIDTH, height: self.height, body }
    }

    /// Where the route goes both ways, each arrow keeps to its right.
    fn arrows(&self, points: &[Point], colour: &str, dash: &str) -> Markup {
        html! {
            @for pair in points.windows(2) {
                @let (from, to) = (self.places[pair[0].index()], self.places[pair[1].index()]);
                @let length = libm::hypot(to.0 - from.0, to.1 - from.1).max(1e-6);
                @let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
                @let lane = if points.windows(2).any(|other| other == [pair[1], pair[0]]) { 5.0 } else { 0.0 };
                @let back = |distance: f64, aside: f64| (to.0 - dx * distance - dy * (aside + lane), to.1 - dy * distance + dx * (aside + lane));
                polyline points=(corners([back(length, 0.0), back(self.radius + 6.0, 0.0)])) stroke=(colour) stroke-width="2.5" stroke-dasharray=(dash) {}
                polygon points=(corners([back(self.radius, 0.0), back(self.radius + 10.0, 5.0), back(self.radius + 10.0, -5.0)])) fill=(colour) {}
            }
        }
    }
}
