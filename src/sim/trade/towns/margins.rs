//! What one more team would clear, week after week, counting what its sales do to the price.

use smallvec::SmallVec;

use super::marts::{Outlet, Outlets};
use crate::rules::CrewKind;
use crate::sim::{HexId, Hiring, Mart, Ore, Plan, Routes, View, Ways};
use crate::units::{Key, Money, Stone};

/// The markets as they would settle, with the teams that have been added so far.
#[derive(Clone)]
pub struct Margins<'a> {
    view: View<'a>,
    ways: &'a Ways,
    to: Option<Mart>,
    /// What those teams send to each town in a week, at the usual price.
    flows: SmallVec<[(Mart, Key, Money); 8]>,
    /// In the domain's own smelters.
    room: Stone,
}

/// A vein, with all that stays the same as teams are added to it.
pub struct Seam<'a> {
    hex: HexId,
    ore: Ore,
    plan: Plan,
    kind: &'a CrewKind,
    /// As they would be if this owner had sold nothing there.
    outlets: Outlets,
    /// A team-week at the usual price, sold as it is dug and sold smelted.
    as_dug: Money,
    as_metal: Money,
    /// What a team-week takes up in a smelter.
    weight: Stone,
}

/// All that adding teams changes of one vein's next margin.
#[derive(Clone, Copy, PartialEq)]
pub struct Crowding {
    flow: Money,
    has_room: bool,
}

/// One team's week.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    pub profit: Money,
    mart: Mart,
    goods: Key,
    value: Money,
    smelted: Stone,
}

impl Margin {
    fn or_better(self, other: Self) -> Self {
        if other.profit > self.profit { other } else { self }
    }
}

impl<'a> Margins<'a> {
    pub fn new(view: View<'a>, ways: &'a Ways, to: Option<Mart>, capacity: Stone) -> Self {
        Self { view, ways, to, flows: SmallVec::new(), room: capacity }
    }

    pub fn seam(&self, hex: HexId, ore: Ore, plan: Plan, kind: &'a CrewKind) -> Seam<'a> {
        let (as_dug, as_metal) = self.usual_values(ore);
        let outlets = self.outlets(hex, ore.metal());
        Seam { hex, ore, plan, kind, outlets, as_dug, as_metal, weight: self.weight(ore, kind) }
    }

    /// Another grade of the same metal keeps its outlets, which are the slow part to find.
    pub fn change_ore(&self, seam: &mut Seam, ore: Ore) {
        if ore.metal() != seam.ore.metal() {
            seam.outlets = self.outlets(seam.hex, ore.metal());
        }
        let (as_dug, as_metal) = self.usual_values(ore);
        seam.ore = ore;
        seam.as_dug = as_dug;
        seam.as_metal = as_metal;
        seam.weight = self.weight(ore, seam.kind);
    }

    fn weight(&self, ore: Ore, kind: &CrewKind) -> Stone {
        let Ore::Metal(metal, _) = ore else { return Stone::ZERO };
        Stone(self.view.rules.metals[metal].ore.0 * u64::from(kind.pace) / 100)
    }

    pub fn crowding(&self, seam: &Seam) -> Crowding {
        let flows = self.flows.iter().filter(|(_, goods, _)| *goods == seam.ore.metal());
        Crowding { flow: flows.map(|(.., sent)| *sent).sum(), has_room: self.room >= seam.weight }
    }

    fn outlets(&self, hex: HexId, goods: Key) -> Outlets {
        let view = self.view;
        let mut outlets = view.outlets_by(self.ways, Some(hex), goods, self.to);
        for outlet in &mut outlets {
            if let Some(stall) = view.stall(outlet.mart, goods) {
                outlet.slope = outlet.slope.after(-stall.glut_of(view.owner));
            }
        }
        outlets
    }

    /// Of a team-week, sold as it is dug and sold smelted.
    fn usual_values(&self, ore: Ore) -> (Money, Money) {
        let rules = self.view.rules;
        match ore {
            Ore::Metal(metal, quality) => {
                let metal = &rules.metals[metal];
                let raw = Routes::of(rules, metal, metal.price, quality, metal.ore).raw;
                (raw, metal.price.share(quality.metal_in(metal.ore).0, 10))
            }
            Ore::Gems(class) => (rules.gems.uncut(rules.gems.mean_cut_value(class)), Money::ZERO),
        }
    }

    /// A town as the next `value` a week would find it. A glut lasts about `clears_in` weeks, so a
    /// steady seller meets that many weeks of their own sales, and spoils as many to come.
    fn settled(&self, outlet: Outlet, goods: Key, value: Money) -> Outlet {
        let here = self.flows.iter().find(|flow| flow.0 == outlet.mart && flow.1 == goods);
        let flow = here.map_or(Money::ZERO, |(_, _, sent)| *sent) + value.share(1, 2);
        let felt = flow.times(2 * self.view.rules.towns.clears_in - 1);
        Outlet { slope: outlet.slope.after(felt), ..outlet }
    }

    /// By the best town, and the best route that its plan allows.
    pub fn next(&self, seam: &Seam) -> Margin {
        let each = seam.outlets.iter().map(|outlet| self.at(*outlet, seam));
        let best = each.reduce(Margin::or_better);
        best.expect("every hex reaches a town, or the market that stands for one")
    }

    fn at(&self, outlet: Outlet, seam: &Seam) -> Margin {
        let view = self.view;
        let Seam { hex, ore, plan, kind, as_dug, as_metal, weight, .. } = *seam;
        let goods = ore.metal();
        let margin = |brings: Money, value: Money, smelted: Stone| Margin {
            profit: kind.profit(brings),
            mart: outlet.mart,
            goods,
            value: value.share(kind.pace.into(), 100),
            smelted,
        };
        let Ore::Metal(metal, quality) = ore else {
            let price = self.settled(outlet, goods, as_dug).slope.price(as_dug);
            return margin(view.after_tithe(hex, price), as_dug, Stone::ZERO);
        };
        let metal = &view.rules.metals[metal];
        let routes = |value: Money| {
            view.routes_at(self.settled(outlet, goods, value), hex, metal, quality, metal.ore)
        };
        let smelted = routes(as_metal);
        let raw = || margin(routes(as_dug).raw, as_dug, Stone::ZERO);
        let hire = margin(smelted.hire, as_metal, Stone::ZERO);

        let own = margin(smelted.own, as_metal, weight);

        let can_hire = view.realm.settings.hired_smelting != Hiring::Never;
        let has_room = self.room >= weight;
        // Most ore is better smelted than sold raw with no glut at all, which is quicker to tell.
        let unglutted = (as_dug + Money(1)).share_up(outlet.slope.percent.into(), 100);
        let raw_at_most = kind.profit(unglutted - outlet.haulage.times(metal.ore.0));
        let sent_out = || match can_hire {
            true if hire.profit > raw_at_most => hire,
            true => raw().or_better(hire),
            false => raw(),
        };
        match plan {
            Plan::Raw => raw(),
            Plan::Hire if can_hire => hire,
            Plan::Own if has_room => own,
            Plan::Best if has_room => sent_out().or_better(own),
            Plan::Best | Plan::Own | Plan::Hire | Plan::Hold => sent_out(),
        }
    }

    pub fn add(&mut self, margin: Margin) {
        self.room -= margin.smelted;
        match self.flows.iter_mut().find(|flow| flow.0 == margin.mart && flow.1 == margin.goods) {
            Some((_, _, value)) => *value += margin.value,
            None => self.flows.push((margin.mart, margin.goods, margin.value)),
        }
    }
}
