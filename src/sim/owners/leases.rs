//! Only a hex's holder may dig there, and only for as long as they do.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::dice::Roller;
use crate::sim::{
    Affair, Campaign, Domain, Event, HexId, Job, Lease, Mine, MineId, OwnerId, Part, Realm,
    Refusal, Sim, Site, View,
};
use crate::units::{Money, Week};

impl Domain {
    pub fn hex_of_site(&self, site: Site) -> HexId {
        match site {
            Site::Shaft { hex, .. } => hex,
            Site::Clear { tunnel, .. } | Site::Shore { tunnel, .. } => self[self[tunnel].mine].hex,
        }
    }

    /// The teams ordered to each hex that has any, or has workings.
    fn teams_by_hex(&self) -> BTreeMap<HexId, u32> {
        let mines = self.mines.iter().filter(|it| it.is_a_working() || it.crew.is_wanted());
        let mines = mines.map(|mine| (mine.hex, mine.crew));
        let digs = self.underground.digs.iter().map(|dig| (self.hex_of_site(dig.site), dig.crew));
        let mut teams = BTreeMap::new();
        for (hex, crew) in mines.chain(digs) {
            *teams.entry(hex).or_default() += crew.asked();
        }
        teams
    }

    pub fn hex_of_job(&self, job: Job) -> HexId {
        match job {
            Job::Survey { hex, .. } => hex,
            Job::Opinion(mine) => self[mine].hex,
            Job::Explore(tunnel) => self[self[tunnel].mine].hex,
        }
    }
}

impl Realm {
    /// Whether an owner holds a hex next to this one.
    pub(super) fn borders(&self, hex: HexId, owner: OwnerId) -> bool {
        let mut held = self.hexes.iter().filter(|other| other.holder() == Some(owner));
        held.any(|other| other.at.distance_to(self[hex].at) == 1)
    }
}

impl View<'_> {
    #[inline]
    pub fn may_dig(self, hex: HexId) -> bool {
        !self.has_leases() || self.realm[hex].holder() == Some(self.owner)
    }

    /// Anyone may look at the surface of a free hex.
    pub fn may_survey(self, hex: HexId, layer: u32) -> bool {
        self.may_dig(hex) || (layer == 0 && self.realm[hex].lease.is_none())
    }

    pub(in crate::sim) fn check_lease(self, hex: HexId) -> Result<(), Refusal> {
        if self.may_dig(hex) {
            return Ok(());
        }
        let label = self.realm[hex].label.clone();
        Err(match self.realm[hex].holder() {
            Some(holder) => Refusal::Leased { hex: label, holder: self.realm[holder].name.clone() },
            None => Refusal::NoLease { hex: label, reserve: self.reserve_on(hex) },
        })
    }

    pub(in crate::sim) fn check_ground_for(self, job: Job) -> Result<(), Refusal> {
        let layer = match job {
            Job::Survey { layer, .. } => layer,
            Job::Opinion(mine) => self.rules.survey.layer_at(self.domain[mine].depth),
            Job::Explore(_) => 1,
        };
        let hex = self.hex_of_job(job);
        if self.may_survey(hex, layer) { Ok(()) } else { self.check_lease(hex) }
    }

    /// The week that this owner's lease of a hex will lapse in, if nobody works there.
    pub fn lease_lapses(self, hex: HexId) -> Option<Week> {
        let lease = self.realm[hex].lease.filter(|lease| lease.holder == self.owner)?;
        Some(lease.since.max(self.domain[hex].worked) + Week(self.rules.leases.idle_weeks))
    }

    /// The hexes that this owner holds.
    pub fn leases(self) -> impl Iterator<Item = HexId> {
        let held = self.realm.hexes.iter().filter(move |hex| hex.holder() == Some(self.owner));
        held.map(|hex| hex.id)
    }
}

impl Mine {
    /// Ground has been broken on it by this owner, and there is more to win.
    pub(in crate::sim) fn is_a_working(&self) -> bool {
        self.is_begun() && !self.is_over()
    }
}

