//! Building a road from a hex to a town.

use super::search::Sheet;
use super::{Way, Ways};
use crate::sim::{
    Account, Affair, Campaign, Hex, HexId, Mart, Quote, Refusal, Roadwork, Sim, TownId, View,
};
use crate::units::{Money, Week};

/// What a builder would pay to make a road one hex shorter.
const WORTH_OF_A_STEP: Money = Money::gp(100);

#[derive(Clone, Debug, PartialEq)]
pub struct RoadPlan {
    pub to: TownId,
    /// Those on its way that need a road, from the mine's end.
    pub hexes: Vec<HexId>,
    pub cost: Money,
    pub weeks: u32,
    /// Places on its way that the map has no hex for, and that stay unpaved.
    pub gaps: u32,
}

impl View<'_> {
    /// Paid for, and not yet built.
    pub fn roads_to_come(self) -> impl Iterator<Item = HexId> {
        let works = self.realm.roadworks.iter();
        works.flat_map(|work| &work.hexes).map(|(hex, _)| *hex)
    }

    /// None, if it is as good as a road already, or soon will be.
    pub fn paving_cost(self, hex: &Hex) -> Option<Money> {
        let haulage = &self.rules.haulage;
        let is_rough = hex.haul(self.rules) > haulage.on_road;
        let needs_road = is_rough && !self.roads_to_come().any(|coming| coming == hex.id);
        needs_road.then(|| haulage.going(hex.terrain).road)
    }

    /// By the way that is cheapest to build. With no town named, to the nearest.
    pub fn plan_road(self, from: HexId, to: Option<TownId>) -> Result<RoadPlan, Refusal> {
        if !self.has_towns() {
            return Err(Refusal::HouseRuleOff("markets=towns"));
        }
        let to = match (to, self.ways().from(from).first()) {
            (Some(town), _) | (None, Some(&Way { mart: Mart::Town(town), .. })) => town,
            (None, _) => return Err(Refusal::NoTowns),
        };
        self.check_mart(Mart::Town(to))?;
        let haulage = &self.rules.haulage;
        // Nothing can be built in a gap, so any way round one is better.
        let gap = haulage.elsewhere.road.times(10_u32) + WORTH_OF_A_STEP;
        let outlay = |hex: &Hex| self.paving_cost(hex).unwrap_or_default() + WORTH_OF_A_STEP;
        let town = &self.realm[to];
        let path = Sheet::of(&self.realm.hexes, gap, outlay)
            .path(&self.realm[from], &self.realm[town.hex]);

        let gaps = path.iter().filter(|hex| hex.is_none()).count() as u32;
        let mut plan = RoadPlan { to, hexes: Vec::new(), cost: Money::ZERO, weeks: 0, gaps };
        for hex in path.iter().flatten().copied() {
            let Some(cost) = self.paving_cost(&self.realm[hex]) else { continue };
            plan.hexes.push(hex);
            plan.cost += cost;
            plan.weeks += haulage.weeks_a_hex;
        }
        if plan.hexes.is_empty() {
            let hex = self.realm[from].label.clone();
            let town = town.name.clone();
            let coming = self.realm.roadworks.iter().flat_map(|work| &work.hexes);
            let on_its_way = coming.filter(|(hex, _)| path.contains(&Some(*hex)));
            return Err(match on_its_way.map(|(_, week)| *week).max() {
                Some(opens) => Refusal::RoadComing { hex, town, opens },
                None if gaps > 0 => Refusal::RoadOverGaps { hex, town, gaps },
                None => Refusal::RoadBuilt { hex, town },
            });
        }
        Ok(plan)
    }

    /// The ways as they will be when every road that is paid for is built, and `more` besides.
    pub fn ways_with(self, more: &[HexId]) -> Ways {
        let paved: Vec<HexId> = self.roads_to_come().chain(more.iter().copied()).collect();
        Ways::find(self.rules, self.realm, &paved)
    }

    /// Where this owner's goods could then go from a hex.
    pub fn reach_with(self, more: &[HexId], from: HexId) -> Vec<Way> {
        self.reach_by(&self.ways_with(more), Some(from)).into_vec()
    }

    pub(in crate::sim) fn check_road(
        self,
        from: HexId,
        to: Option<TownId>,
    ) -> Result<Quote, Refusal> {
        let plan = self.plan_road(from, to)?;
        Ok(Quote { weeks: Some(plan.weeks.into()), ..Quote::costing(plan.cost) })
    }
}

impl Sim<'_> {
    pub fn execute_road(&mut self, from: HexId, to: Option<TownId>) -> Result<(), Refusal> {
        let RoadPlan { to, hexes, cost, weeks, gaps } = self.view().plan_road(from, to)?;
        let now = self.realm.week;
        let pace = self.rules.haulage.weeks_a_hex;
        let hexes = hexes.into_iter().zip((1..).map(|done| now + Week(done * pace))).collect();
        self.realm.roadworks.push(Roadwork { by: self.domain.owner, from, to, hexes });
        self.book(Account::Building, -cost);
        let by = self.view().title().clone();
        self.proclaim(Affair::RoadBegun {
            by,
            hex: from,
            town: self.realm[to].name.clone(),
            weeks,
            cost,
            gaps,
        });
        Ok(())
    }
}

impl Campaign {
    pub(in crate::sim) fn build_roads(&mut self) {
        let now = self.realm.week;
        let mut paved = Vec::new();
        for work in &mut self.realm.roadworks {
            paved.extend(work.hexes.extract_if(.., |(_, done)| *done <= now));
        }
        for (hex, _) in paved {
            self.realm[hex].road = true;
            self.realm.forget_ways();
        }
        let finished: Vec<Roadwork> =
            self.realm.roadworks.extract_if(.., |work| work.hexes.is_empty()).collect();
        for work in finished {
            let by = self.realm[work.by].name.clone();
            let town = self.realm[work.to].name.clone();
            self.announce(&Affair::RoadOpened { by, hex: work.from, town });
        }
    }
}
