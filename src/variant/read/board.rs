//! The `[board]` section.

use super::drawing::{self, coordinate};
use super::fields::{Fields, is_good_name, parts};
use super::points::{self, PointIndex};
use crate::variant::diagnostic::Faults;
use crate::variant::document::node::{Entry, Node, Table, Value};
use crate::variant::document::parse::insert_once;
use crate::variant::limits;
use crate::variant::model::{Area, Board, PerSide, Point, PointInfo, PointSet};

pub fn read(entry: &Entry, faults: &Faults) -> Option<Board> {
    let fields = Fields::open(entry, "the board", &["points", "links", "areas", "drawing", "file"], faults)?;
    let (mut points, as_listed) = read_points(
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
    let drawing = drawing::read(fields.get("drawing"), &points, faults);
    Some(Board { label: fields.label(), points, as_listed, areas, drawing })
}

/// By number, and then the order in which the file has them.
fn read_points(node: &Node, faults: &Faults) -> Option<(Vec<PointInfo>, Vec<Point>)> {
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
    let number = |name: &str| entries.iter().position(|entry| entry.key == name).map(Point::at);
    let as_listed = table.as_table()?.keys().filter_map(number).collect();
    Some((entries.into_iter().map(|entry| read_point(entry, faults)).collect(), as_listed))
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
