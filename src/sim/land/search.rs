//! The cheapest ways across the map, and across the gaps in it.

use std::collections::VecDeque;

use crate::sim::{Grid, Hex, HexId, Hexes};
use crate::units::Money;

/// No label or order gives a place beyond this. One edited into a save is taken to be at the edge.
const FARTHEST: Grid = Grid { column: 1_000, row: 1_300 };

/// The rectangle that holds every hex, with a price for crossing each place in it.
pub struct Sheet {
    corner: Grid,
    width: usize,
    cells: Vec<Cell>,
    /// Counts the searches, so that none has to wipe the marks of the last.
    round: u32,
}

#[derive(Clone, Copy)]
struct Cell {
    hex: Option<HexId>,
    crossing: Money,
    seen_in: u32,
}

/// A place that a search came to.
#[derive(Clone, Copy)]
pub struct Reached {
    pub hex: Option<HexId>,
    /// To cross it and all that lies between it and the start.
    pub cost: Money,
    /// Which of the starts is nearest.
    pub start: usize,
    /// The place in the list of the step before. A start has none.
    pub by: Option<usize>,
    at: Grid,
}

/// The places still to be searched from. Those that cost the same to cross are reached in order of
/// cost, so a queue for each of the few prices does a heap's work in constant time.
#[derive(Default)]
struct Frontier(Vec<Queue>);

struct Queue {
    crossing: Money,
    /// Each one's cost from the start, and its place in the list of those reached.
    waiting: VecDeque<(Money, usize)>,
}

impl Frontier {
    fn push(&mut self, crossing: Money, cost: Money, place: usize) {
        match self.0.iter_mut().find(|queue| queue.crossing == crossing) {
            Some(queue) => queue.waiting.push_back((cost, place)),
            None => self.0.push(Queue { crossing, waiting: [(cost, place)].into() }),
        }
    }

    fn pop_cheapest(&mut self) -> Option<(Money, usize)> {
        let queues = self.0.iter_mut().filter(|queue| !queue.waiting.is_empty());
        queues.min_by_key(|queue| queue.waiting[0])?.waiting.pop_front()
    }
}

fn on_sheet(at: Grid) -> Grid {
    Grid { column: at.column.min(FARTHEST.column), row: at.row.min(FARTHEST.row) }
}

impl Sheet {
    pub fn of(hexes: &Hexes, gap: Money, crossing: impl Fn(&Hex) -> Money) -> Self {
        let columns = || hexes.iter().map(|hex| on_sheet(hex.at).column);
        let rows = || hexes.iter().map(|hex| on_sheet(hex.at).row);
        let corner = Grid { column: columns().min().unwrap_or(0), row: rows().min().unwrap_or(0) };
        let width = usize::from(columns().max().unwrap_or(0) - corner.column) + 1;
        let height = usize::from(rows().max().unwrap_or(0) - corner.row) + 1;
        let cells = vec![Cell { hex: None, crossing: gap, seen_in: 0 }; width * height];
        let mut sheet = Self { corner, width, cells, round: 0 };
        for hex in hexes.iter() {
            if let Some(cell) = sheet.cell(on_sheet(hex.at)) {
                cell.hex = Some(hex.id);
                cell.crossing = crossing(hex);
            }
        }
        sheet
    }

    fn cell(&mut self, at: Grid) -> Option<&mut Cell> {
        let column = usize::from(at.column.checked_sub(self.corner.column)?);
        let row = usize::from(at.row.checked_sub(self.corner.row)?);
        if column >= self.width {
            return None;
        }
        self.cells.get_mut(row * self.width + column)
    }

    /// Every place that costs no more than `most` from the nearest of `starts`. A place costs the
    /// same from any side, so the first way found to it is the cheapest.
    pub fn spread(&mut self, starts: &[Grid], most: Money) -> Vec<Reached> {
        self.round += 1;
        let round = self.round;
        let mut reached = Vec::new();
        let mut frontier = Frontier::default();
        for (start, at) in starts.iter().copied().map(on_sheet).enumerate() {
            let Some(cell) = self.cell(at) else { continue };
            cell.seen_in = round;
            frontier.push(Money::ZERO, Money::ZERO, reached.len());
            reached.push(Reached { hex: cell.hex, cost: Money::ZERO, start, by: None, at });
        }
        while let Some((so_far, place)) = frontier.pop_cheapest() {
            let Reached { start, at: from, .. } = reached[place];
            for at in from.neighbours() {
                let Some(cell) = self.cell(at).filter(|cell| cell.seen_in != round) else {
                    continue;
                };
                cell.seen_in = round;
                let cost = so_far + cell.crossing;
                if cost <= most {
                    frontier.push(cell.crossing, cost, reached.len());
                    reached.push(Reached { hex: cell.hex, cost, start, by: Some(place), at });
                }
            }
        }
        reached
    }

    /// The cheapest way, with `from` and without `to`. A gap in the map has no hex.
    pub fn path(&mut self, from: &Hex, to: Grid) -> Vec<Option<HexId>> {
        let reached = self.spread(&[to], Money(i64::MAX));
        let first = reached.iter().find(|step| step.at == on_sheet(from.at));
        let steps = std::iter::successors(first, |step| reached.get(step.by?));
        steps.filter(|step| step.by.is_some()).map(|step| step.hex).collect()
    }
}
