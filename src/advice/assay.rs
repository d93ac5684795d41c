//! What each metal that a ground may hold would clear in a hex. It is slow to work out, and prices
//! come round again, so each answer is kept beside all that it depends on.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::odds::{ByMetal, Ground, Grounds, by_metal};
use crate::sim::{Berth, HexId, Hiring, Margins, Mart, Ore, Plan, Seam, Slope, View};
use crate::units::{Key, Money, Percent, Stone};

/// Past this many, they are forgotten.
const MOST_TERMS: usize = 2_000;
const MOST_PRICES: usize = 48;

/// What some of the ores that a vein could hold add to its chance of paying, and to its profit.
#[derive(Clone, Copy, Default)]
pub struct Promise {
    pub pays: f64,
    pub profit: f64,
}

#[derive(Default)]
pub struct Assays(BTreeMap<Terms, Vec<Vec<Assay>>>);

/// All that a promise depends on, but for its metal and that metal's prices.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Terms {
    /// To each town that is open to the hex.
    haulage: SmallVec<[Money; 3]>,
    /// None among towns, where only `Assay::teams_smelted` matters.
    berths: SmallVec<[Berth; 1]>,
    ground: Ground,
    tithe: Percent,
    has_towns: bool,
    hiring: Hiring,
}

/// Of one metal.
struct Assay {
    /// In each of those towns.
    prices: SmallVec<[Slope; 3]>,
    teams_smelted: u64,
    promise: Promise,
}

/// The assays, set to one owner's day.
pub struct Bench<'a> {
    assays: &'a mut Assays,
    view: View<'a>,
    berths: &'a [Berth],
    /// Prospects are mostly weighed hex by hex, so the last answer is kept to hand.
    last_asked: Option<(HexId, Ground)>,
    last_answer: ByMetal<Promise>,
    /// Those that have been asked for.
    prices: Vec<(Key, Mart, Slope)>,
}

impl Promise {
    pub fn add(&mut self, other: Self, chance: f64) {
        self.pays += chance * other.pays;
        self.profit += chance * other.profit;
    }
}

impl Assays {
    pub fn bench<'a>(&'a mut self, view: View<'a>, berths: &'a [Berth]) -> Bench<'a> {
        if self.0.len() > MOST_TERMS {
            self.0.clear();
        }
        let last_answer = ByMetal::new();
        Bench { assays: self, view, berths, last_asked: None, last_answer, prices: Vec::new() }
    }
}

impl Bench<'_> {
    pub fn for_another<'b>(&'b mut self, view: View<'b>) -> Bench<'b> {
        self.assays.bench(view, self.berths)
    }

    /// Of a vein that nobody has reported on.
    pub fn assay(&mut self, hex: HexId, ground: Ground, grounds: &mut Grounds) -> &[Promise] {
        if self.last_asked != Some((hex, ground)) {
            self.last_asked = Some((hex, ground));
            self.look_up(hex, ground, grounds);
        }
        &self.last_answer
    }

    fn look_up(&mut self, hex: HexId, ground: Ground, grounds: &mut Grounds) {
        let Self { view, berths, .. } = *self;
        let ways = view.open_ways(view.ways(), Some(hex), view.policy.sell_to);
        let terms = Terms {
            haulage: ways.iter().map(|way| way.haulage).collect(),
            berths: SmallVec::from_slice(if view.has_towns() { &[] } else { berths }),
            ground,
            tithe: view.tithe_rate(hex),
            has_towns: view.has_towns(),
            hiring: view.realm.settings.hired_smelting,
        };
        let unreported = grounds.unreported(view.rules, ground);
        let kept = self.assays.0.entry(terms).or_default();
        kept.resize_with(unreported.metals.len(), Vec::new);
        let room = room_among(berths);
        self.last_answer.clear();
        for (place, (&(metal, _), known)) in unreported.metals.iter().zip(kept).enumerate() {
            let mut prices = SmallVec::new();
            for way in &ways {
                prices.push(price(&mut self.prices, view, metal, way.mart));
            }
            let teams_smelted = teams_smelted(view, metal, room);
            let is_alike = |it: &&Assay| it.teams_smelted == teams_smelted && it.prices == prices;
            let found = known.iter().rfind(is_alike);
            let promise = found.map(|assay| assay.promise).unwrap_or_else(|| {
                let promise = Pricer::new(view, hex, berths).promise(unreported.grades(place));
                if known.len() == MOST_PRICES {
                    known.clear();
                }
                known.push(Assay { prices, teams_smelted, promise });
                promise
            });
            self.last_answer.push(promise);
        }
    }

    /// For odds that the judge or a rush has had a hand in.
    pub fn assay_afresh(&self, hex: HexId, odds: &[(Ore, f64)]) -> Promise {
        let mut pricer = Pricer::new(self.view, hex, self.berths);
        let mut promise = Promise::default();
        for grades in by_metal(odds) {
            promise.add(pricer.promise(grades), 1.0);
        }
        promise
    }
}

fn price(asked: &mut Vec<(Key, Mart, Slope)>, view: View, metal: Key, mart: Mart) -> Slope {
    if let Some((.., slope)) = asked.iter().find(|it| it.0 == metal && it.1 == mart) {
        return *slope;
    }
    let slope = view.slope_left_by_others(mart, metal).cleared();
    asked.push((metal, mart, slope));
    slope
}

/// For the two teams that a promise supposes among towns.
fn room_among(berths: &[Berth]) -> Stone {
    let empty = berths.iter().filter(|it| it.gain <= Money::ZERO).map(|it| it.ore);
    empty.sum::<Stone>().times(2)
}

/// How many of those two would have their ore smelted.
fn teams_smelted(view: View, metal: Key, room: Stone) -> u64 {
    let pace = u64::from(view.rules.crews.usual().pace);
    let weekly = view.rules.metals.find(metal).map_or(0, |metal| metal.ore.0 * pace / 100);
    room.0.checked_div(weekly).map_or(2, |teams| teams.min(2))
}

/// Works out what a team-week of each ore would clear in one hex.
struct Pricer<'a> {
    view: View<'a>,
    hex: HexId,
    berths: &'a [Berth],
    margins: Margins<'a>,
}

impl<'a> Pricer<'a> {
    fn new(view: View<'a>, hex: HexId, berths: &'a [Berth]) -> Self {
        let room = room_among(berths);
        let margins = Margins::new(view, view.ways(), view.policy.sell_to, room).in_the_long_run();
        Self { view, hex, berths, margins }
    }

    /// The grades of one metal, poorest first.
    fn promise(&mut self, grades: &[(Ore, f64)]) -> Promise {
        let crew = self.view.rules.crews.usual();
        let mut seam = self.margins.seam(self.hex, grades[0].0, Plan::Best, crew);
        let mut promise = Promise::default();
        for &(ore, chance) in grades.iter().rev() {
            let gain = self.gain(&mut seam, ore);
            if gain > Money::ZERO {
                promise.add(Promise { pays: 1.0, profit: gain.0 as f64 }, chance);
            } else if ore.quality().is_some() {
                // No poorer ore pays either.
                break;
            }
        }
        promise
    }

    /// Among towns a vein is sold into the glut that it makes, so this is its second team's profit.
    fn gain(&mut self, seam: &mut Seam, ore: Ore) -> Money {
        let view = self.view;
        if !view.has_towns() {
            return view.yield_among(self.hex, ore, self.berths) - view.rules.crews.usual().wage;
        }
        self.margins.regrade(seam, ore);
        let first = self.margins.next(seam);
        self.margins.add(first);
        let second = self.margins.next(seam);
        self.margins.take_off(first);
        second.profit
    }
}
