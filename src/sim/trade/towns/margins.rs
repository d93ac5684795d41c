//! What one more team would clear, week after week, counting what its sales do to the price.
//!
//! It is asked many times a week and books nothing, so its sums are in fractions of a copper piece.

use smallvec::SmallVec;

use super::Slope;
use crate::rules::CrewKind;
use crate::sim::{HexId, Hiring, Mart, Ore, Plan, Routes, View, Ways};
use crate::units::{Key, Money, Stone};

/// The markets as they would settle, with the teams that have been added so far.
pub struct Margins<'a> {
    view: View<'a>,
    ways: &'a Ways,
    to: Option<Mart>,
    counters: SmallVec<[Counter; 12]>,
    /// In the domain's own smelters.
    room: Stone,
    /// The cut value that the domain's cutters could still finish in a week.
    benches: f64,
    is_long_run: bool,
}

/// One town's trade in one metal. Its prices are shares of the usual one.
struct Counter {
    mart: Mart,
    goods: Key,
    /// If this owner sold nothing there.
    top: f64,
    least: f64,
    /// What each copper piece's worth a week takes off.
    fall: f64,
    /// What the teams so far send there in a week, at the usual price.
    flow: f64,
}

/// A counter that a vein's goods can reach.
#[derive(Clone, Copy)]
struct Buyer {
    counter: usize,
    haulage: f64,
}

/// One way to sell a team-week's ore.
#[derive(Clone, Copy)]
struct Wares {
    /// At the usual price.
    value: f64,
    fee: f64,
    stone: f64,
    /// What it takes up in the domain's own smelters.
    smelted: Option<Stone>,
}

/// A vein, with all that stays the same as teams are added to it.
pub struct Seam<'a> {
    plan: Plan,
    kind: &'a CrewKind,
    /// The share of a price that the tithe leaves.
    kept: f64,
    /// Of a miner-week's stones, if its plan lets them be cut.
    cut_value: f64,
    buyers: SmallVec<[Buyer; 3]>,
    /// Those that its plan allows. The domain's own smelters come last.
    wares: SmallVec<[Wares; 3]>,
}

/// One team's week.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    pub profit: Money,
    counter: usize,
    value: f64,
    smelted: Stone,
    cut: f64,
}

impl Wares {
    fn sent_out(value: Money, after_fee: Money, ore: Stone) -> Self {
        let fee = (value - after_fee).0 as f64;
        Self { value: value.0 as f64, fee, stone: ore.0 as f64, smelted: None }
    }
}

impl Seam<'_> {
    /// A miner-week's stones, when so much of their cut value has been through a cutter's hands.
    fn partly_cut(&self, cut: f64) -> Wares {
        let uncut = self.wares[0];
        Wares { value: cut + uncut.value * (1.0 - cut / self.cut_value), ..uncut }
    }
}

impl Counter {
    /// A glut lasts about `clears_in` weeks, so a steady seller meets that many weeks of their own
    /// sales, and spoils as many to come.
    fn open(view: View, mart: Mart, goods: Key, slope: Slope) -> Self {
        let weeks_felt = f64::from(2 * view.rules.towns.clears_in - 1);
        let fall = slope.fall() * weeks_felt;
        Self { mart, goods, top: slope.share(), least: slope.least_share(), fall, flow: 0.0 }
    }

    /// What the next `value` a week would fetch.
    fn fetch(&self, value: f64) -> f64 {
        let share = self.top - self.fall * (self.flow + value / 2.0);
        value * if share > self.least { share } else { self.least }
    }
}

impl<'a> Margins<'a> {
    pub fn new(view: View<'a>, ways: &'a Ways, to: Option<Mart>, capacity: Stone) -> Self {
        Self {
            view,
            ways,
            to,
            counters: SmallVec::new(),
            room: capacity,
            benches: 0.0,
            is_long_run: false,
        }
    }

    pub fn with_cutters(self, cutters: usize) -> Self {
        if cutters == 0 {
            return self;
        }
        Self { benches: self.view.cutter_output().times(cutters as u64).0 as f64, ..self }
    }

    /// For a vein that is weeks from market, by when today's gluts will have cleared.
    pub fn in_the_long_run(self) -> Self {
        Self { is_long_run: true, ..self }
    }

