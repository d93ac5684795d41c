//! The cheapest ways across the map, and across the gaps in it.

use std::collections::VecDeque;

use crate::sim::{Grid, Hex, HexId, Hexes};
use crate::units::Money;

/// No label or order gives a place beyond this. One edited into a save is taken to be at the edge.
const FARTHEST: Grid = Grid { column: 1_000, row: 1_300 };

/// Room for the places that most searches reach.
const USUAL_SEARCH: usize = 64;

/// The rectangle that holds every hex, with a price for crossing each place in it. Round it runs an
/// edge that every search has already seen, so none steps off.
pub struct Sheet {
    corner: Grid,
    width: usize,
    cells: Vec<Cell>,
    /// To a cell's neighbours, by its parity.
    steps: [[isize; 6]; 2],
    /// Counts the searches, so that none has to wipe the marks of the last.
    round: u32,
    /// Kept between searches for its room.
    frontier: Frontier,
}

#[derive(Clone, Copy)]
struct Cell {
    hex: Option<HexId>,
    crossing: Money,
    seen_in: u32,
    /// Of its column.
    parity: u8,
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
    cell: usize,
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
    fn clear(&mut self) {
        for queue in &mut self.0 {
            queue.waiting.clear();
        }
    }

    #[inline]
    fn push(&mut self, crossing: Money, cost: Money, place: usize) {
        match self.0.iter_mut().find(|queue| queue.crossing == crossing) {
            Some(queue) => queue.waiting.push_back((cost, place)),
            None => {
                let mut waiting = VecDeque::with_capacity(USUAL_SEARCH / 4);
                waiting.push_back((cost, place));
                self.0.push(Queue { crossing, waiting });
            }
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
        let mut corner = if hexes.is_empty() { Grid::default() } else { FARTHEST };
        let mut far = Grid::default();
        for at in hexes.iter().map(|hex| on_sheet(hex.at)) {
            corner = Grid { column: corner.column.min(at.column), row: corner.row.min(at.row) };
            far = Grid { column: far.column.max(at.column), row: far.row.max(at.row) };
        }
        let width = usize::from(far.column - corner.column) + 3;
        let height = usize::from(far.row - corner.row) + 3;
        let edge = Cell { hex: None, crossing: gap, seen_in: u32::MAX, parity: 0 };
        let mut cells = vec![edge; width * height];
        for row in cells.chunks_mut(width).skip(1).take(height - 2) {
            for (column, cell) in (corner.column..).zip(&mut row[1..width - 1]) {
                *cell = Cell { seen_in: 0, parity: (column % 2) as u8, ..edge };
            }
        }
        let steps = [0, 1].map(|parity| steps_from(parity, width));
        let mut sheet =
            Self { corner, width, cells, steps, round: 0, frontier: Frontier::default() };
        for hex in hexes.iter() {
            let Some(cell) = sheet.cell_at(hex.at) else { continue };
            sheet.cells[cell].hex = Some(hex.id);
            sheet.cells[cell].crossing = crossing(hex);
        }
        sheet
    }

    /// None, for a hex that has been taken off the edge of the map.
    fn cell_at(&self, at: Grid) -> Option<usize> {
        let at = on_sheet(at);
        let column = usize::from(at.column.checked_sub(self.corner.column)?) + 1;
        let row = usize::from(at.row.checked_sub(self.corner.row)?) + 1;
        let cell = row * self.width + column;
        (column + 1 < self.width && cell + self.width < self.cells.len()).then_some(cell)
    }

    /// Every place that costs no more than `most` from the nearest of `starts`.
    pub fn spread(&mut self, starts: &[&Hex], most: Money) -> Vec<Reached> {
        self.search(starts, most, None)
    }

    /// It ends at `goal`. A place costs the same from any side, so the first way found to it is the
    /// cheapest.
    fn search(&mut self, starts: &[&Hex], most: Money, goal: Option<usize>) -> Vec<Reached> {
        self.round += 1;
        self.frontier.clear();
        let reaches_all = most == Money(i64::MAX) && goal.is_none();
        let mut reached =
            Vec::with_capacity(if reaches_all { self.cells.len() } else { USUAL_SEARCH });
        for (start, hex) in starts.iter().enumerate() {
            let Some(cell) = self.cell_at(hex.at) else { continue };
            self.cells[cell].seen_in = self.round;
            self.frontier.push(Money::ZERO, Money::ZERO, reached.len());
            reached.push(Reached { hex: Some(hex.id), cost: Money::ZERO, start, by: None, cell });
        }
        while let Some((so_far, place)) = self.frontier.pop_cheapest() {
            let Reached { start, cell: from, .. } = reached[place];
            for step in self.steps[usize::from(self.cells[from].parity)] {
                let cell = from.wrapping_add_signed(step);
                let Cell { hex, crossing, seen_in, .. } = self.cells[cell];
                if seen_in >= self.round {
                    continue;
                }
                self.cells[cell].seen_in = self.round;
                let cost = so_far + crossing;
                if cost <= most {
                    self.frontier.push(crossing, cost, reached.len());
                    reached.push(Reached { hex, cost, start, by: Some(place), cell });
                }
                if goal == Some(cell) {
                    return reached;
                }
            }
        }
        reached
    }

    /// The cheapest way, with `from` and without `to`. A gap in the map has no hex.
    pub fn path(&mut self, from: &Hex, to: &Hex) -> Vec<Option<HexId>> {
        let goal = self.cell_at(from.at);
        let reached = self.search(&[to], Money(i64::MAX), goal);
        let first = reached.iter().rfind(|step| Some(step.cell) == goal);
        let steps = std::iter::successors(first, |step| reached.get(step.by?));
        steps.filter(|step| step.by.is_some()).map(|step| step.hex).collect()
    }
}

/// How far along the cells each neighbour lies, from an even column or an odd one.
fn steps_from(parity: u16, width: usize) -> [isize; 6] {
    let from = Grid { column: 2 + parity, row: 1 };
    let along = |at: Grid| (usize::from(at.row) * width + usize::from(at.column)) as isize;
    let mut steps = [0; 6];
    for (step, neighbour) in steps.iter_mut().zip(from.neighbours()) {
        *step = along(neighbour) - along(from);
    }
    steps
}
