//! Checks a campaign once, on load, so that the engine can trust every id, key and number in it.

use std::collections::BTreeSet;

use crate::rules::{Catalog, Checked, Flaw, Named, fits, within};
use crate::sim::{
    Beyond, Campaign, Crew, Entry, Hex, HexId, Job, Layer, Matter, Mention, Mine, MineId, Ore,
    Place, Site, Stage, Tally, Tunnel, TunnelId, Vein, View,
};
use crate::units::{Feet, Key, Money, Name, Week, limits};

fn each<T>(
    what: &str,
    list: impl IntoIterator<Item = T>,
    mut check: impl FnMut(usize, T) -> Checked,
) -> Checked {
    for (place, entry) in list.into_iter().enumerate() {
        check(place, entry).map_err(|flaw| flaw.inside(format_args!("{what}[{place}]")))?;
    }
    Ok(())
}

fn in_place(id: usize, place: usize) -> Checked {
    if id == place { Ok(()) } else { Err(Flaw::IdOutOfPlace(id)) }
}

fn exists(what: &'static str, id: usize, count: usize) -> Checked {
    if id < count { Ok(()) } else { Err(Flaw::NoSuchId { what, id }) }
}

fn distinct<'a>(what: &'static str, names: impl Iterator<Item = &'a Name>) -> Checked {
    let mut seen = BTreeSet::new();
    for name in names {
        if !seen.insert(Name::fold(name)) {
            return Err(Flaw::NameTwice { what, name: name.clone() });
        }
    }
    Ok(())
}

fn tally<T: Copy + Default, U: Named>(
    what: &'static str,
    tally: &Tally<T>,
    catalog: &Catalog<U>,
) -> Checked {
    let mut seen = BTreeSet::new();
    for (key, _) in tally.iter() {
        if !seen.insert(key) {
            return Err(Flaw::KeyTwice(key).inside(what));
        }
        catalog.require(key, what)?;
    }
    Ok(())
}

fn depth(field: &str, feet: Feet) -> Checked {
    within(field, feet, Feet::ZERO..=limits::DEPTH)
}

fn stages(stages: &[Stage], least: usize) -> Checked {
    within("the number of stages", stages.len(), least..=limits::STAGES as usize)?;
    stages.iter().try_for_each(|stage| within("total", stage.total, -100_000..=100_000))
}

impl Campaign {
    pub(super) fn validate(&self) -> Checked {
        self.rules.validate().map_err(|flaw| flaw.inside("rules"))?;
        self.view().validate()?;
        self.validate_world()
    }

    fn validate_world(&self) -> Checked {
        let view = self.view();
        let world = &self.world;
        let mines = view.mines.len();
        within("the number of world.lodes", world.lodes.len(), mines..=mines)?;
        each("world.lodes", &world.lodes, |place, lode| {
            let in_one_place = lode.buried.is_some() != view.mines[place].ore.is_some();
            fits(in_one_place, "either the lode is buried or its mine has ore, and not both")?;
            lode.buried.map_or(Ok(()), |vein| view.vein(vein))
        })?;
        let mut seen = BTreeSet::new();
        each("world.layers", &world.layers, |_, layer| {
            view.validate_layer(layer)?;
            fits(seen.insert((layer.hex, layer.layer)), "it is listed twice")
        })?;
        let in_order = world.beyond.iter().map(|beyond| beyond.tunnel).is_sorted_by(|a, b| a < b);
        fits(in_order, "world.beyond must be in order of tunnel, with none repeated")?;
        each("world.beyond", &world.beyond, |_, beyond| view.validate_beyond(beyond))?;
        each("world.journal", &world.journal.entries, |_, secret| view.entry(&secret.entry))
    }
}

