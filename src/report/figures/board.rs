//! A board, drawn from the variant's own data.

use maud::{Markup, html};

use super::canvas::{Drawing, GREY, INK, WIDTH, at, corners, legible, line, text, text_width};
use super::layout;
use crate::variant::model::{Path, Point, Shape, Variant};

const MARGIN: f64 = 36.0;
const TALLEST: f64 = 600.0;
const WOOD: &str = "#f6eedb";
const LACQUER: &str = "#b98a5e";

pub struct BoardView<'a> {
    pub(super) variant: &'a Variant,
    /// In the figure's units, by point.
    pub places: Vec<(f64, f64)>,
    pub radius: f64,
    shapes: Vec<Shape>,
    left_edge: f64,
    pub(super) height: f64,
}

impl<'a> BoardView<'a> {
    pub fn new(variant: &'a Variant) -> Self {
        // A drawing belongs with the positions that it was made for.
        let (positions, drawing) = layout::given(variant).map_or_else(
            || (layout::automatic(variant), &[][..]),
            |positions| (positions, variant.board.drawing.as_slice()),
        );
        let outline = drawing.iter().flat_map(|shape| match shape {
            Shape::Line(corners) | Shape::Patch(corners) => corners.clone(),
            Shape::Circle { centre: (x, y), radius } => vec![(x - radius, y - radius), (x + radius, y + radius)],
        });
        let all: Vec<(f64, f64)> = outline.chain(positions.iter().copied()).collect();
        let range = |of: fn(&(f64, f64)) -> f64| {
            (all.iter().map(of).fold(f64::MAX, f64::min), all.iter().map(of).fold(f64::MIN, f64::max))
        };
        let ((west, east), (south, north)) = (range(|place| place.0), range(|place| place.1));
        let zoom = ((WIDTH - 2.0 * MARGIN) / (east - west).max(1e-9))
            .min((TALLEST - 2.0 * MARGIN) / (north - south).max(1e-9));
        let place =
            |&(x, y): &(f64, f64)| (WIDTH / 2.0 + (x - f64::midpoint(west, east)) * zoom, MARGIN + (north - y) * zoom);
        let shapes = drawing.iter().map(|shape| match shape {
            Shape::Line(corners) => Shape::Line(corners.iter().map(place).collect()),
            Shape::Patch(corners) => Shape::Patch(corners.iter().map(place).collect()),
            Shape::Circle { centre, radius } => Shape::Circle { centre: place(centre), radius: radius * zoom },
        });
        let places: Vec<(f64, f64)> = positions.iter().map(place).collect();
        let gaps = places
            .iter()
            .enumerate()
            .flat_map(|(nth, a)| places[..nth].iter().map(move |b| libm::hypot(a.0 - b.0, a.1 - b.1)));
        let radius = (gaps.fold(f64::MAX, f64::min) * 0.36).clamp(7.0, 22.0);
        let left_edge = place(&(west, north)).0 - MARGIN + 6.0;
        Self {
            variant,
            shapes: shapes.collect(),
            left_edge,
            places,
            radius,
            height: (north - south) * zoom + 2.0 * MARGIN,
        }
    }

    pub(super) fn ground(&self) -> Markup {
        html! {
            rect x=(at(self.left_edge)) y="6" width=(at(WIDTH - 2.0 * self.left_edge)) height=(at(self.height - 12.0)) rx="8" fill=(WOOD) {}
            g fill="none" stroke=(LACQUER) stroke-width="6" stroke-linecap="square" {
                @for shape in &self.shapes {
                    @match shape {
                        Shape::Line(points) => polyline points=(corners(points.iter().copied())) {},
                        Shape::Patch(points) => polygon points=(corners(points.iter().copied())) fill="#d3e4ee" {},
                        Shape::Circle { centre, radius } => circle cx=(at(centre.0)) cy=(at(centre.1)) r=(at(*radius)) stroke-width="4" {},
                    }
                }
            }
            g stroke-dasharray="2 4" {
                @for Path(a, b) in self.variant.paths() { (line(self.places[a.index()], self.places[b.index()], GREY, 1.0)) }
            }
        }
    }

    /// `shade` gives each point's darkness, from 0 to 1, and a remark.
    pub(super) fn points(&self, shade: impl Fn(Point) -> (f64, String)) -> Markup {
        html! {
            @for point in self.variant.board.all_points() {
                @let ((x, y), name, (darkness, remark)) = (self.places[point.index()], self.variant.board.name(point), shade(point));
                @let is_inside = text_width(name) * 7.0 / 13.0 < 2.0 * self.radius || name.len() <= 3;
                @let size = if is_inside { (13.0 * 1.9 * self.radius / text_width(name)).min(13.0).min(self.radius * 1.1) } else { 10.0 };
                g font-size=(at(size)) fill=(if darkness > 0.55 && is_inside { "#ffffff" } else { INK }) {
                    title { (legible(name)) (remark) }
                    circle cx=(at(x)) cy=(at(y)) r=(at(self.radius)) fill=(heat(darkness)) stroke=(INK) stroke-width="1" {}
                    (text(x, if is_inside { y + size * 0.36 } else { y + self.radius + 11.0 }, "middle", name))
                }
            }
        }
    }

    /// With `over` drawn last.
    pub fn plain(&self, over: &Markup) -> Drawing {
        Drawing {
            width: WIDTH,
            height: self.height,
            body: html! { (self.ground()) (self.points(|_| (0.0, String::new()))) (over) },
        }
    }
}

/// From white to dark blue, so that it reads the same in grey.
pub(super) fn heat(darkness: f64) -> String {
    let [red, green, blue] = [8.0, 56.0, 112.0].map(|dark: f64| (255.0 + (dark - 255.0) * darkness).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
