//! The `[board]` section.

use super::fields::{Fields, is_good_name, parts};
use super::points::{self, PointIndex};
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node, Table, Value};
use crate::variant::document::parse::insert_once;
use crate::variant::limits;
use crate::variant::model::{Area, Board, PerSide, Point, PointInfo, PointSet, Shape};

/// Far enough for any drawing, and near enough that sums of coordinates stay finite.
const FARTHEST: f64 = 1e6;

pub fn read(entry: &Entry, faults: &Faults) -> Option<Board> {
    let fields = Fields::open(entry, "the board", &["points", "links", "areas", "drawing", "file"], faults)?;
    let mut points = read_points(
        fields.require(
            "points",
            "list them, as in points = \"1..20\", or read a board with file = \"data/boards/ring-20.toml\"",
        )?,
        faults,
    )?;
    let index = PointIndex::new(&points);
    for links in parts(fields.get("links"), "links", limits::NAMED_PARTS, faults) {
        for chain in links.node.items().iter().filter_map(|chain| read_chain(chain, &index, faults)) {
            for (a, b) in chain.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]) {
                points[a.index()].neighbours = points[a.index()].neighbours.with(b);
            }
        }
    }
    let areas = parts(fields.get("areas"), "areas", limits::NAMED_PARTS, faults)
        .into_iter()
        .map(|area| read_area(area, &index, faults))
        .collect();
    let shapes = parts(fields.get("drawing"), "shapes", limits::NAMED_PARTS, faults);
    let drawing = shapes.into_iter().filter_map(|shape| read_shape(shape, faults)).flatten().collect();
    Some(Board { label: fields.label(), points, areas, drawing })
}

fn read_points(node: &Node, faults: &Faults) -> Option<Vec<PointInfo>> {
    let listed;
    let table = if node.as_table().is_some() {
        node
    } else {
        let mut table = Table::default();
        for (name, span) in
            points::names(node, |_| false, faults)?.into_iter().filter(|(name, span)| is_good_name(name, span, faults))
        {
            insert_once(&mut table, Entry::made(&name, Value::Table(Table::default()), &span), faults);
        }
        listed = Node::new(Value::Table(table), &node.span);
        &listed
    };
    let before = faults.count();
    let entries = parts(Some(table), "points", limits::POINTS, faults);
    if entries.is_empty() {
        return if faults.count() > before {
            None
        } else {
            faults.fail(&node.span, "the board has no points", "list them, as in points = \"1..20\"")
        };
    }
    Some(entries.into_iter().map(|entry| read_point(entry, faults)).collect())
}

fn read_point(entry: &Entry, faults: &Faults) -> PointInfo {
    let mut point = PointInfo { name: entry.key.clone(), position: None, mark: None, neighbours: PointSet::default() };
    if let Some(fields) = Fields::open(entry, &format!("the point `{}`", entry.key), &["x", "y", "mark"], faults) {
        fields.label();
        point.mark =
            fields.get("mark").and_then(|mark| mark.name(faults).filter(|name| is_good_name(name, &mark.span, faults)));
        if fields.get("x").or(fields.get("y")).is_some() {
            let axis = |key| coordinate(fields.require(key, "give both x and y, or neither")?, faults);
            point.position = axis("x").zip(axis("y"));
        }
    }
    point
}

fn coordinate(node: &Node, faults: &Faults) -> Option<f64> {
    let number = node.number(faults)?;
    if number.abs() > FARTHEST {
        faults.fail(&node.span, "this position is past the limit of 1,000,000", "draw the board smaller")
    } else {
        Some(number)
    }
}

fn read_chain(chain: &Node, index: &PointIndex, faults: &Faults) -> Option<Vec<Point>> {
    let points = index.spanned(chain, faults)?;
    if points.len() < 2 {
        return faults.fail(
            &chain.span,
            "a link needs two points",
            "list a chain of points in one pair of quotes, as in \"1, 2, 3\"",
        );
    }
    if let Some(pair) = points.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return faults.fail(&pair[1].1, "a point cannot be linked to itself", "name it once");
    }
    Some(points.into_iter().map(|(point, _)| point).collect())
}

fn read_area(entry: &Entry, index: &PointIndex, faults: &Faults) -> Area {
    let lists = entry.node.per_side(faults);
    let points =
        PerSide::from_fn(|side| lists[side].and_then(|list| index.list(list, faults)).into_iter().flatten().collect());
    Area { name: entry.key.clone(), points }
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
