//! The judge moves a mine from one owner to another, with its teams, stockpile, tunnels and troubles.

use std::collections::BTreeMap;

use super::post::memo;
use crate::dice::Roller;
use crate::sim::{
    Account, Beyond, Campaign, Event, Exit, Halt, Heat, Item, Job, Matter, Mine, MineId, Note,
    OwnerId, Place, Refusal, Sim, Tale, Tunnel, TunnelId, Underway, VeinId,
};
use crate::units::{Money, Stone, limits};

/// All that goes with a mine, under the ids that its last owner knew it by.
struct Deeds {
    mine: Mine,
    vein: VeinId,
    heat: Heat,
    tunnels: Vec<Conveyed>,
    items: Vec<Item>,
    secret_notes: Vec<Note>,
}

struct Conveyed {
    tunnel: Tunnel,
    beyond: Option<Beyond>,
    veiled: i32,
    exit: Option<Exit>,
}

/// The new owner's id for each tunnel, by the old one's.
type Renumbered = BTreeMap<TunnelId, TunnelId>;

impl Campaign {
    pub(in crate::sim) fn transfer(
        &mut self,
        seller: usize,
        mine: MineId,
        to: OwnerId,
        price: Money,
        dice: &mut Roller,
    ) -> Result<(), Refusal> {
        let view = self.view_at(seller);
        view.check_addressee(to)?;
        view.check_held(&view[mine])?;
        let buyer = self.place_of(to).ok_or(Refusal::OwnerGone)?;
        Refusal::past("mines", self.domains[buyer].mines.len() + 1, limits::MINES)?;
        Refusal::past_money("a price in gp", price)?;
        if price < Money::ZERO {
            return Err(Refusal::Negative("a price"));
        }
        let from = view.owner;
        let hex = view[mine].hex;
        let teams = if view.is_labour_scarce() { view[mine].crew.teams } else { 0 };
        let employed = self.domains[buyer].workforce.employed + teams;
        Refusal::past("teams employed", employed, limits::EMPLOYED)?;
        self.domains[buyer].workforce.employed = employed;
        let staying = &mut self.domains[seller].workforce.employed;
        *staying = staying.saturating_sub(teams);
        let deeds = self.sim(seller, dice).hand_over(mine, to, price);
        self.sim(buyer, dice).take_over(deeds, from, price);
        self.pass_lease_with_mine(seller, hex, buyer, dice);
        self.spread_word_of_claims(dice);
        Ok(())
    }
}

