//! Every stated limit. `docs/files.md` lists them for users.

use std::ops::RangeInclusive;

use super::{Feet, Money};

pub const MONEY: Money = Money::gp(10_000_000_000_000);
pub const STONE: u64 = 1_000_000_000_000;
/// Thirty miles: the mining text puts the mantle here.
pub const DEPTH: Feet = Feet(158_400);
pub const MINES: usize = 10_000;
pub const HEXES: usize = 10_000;
pub const TEAMS: u32 = 1_000;
/// Surveyors, gem cutters, and smelters bought by one order.
pub const STAFF: u32 = 1_000;
pub const SMELTERS: u32 = 1_000_000;
/// Recurring sums that run at once, and that a campaign can ever have had.
pub const RECURRING: usize = 100;
pub const SUMS_EVER: usize = 10_000;
/// Miner-weeks that a mine can be entered as having been worked.
pub const WORKED: u64 = 1_000_000;
pub const VEINS: u32 = 100;
pub const STAGES: u32 = 100;
pub const MODIFIER: i32 = 100;
pub const SPAN_WEEKS: u32 = 480_000;
pub const LAST_WEEK: u32 = 4_800_000;
pub const JOURNAL: usize = 3_000_000;
/// Inbox items that halt nothing. Older ones drop off, and stay in the journal.
pub const INBOX_NOTES: usize = 200;
/// On places: for each owner, and for the hexes.
pub const NOTES: usize = 10_000;
pub const NAME_LETTERS: usize = 60;
pub const TEXT_LETTERS: usize = 2_000;
pub const DICE: u32 = 1_000;
pub const SIDES: u32 = 10_000;
/// Rolls of `adit roll`, and trials of a forecast.
pub const REPEATS: u32 = 10_000_000;
/// In a PNG.
pub const PIXELS: u64 = 100_000_000;
pub const ORDERS: usize = 100_000;
pub const SAVE_BYTES: u64 = 1 << 30;
/// Rules, scenario, order and key files.
pub const FILE_BYTES: u64 = 16 << 20;
/// Owners at once, and that a campaign can ever have had.
pub const OWNERS: usize = 100;
pub const OWNERS_EVER: usize = 10_000;
/// An owner's partners at once, and the changes ever made to them.
pub const PARTNERS: usize = 100;
pub const STAKES_EVER: usize = 100_000;
pub const SHARES: u32 = 1_000_000;
/// An owner's loans, each at a rate of its own.
pub const LOANS: usize = 100;
/// Towns that a campaign can ever have had.
pub const TOWNS: usize = 500;
/// A column or a row of the map.
pub const PLACE: u16 = 999;
/// Of a market.
pub const CLASSES: RangeInclusive<u32> = 1..=6;
/// The size of a town's demand modifier.
pub const DEMAND: i32 = 20;
/// Teams that one owner employs.
pub const EMPLOYED: u32 = 1_000_000;
/// Charters in force.
pub const GRANTS: usize = 1_000;
/// Surveyors who seek work at once.
pub const CANDIDATES: u32 = 100;
/// That a valuer may count, past a scenario's deadline.
pub const VALUED_WEEKS: u32 = 48;
/// For `standing race`.
pub const RACE_PERCENT: u32 = 10_000;
