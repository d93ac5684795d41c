//! Who holds a vein. It belongs to whoever first breaks ground on it, until they leave it idle.

use crate::dice::{Dice, Purpose, Roller};
use crate::sim::{
    Campaign, Claim, Event, Mine, MineId, OwnerId, Realm, Refusal, Sim, VeinId, View, Workings,
    luck,
};
use crate::units::{Money, Week};

/// An owner whose teams will start on a free vein this week.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Starter {
    vein: VeinId,
    place: usize,
    mine: MineId,
}

impl Realm {
    /// A lone owner has nobody to hold a vein against.
    #[inline]
    pub(in crate::sim) fn keeps_claims(&self) -> bool {
        self.owners.len() > 1
    }
}

impl View<'_> {
    pub(in crate::sim) fn check_held(self, mine: &Mine) -> Result<(), Refusal> {
        match mine.taken_by {
            Some(owner) => {
                Err(Refusal::Taken { mine: mine.name.clone(), by: self.realm[owner].name.clone() })
            }
            None => Ok(()),
        }
    }

    fn will_work(self, mine: &Mine) -> bool {
        self.at_work(mine) > 0 && self.cash() >= self.rules.crews[mine.crew.kind].wage
    }
}

impl Campaign {
    /// Owners who would break the same ground in one week throw for it.
    pub(in crate::sim) fn settle_races(&mut self, dice: &mut Roller) {
        if self.domains.len() == 1 {
            return;
        }
        let mut starters = self.starters();
        starters.sort();
        for race in starters.chunk_by(|a, b| a.vein == b.vein).filter(|race| race.len() > 1) {
            let Starter { vein, place, mine } = race[0];
            let throw = luck::race(self.world[vein].luck, self.realm.week).throw(Purpose::Race);
            let face = self.sim(place, dice).dice.count(throw, Dice::d(race.len() as u16));
            let won = race[face as usize - 1];
            let winner = self.view_at(won.place).title().clone();
            self.sim(place, dice).log_secret(Event::Raced { mine, winner });
            self.sim(won.place, dice).claim(won.mine);
        }
    }

    fn starters(&self) -> Vec<Starter> {
        let mut starters = Vec::new();
        for (place, behind) in self.world.behind.iter().enumerate() {
            let view = self.view_at(place);
            for (mine, &vein) in view.mines.iter().zip(&behind.veins) {
                if mine.crew.teams > 0 && self.world[vein].claim.is_none() && view.will_work(mine) {
                    starters.push(Starter { vein, place, mine: mine.id });
                }
            }
        }
        starters
    }

    /// Frees the veins that have lain idle, and tells all who know of a vein who holds it now.
    pub(in crate::sim) fn review_claims(&mut self, dice: &mut Roller) {
        if !self.realm.keeps_claims() {
            return;
        }
        for place in 0..self.domains.len() {
            self.sim(place, dice).give_up_idle_veins();
        }
        self.spread_word_of_claims(dice);
    }

    pub(in crate::sim) fn spread_word_of_claims(&mut self, dice: &mut Roller) {
        for place in 0..self.domains.len() {
            let mut sim = self.sim(place, dice);
            for mine in sim.domain.mine_ids() {
                sim.learn_of_claim(mine);
            }
        }
    }
}

impl Sim<'_> {
    pub fn claim(&mut self, mine: MineId) {
        if self.realm.keeps_claims() {
            let claim = Claim { owner: self.domain.owner, worked: self.realm.week };
            self.vein_of(mine).claim = Some(claim);
        }
    }

    /// Returns whether the teams may start. They go on from where the last holder stopped.
    #[cold]
    pub fn enter_workings(&mut self, mine: MineId) -> bool {
        self.learn_of_claim(mine);
        let is_free = self.domain[mine].taken_by.is_none();
        if is_free {
            self.take_up_workings(mine);
        }
        is_free
    }

    /// A week's wages hold a vein for another year.
    #[cold]
    pub fn renew_claim(&mut self, mine: MineId) {
        if self.domain[mine].last_week.wages > Money::ZERO {
            self.claim(mine);
        }
    }

    fn other_holder(&mut self, mine: MineId) -> Option<OwnerId> {
        let owner = self.domain.owner;
        self.vein_of(mine).holder().filter(|holder| *holder != owner)
    }

    pub fn learn_of_claim(&mut self, mine: MineId) {
        let holder = self.other_holder(mine);
        if self.domain[mine].taken_by == holder {
            return;
        }
        self.domain[mine].taken_by = holder;
        match holder {
            Some(holder) => {
                self.domain[mine].crew.set(0);
                self.log(Event::Taken { mine, by: self.realm[holder].name.clone() });
            }
            None => self.log(Event::Freed { mine }),
        }
    }

    fn give_up_idle_veins(&mut self) {
        let idle_weeks = Week(self.rules.owners.idle_weeks);
        let now = self.realm.week;
        for mine in self.domain.mine_ids() {
            let is_idle = self.vein_of(mine).claim.is_some_and(|it| it.worked + idle_weeks <= now);
            if is_idle && self.give_up(mine) {
                self.log(Event::Lapsed { mine });
            }
        }
    }

    /// Returns whether the vein was this owner's, and is now free. One that is played out never is:
    /// it would only be a trap for the next comer.
    pub fn give_up(&mut self, id: MineId) -> bool {
        let owner = self.domain.owner;
        if self.vein_of(id).holder() != Some(owner) || self.domain[id].is_played_out() {
            return false;
        }
        let mine = &self.domain[id];
        let left = mine.ore.map(|_| workings_of(mine));
        let vein = self.vein_of(id);
        vein.claim = None;
        if left.as_ref().map(|it| it.worked) > vein.left.as_ref().map(|it| it.worked) {
            vein.left = left;
        }
        true
    }

    /// A vein is dug once, so what another has taken out of it is gone.
    pub fn take_up_workings(&mut self, id: MineId) {
        let Some(left) = self.vein_of(id).left.clone() else { return };
        let ore = self.vein_of(id).vein.ore;
        let mine = &mut self.domain[id];
        if mine.ore.is_none() || left.worked <= mine.worked {
            return;
        }
        if mine.stock.0 == 0 {
            mine.ore = Some(ore);
        }
        mine.depth = left.depth;
        mine.dug = mine.approach();
        mine.worked = left.worked;
        mine.first_ascent_rolled = left.first_ascent_rolled;
        mine.faces = left.faces;
        self.reach(self.domain[id].hex, self.domain[id].working_depth());
    }
}

/// The tunnels that it broke into are its owner's knowledge, and do not pass.
fn workings_of(mine: &Mine) -> Box<Workings> {
    let mut faces = mine.faces.clone();
    for face in &mut faces {
        face.barrier = None;
    }
    let Mine { depth, worked, first_ascent_rolled, .. } = *mine;
    Box::new(Workings { depth, worked, first_ascent_rolled, faces })
}
