//! The picture of a board.

use super::fields::{Fields, parts};
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node, Value};
use crate::variant::document::parse;
use crate::variant::model::{PointInfo, Shape};
use crate::variant::name::fold;
use crate::variant::source::{Layout, Source};
use crate::variant::{limits, shipped};

/// Far enough for any drawing, and near enough that sums of coordinates stay finite.
const FARTHEST: f64 = 1e6;

pub fn read(node: Option<&Node>, points: &[PointInfo], faults: &Faults) -> Vec<Shape> {
    let borrowed = node.and_then(|node| Some(borrow(node, node.as_text()?, points, faults)));
    let shapes = parts(borrowed.as_ref().map_or(node, Option::as_ref), "shapes", limits::NAMED_PARTS, faults);
    shapes.into_iter().filter_map(|shape| read_shape(shape, faults)).flatten().collect()
}

/// The shapes of a built-in drawing.
fn borrow(node: &Node, name: &str, points: &[PointInfo], faults: &Faults) -> Option<Node> {
    let Some(bytes) = shipped::data(&format!("data/drawings/{}.toml", fold(name))) else {
        let mend = "write drawing = \"tlv\" for the marks of a Liubo board, or give shapes under [board.drawing]";
        return faults.fail(&node.span, format!("there is no built-in drawing called `{name}`"), mend);
    };
    if let Some(point) = points.iter().find(|point| point.position.is_none()) {
        let problem = format!("the point `{}` has no place on this drawing", point.name);
        return faults.fail(&node.span, problem, "give every point an x and a y, from -10 to 10");
    }
    let shapes = parse::parse(&Source::new(name, String::from_utf8_lossy(bytes), Layout::Text), faults)?;
    Some(Node::new(Value::Table(shapes), &node.span))
}

pub fn coordinate(node: &Node, faults: &Faults) -> Option<f64> {
    let number = node.number(faults)?;
    if number.abs() > FARTHEST {
        faults.fail(&node.span, "this position is past the limit of 1,000,000", "draw the board smaller")
    } else {
        Some(number)
    }
}

/// One shape, and its copies turned about the origin.
fn read_shape(entry: &Entry, faults: &Faults) -> Option<Vec<Shape>> {
    let fields =
        Fields::open(entry, &format!("the shape `{}`", entry.key), &["line", "patch", "circle", "copies"], faults)?;
    fields.label();
    let numbers = |node: &Node, count: usize, form: &str| match node.items() {
        items if items.len() == count => {
            items.iter().map(|item| coordinate(item, faults)).collect::<Option<Vec<f64>>>()
        }
        _ => faults.fail(&node.span, format!("this should be {count} numbers"), format!("write {form}")),
    };
    let corners = |node: &Node| match node.items() {
        items if items.len() > limits::POINTS_IN_A_LIST => faults.fail(
            &node.span,
            format!("this shape is past the limit of {} corners", limits::POINTS_IN_A_LIST),
            "split it",
        ),
        items => items
            .iter()
            .map(|corner| numbers(corner, 2, "each corner as [x, y]").map(|xy| (xy[0], xy[1])))
            .collect::<Option<Vec<_>>>(),
    };
    let shape = match (fields.get("line"), fields.get("patch"), fields.get("circle")) {
        (Some(line), None, None) => Shape::Line(corners(line)?),
        (None, Some(patch), None) => Shape::Patch(corners(patch)?),
        (None, None, Some(circle)) => {
            numbers(circle, 3, "[x, y, radius]").map(|n| Shape::Circle { centre: (n[0], n[1]), radius: n[2].abs() })?
        }
        _ => {
            fields.fault(format!("{} must be one shape", fields.what), "give it one of `line`, `patch` and `circle`");
            return None;
        }
    };
    let copies = fields.whole("copies", 1..=12).unwrap_or(1);
    Some((0..copies).map(|copy| turned(&shape, std::f64::consts::TAU * copy as f64 / copies as f64)).collect())
}

fn turned(shape: &Shape, angle: f64) -> Shape {
    let (sin, cos) = libm::sincos(angle);
    let turn = |&(x, y): &(f64, f64)| (x * cos - y * sin, x * sin + y * cos);
    match shape {
        Shape::Line(corners) => Shape::Line(corners.iter().map(turn).collect()),
        Shape::Patch(corners) => Shape::Patch(corners.iter().map(turn).collect()),
        Shape::Circle { centre, radius } => Shape::Circle { centre: turn(centre), radius: *radius },
    }
}
