//! Digging away from a vein: sinking shafts, and clearing and shoring tunnels.

use crate::rules::Condition;
use crate::sim::people::Payroll;
use crate::sim::{Crew, Dig, Event, HexId, Quote, Refusal, Sim, Site, TunnelId, View};
use crate::units::{Feet, Key, MinerWeeks, limits};

impl<'a> View<'a> {
    /// The place of the dig that an order about `site` would change.
    fn place_of_dig(self, site: Site) -> Option<usize> {
        self.underground.digs.iter().position(|dig| dig.site.is_same_work(site))
    }

    pub fn dig_at(self, site: Site) -> Option<&'a Dig> {
        self.domain.underground.digs.get(self.place_of_dig(site)?)
    }

    pub(in crate::sim) fn shaft_site(
        self,
        hex: HexId,
        to: Option<Feet>,
        teams: u32,
    ) -> Result<Site, Refusal> {
        let deepest = self.domain[hex].deepest;
        let next_layer = self.rules.survey.top_of(self.deepest_layer(hex) + 1);
        let fresh = Site::Shaft { hex, at: deepest, to: next_layer };
        let site = self.dig_at(fresh).map_or(fresh, |dig| dig.site);
        let Site::Shaft { at, to: planned, .. } = site else { return Ok(site) };
        if teams == 0 {
            return Ok(site);
        }
        let to = to.unwrap_or(planned);
        Refusal::past_depth(to)?;
        let deepest = deepest.max(at);
        if to <= deepest {
            return Err(Refusal::AlreadyDeeper { hex: self.realm[hex].label.clone(), deepest });
        }
        Ok(Site::Shaft { hex, at, to })
    }

    fn clearing_site(self, tunnel: TunnelId) -> Result<Site, Refusal> {
        self.check_way_to(tunnel)?;
        let stage = self.domain[tunnel].blocked_at().ok_or(Refusal::NothingToClear(tunnel))?;
        match self.domain[tunnel].horror_at() {
            Some(stage) => Err(Refusal::Horror { tunnel, stage }),
            None => Ok(Site::Clear { tunnel, stage }),
        }
    }

    pub(in crate::sim) fn shoring_site(self, tunnel: TunnelId) -> Result<Site, Refusal> {
        self.check_way_to(tunnel)?;
        let stages = self.domain[tunnel].stages.iter();
        let mut in_reach = stages.take_while(|stage| !stage.condition.is_blocked());
        match in_reach.position(|stage| stage.is_loose()) {
            Some(stage) => Ok(Site::Shore { tunnel, stage }),
            None => Err(Refusal::NothingToShore(tunnel)),
        }
    }

    fn staffed_sites(self, tunnel: TunnelId) -> impl Iterator<Item = Site> {
        let staffed = self.domain.underground.digs.iter().filter(|dig| dig.crew.is_wanted());
        staffed.map(|dig| dig.site).filter(move |site| site.tunnel() == Some(tunnel))
    }

    /// Teams can be called off a stage even when nobody can get at it.
    pub(in crate::sim) fn clearing_order(
        self,
        tunnel: TunnelId,
        teams: u32,
    ) -> Result<Site, Refusal> {
        match self.staffed_sites(tunnel).find(|site| matches!(site, Site::Clear { .. })) {
            Some(site) if teams == 0 => Ok(site),
            _ => self.clearing_site(tunnel),
        }
    }

    pub(in crate::sim) fn shoring_order(
        self,
        tunnel: TunnelId,
        teams: u32,
    ) -> Result<Site, Refusal> {
        match self.staffed_sites(tunnel).find(|site| matches!(site, Site::Shore { .. })) {
            Some(site) if teams == 0 => Ok(site),
            _ => self.shoring_site(tunnel),
        }
    }

    pub fn work_left(self, site: Site) -> MinerWeeks {
        let done = || self.dig_at(site).map_or(MinerWeeks::ZERO, |dig| dig.done);
        match site {
            Site::Shaft { hex, to, .. } if self.domain[hex].deepest >= to => MinerWeeks::ZERO,
            Site::Shaft { at, to, .. } => self.work_for(to - at),
            Site::Clear { .. } => self.rules.tunnels.clearing - done(),
            Site::Shore { .. } => self.rules.tunnels.shoring - done(),
        }
    }

    pub(in crate::sim) fn crew_kind_at(self, site: Site, kind: Option<Key>) -> Key {
        let present = self.dig_at(site).map(|dig| dig.crew.kind);
        kind.or(present).unwrap_or(self.usual_crew())
    }

    pub(in crate::sim) fn check_dig(
        self,
        site: Site,
        teams: u32,
        kind: Option<Key>,
    ) -> Result<Quote, Refusal> {
        Refusal::past("teams at one site", teams, limits::TEAMS)?;
        if teams == 0 && self.dig_at(site).is_none() {
            return Err(Refusal::NoDig);
        } else if teams > 0 {
            self.check_lease(self.hex_of_site(site))?;
        }
        Ok(self.quote_work(self.work_left(site), teams, self.crew_kind_at(site, kind)))
    }

    /// Whether teams can get at a site this week.
    pub(in crate::sim) fn can_dig(self, site: Site) -> bool {
        match site {
            Site::Shaft { hex, at, .. } => at < self.floor(hex) && self.may_dig(hex),
            Site::Clear { tunnel, .. } => self.clearing_site(tunnel) == Ok(site),
            Site::Shore { tunnel, .. } => self.shoring_site(tunnel) == Ok(site),
        }
    }

    /// The teams that will dig there this week, if they are paid.
    pub fn at_work_on(self, dig: &Dig) -> u32 {
        if self.can_dig(dig.site) {
            dig.crew.teams.min(self.realm.settings.teams_per_face)
        } else {
            0
        }
    }
}