impl View<'_> {
    fn validate(self) -> Checked {
        within("week", self.week, Week::ZERO..=Week(limits::LAST_WEEK))?;
        within("ledger.opening", self.ledger.opening, -limits::MONEY..=limits::MONEY)?;
        self.settings.validate().map_err(|flaw| flaw.inside("settings"))?;
        within("the number of hexes", self.hexes.len(), 0..=limits::HEXES)?;
        within("the number of mines", self.mines.len(), 0..=limits::MINES)?;
        within("the number of surveyors", self.surveyors.len(), 1..=limits::STAFF as usize)?;
        distinct("hexes", self.hexes.iter().map(|hex| &hex.label))?;
        distinct("mines", self.mines.iter().map(|mine| &mine.name))?;
        distinct("surveyors", self.surveyors.iter().map(|who| &who.name))?;
        each("hexes", &self.hexes, |place, hex| {
            in_place(hex.id.0, place)?;
            self.validate_hex(hex)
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
        each("surveyors", &self.surveyors, |_, who| {
            who.task.map_or(Ok(()), |task| self.job(task.job))
        })?;
        self.validate_works()?;
        self.validate_inbox()?;
        self.validate_records()
    }

    fn validate_hex(self, hex: &Hex) -> Checked {
        depth("deepest", hex.deepest)?;
        for survey in &hex.surveys {
            within("layer", survey.layer, 0..=limits::DEPTH.0)?;
            within("veins", survey.veins.unwrap_or(0).max(survey.found), 0..=limits::VEINS)?;
        }
        self.rules.terrains.require(hex.terrain, "terrain")
    }

    fn validate_mine(self, mine: &Mine) -> Checked {
        self.hex(mine.hex)?;
        self.crew(mine.crew)?;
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

    fn validate_layer(self, layer: &Layer) -> Checked {
        self.hex(layer.hex)?;
        within("the number of unfound", layer.unfound.len(), 0..=limits::VEINS as usize)?;
        layer.unfound.iter().try_for_each(|deposit| self.vein(deposit.vein))
    }

    fn validate_beyond(self, beyond: &Beyond) -> Checked {
        self.tunnel(beyond.tunnel)?;
        stages(&beyond.stages, 0)?;
        self.destination(beyond.destination)
    }

    fn validate_works(self) -> Checked {
        let metals = &self.rules.metals;
        tally("smelter", &self.works.smelters, &self.rules.smelters)?;
        tally("metal", &self.works.metal, metals)?;
        tally("metal", &self.market.prices, metals)?;
        for (size, count) in self.works.smelters.iter() {
            within(&size, count, 0..=limits::SMELTERS)?;
        }
        within("the number of cutters", self.works.cutters.len(), 0..=limits::STAFF as usize)?;
        each("works.cutters", self.works.cutters.iter().flatten(), |_, stone| {
            self.mine(stone.mine)?;
            within("done", stone.done, Money::ZERO..=stone.value)
        })?;
        each("market.deliveries", &self.market.deliveries, |_, delivery| {
            metals.require(delivery.metal, "metal")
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
            item.matter.place().map_or(Ok(()), |place| self.place(place))
        })
    }

    fn validate_records(self) -> Checked {
        within("the number of recurring sums", self.sums().count(), 0..=limits::RECURRING)?;
        within("the length of recurring", self.recurring.len(), 0..=limits::SUMS_EVER)?;
        let weeks = self.ledger.lines.iter().map(|line| line.week);
        let in_order = weeks.chain([self.week]).is_sorted();
        fits(in_order, "ledger: lines must be in order of week, and none in the future")?;
        each("journal", &self.journal.entries, |_, entry| self.entry(entry))
    }

    fn entry(self, entry: &Entry) -> Checked {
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

    fn hex(self, id: HexId) -> Checked {
        exists("hex", id.0, self.hexes.len())
    }

    fn mine(self, id: MineId) -> Checked {
        exists("mine", id.0, self.mines.len())
    }

    fn tunnel(self, id: TunnelId) -> Checked {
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
        within("carry", crew.carry, 0..=99)?;
        self.rules.crews.require(crew.kind, "kind of crew")
    }

    fn ore(self, ore: Ore) -> Checked {
        match ore {
            Ore::Metal(metal, _) => self.rules.metals.require(metal, "metal"),
            Ore::Gems(class) => self.rules.gems.classes.require(class, "class of gems"),
        }
    }

    fn vein(self, vein: Vein) -> Checked {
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
