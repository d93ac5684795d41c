//! The shape of a new country: ranges, the valleys between them, and a river that drains them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::dice::Subject;
use crate::sim::Grid;

/// One range for about this many hexes.
const HEXES_A_RANGE: usize = 40;
/// The height of a crest, what a step away from it loses, and the most that luck adds.
const CREST: u32 = 1_000;
const FALL_A_HEX: u32 = 100;
const ROUGHNESS: usize = 70;

pub struct Relief {
    columns: u16,
    rows: u16,
    heights: BTreeMap<Grid, u32>,
}

fn places(columns: u16, rows: u16) -> impl Iterator<Item = Grid> {
    (1..=rows).flat_map(move |row| (1..=columns).map(move |column| Grid { column, row }))
}

pub fn luck_at(luck: Subject, at: Grid) -> Subject {
    luck.and(at.column).and(at.row)
}

impl Relief {
    pub fn roll(columns: u16, rows: u16, luck: Subject) -> Self {
        let heights = places(columns, rows).map(|at| (at, 0)).collect();
        let mut relief = Self { columns, rows, heights };
        let ranges = relief.heights.len().div_ceil(HEXES_A_RANGE) as u32;
        let crests: Vec<Grid> = (0..ranges).flat_map(|it| relief.range(luck.and(it))).collect();
        for (at, height) in &mut relief.heights {
            let away = crests.iter().map(|crest| crest.distance_to(*at)).min().unwrap_or(0);
            let rough = luck_at(luck, *at).pick(ROUGHNESS) as u32;
            *height = CREST.saturating_sub(away * FALL_A_HEX) + rough;
        }
        relief
    }

    /// A crest that wanders from one place toward another, well away from it.
    fn range(&self, luck: Subject) -> Vec<Grid> {
        let all: Vec<Grid> = self.places().collect();
        let start = all[luck.pick(all.len())];
        let length = u32::from(self.columns.max(self.rows) / 2).clamp(1, 7);
        let off_length = |at: &&Grid| start.distance_to(**at).abs_diff(length);
        let end = all.iter().min_by_key(|at| (off_length(at), luck_at(luck, **at).number()));
        let end = *end.unwrap_or(&start);
        let onward = |from: &Grid| {
            let nearer =
                self.around(*from).filter(|at| at.distance_to(end) < from.distance_to(end));
            nearer.min_by_key(|at| luck_at(luck, *at).number())
        };
        std::iter::successors(Some(start), onward).collect()
    }

    /// Row by row.
    pub fn places(&self) -> impl Iterator<Item = Grid> + use<> {
        places(self.columns, self.rows)
    }

    fn around(&self, at: Grid) -> impl Iterator<Item = Grid> {
        at.neighbours().filter(|next| self.heights.contains_key(next))
    }

    pub fn highest_first(&self) -> Vec<Grid> {
        let mut all: Vec<Grid> = self.places().collect();
        all.sort_by_key(|at| Reverse(self.heights[at]));
        all
    }

    /// From `source` to the lowest place on the far edges of the map, by the lowest ground.
    pub fn river(&self, source: Grid) -> Vec<Grid> {
        let is_edge = |at: &Grid| self.around(*at).count() < 6;
        let lowness =
            |at: &Grid| CREST * 2 - self.heights[at] + source.distance_to(*at) * FALL_A_HEX;
        let mouth = self.places().filter(is_edge).max_by_key(lowness).unwrap_or(source);
        self.valley(source, mouth)
    }

    /// The way between two places that climbs least, with both of them.
    pub fn valley(&self, from: Grid, to: Grid) -> Vec<Grid> {
        let mut onward = BTreeMap::from([(to, None)]);
        let mut frontier = BinaryHeap::from([Reverse((0, to))]);
        while let Some(Reverse((effort, at))) = frontier.pop() {
            for next in self.around(at) {
                onward.entry(next).or_insert_with(|| {
                    frontier.push(Reverse((effort + u64::from(self.heights[&next]).pow(3), next)));
                    Some(at)
                });
            }
        }
        std::iter::successors(Some(from), |at| onward[at]).collect()
    }
}
