//! Where a real board would wear: on its points, and along its paths.

use maud::html;

use super::board::{BoardView, heat};
use super::canvas::{BLUE, Drawing, GREY, WIDTH, at, legible, line, text};
use crate::report::words::numbers::decimal;
use crate::variant::model::Path;

impl BoardView<'_> {
    /// `uses` has each point's landings in an average game.
    pub fn heat_map(&self, uses: &[f64]) -> Drawing {
        const SWATCHES: u32 = 10;
        let (most, left, top) = (uses.iter().copied().fold(0.0, f64::max), WIDTH / 2.0 - 120.0, self.height + 6.0);
        let body = html! {
            (self.ground())
            (self.points(|point| (uses[point.index()] / most.max(1e-12), format!(": {} landings a game", decimal(uses[point.index()])))))
            @for swatch in (0..SWATCHES).map(f64::from) {
                rect x=(at(left + 24.0 * swatch)) y=(at(top)) width="24" height="14" fill=(heat(swatch / f64::from(SWATCHES - 1))) stroke=(GREY) stroke-width="0.5" {}
            }
            (text(left - 8.0, top + 12.0, "end", "0")) (text(left + 248.0, top + 12.0, "start", &decimal(most)))
            (text(WIDTH / 2.0, top + 34.0, "middle", "Moves that end on the point, in an average game"))
        };
        Drawing { width: WIDTH, height: top + 44.0, body }
    }

    /// `crossings` are those of an average game.
    pub fn traffic(&self, crossings: &[(Path, f64)]) -> Drawing {
        let most = crossings.iter().map(|(_, times)| *times).fold(0.0, f64::max);
        let (thickness, y) = (|times: f64| at(1.3 * self.radius * times / most.max(1e-12)), self.height + 22.0);
        let body = html! {
            (self.ground())
            @for &(Path(a, b), times) in crossings.iter().filter(|(_, times)| *times > 0.0) {
                @let [from, to] = [a, b].map(|point| legible(self.variant.board.name(point)));
                g {
                    title { (from) " to " (to) ": " (decimal(times)) " crossings a game" }
                    (line(self.places[a.index()], self.places[b.index()], BLUE, thickness(times).max(0.5)))
                }
            }
            (self.points(|_| (0.0, String::new())))
            @for (left, times) in [(170.0, most / 4.0), (370.0, most)] {
                (line((left, y), (left + 60.0, y), BLUE, thickness(times)))
                (text(left + 68.0, y + 4.5, "start", &decimal(times)))
            }
            (text(WIDTH / 2.0, y + 36.0, "middle", "Pieces that go along the path, in an average game"))
        };
        Drawing { width: WIDTH, height: y + 46.0, body }
    }
}
