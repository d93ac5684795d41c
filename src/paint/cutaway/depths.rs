//! The scale down the picture. It gives room to the depths that are worked, and squeezes the rest.

use std::ops::RangeInclusive;

use crate::sim::View;
use crate::units::Feet;

/// Spans are rounded outward to this, so that the picture does not shift every week.
const STEP: u32 = 20;
/// Even a first scrape has this much rock shown.
const LEAST: u32 = 60;
/// Beyond this many feet, no stretch takes more room.
const LONGEST: f64 = 300.0;

/// Rows at some depths, from the surface down. The scale is even between each and the next.
pub struct Depths {
    knots: Vec<Knot>,
}

#[derive(Clone, Copy)]
struct Knot {
    feet: f64,
    row: f64,
}

impl Depths {
    pub fn fitting(
        spans: impl Iterator<Item = RangeInclusive<Feet>>,
        top: i32,
        bottom: i32,
    ) -> Self {
        let rounded = |span: RangeInclusive<Feet>| {
            let least = span.start().0.saturating_sub(STEP / 2) / STEP * STEP;
            (least, span.end().0.saturating_add(STEP + STEP / 2) / STEP * STEP)
        };
        let mut spans: Vec<(u32, u32)> = spans.map(rounded).chain([(LEAST, LEAST)]).collect();
        spans.sort_unstable();
        let mut merged: Vec<(u32, u32)> = Vec::new();
        for (least, most) in spans {
            match merged.last_mut() {
                Some((_, end)) if least <= *end => *end = most.max(*end),
                _ => merged.push((least, most)),
            }
        }

        let mut last = Knot { feet: 0.0, row: 0.0 };
        let mut knots = vec![last];
        for (least, most) in merged {
            let gap = (f64::from(least) - last.feet).min(LONGEST).sqrt() * 0.7;
            let first = Knot { feet: least.into(), row: last.row + gap };
            last = Knot {
                feet: most.into(),
                row: first.row + f64::from(most - least).min(LONGEST).sqrt() * 1.5,
            };
            knots.extend([first, last]);
        }
        knots.dedup_by(|one, other| one.feet == other.feet);
        for knot in &mut knots {
            knot.row = f64::from(top) + knot.row / last.row * f64::from(bottom - top);
        }
        Self { knots }
    }

    /// The two knots about some value of theirs, and how far between them it lies.
    fn about(&self, value: f64, of: fn(&Knot) -> f64) -> (Knot, Knot, f64) {
        let after = self.knots.partition_point(|knot| of(knot) <= value);
        let after = after.clamp(1, self.knots.len() - 1);
        let [above, below] = [self.knots[after - 1], self.knots[after]];
        (above, below, (value - of(&above)) / (of(&below) - of(&above)))
    }

    pub fn row(&self, feet: f64) -> i32 {
        let (above, below, share) = self.about(feet, |knot| knot.feet);
        (above.row + (below.row - above.row) * share.clamp(0.0, 1.0)).round() as i32
    }

    pub fn row_of(&self, depth: Feet) -> i32 {
        self.row(depth.0.into())
    }

    pub fn depth_at(&self, row: i32) -> Feet {
        let (above, below, share) = self.about(row.into(), |knot| knot.row);
        Feet((above.feet + (below.feet - above.feet) * share) as u32)
    }

    /// Of each row.
    pub fn layers(&self, view: View, rows: i32) -> Vec<u32> {
        (0..rows).map(|row| view.rules.survey.layer_at(self.depth_at(row))).collect()
    }

    /// Round depths that lie at least `rows` apart, the roundest being taken first.
    pub fn marks(&self, rows: i32) -> Vec<Feet> {
        let deepest = self.knots[self.knots.len() - 1].feet as u32;
        let mut marks: Vec<Feet> = Vec::new();
        for step in [10_000, 1_000, 500, 100, 50, STEP] {
            let near_knots = self.knots.iter().map(|knot| knot.feet as u32 / step);
            for depth in near_knots.flat_map(|count| [count, count + 1]).chain(1..=8) {
                let depth = Feet(depth.saturating_mul(step));
                let row = self.row_of(depth);
                let is_apart = |other: &Feet| (self.row_of(*other) - row).abs() >= rows;
                if depth.0 <= deepest && is_apart(&Feet::ZERO) && marks.iter().all(is_apart) {
                    marks.push(depth);
                }
            }
        }
        marks
    }
}

#[cfg(test)]
mod tests {
    use super::Depths;
    use crate::units::Feet;

    #[test]
    fn a_deep_mine_gets_a_quarter_of_the_rows_and_deeper_is_always_lower() {
        let spans = [Feet(30)..=Feet(40), Feet(2_970)..=Feet(3_050)];
        let depths = Depths::fitting(spans.into_iter(), 10, 70);
        assert!(depths.row(3_060.0) - depths.row(2_960.0) >= 15);
        assert_eq!([depths.row(0.0), depths.row(3_080.0)], [10, 70]);
        assert!((0..3_100).map(|feet| depths.row(feet.into())).is_sorted());
    }
}
