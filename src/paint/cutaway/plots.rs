//! Which mines are shown, and where across the picture. The rules give them no place in their hex.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use ratatui::layout::Size;

use crate::report::map::sections;
use crate::sim::{HexId, Mine, MineId, Site, View};
use crate::units::Feet;

const MOST: usize = 12;
const COLUMNS_A_MINE: i32 = 9;
const CELLS_A_MINE: i32 = 140;
const ROWS_FOR_A_CROWD: u16 = 12;
const ROWS_FOR_TWO_TIERS: u16 = 16;
/// The depths are written here.
const LEFT_MARGIN: i32 = 5;

#[derive(Clone, Copy)]
pub enum Subject {
    /// As many of its mines as fit.
    Hex {
        selected: Option<MineId>,
    },
    Mine(MineId),
}

pub struct Plot<'a> {
    pub mine: &'a Mine,
    /// The foot of its approach.
    pub x: i32,
    /// Its galleries may run this far to each side.
    pub reach: i32,
}

/// The way down to the deeper layers.
#[derive(Clone, Copy)]
pub struct MainShaft {
    pub x: i32,
    pub depth: Feet,
    /// While it is being sunk.
    pub aim: Option<Feet>,
}

pub struct Plots<'a> {
    pub each: Vec<Plot<'a>>,
    pub shaft: Option<MainShaft>,
    pub subject: Subject,
    /// How many more there are that are not over.
    pub unshown: usize,
}

impl Subject {
    pub fn selected(self) -> Option<MineId> {
        match self {
            Self::Hex { selected } => selected,
            Self::Mine(mine) => Some(mine),
        }
    }
}

/// The least comes first.
fn importance(mine: &Mine) -> u8 {
    match (mine.is_over(), mine.crew.teams > 0, mine.is_begun()) {
        (false, true, _) => 0,
        (false, false, true) => 1,
        (true, _, true) => 3,
        (false, false, false) => 2,
        (true, _, false) => 4,
    }
}

fn width_wanted(mine: &Mine) -> i32 {
    match mine.ore {
        Some(_) if mine.is_over() => 2,
        Some(_) if mine.crew.teams == 0 => 4,
        Some(_) => 6,
        None => 2,
    }
}

/// Side by side between two columns.
fn spread<'a>(mines: &[&'a Mine], left: i32, right: i32) -> Vec<Plot<'a>> {
    let wanted: i32 = mines.iter().map(|mine| width_wanted(mine)).sum();
    let mut before = 0;
    let mut plot = |mine: &&'a Mine| {
        let start = left + (right - left) * before / wanted;
        before += width_wanted(mine);
        let end = left + (right - left) * before / wanted;
        Plot { mine, x: start.midpoint(end), reach: (end - start) / 2 }
    };
    mines.iter().map(&mut plot).collect()
}

impl<'a> Plots<'a> {
    pub fn lay_out(view: View<'a>, hex: HexId, subject: Subject, cells: Size) -> Self {
        let width = i32::from(cells.width);
        let mut mines: Vec<&Mine> = match subject {
            Subject::Hex { .. } => {
                view.domain.listed_mines().filter(|mine| mine.hex == hex).collect()
            }
            Subject::Mine(mine) => view.domain.mines.get(mine.0).into_iter().collect(),
        };
        let is_selected = |mine: &Mine| Some(mine.id) == subject.selected();
        mines.retain(|mine| is_selected(mine) || mine.is_begun() || !mine.is_over());
        mines.sort_by_key(|mine| (!is_selected(mine), importance(mine), Reverse(mine.id)));
        let room = (width / COLUMNS_A_MINE).min(width * i32::from(cells.height) / CELLS_A_MINE);
        let room = if cells.height < ROWS_FOR_A_CROWD { room.min(width / 30) } else { room };
        let room = (room as usize).clamp(1, MOST);
        // Spent workings are scenery, and fill only a picture that has room to spare.
        let wanted = mines.iter().filter(|mine| is_selected(mine) || !mine.is_over()).count();
        mines.truncate(wanted.max(room * 2 / 3).min(room));
        let unshown = wanted.saturating_sub(room);
        mines.sort_by_key(|mine| mine.id);

        let (deep, shallow): (Vec<&Mine>, Vec<&Mine>) =
            mines.into_iter().partition(|mine| mine.level_approach.is_some());
        let is_alone = matches!(subject, Subject::Mine(_));
        let shaft = match deep.first() {
            _ if !is_alone => main_shaft(view, hex, &deep, width / 2),
            mine => mine.map(|mine| MainShaft { x: LEFT_MARGIN + 5, depth: mine.depth, aim: None }),
        };
        let x = width / 2;
        let mut each = Vec::new();
        // Those below have the whole width to themselves, if there is height for two tiers.
        let tiers = match cells.height >= ROWS_FOR_TWO_TIERS {
            true => vec![shallow, deep],
            false => vec![[shallow, deep].concat()],
        };
        for tier in tiers {
            if shaft.is_none() || is_alone {
                each.extend(spread(&tier, LEFT_MARGIN, width));
            } else {
                let (left, right) = tier.split_at(tier.len().div_ceil(2));
                each.extend(spread(left, LEFT_MARGIN, x - 3));
                each.extend(spread(right, x + 3, width));
            }
        }
        Self { each, shaft, subject, unshown }
    }

    /// The depths that there is something to see at.
    pub fn spans(&self) -> impl Iterator<Item = RangeInclusive<Feet>> {
        let worked = self.each.iter().map(|Plot { mine, .. }| {
            let depths = || sections(mine).map(|section| section.to).chain([mine.depth]);
            depths().min().unwrap_or_default()..=depths().max().unwrap_or_default()
        });
        let sump = self.shaft.map(|shaft| shaft.aim.unwrap_or(shaft.depth));
        worked.chain(sump.map(|depth| depth..=depth))
    }
}

fn main_shaft(view: View, hex: HexId, deep: &[&Mine], x: i32) -> Option<MainShaft> {
    let sinking = view.underground.digs.iter().find_map(|dig| match dig.site {
        Site::Shaft { hex: site, at, to } if site == hex => Some((at, to)),
        _ => None,
    });
    if let Some((at, to)) = sinking {
        return Some(MainShaft { x, depth: at, aim: Some(to) });
    }
    let served = deep.iter().map(|mine| mine.depth).max();
    let depth = served.or((view[hex].sunk > Feet::ZERO).then_some(view[hex].deepest))?;
    Some(MainShaft { x, depth, aim: None })
}
