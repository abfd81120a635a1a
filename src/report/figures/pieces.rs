//! A position on a board.

use maud::{Markup, html};

use super::board::BoardView;
use super::canvas::{Drawing, INK, ORANGE, WIDTH, at, haloed, legible, text};
use crate::report::transcript::{Placed, Snapshot};
use crate::variant::model::{Point, Side};

const IVORY: &str = "#fffaea";
const HORN: &str = "#26201c";

impl BoardView<'_> {
    /// What stands on each point that is not empty, with the point's name under it.
    pub fn heaps(&self, position: &Snapshot) -> Vec<(Point, Markup)> {
        let heap = |point: Point| {
            let name = self.variant.board.name(point);
            let mut here: Vec<&Placed> =
                position.pieces.iter().filter(|piece| piece.point.as_deref() == Some(name)).collect();
            here.sort_by_key(|piece| (piece.side != Side::White.name(), &piece.kind));
            let alike: Vec<&[&Placed]> = here.chunk_by(|a, b| (a.side, &a.kind) == (b.side, &b.kind)).collect();
            let ((x, y), middle) = (self.places[point.index()], (alike.len() as f64 - 1.0) / 2.0);
            let drawn = html! {
                @for (nth, pieces) in alike.iter().enumerate() { (self.piece(pieces, (x + (nth as f64 - middle) * self.radius * 1.4, y))) }
                g.point-name font-size="10.5" { (haloed(x, y + self.radius + 11.0, "middle", name)) }
            };
            (!here.is_empty()).then_some((point, drawn))
        };
        self.variant.board.all_points().filter_map(heap).collect()
    }

    /// Liubo's pieces were oblong blocks. The commonest kind lies flat, and the others are stood on end.
    fn piece(&self, alike: &[&Placed], (x, y): (f64, f64)) -> Markup {
        let (Placed { side, kind, point, .. }, size) = (alike[0], self.radius + 1.0);
        let is_usual =
            self.variant.kinds.iter().max_by_key(|kind| kind.count).is_some_and(|usual| usual.label.name == *kind);
        let (width, height) = if is_usual { (2.3 * size, 1.9 * size) } else { (1.7 * size, 2.8 * size) };
        let (fill, edge, ink) =
            if *side == Side::White.name() { (IVORY, "#cdbf9a", INK) } else { (HORN, "#5b4f45", IVORY) };
        let (left, top) = (x - width / 2.0, y + 0.95 * size - height);
        let initial = kind.chars().take(usize::from(!is_usual)).flat_map(char::to_uppercase);
        let count = if alike.len() > 1 { format!("×{}", alike.len()) } else { String::new() };
        html! {
            g.piece {
                title { (side) " " (legible(kind)) " on " (legible(point.as_deref().unwrap_or_default())) }
                rect x=(at(left)) y=(at(top)) width=(at(width)) height=(at(height)) rx="3" fill=(edge) stroke=(INK) stroke-width="2" {}
                rect x=(at(left + 1.5)) y=(at(top + 1.5)) width=(at(width - 3.0)) height=(at(height - 3.0 - 0.3 * size)) rx="2" fill=(fill) {}
                g fill=(ink) font-size=(at(0.85 * size)) font-weight="bold" {
                    (text(x, top + height / 2.0 + 0.18 * size, "middle", &(initial.collect::<String>() + &count)))
                }
            }
        }
    }

    /// From where a move began to where it ended.
    pub fn trace(&self, ends: [Option<Point>; 2]) -> Markup {
        let [from, to] = ends.map(|end| end.map(|point| self.places[point.index()]));
        html! {
            g.trace fill="none" stroke=(ORANGE) stroke-width="4" {
                @if let Some((from, to)) = from.zip(to) {
                    line x1=(at(from.0)) y1=(at(from.1)) x2=(at(to.0)) y2=(at(to.1)) stroke-dasharray="7 5" {}
                }
                @if let Some((x, y)) = from { circle cx=(at(x)) cy=(at(y)) r=(at(self.radius + 2.0)) stroke-dasharray="4 4" {} }
                @if let Some((x, y)) = to { circle cx=(at(x)) cy=(at(y)) r=(at(self.radius + 10.0)) {} }
            }
        }
    }

    /// With what is off the board in words below it.
    pub fn position(&self, position: &Snapshot) -> Drawing {
        let board = self.plain(&html! { @for (_, heap) in self.heaps(position) { (heap) } });
        let lines = position.off_the_board();
        let body = html! {
            (board.body)
            @for (nth, words) in lines.iter().enumerate() { (text(WIDTH / 2.0, board.height + 14.0 + 18.0 * nth as f64, "middle", words)) }
        };
        Drawing { height: board.height + 6.0 + 18.0 * lines.len() as f64, body, ..board }
    }
}
