//! Digging away from a vein: sinking shafts, clearing and shoring tunnels, and the heat below.

use super::tick::Payroll;
use super::{
    Account, Cooling, Crew, Dig, Event, Heat, HexId, Matter, Quote, Refusal, Sim, Site, TunnelId,
    View,
};
use crate::rules::Condition;
use crate::units::{Feet, Key, MinerWeeks, limits};

impl View<'_> {
    /// The dig that an order about `site` would change. A hex has one shaft going at a time.
    pub fn dig_at(self, site: Site) -> Option<usize> {
        self.underground.digs.iter().position(|dig| match (dig.site, site) {
            (Site::Shaft { hex, .. }, Site::Shaft { hex: other, .. }) => hex == other,
            (dug, site) => dug == site,
        })
    }

    pub(super) fn shaft_site(
        self,
        hex: HexId,
        to: Option<Feet>,
        teams: u32,
    ) -> Result<Site, Refusal> {
        let (place, survey) = (&self.domain[hex], &self.rules.survey);
        let next_layer = survey.top_of(self.deepest_layer(hex) + 1);
        let fresh = Site::Shaft { hex, at: place.deepest, to: next_layer };
        let site = self.dig_at(fresh).map_or(fresh, |dig| self.underground.digs[dig].site);
        let Site::Shaft { at, to: planned, .. } = site else { return Ok(site) };
        let to = to.unwrap_or(planned);
        if teams == 0 {
            return Ok(site);
        }
        Refusal::past("depth in feet", to.0, limits::DEPTH.0)?;
        if to <= at.max(place.deepest) {
            return Err(Refusal::AlreadyDeeper {
                hex: place.label.clone(),
                deepest: at.max(place.deepest),
            });
        }
        Ok(Site::Shaft { hex, at, to })
    }

    pub(super) fn clearing_site(self, tunnel: TunnelId) -> Result<Site, Refusal> {
        self.check_way_to(tunnel)?;
        let stage = self.domain[tunnel].blocked_at().ok_or(Refusal::NothingToClear(tunnel))?;
        match self.domain[tunnel].horror_at() {
            Some(stage) => Err(Refusal::Horror { tunnel, stage }),
            None => Ok(Site::Clear { tunnel, stage }),
        }
    }

    pub(super) fn shoring_site(self, tunnel: TunnelId) -> Result<Site, Refusal> {
        self.check_way_to(tunnel)?;
        let mut in_reach =
            self.domain[tunnel].stages.iter().take_while(|it| !it.condition.is_blocked());
        let stage = in_reach.position(|stage| stage.is_loose());
        Ok(Site::Shore { tunnel, stage: stage.ok_or(Refusal::NothingToShore(tunnel))? })
    }

    /// Teams can be called off a stage even when nobody can get at it.
    fn called_off(self, tunnel: TunnelId, teams: u32, is_kind: fn(Site) -> bool) -> Option<Site> {
        let mut digs = self.underground.digs.iter().filter(|dig| teams == 0 && dig.crew.teams > 0);
        digs.find(|dig| dig.site.tunnel() == Some(tunnel) && is_kind(dig.site)).map(|dig| dig.site)
    }

    pub(super) fn clearing_order(self, tunnel: TunnelId, teams: u32) -> Result<Site, Refusal> {
        self.called_off(tunnel, teams, |site| matches!(site, Site::Clear { .. }))
            .map_or_else(|| self.clearing_site(tunnel), Ok)
    }

    pub(super) fn shoring_order(self, tunnel: TunnelId, teams: u32) -> Result<Site, Refusal> {
        self.called_off(tunnel, teams, |site| matches!(site, Site::Shore { .. }))
            .map_or_else(|| self.shoring_site(tunnel), Ok)
    }

    pub fn work_left(self, site: Site) -> MinerWeeks {
        let done = self.dig_at(site).map(|dig| self.underground.digs[dig].done).unwrap_or_default();
        match site {
            Site::Shaft { hex, to, .. } if self.domain[hex].deepest >= to => MinerWeeks::ZERO,
            Site::Shaft { at, to, .. } => self.work_for(to - at),
            Site::Clear { .. } => self.rules.tunnels.clearing - done,
            Site::Shore { .. } => self.rules.tunnels.shoring - done,
        }
    }

    fn crew_kind_at(self, site: Site, kind: Option<Key>) -> Key {
        let present = self.dig_at(site).map(|dig| self.underground.digs[dig].crew.kind);
        kind.or(present).unwrap_or(self.rules.crews.usual().name)
    }

    pub(super) fn check_dig(
        self,
        site: Site,
        teams: u32,
        kind: Option<Key>,
    ) -> Result<Quote, Refusal> {
        Refusal::past("teams at one site", teams, limits::TEAMS)?;
        if teams == 0 && self.dig_at(site).is_none() {
            return Err(Refusal::NoDig);
        }
        Ok(self.quote_work(self.work_left(site), teams, self.crew_kind_at(site, kind)))
    }

    /// Whether teams can get at a site this week.
    pub fn can_dig(self, site: Site) -> bool {
        match site {
            Site::Shaft { hex, at, .. } => at < self.floor(hex),
            Site::Clear { tunnel, .. } => self.clearing_site(tunnel) == Ok(site),
            Site::Shore { tunnel, .. } => self.shoring_site(tunnel) == Ok(site),
        }
    }

    pub(super) fn check_cool(self, hex: HexId) -> Result<Quote, Refusal> {
        if self.domain[hex].heat == Heat::DealtWith {
            Err(Refusal::AlreadyCool(self.domain[hex].label.clone()))
        } else if self.settings.heat == Cooling::Judge {
            Err(Refusal::HouseRuleOff("heat=pay; without it, the judge rules on heat"))
        } else {
            Ok(Quote::costing(self.rules.heat.cooling))
        }
    }
}

