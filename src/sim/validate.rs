//! Checks a campaign once, on load, so that the engine can trust every id, key and number in it.

use std::collections::BTreeSet;

use super::{
    Campaign, Crew, Event, HexId, Job, Matter, Mine, MineId, Ore, Place, Site, Stage, Tally,
    Tunnel, TunnelId, View,
};
use crate::rules::{Catalog, Named, within};
use crate::units::{Feet, Name, Week, limits};

type Checked = Result<(), String>;

fn each<T>(
    what: &str,
    list: impl IntoIterator<Item = T>,
    mut check: impl FnMut(usize, T) -> Checked,
) -> Checked {
    let mut entries = list.into_iter().enumerate();
    entries.try_for_each(|(place, entry)| {
        check(place, entry).map_err(|why| format!("{what}[{place}]: {why}"))
    })
}

fn in_place(id: usize, place: usize) -> Checked {
    ensure(id == place, || {
        format!("its id is {id}, but ids must count up from 0 with none repeated")
    })
}

fn ensure(sound: bool, why: impl FnOnce() -> String) -> Checked {
    if sound { Ok(()) } else { Err(why()) }
}

fn distinct<'a>(what: &str, names: impl Iterator<Item = &'a Name>) -> Checked {
    let mut seen = BTreeSet::new();
    names.into_iter().try_for_each(|name| {
        ensure(seen.insert(Name::fold(name)), || format!("two {what} are named {name}"))
    })
}

fn tally<T: Copy + Default, U: Named>(
    what: &str,
    tally: &Tally<T>,
    catalog: &Catalog<U>,
) -> Checked {
    let mut seen = BTreeSet::new();
    tally.iter().try_for_each(|(key, _)| {
        ensure(seen.insert(key), || format!("{what} lists {key} twice"))?;
        catalog.require(key, what)
    })
}

fn depth(field: &str, feet: Feet) -> Checked {
    within(field, feet, Feet::ZERO..=limits::DEPTH)
}

impl Campaign {
    /// Validates a campaign just read, and works out the sums that a save leaves out.
    pub fn restore(&mut self) -> Checked {
        self.rules.validate().map_err(|why| format!("rules: {why}"))?;
        self.view().validate()?;
        self.validate_world()?;
        self.domain.ledger.recount();
        for mine in &mut self.domain.mines {
            mine.faces.iter_mut().for_each(|face| face.retrace(mine.depth));
        }
        Ok(())
    }

    fn validate_world(&self) -> Checked {
        let (view, world) = (self.view(), &self.world);
        within(
            "the number of world.lodes",
            world.lodes.len(),
            view.mines.len()..=view.mines.len(),
        )?;
        each("world.lodes", &world.lodes, |place, lode| {
            ensure(lode.buried.is_some() != view.mines[place].ore.is_some(), || {
                "either the lode is buried or its mine has ore, and not both".into()
            })?;
            lode.buried.map_or(Ok(()), |vein| {
                view.ore(vein.ore).and(within("heading", vein.heading, 0..=359))
            })
        })?;
        let mut seen = BTreeSet::new();
        each("world.layers", &world.layers, |_, layer| {
            view.hex(layer.hex)?;
            ensure(seen.insert((layer.hex, layer.layer)), || "it is listed twice".into())?;
            within("the number of unfound", layer.unfound.len(), 0..=limits::VEINS as usize)?;
            layer.unfound.iter().try_for_each(|(vein, _)| {
                view.ore(vein.ore).and(within("heading", vein.heading, 0..=359))
            })
        })?;
        let in_order = world.beyond.iter().map(|beyond| beyond.tunnel).is_sorted_by(|a, b| a < b);
        ensure(in_order, || "world.beyond must be in order of tunnel, with none repeated".into())?;
        each("world.beyond", &world.beyond, |_, beyond| {
            view.tunnel(beyond.tunnel).and(stages(&beyond.stages, 0))?;
            self.rules.tunnels.destinations.require(beyond.destination, "destination")
        })?;
        each("world.journal", &world.journal.entries, |_, (_, entry)| view.event(&entry.event))
    }
}

fn stages(stages: &[Stage], least: usize) -> Checked {
    within("the number of stages", stages.len(), least..=limits::STAGES as usize)?;
    stages.iter().try_for_each(|stage| within("total", stage.total, -100_000..=100_000))
}