impl Sim<'_> {
    /// The seller keeps what they knew of it, as of any vein that another holds.
    fn hand_over(&mut self, id: MineId, to: OwnerId, price: Money) -> Deeds {
        let mine = self.domain[id].clone();
        let own = self.domain.underground.tunnels.iter().filter(|tunnel| tunnel.mine == id);
        let own: Vec<Tunnel> = own.cloned().collect();
        let tunnels: Vec<Conveyed> = own.into_iter().map(|it| self.with_secrets(it)).collect();
        let is_conveyed = |id: TunnelId| tunnels.iter().any(|it| it.tunnel.id == id);
        let is_there = |place: Place| match place {
            Place::Mine(mine) => mine == id,
            Place::Tunnel(tunnel) => is_conveyed(tunnel),
            Place::Hex(_) => false,
        };

        let secret_notes = self.behind().notes.extract_if(.., |note| is_there(note.on)).collect();
        let inbox = std::mem::take(&mut self.domain.inbox.items).into_iter();
        let (items, kept): (Vec<Item>, Vec<Item>) =
            inbox.partition(|item| item.matter.place().is_some_and(is_there));
        self.domain.inbox.items = kept.into();
        self.domain.underground.digs.retain(|dig| !dig.site.tunnel().is_some_and(is_conveyed));
        for surveyor in &mut self.domain.surveyors {
            surveyor.task.take_if(|task| matches!(task.job, Job::Explore(it) if is_conveyed(it)));
        }
        let left = &mut self.domain[id];
        left.taken_by = Some(to);
        left.crew.set(0);
        left.halt = None;
        left.stock = Stone::ZERO;
        left.gems.clear();

        let buyer = self.realm[to].name.clone();
        if price > Money::ZERO {
            self.book_noted(Account::Payments, price, Some(memo("from", &buyer, &mine.name)));
        }
        self.log(Event::MineGiven { mine: id, to: buyer, price });
        let heat = self.domain[mine.hex].heat;
        Deeds { mine, vein: self.behind().veins[id.0], heat, tunnels, items, secret_notes }
    }

    fn with_secrets(&mut self, tunnel: Tunnel) -> Conveyed {
        let exit = self.view().underway(tunnel.id).map(|way| way.exit.clone());
        let behind = self.behind();
        let beyond = behind.place_beyond(tunnel.id).ok().map(|place| behind.beyond[place].clone());
        Conveyed { veiled: behind.veiled_modifier(tunnel.id), beyond, tunnel, exit }
    }

    fn take_over(&mut self, deeds: Deeds, from: OwnerId, price: Money) {
        let Deeds { mine, vein, heat, tunnels, items, secret_notes } = deeds;
        let hex = mine.hex;
        let known = self.behind().veins.iter().position(|known| *known == vein).map(MineId);
        let id = known.unwrap_or_else(|| self.add_mine(None, hex, vein, mine.depth));
        self.domain[id].taken_by = None;
        self.claim(id);
        // One who struck the vein before it lapsed has more than the seller can give.
        let renumbered = if mine.ore.is_some() || self.domain[id].ore.is_none() {
            self.move_in(id, mine, tunnels, items)
        } else {
            Renumbered::new()
        };
        for note in secret_notes {
            self.behind().notes.push(Note { on: moved(note.on, id, &renumbered), ..note });
        }
        if heat == Heat::DealtWith {
            self.domain[hex].heat = heat;
        }

        let seller = self.realm[from].name.clone();
        if price > Money::ZERO {
            let note = memo("to", &seller, &self.domain[id].name);
            self.book_noted(Account::Payments, -price, Some(note));
        }
        self.log(Event::MineGained { mine: id, from: seller, price });
        self.reach(hex, self.domain[id].working_depth());
        for layer in self.domain[hex].surveys.clone() {
            self.pass_known_veins(hex, layer.layer);
        }
    }

    /// The buyer's own accounts of the mine, and any ore of theirs that lies there, stay.
    fn move_in(
        &mut self,
        id: MineId,
        mine: Mine,
        tunnels: Vec<Conveyed>,
        items: Vec<Item>,
    ) -> Renumbered {
        let own = self.domain[id].clone();
        let name_is_free = self.view().check_mine_name(&mine.name, Some(id)).is_ok();
        self.domain[id] = Mine {
            id,
            name: if name_is_free { mine.name } else { own.name },
            stock: mine.stock + own.stock,
            last_week: own.last_week,
            all_time: own.all_time,
            closed_net: own.closed_net,
            hearsay: false,
            paused: own.paused,
            revealed: mine.revealed.or(own.revealed),
            ..mine
        };
        self.domain.note_wishes();
        for parcel in own.gems {
            self.stock_gems(id, parcel);
        }
        let mut renumbered = Renumbered::new();
        for conveyed in tunnels {
            let old = conveyed.tunnel.id;
            let new = self.add_conveyed(id, conveyed, &renumbered);
            renumbered.insert(old, new);
        }
        for face in &mut self.domain[id].faces {
            face.barrier = face.barrier.and_then(|old| renumbered.get(&old).copied());
        }
        self.repost(id, items, &renumbered);
        renumbered
    }

    /// A tunnel that the buyer knew before keeps its number.
    fn add_conveyed(&mut self, mine: MineId, old: Conveyed, earlier: &Renumbered) -> TunnelId {
        let tunnels = &mut self.domain.underground.tunnels;
        let known = tunnels.iter().position(|it| it.mine == mine && it.luck == old.tunnel.luck);
        let id = TunnelId(known.unwrap_or(tunnels.len()));
        let after = old.tunnel.after.and_then(|old| earlier.get(&old).copied());
        let tunnel = Tunnel { id, mine, after, ..old.tunnel };
        match known {
            Some(place) if tunnels[place].stages.len() > tunnel.stages.len() => return id,
            Some(place) => tunnels[place] = tunnel,
            None => tunnels.push_back(tunnel),
        }
        if let Some(exit) = old.exit.filter(|_| self.view().underway(id).is_none()) {
            self.domain.underground.ways.push(Underway { tunnel: id, exit });
        }

        let behind = self.behind();
        behind.beyond =
            behind.beyond.iter().filter(|beyond| beyond.tunnel != id).cloned().collect();
        if let Some(beyond) = old.beyond {
            let (Ok(place) | Err(place)) = behind.place_beyond(id);
            behind.beyond.insert(place, Beyond { tunnel: id, ..beyond });
        }
        if old.veiled != 0 && known.is_none() {
            behind.veiled.push((id, old.veiled));
        }
        id
    }

    fn repost(&mut self, mine: MineId, items: Vec<Item>, tunnels: &Renumbered) {
        let waited_on = self.domain[mine].halt.take_if(|halt| matches!(halt, Halt::Item(_)));
        for item in items {
            let weeks_left = item.due.map(|due| (due - self.realm.week).0);
            self.post(renumber(item.matter, mine, tunnels), weeks_left);
            if waited_on == Some(Halt::Item(item.number)) {
                self.domain[mine].halt = Some(Halt::Item(self.domain.inbox.numbered));
            }
        }
    }
}

fn moved(place: Place, mine: MineId, tunnels: &Renumbered) -> Place {
    match place {
        Place::Tunnel(old) => tunnels.get(&old).copied().map_or(Place::Mine(mine), Place::Tunnel),
        Place::Mine(_) | Place::Hex(_) => Place::Mine(mine),
    }
}

fn renumber(matter: Matter, mine: MineId, tunnels: &Renumbered) -> Matter {
    let moved = |place: Place| moved(place, mine, tunnels);
    match matter {
        Matter::Encounter(mut meeting) => {
            meeting.place = moved(meeting.place);
            Matter::Encounter(meeting)
        }
        Matter::Story(tale) => Matter::Story(Tale { place: moved(tale.place), ..tale }),
        Matter::Breakthrough(old) => Matter::Breakthrough(tunnels[&old]),
        Matter::Horror(old) => Matter::Horror(tunnels[&old]),
        Matter::Rot(_) => Matter::Rot(mine),
        Matter::Fall(_) => Matter::Fall(mine),
        Matter::Heat(_) | Matter::Offer(_) | Matter::Charters(_) | Matter::Commissions(_) => matter,
    }
}