    pub fn seam(&mut self, hex: HexId, ore: Ore, plan: Plan, kind: &'a CrewKind) -> Seam<'a> {
        let kept = 1.0 - self.view.tithe_rate(hex).number() / 100.0;
        let mut seam = Seam {
            plan,
            kind,
            kept,
            cut_value: 0.0,
            buyers: SmallVec::new(),
            wares: SmallVec::new(),
        };
        for way in &self.view.open_ways(self.ways, Some(hex), self.to) {
            let counter = self.counter(way.mart, ore.metal());
            seam.buyers.push(Buyer { counter, haulage: way.haulage.0 as f64 });
        }
        self.regrade(&mut seam, ore);
        seam
    }

    fn counter(&mut self, mart: Mart, goods: Key) -> usize {
        let is_it = |counter: &Counter| counter.goods == goods && counter.mart == mart;
        self.counters.iter().rposition(is_it).unwrap_or_else(|| {
            let slope = self.view.slope_left_by_others(mart, goods);
            let slope = if self.is_long_run { slope.cleared() } else { slope };
            self.counters.push(Counter::open(self.view, mart, goods, slope));
            self.counters.len() - 1
        })
    }

    /// To another grade of the same metal, which has the same buyers.
    pub fn regrade(&self, seam: &mut Seam, ore: Ore) {
        let rules = self.view.rules;
        seam.wares.clear();
        seam.cut_value = 0.0;
        let (metal, quality) = match ore {
            Ore::Metal(metal, quality) => (&rules.metals[metal], quality),
            Ore::Gems(class) => {
                let cut_value = rules.gems.mean_cut_value(class);
                if seam.plan.cuts_gems() {
                    seam.cut_value = cut_value.0 as f64;
                }
                let value = rules.gems.uncut(cut_value);
                return seam.wares.push(Wares::sent_out(value, value, Stone::ZERO));
            }
        };
        let usual = Routes::of(rules, metal, metal.price, quality, metal.ore);
        let tenths = quality.metal_in(metal.ore).0;
        let value = metal.price.share(tenths, 10);
        let can_hire = self.view.realm.settings.hired_smelting != Hiring::Never;
        if seam.plan != Plan::Hire || !can_hire {
            seam.wares.push(Wares::sent_out(usual.raw, usual.raw, metal.ore));
        }
        if seam.plan != Plan::Raw && can_hire {
            seam.wares.push(Wares::sent_out(value, usual.hire, metal.ore));
        }
        if matches!(seam.plan, Plan::Best | Plan::Own) {
            seam.wares.push(Wares {
                stone: tenths as f64 / 10.0,
                smelted: Some(Stone(metal.ore.0 * u64::from(seam.kind.pace) / 100)),
                ..Wares::sent_out(value, usual.own, metal.ore)
            });
        }
    }

    fn open_to<'s>(&self, seam: &'s Seam) -> &'s [Wares] {
        match &*seam.wares {
            [sent_out @ .., own] if own.smelted > Some(self.room) => sent_out,
            [.., own] if seam.plan == Plan::Own => std::slice::from_ref(own),
            all => all,
        }
    }

    /// By the best town, and the best route that its plan allows.
    pub fn next(&self, seam: &Seam) -> Margin {
        let pace = f64::from(seam.kind.pace) / 100.0;
        let cut = self.benches.min(seam.cut_value * pace);
        let stones;
        let open = if cut > 0.0 {
            stones = seam.partly_cut(cut / pace);
            std::slice::from_ref(&stones)
        } else {
            self.open_to(seam)
        };
        let mut most = f64::NEG_INFINITY;
        let mut counter = 0;
        let mut sold = &open[0];
        for buyer in &seam.buyers {
            let at = &self.counters[buyer.counter];
            for wares in open {
                let costs = wares.fee + buyer.haulage * wares.stone;
                let brings = seam.kept * at.fetch(wares.value) - costs;
                if brings > most {
                    most = brings;
                    counter = buyer.counter;
                    sold = wares;
                }
            }
        }
        Margin {
            cut,
            profit: Money::nearest(most * pace) - seam.kind.wage,
            counter,
            value: sold.value * pace,
            smelted: sold.smelted.unwrap_or_default(),
        }
    }

    pub fn add(&mut self, margin: Margin) {
        self.room -= margin.smelted;
        self.benches -= margin.cut;
        self.counters[margin.counter].flow += margin.value;
    }

    pub fn take_off(&mut self, margin: Margin) {
        self.room += margin.smelted;
        self.benches += margin.cut;
        self.counters[margin.counter].flow -= margin.value;
    }
}
