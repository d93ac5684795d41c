//! Mending the map: relabelling and removing hexes, and moving and removing mines.
//!
//! What is removed keeps its id, so that the journals and the books can still speak of it.

use std::mem::replace;

use super::{Change, GONE, Readers, Ruled};
use crate::dice::Roller;
use crate::sim::{
    Campaign, Domain, Exit, Grid, HexId, Job, MineId, Place, Refusal, Sim, Site, TunnelId, VeinId,
};
use crate::units::{MinerWeeks, Name, Stone};

impl Sim<'_> {
    /// It moves to the place that its new label gives, if that gives one.
    pub(super) fn relabel_hex(&mut self, id: HexId, label: &Name) -> Ruled {
        if self.realm.hexes.labelled(label).is_some_and(|other| other.id != id) {
            return Err(Refusal::NameTaken(label.clone()));
        }
        let old = self.realm[id].label.clone();
        let place = Grid::of_label(label);
        let keeps_place = place.is_none() && self.realm[id].has_own_place();
        if let Some(place) = place {
            self.place_hex(id, place)?;
        }
        self.realm.hexes.relabel(id, label.clone());
        self.realm[id].placed = keeps_place;
        self.realm.forget_ways();
        self.log_edit(Readers::Players, "a hex's label", Change::of(old, label));
        Ok(())
    }

    /// Calls off all work at the places that `is_lost` picks, and drops all that waits on them.
    fn abandon(&mut self, is_lost: impl Fn(Place) -> bool) {
        let Domain { surveyors, underground, inbox, tales, notes, .. } = &mut *self.domain;
        for surveyor in surveyors {
            surveyor.task.take_if(|task| is_lost(place_of_job(task.job)));
        }
        underground.digs.retain(|dig| !is_lost(place_of_site(dig.site)));
        underground.sinkings.retain(|sinking| !is_lost(Place::Hex(sinking.hex)));
        underground.ways.retain(|way| {
            let comes_out_there =
                matches!(way.exit, Exit::Surface(hex) if is_lost(Place::Hex(hex)));
            !comes_out_there && !is_lost(Place::Tunnel(way.tunnel))
        });
        let kept = inbox.items.iter().filter(|item| !item.matter.place().is_some_and(&is_lost));
        inbox.items = kept.cloned().collect();
        tales.coming.retain(|(_, tale)| !is_lost(tale.place));
        notes.retain(|note| !is_lost(note.on));
        self.behind().notes.retain(|note| !is_lost(note.on));
    }

    fn strike_off(&mut self, id: MineId) {
        let off_it = self.domain.underground.tunnels.iter().filter(|tunnel| tunnel.mine == id);
        let tunnels: Vec<TunnelId> = off_it.map(|tunnel| tunnel.id).collect();
        self.abandon(|place| match place {
            Place::Hex(_) => false,
            Place::Mine(mine) => mine == id,
            Place::Tunnel(tunnel) => tunnels.contains(&tunnel),
        });
        for tunnel in tunnels {
            self.domain[tunnel].walled = true;
        }
        self.domain.works.origins.retain(|origin| origin.mine != id);

        let mine = &mut self.domain[id];
        mine.removed = true;
        mine.spent = true;
        mine.taken_by = None;
        mine.halt = None;
        mine.crew.set(0);
        mine.stock = Stone::ZERO;
        mine.gems.clear();
        mine.shoring = Default::default();
        let subject = format!("mine {}", mine.name);
        self.log_edit(Readers::Players, subject, Change::of("on the map", GONE));
    }

    fn relocate(&mut self, id: MineId, to: HexId) {
        let from = replace(&mut self.domain[id].hex, to);
        let mine = &self.domain[id];
        let subject = format!("{}, hex", mine.name);
        if mine.is_begun() && mine.taken_by.is_none() {
            self.reach(to, mine.working_depth());
        }
        let change = Change::of(self.realm[from].called(), self.realm[to].called());
        self.log_edit(Readers::Players, subject, change);
        self.recall_trespassers();
    }
}

fn place_of_job(job: Job) -> Place {
    match job {
        Job::Survey { hex, .. } => Place::Hex(hex),
        Job::Opinion(mine) => Place::Mine(mine),
        Job::Explore(tunnel) => Place::Tunnel(tunnel),
    }
}

fn place_of_site(site: Site) -> Place {
    match site {
        Site::Shaft { hex, .. } => Place::Hex(hex),
        Site::Clear { tunnel, .. } | Site::Shore { tunnel, .. } => Place::Tunnel(tunnel),
    }
}

impl Campaign {
    pub(super) fn remove_hex(&mut self, hex: HexId, dice: &mut Roller) -> Ruled {
        self.check_empty(hex)?;
        self.call_off_auction(hex, false, dice);
        self.for_each_owner(dice, |sim| sim.abandon(|place| place == Place::Hex(hex)));

        let realm = &mut self.realm;
        for work in &mut realm.roadworks {
            work.hexes.retain(|(paving, _)| *paving != hex);
        }
        realm.sightings.retain(|(seen_in, _)| *seen_in != hex);
        realm.notes.retain(|note| note.on != Place::Hex(hex));
        self.world.notes.retain(|note| note.on != Place::Hex(hex));
        realm.hexes.remove(hex);
        realm.forget_ways();

        let subject = format!("hex {}", realm[hex].called());
        let change = Change::of("on the map", GONE);
        self.for_everyone(dice, |sim| sim.log_edit(Readers::Players, subject, change));
        Ok(())
    }

    fn check_empty(&self, hex: HexId) -> Ruled {
        let town = self.realm.town_in(hex).map(|(_, town)| format!("the town {}", town.name));
        let mut mines = self.domains.iter().flat_map(Domain::listed_mines);
        let mine = mines.find(|mine| mine.hex == hex).map(|mine| format!("the mine {}", mine.name));
        match town.or(mine) {
            Some(what) => Err(Refusal::HexInUse { hex: self.realm[hex].label.clone(), what }),
            None => Ok(()),
        }
    }

    /// Each owner who knows of a vein, and their mine on it.
    fn mines_on(&self, vein: VeinId) -> Vec<(usize, MineId)> {
        let owners = self.world.behind.iter().enumerate();
        let known = owners.filter_map(|(place, behind)| {
            Some((place, MineId(behind.veins.iter().position(|known| *known == vein)?)))
        });
        known.collect()
    }

    /// Its vein goes too, for every owner who knows of it.
    pub(super) fn remove_mine(&mut self, seat: usize, mine: MineId, dice: &mut Roller) {
        let vein = self.world.behind[seat].veins[mine.0];
        let charted = &mut self.world[vein];
        charted.displaced = true;
        charted.life = MinerWeeks::ZERO;
        charted.claim = None;
        charted.left = None;
        for (place, mine) in self.mines_on(vein) {
            self.sim(place, dice).strike_off(mine);
        }
    }

    pub(super) fn move_mine(
        &mut self,
        seat: usize,
        mine: MineId,
        to: HexId,
        dice: &mut Roller,
    ) -> Ruled {
        self.view_at(seat).check_place(Place::Hex(to))?;
        let vein = self.world.behind[seat].veins[mine.0];
        self.world[vein].displaced |= self.domains[seat][mine].hex != to;
        for (place, mine) in self.mines_on(vein) {
            self.sim(place, dice).relocate(mine, to);
        }
        Ok(())
    }
}