impl Sim<'_> {
    /// Wages paid in a hex this week, or a surveyor's work there, keep its lease.
    pub fn note_ground_worked(&mut self) {
        let view = self.view();
        let mines = view.mines.iter().filter(|mine| mine.last_week.wages > Money::ZERO);
        let digs = view.underground.digs.iter().filter(|dig| view.at_work_on(dig) > 0);
        let digs = digs.filter(|dig| view.cash() >= view.rules.crews[dig.crew.kind].wage);
        let tasks = view.surveyors.iter().filter_map(|who| who.task);
        let mut hexes: Vec<HexId> = mines.map(|mine| mine.hex).collect();
        hexes.extend(digs.map(|dig| view.hex_of_site(dig.site)));
        hexes.extend(tasks.map(|task| view.hex_of_job(task.job)));
        hexes.retain(|hex| view.may_dig(*hex));
        for hex in hexes {
            self.domain[hex].worked = self.realm.week;
        }
    }

    pub fn recall_trespassers(&mut self) {
        for place in 0..self.domain.surveyors.len() {
            let Some(task) = self.domain.surveyors[place].task else { continue };
            if self.view().check_ground_for(task.job).is_err() {
                self.domain.surveyors[place].task = None;
                self.log(Event::Recalled { who: self.domain.surveyors[place].name.clone() });
            }
        }
    }

    fn leave(&mut self, hex: HexId) {
        for mine in self.domain.mines.iter_mut().filter(|mine| mine.hex == hex) {
            mine.crew.set(0);
        }
        let mut digs = std::mem::take(&mut self.domain.underground.digs);
        digs.retain(|dig| self.domain.hex_of_site(dig.site) != hex);
        self.domain.underground.digs = digs;
    }
}

impl Campaign {
    /// With no lease, the hex is free.
    pub(in crate::sim) fn grant_lease(
        &mut self,
        hex: HexId,
        lease: Option<Lease>,
        dice: &mut Roller,
    ) {
        self.realm[hex].lease = lease;
        self.realm[hex].premium = Money::ZERO;
        for place in 0..self.domains.len() {
            self.sim(place, dice).recall_trespassers();
        }
    }

    pub(in crate::sim) fn lapse_idle_leases(&mut self, dice: &mut Roller) {
        for place in 0..self.domains.len() {
            let view = self.view_at(place);
            let is_idle = |hex: &HexId| view.lease_lapses(*hex) <= Some(view.realm.week);
            let idle: Vec<HexId> = view.leases().filter(is_idle).collect();
            for hex in idle {
                let holder = self.view_at(place).title().clone();
                self.announce(&Affair::LeaseLapsed { holder, hex, part: Part::Bystander });
                self.sim(place, dice).leave(hex);
                self.grant_lease(hex, None, dice);
            }
        }
    }

    /// What others dug in a hex goes with the ground: their mines, and the depth that they reached.
    pub(super) fn hand_on_workings(&mut self, hex: HexId, heir: usize, dice: &mut Roller) {
        let to = self.domains[heir].owner;
        for place in (0..self.domains.len()).filter(|place| *place != heir) {
            self.sim(place, dice).leave(hex);
            let there =
                self.domains[place].mines.iter().filter(|it| it.hex == hex && it.is_a_working());
            for mine in there.map(|mine| mine.id).collect::<Vec<MineId>>() {
                // An heir who has all the mines that anyone may have does without.
                self.transfer(place, mine, to, Money::ZERO, dice).ok();
            }
            let deepest = self.domains[place][hex].deepest;
            self.sim(heir, dice).reach(hex, deepest);
        }
    }

    /// When leases come in, each free hex goes to whoever has most teams there, and then to the
    /// first who has workings.
    pub(in crate::sim) fn lease_all_workings(&mut self, dice: &mut Roller) {
        let since = self.realm.week;
        let mut claims = Vec::new();
        for domain in &self.domains {
            let worked = domain.teams_by_hex().into_iter();
            claims.extend(worked.map(|(hex, teams)| (hex, teams, domain.owner)));
        }
        claims.sort_by_key(|&(hex, teams, _)| (hex, Reverse(teams)));
        for (hex, _, holder) in claims {
            if self.realm[hex].lease.is_none() {
                self.announce_holder(hex, Some(holder), dice);
                self.realm[hex].lease = Some(Lease { holder, price: Money::ZERO, since });
            }
        }
        for place in 0..self.domains.len() {
            let mut sim = self.sim(place, dice);
            // No lease lapses for the time that none was needed.
            for hex in sim.view().leases().collect::<Vec<HexId>>() {
                sim.domain[hex].worked = since;
            }
            sim.recall_trespassers();
        }
    }

    /// A seller who has nothing left in a hex has no more need of its lease.
    pub(in crate::sim) fn pass_lease_with_mine(
        &mut self,
        seller: usize,
        hex: HexId,
        buyer: usize,
        dice: &mut Roller,
    ) {
        let view = self.view_at(seller);
        let stays = view.mines.iter().any(|mine| mine.hex == hex && mine.is_a_working());
        if view.has_leases() && view.may_dig(hex) && !stays {
            let holder = self.domains[buyer].owner;
            self.announce_holder(hex, Some(holder), dice);
            self.realm[hex].lease =
                Some(Lease { holder, price: Money::ZERO, since: self.realm.week });
        }
    }
}
