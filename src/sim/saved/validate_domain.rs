//! Checks one owner's domain, against the realm and the rules.

use super::validate::{depth, distinct, each, exists, in_place, tally};
use crate::rules::{Checked, Flaw, fits, within};
use crate::sim::{
    Beyond, Crew, Entry, Ground, HexId, Job, Matter, Mention, Mine, MineId, Note, Ore, Place, Site,
    Stage, Tale, Tunnel, TunnelId, Vein, View,
};
use crate::units::{Feet, Key, Money, limits};

fn stages(stages: &[Stage], least: usize) -> Checked {
    within("the number of stages", stages.len(), least..=limits::STAGES as usize)?;
    stages.iter().try_for_each(|stage| within("total", stage.total, -100_000..=100_000))
}

fn validate_ground(ground: &Ground) -> Checked {
    depth("deepest", ground.deepest)?;
    for survey in &ground.surveys {
        within("layer", survey.layer, 0..=limits::DEPTH.0)?;
        within("veins", survey.veins.unwrap_or(0).max(survey.found), 0..=limits::VEINS)?;
    }
    Ok(())
}

impl View<'_> {
    pub(super) fn validate(self) -> Checked {
        within("ledger.opening", self.ledger.opening, -limits::MONEY..=limits::MONEY)?;
        within("the number of mines", self.mines.len(), 0..=limits::MINES)?;
        within("the number of surveyors", self.surveyors.len(), 1..=limits::STAFF as usize)?;
        distinct("mines", self.listed_mines().map(|mine| &mine.name))?;
        distinct("surveyors", self.surveyors.iter().map(|who| &who.name))?;
        each("ground", self.ground.touched(), |_, (hex, ground)| {
            self.hex(hex)?;
            validate_ground(ground)
        })?;
        each("mines", &self.mines, |place, mine| {
            in_place(mine.id.0, place)?;
            self.validate_mine(mine)
        })?;
        each("tunnels", &self.underground.tunnels, |place, tunnel| {
            in_place(tunnel.id.0, place)?;
            self.validate_tunnel(tunnel)
        })?;
        each("digs", &self.underground.digs, |_, dig| {
            self.site(dig.site)?;
            self.crew(dig.crew)
        })?;
        each("sinkings", &self.underground.sinkings, |_, sinking| {
            within("to", sinking.to, Feet(1)..=limits::DEPTH)?;
            self.hex(sinking.hex)
        })?;
        each("surveyors", &self.surveyors, |_, who| {
            who.task.map_or(Ok(()), |task| self.job(task.job))
        })?;
        self.validate_works()?;
        self.validate_company()?;
        self.validate_holdings()?;
        self.validate_inbox()?;
        self.validate_notes(&self.domain.notes)?;
        self.validate_records()
    }

    fn validate_mine(self, mine: &Mine) -> Checked {
        self.hex(mine.hex)?;
        self.crew(mine.crew)?;
        if let Some(holder) = mine.taken_by {
            exists("owner", holder.0, self.realm.owners.len())?;
        }
        depth("depth", mine.depth)?;
        depth("level_approach", mine.approach())?;
        within("dug", mine.dug, Feet::ZERO..=mine.approach())?;
        for ore in mine.ore.into_iter().chain(mine.revealed.map(|revealed| revealed.ore)) {
            self.ore(ore)?;
        }
        for report in mine.reports.iter().filter(|report| report.metal != Key::GEMSTONE) {
            self.rules.metals.require(report.metal, "metal")?;
        }
        let faces = if mine.ore.is_some() { 2 } else { 0 };
        within("the number of faces", mine.faces.len(), faces..=faces)?;
        for face in &mine.faces {
            if let Some(tunnel) = face.barrier {
                self.tunnel(tunnel)?;
            }
            face.legs().try_for_each(|leg| within("a heading", leg.heading, 0..=359))?;
        }
        for parcel in &mine.gems {
            let sound = parcel.value >= Money::gp(1) && parcel.count > 0;
            fits(sound, "each lot of gems needs a count, and a value of 1 gp or more")?;
        }
        within("wear", mine.shoring.wear, 0..=1000)?;
        for face in mine.shoring.falls.iter().filter_map(|fall| fall.face) {
            self.face(mine.id, face)?;
        }
        Ok(())
    }

    fn validate_tunnel(self, tunnel: &Tunnel) -> Checked {
        self.face(tunnel.mine, tunnel.face)?;
        stages(&tunnel.stages, 1)?;
        within("modifier", tunnel.modifier, -50_000..=50_000)?;
        let follows_earlier = tunnel.after.is_none_or(|after| after < tunnel.id);
        fits(follows_earlier, "it must come after an earlier tunnel")?;
        tunnel.destination.map_or(Ok(()), |key| self.destination(key))
    }

    pub(super) fn validate_beyond(self, beyond: &Beyond) -> Checked {
        self.tunnel(beyond.tunnel)?;
        stages(&beyond.stages, 0)?;
        self.destination(beyond.destination)
    }

    fn validate_works(self) -> Checked {
        let metals = &self.rules.metals;
        tally("smelter", &self.works.smelters, &self.rules.smelters)?;
        tally("metal", &self.works.metal, metals)?;
        for (size, count) in self.works.smelters.iter() {
            within(&size, count, 0..=limits::SMELTERS)?;
        }
        within("the number of cutters", self.works.cutters.len(), 0..=limits::STAFF as usize)?;
        each("works.cutters", self.works.cutters.iter().flatten(), |_, stone| {
            self.mine(stone.mine)?;
            within("done", stone.done, Money::ZERO..=stone.value)
        })?;
        each("works.origins", &self.works.origins, |_, origin| {
            self.mine(origin.mine)?;
            metals.require(origin.metal, "metal")
        })?;
        each("market.deliveries", &self.market.deliveries, |_, delivery| {
            metals.require(delivery.metal, "metal")
        })
    }

    fn validate_company(self) -> Checked {
        within("the number of stakes", self.stakes.len(), 0..=limits::STAKES_EVER)?;
        let in_order = self.stakes.iter().map(|stake| stake.since).is_sorted();
        fits(in_order, "stakes must be in order of week")?;
        each("stakes", &self.stakes, |_, stake| {
            within("shares", stake.shares, 0..=limits::SHARES)
        })?;
        within("the number of loans", self.loans.len(), 0..=limits::LOANS)?;
        each("loans", &self.loans, |_, loan| {
            within("balance", loan.balance, Money::ZERO..=limits::MONEY)?;
            within("weekly_balances", loan.weekly_balances, Money::ZERO..=Money(i64::MAX))
        })
    }

    fn validate_inbox(self) -> Checked {
        let numbers = self.inbox.items.iter().map(|item| item.number);
        let next = self.inbox.numbered.saturating_add(1);
        let rising = numbers.chain([next]).is_sorted_by(|a, b| a < b);
        fits(rising, "inbox: numbers must rise, and not pass `numbered`")?;
        each("inbox.items", &self.inbox.items, |_, item| {
            if let Matter::Offer(offer) = item.matter {
                self.rules.metals.require(offer.metal, "metal")?;
            }
            if let Matter::Commissions(offers) = &item.matter {
                each("commissions", offers, |_, offer| {
                    within("deposit", offer.deposit, Money::ZERO..=limits::MONEY)?;
                    within("bonus", offer.bonus, Money::ZERO..=limits::MONEY)?;
                    self.rules.metals.require(offer.metal, "metal")
                })?;
            }
            if let Matter::Charters(lots) = &item.matter {
                each("lots", lots, |_, lot| {
                    within("price", lot.price, -limits::MONEY..=limits::MONEY)
                })?;
            }
            if let Matter::Story(tale) = item.matter {
                self.tale(tale)?;
            }
            item.matter.place().map_or(Ok(()), |place| self.place(place))
        })?;
        each("tales.coming", &self.tales.coming, |_, (_, tale)| self.tale(*tale))
    }

    pub(super) fn validate_notes(self, notes: &[Note]) -> Checked {
        each("notes", notes, |_, note| self.place(note.on))
    }

    fn tale(self, tale: Tale) -> Checked {
        self.story(tale.story).ok_or(Flaw::NoSuchKey { what: "story", key: tale.story })?;
        within("stake", tale.stake, Money::ZERO..=limits::MONEY)?;
        tale.rival.map_or(Ok(()), |rival| exists("owner", rival.0, self.realm.owners.len()))?;
        self.place(tale.place)
    }

    fn validate_records(self) -> Checked {
        within("the number of recurring sums", self.sums().count(), 0..=limits::RECURRING)?;
        within("the length of recurring", self.recurring.len(), 0..=limits::SUMS_EVER)?;
        let weeks = self.ledger.lines.iter().map(|line| line.week);
        let in_order = weeks.chain([self.realm.week]).is_sorted();
        fits(in_order, "ledger: lines must be in order of week, and none in the future")?;
        let in_order = self.ledger.closings.iter().map(|closing| closing.week).is_sorted();
        fits(in_order, "ledger: closings must be in order of week")?;
        each("ledger.closings", &self.ledger.closings, |_, closing| {
            closing.mines.iter().try_for_each(|(mine, _)| self.mine(*mine))
        })?;
        each("journal", &self.journal.entries, |_, entry| self.entry(entry))
    }

    pub(super) fn entry(self, entry: &Entry) -> Checked {
        match entry.event.mention() {
            Mention::Nothing => Ok(()),
            Mention::Place(place) => self.place(place),
            Mention::Job(job) => self.job(job),
            Mention::Site(site) => self.site(site),
            Mention::End(tunnel, destination) => {
                self.destination(destination)?;
                self.tunnel(tunnel)
            }
        }
    }

    pub(super) fn hex(self, id: HexId) -> Checked {
        exists("hex", id.0, self.realm.hexes.ever().len())
    }

    fn mine(self, id: MineId) -> Checked {
        exists("mine", id.0, self.mines.len())
    }

    pub(super) fn tunnel(self, id: TunnelId) -> Checked {
        exists("tunnel", id.0, self.underground.tunnels.len())
    }

    fn face(self, mine: MineId, face: usize) -> Checked {
        self.mine(mine)?;
        if face < self.domain[mine].faces.len() {
            return Ok(());
        }
        Err(Flaw::NoSuchPart { whole: format!("mine {}", mine.0), part: "face", number: face })
    }

    fn stage(self, tunnel: TunnelId, stage: usize) -> Checked {
        self.tunnel(tunnel)?;
        if stage < self.domain[tunnel].stages.len() {
            return Ok(());
        }
        Err(Flaw::NoSuchPart { whole: tunnel.to_string(), part: "stage", number: stage })
    }

    fn destination(self, key: Key) -> Checked {
        self.rules.tunnels.destinations.require(key, "destination")
    }

    fn crew(self, crew: Crew) -> Checked {
        within("teams", crew.teams, 0..=limits::TEAMS)?;
        within("the teams wished for", crew.wish.asked(0), 0..=limits::TEAMS)?;
        within("carry", crew.carry, 0..=99)?;
        self.rules.crews.require(crew.kind, "kind of crew")
    }

    fn ore(self, ore: Ore) -> Checked {
        match ore {
            Ore::Metal(metal, _) => self.rules.metals.require(metal, "metal"),
            Ore::Gems(class) => self.rules.gems.classes.require(class, "class of gems"),
        }
    }

    pub(super) fn vein(self, vein: Vein) -> Checked {
        self.ore(vein.ore)?;
        within("heading", vein.heading, 0..=359)
    }

    fn place(self, place: Place) -> Checked {
        match place {
            Place::Hex(hex) => self.hex(hex),
            Place::Mine(mine) => self.mine(mine),
            Place::Tunnel(tunnel) => self.tunnel(tunnel),
        }
    }

    fn job(self, job: Job) -> Checked {
        match job {
            Job::Survey { hex, layer } => {
                self.hex(hex)?;
                within("layer", layer, 0..=limits::DEPTH.0)
            }
            Job::Opinion(mine) => self.mine(mine),
            Job::Explore(tunnel) => self.tunnel(tunnel),
        }
    }

    fn site(self, site: Site) -> Checked {
        match site {
            Site::Shaft { hex, to, .. } => {
                self.hex(hex)?;
                depth("to", to)
            }
            Site::Clear { tunnel, stage } | Site::Shore { tunnel, stage } => {
                self.stage(tunnel, stage)
            }
        }
    }
}