impl Sim<'_> {
    pub(super) fn execute_dig(&mut self, site: Site, teams: u32, kind: Option<Key>) {
        let (place, kind) = (self.view().dig_at(site), self.view().crew_kind_at(site, kind));
        let digs = &mut self.domain.underground.digs;
        match place {
            Some(dig) if teams == 0 && digs[dig].done == MinerWeeks::ZERO => drop(digs.remove(dig)),
            Some(dig) => {
                digs[dig] = Dig { site, crew: Crew { teams, kind, ..digs[dig].crew }, ..digs[dig] }
            }
            None => digs.push(Dig { site, crew: Crew::of(teams, kind), done: MinerWeeks::ZERO }),
        }
        if let (Site::Clear { tunnel, .. }, 1..) = (site, teams) {
            self.withdraw_tunnel(tunnel);
        }
        self.log(Event::DigStaffed { site, teams, kind });
    }

    pub(super) fn work_digs(&mut self, payroll: &mut Payroll) {
        let mut index = 0;
        while index < self.domain.underground.digs.len() {
            if self.work_dig(index, payroll) {
                let site = self.domain.underground.digs.remove(index).site;
                self.finish_dig(site);
            } else {
                index += 1;
            }
        }
    }

    /// Returns whether the dig is finished.
    fn work_dig(&mut self, index: usize, payroll: &mut Payroll) -> bool {
        let Dig { site, crew, .. } = self.domain.underground.digs[index];
        let (kind, mut worked) = (&self.rules.crews[crew.kind], false);
        let finished = |sim: &Self| {
            sim.view().work_left(sim.domain.underground.digs[index].site) == MinerWeeks::ZERO
        };
        for _ in 0..crew.teams.min(self.domain.settings.teams_per_face) {
            if finished(self) {
                break;
            } else if !self.view().can_dig(self.domain.underground.digs[index].site) {
                if let Site::Shaft { hex, .. } = site {
                    self.meet_heat(hex);
                }
                break;
            } else if !self.pay_team(payroll, kind.wage, self.domain.policy.reserve) {
                payroll.unpaid_teams += 1;
                continue;
            }
            worked = true;
            let crew = &mut self.domain.underground.digs[index].crew;
            let effort = crew.carry + kind.pace;
            crew.carry = effort % 100;
            (0..effort / 100).for_each(|_| self.dig_one(index));
        }
        if let (true, Site::Clear { tunnel, stage: stage @ 1.. }) = (worked, site)
            && self.domain[tunnel].stages[stage - 1].is_loose()
        {
            self.risk_cave_in(tunnel, stage - 1, self.rules.tunnels.days_a_week);
        }
        finished(self)
    }

    fn dig_one(&mut self, index: usize) {
        let dig = self.domain.underground.digs[index];
        let Site::Shaft { hex, at, to } = dig.site else {
            return self.domain.underground.digs[index].done += MinerWeeks(1);
        };
        let now =
            (at + self.domain.settings.approach_feet).min(to).min(self.view().floor(hex)).max(at);
        self.domain.underground.digs[index].site = Site::Shaft { hex, at: now, to };
        self.domain[hex].sunk += now - at;
        self.reach(hex, now);
    }

    fn finish_dig(&mut self, site: Site) {
        match site {
            Site::Shaft { .. } => {}
            Site::Clear { tunnel, stage } => {
                self.set_condition(tunnel, stage, Condition::Crumbling)
            }
            Site::Shore { tunnel, stage } => self.domain[tunnel].stages[stage].shored = true,
        }
        self.log(Event::DigFinished { site });
    }

    pub(super) fn meet_heat(&mut self, hex: HexId) {
        if self.domain[hex].heat == Heat::Unmet {
            self.domain[hex].heat = Heat::Met;
            self.log(Event::TooHot { hex });
            self.post(Matter::Heat(hex), None);
        }
    }

    pub(super) fn execute_cool(&mut self, hex: HexId) {
        self.book(Account::Building, -self.rules.heat.cooling);
        self.cool(hex);
    }

    pub(super) fn cool(&mut self, hex: HexId) {
        self.domain[hex].heat = Heat::DealtWith;
        self.withdraw(|matter| *matter == Matter::Heat(hex));
        self.log(Event::Cooled { hex });
    }
}