impl Sim<'_> {
    pub fn execute_dig(&mut self, site: Site, teams: u32, kind: Option<Key>) {
        let place = self.view().place_of_dig(site);
        let kind = self.view().crew_kind_at(site, kind);
        let digs = &mut self.domain.underground.digs;
        match place {
            None => digs.push(Dig { site, crew: Crew::of(teams, kind), done: MinerWeeks::ZERO }),
            Some(place) if teams == 0 && digs[place].done == MinerWeeks::ZERO => {
                digs.remove(place);
            }
            Some(place) => {
                let dig = &mut digs[place];
                dig.site = site;
                dig.crew.set(teams);
                dig.crew.kind = kind;
            }
        }
        if let Site::Clear { tunnel, .. } = site
            && teams > 0
        {
            self.withdraw_tunnel(tunnel);
        }
        self.log(Event::DigStaffed { site, teams, kind });
    }

    pub fn work_digs(&mut self, payroll: &mut Payroll) {
        let mut place = 0;
        while place < self.domain.underground.digs.len() {
            if self.work_dig(place, payroll) {
                self.risk_loose_roof(self.site_at(place));
            }
            if self.is_dug(place) {
                let dig = self.domain.underground.digs.remove(place);
                self.finish_dig(dig.site);
            } else {
                place += 1;
            }
        }
    }

    fn site_at(&self, place: usize) -> Site {
        self.domain.underground.digs[place].site
    }

    fn is_dug(&self, place: usize) -> bool {
        self.view().work_left(self.site_at(place)) == MinerWeeks::ZERO
    }

    /// Returns whether anybody worked.
    fn work_dig(&mut self, place: usize, payroll: &mut Payroll) -> bool {
        let crew = self.domain.underground.digs[place].crew;
        let kind = &self.rules.crews[crew.kind];
        let mut worked = false;
        for _ in 0..crew.teams.min(self.realm.settings.teams_per_face) {
            let site = self.site_at(place);
            if self.is_dug(place) {
                break;
            }
            if !self.view().can_dig(site) {
                if let Site::Shaft { hex, .. } = site {
                    self.meet_heat(hex);
                }
                break;
            }
            if payroll.pay_team(self.domain.cash(), kind.wage, self.domain.policy.reserve) {
                worked = true;
                for _ in 0..self.domain.underground.digs[place].crew.put_in(kind.pace) {
                    self.dig_one(place);
                }
            }
        }
        worked
    }

    /// A stage is cleared from the one before it, which may come down on the work.
    fn risk_loose_roof(&mut self, site: Site) {
        if let Site::Clear { tunnel, stage } = site
            && let Some(before) = stage.checked_sub(1)
            && self.domain[tunnel].stages[before].is_loose()
        {
            self.dice.at_site(&self.domain[self.domain[tunnel].mine].name);
            self.risk_cave_in(tunnel, before, self.rules.tunnels.days_a_week);
        }
    }

    /// One miner-week.
    fn dig_one(&mut self, place: usize) {
        let Site::Shaft { hex, at, to } = self.site_at(place) else {
            self.domain.underground.digs[place].done += MinerWeeks(1);
            return;
        };
        let lowest = to.min(self.view().floor(hex)).max(at);
        let now = lowest.min(at + self.view().approach_feet());
        self.domain.underground.digs[place].site = Site::Shaft { hex, at: now, to };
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

    /// Something in the hex has got to `depth`, which may open a layer to surveyors.
    pub fn reach(&mut self, hex: HexId, depth: Feet) {
        if depth > self.domain[hex].deepest {
            self.deepen(hex, depth);
        }
    }

    #[cold]
    fn deepen(&mut self, hex: HexId, depth: Feet) {
        let before = self.view().deepest_layer(hex);
        self.domain[hex].deepest = depth.min(limits::DEPTH);
        let layer = self.view().deepest_layer(hex);
        if layer > before {
            self.log(Event::LayerReached { hex, layer });
        }
    }
}