impl View<'_> {
    fn validate(self) -> Checked {
        within("week", self.week, Week::ZERO..=Week(limits::LAST_WEEK))?;
        within("ledger.opening", self.ledger.opening, -limits::MONEY..=limits::MONEY)?;
        self.settings.validate().map_err(|why| format!("settings: {why}"))?;
        within("the number of hexes", self.hexes.len(), 0..=limits::HEXES)?;
        within("the number of mines", self.mines.len(), 0..=limits::MINES)?;
        within("the number of surveyors", self.surveyors.len(), 1..=limits::STAFF as usize)?;
        distinct("hexes", self.hexes.iter().map(|hex| &hex.label))?;
        distinct("mines", self.mines.iter().map(|mine| &mine.name))?;
        distinct("surveyors", self.surveyors.iter().map(|who| &who.name))?;
        each("hexes", &self.hexes, |place, hex| {
            in_place(hex.id.0, place).and(depth("deepest", hex.deepest))?;
            for survey in &hex.surveys {
                within("layer", survey.layer, 0..=limits::DEPTH.0)?;
                within("veins", survey.veins.unwrap_or(0).max(survey.found), 0..=limits::VEINS)?;
            }
            self.rules.terrains.require(hex.terrain, "terrain")
        })?;
        each("mines", &self.mines, |place, mine| {
            in_place(mine.id.0, place).and(self.validate_mine(mine))
        })?;
        each("tunnels", &self.underground.tunnels, |place, tunnel| {
            in_place(tunnel.id.0, place).and(self.validate_tunnel(tunnel))
        })?;
        each("digs", &self.underground.digs, |_, dig| {
            self.site(dig.site).and(self.crew(dig.crew))
        })?;
        each("surveyors", &self.surveyors, |_, who| {
            who.task.map_or(Ok(()), |task| self.job(task.job))
        })?;
        self.validate_works()?;
        self.validate_records()
    }

    fn validate_mine(self, mine: &Mine) -> Checked {
        self.hex(mine.hex).and(self.crew(mine.crew))?;
        depth("depth", mine.depth).and(depth("level_approach", mine.approach()))?;
        within("dug", mine.dug, Feet::ZERO..=mine.approach())?;
        mine.ore.map_or(Ok(()), |ore| self.ore(ore))?;
        mine.reports.iter().try_for_each(|(_, metal)| self.reported(*metal))?;
        let faces = if mine.ore.is_some() { 2 } else { 0 };
        within("the number of faces", mine.faces.len(), faces..=faces)?;
        for face in &mine.faces {
            face.barrier.map_or(Ok(()), |tunnel| self.tunnel(tunnel))?;
            face.legs().try_for_each(|leg| within("a heading", leg.0, 0..=359))?;
        }
        ensure(mine.gems.iter().all(|(value, count)| value.0 >= 100 && *count > 0), || {
            "each lot of gems needs a count, and a value of 1 gp or more".into()
        })?;
        within("wear", mine.shoring.wear, 0..=1000)?;
        mine.shoring
            .falls
            .iter()
            .filter_map(|fall| fall.face)
            .try_for_each(|face| self.face(mine.id, face))
    }

    fn validate_tunnel(self, tunnel: &Tunnel) -> Checked {
        self.face(tunnel.mine, tunnel.face).and(stages(&tunnel.stages, 1))?;
        within("modifier", tunnel.modifier, -50_000..=50_000)?;
        ensure(tunnel.after.is_none_or(|after| after < tunnel.id), || {
            "it must come after an earlier tunnel".into()
        })?;
        tunnel
            .destination
            .map_or(Ok(()), |key| self.rules.tunnels.destinations.require(key, "destination"))
    }

    fn validate_works(self) -> Checked {
        let metals = &self.rules.metals;
        tally("smelter", &self.works.smelters, &self.rules.smelters)?;
        tally("metal", &self.works.metal, metals).and(tally(
            "metal",
            &self.market.prices,
            metals,
        ))?;
        self.works
            .smelters
            .iter()
            .try_for_each(|(size, count)| within(&size, count, 0..=limits::SMELTERS))?;
        within("the number of cutters", self.works.cutters.len(), 0..=limits::STAFF as usize)?;
        each("works.cutters", self.works.cutters.iter().flatten(), |_, stone| {
            self.mine(stone.mine).and(within("done", stone.done, Default::default()..=stone.value))
        })?;
        each("market.deliveries", &self.market.deliveries, |_, it| {
            metals.require(it.metal, "metal")
        })
    }

    fn validate_records(self) -> Checked {
        within("the number of recurring sums", self.recurring.len(), 0..=limits::RECURRING)?;
        let numbers = self
            .inbox
            .items
            .iter()
            .map(|item| item.number)
            .chain([self.inbox.numbered.saturating_add(1)]);
        ensure(numbers.is_sorted_by(|a, b| a < b), || {
            "inbox: numbers must rise, and not pass `numbered`".into()
        })?;
        each("inbox.items", &self.inbox.items, |_, item| match item.matter {
            Matter::Encounter(ref meeting) => self.place(meeting.place),
            Matter::Breakthrough(tunnel) | Matter::Horror(tunnel) => self.tunnel(tunnel),
            Matter::Heat(hex) => self.hex(hex),
            Matter::Rot(mine) | Matter::Fall(mine) => self.mine(mine),
            Matter::Offer(offer) => self.rules.metals.require(offer.metal, "metal"),
        })?;
        let weeks = self.ledger.lines.iter().map(|line| line.week).chain([self.week]);
        ensure(weeks.is_sorted(), || {
            "ledger: lines must be in order of week, and none in the future".into()
        })?;
        each("journal", &self.journal.entries, |_, entry| self.event(&entry.event))
    }

    fn hex(self, id: HexId) -> Checked {
        ensure(id.0 < self.hexes.len(), || format!("there is no hex with the id {}", id.0))
    }

    fn mine(self, id: MineId) -> Checked {
        ensure(id.0 < self.mines.len(), || format!("there is no mine with the id {}", id.0))
    }

    fn face(self, mine: MineId, face: usize) -> Checked {
        self.mine(mine)?;
        ensure(face < self.domain[mine].faces.len(), || {
            format!("mine {} has no face {face}", mine.0)
        })
    }

    fn tunnel(self, id: TunnelId) -> Checked {
        ensure(id.0 < self.underground.tunnels.len(), || {
            format!("there is no tunnel with the id {}", id.0)
        })
    }

    fn crew(self, crew: Crew) -> Checked {
        within("teams", crew.teams, 0..=limits::TEAMS).and(within("carry", crew.carry, 0..=99))?;
        self.rules.crews.require(crew.kind, "kind of crew")
    }

    fn ore(self, ore: Ore) -> Checked {
        match ore {
            Ore::Metal(metal, _) => self.rules.metals.require(metal, "metal"),
            Ore::Gems(class) => self.rules.gems.classes.require(class, "class of gems"),
        }
    }

    fn reported(self, metal: crate::units::Key) -> Checked {
        if metal == crate::units::Key::GEMSTONE {
            Ok(())
        } else {
            self.rules.metals.require(metal, "metal")
        }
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
                self.hex(hex).and(within("layer", layer, 0..=limits::DEPTH.0))
            }
            Job::Opinion(mine) => self.mine(mine),
            Job::Explore(tunnel) => self.tunnel(tunnel),
        }
    }

    fn site(self, site: Site) -> Checked {
        match site {
            Site::Shaft { hex, to, .. } => self.hex(hex).and(depth("to", to)),
            Site::Clear { tunnel, stage } | Site::Shore { tunnel, stage } => {
                self.tunnel(tunnel)?;
                ensure(stage < self.domain[tunnel].stages.len(), || {
                    format!("{tunnel} has no stage {stage}")
                })
            }
        }
    }

    fn event(self, event: &Event) -> Checked {
        match *event {
            Event::Sent { job, .. } => self.job(job),
            Event::DigStaffed { site, .. } | Event::DigFinished { site } => self.site(site),
            Event::Arrived { destination, .. } => {
                self.rules.tunnels.destinations.require(destination, "destination")
            }
            _ => Ok(()),
        }?;
        event.place().map_or(Ok(()), |place| self.place(place))
    }
}
