//! Positions for the points of a board that gives none: points that are near in play are drawn near.

use crate::variant::model::{Path, Side, Variant};

const ROUNDS: usize = 300;

/// The board's own positions, if it gives one for every point.
pub fn given(variant: &Variant) -> Option<Vec<(f64, f64)>> {
    variant.board.points.iter().map(|point| point.position).collect()
}

/// Stress majorisation, from a circle.
pub fn automatic(variant: &Variant) -> Vec<(f64, f64)> {
    let (count, distances) = (variant.board.points.len(), distances(variant));
    let on_circle = |nth: usize| libm::sincos(std::f64::consts::TAU * nth as f64 / count as f64);
    let mut places: Vec<(f64, f64)> =
        (0..count).map(on_circle).map(|(sin, cos)| (sin * count as f64 / 6.0, -cos * count as f64 / 6.0)).collect();
    for own in (0..ROUNDS).flat_map(|_| 0..count).filter(|_| count > 1) {
        let (mut sum, mut weights) = ((0.0, 0.0), 0.0);
        for other in (0..count).filter(|&other| other != own) {
            let (wanted, apart) =
                (distances[own][other], (places[own].0 - places[other].0, places[own].1 - places[other].1));
            let (weight, stretch) = (1.0 / (wanted * wanted), wanted / libm::hypot(apart.0, apart.1).max(1e-6));
            sum = (
                sum.0 + weight * (places[other].0 + apart.0 * stretch),
                sum.1 + weight * (places[other].1 + apart.1 * stretch),
            );
            weights += weight;
        }
        places[own] = (sum.0 / weights, sum.1 / weights);
    }
    places
}

fn distances(variant: &Variant) -> Vec<Vec<f64>> {
    let count = variant.board.points.len();
    let mut distances = vec![vec![f64::INFINITY; count]; count];
    // Joining a track's two ends bends it into a ring, which fits a page better than a line does.
    let tracks = variant
        .kinds
        .iter()
        .filter_map(|kind| kind.track())
        .flat_map(|track| Side::BOTH.map(|side| &track.points[side]));
    let closings = tracks.filter_map(|points| Some((*points.first()?, *points.last()?, 2.0)));
    for (a, b, length) in closings.chain(variant.paths().into_iter().map(|Path(a, b)| (a, b, 1.0))) {
        (distances[a.index()][b.index()], distances[b.index()][a.index()]) = (length, length);
    }
    for via in 0..count {
        for (from, to) in (0..count).flat_map(|from| (0..count).map(move |to| (from, to))) {
            distances[from][to] = distances[from][to].min(distances[from][via] + distances[via][to]);
        }
    }
    let farthest = distances.iter().flatten().copied().filter(|distance| distance.is_finite()).fold(1.0, f64::max);
    distances.iter_mut().flatten().for_each(|distance| *distance = distance.min(farthest + 1.0));
    distances
}
