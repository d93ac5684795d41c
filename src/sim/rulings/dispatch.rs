//! Whom a ruling is for: one owner, or all of them.

use super::{Change, HexEdit, MineEdit, Readers, Ruled, Ruling};
use crate::dice::Roller;
use crate::sim::{
    Actor, Campaign, Event, Judge, MineId, OwnerId, Place, Records, Setting, Sim, Weight,
};

impl Ruling {
    /// Whether it changes the terms of play, as a note or the date does not.
    fn alters_the_odds(&self) -> bool {
        let is_dice = matches!(self, Self::Setting { setting: Setting::Dice, .. });
        let is_naming =
            matches!(self, Self::NameHex { .. } | Self::NameSurveyor { .. } | Self::Months { .. });
        let is_writing = matches!(self, Self::Note { .. } | Self::Erase { .. } | Self::Date { .. });
        !(is_dice || is_naming || is_writing)
    }
}

impl Campaign {
    /// The one way in for a judge's ruling. A refused ruling may have rolled secrets on the way to
    /// its refusal, so rule on a copy.
    pub fn rule(
        &mut self,
        judge: Judge,
        owner: Option<OwnerId>,
        ruling: &Ruling,
        dice: &mut Roller,
    ) -> Ruled {
        let actor = Actor::Judge(judge, owner);
        match ruling.place() {
            Some(hex @ Place::Hex(_)) => self.view(actor).check_place(hex)?,
            Some(place) => self.view_at(self.seat(actor)?).check_place(place)?,
            None => {}
        }
        let told: Vec<usize> = self.domains.iter().map(|it| it.journal.entries.len()).collect();
        self.carry_out_ruling(actor, ruling, dice)?;
        self.deliver_post(dice);
        self.mark_as_ruled(&told);
        // Thousands of hexes may be added at once, and none takes work from a team.
        if !matches!(ruling, Ruling::AddHex { .. }) {
            self.for_each_owner(dice, |sim| sim.forget_lost_mart());
            self.deal_out_all_teams(dice);
        }
        if ruling.alters_the_odds() {
            self.mark_scenario();
        }
        if !matches!(ruling, Ruling::Setting { setting: Setting::Dice, .. }) {
            self.note_judge();
        }
        Ok(())
    }

    /// All that is of note after the first `told` entries of each journal, unless it says so itself.
    fn mark_as_ruled(&mut self, told: &[usize]) {
        if told.len() != self.domains.len() {
            return;
        }
        for (domain, told) in self.domains.iter_mut().zip(told) {
            for place in *told..domain.journal.entries.len() {
                let entry = &mut domain.journal.entries[place];
                entry.ruled = entry.event.weight() > Weight::Routine && !entry.event.is_a_ruling();
            }
        }
    }

    /// Many rulings on the land, with one line in the journal for them all. Rule on a copy.
    pub fn redraw_map(&mut self, judge: Judge, rulings: &[Ruling], summary: &str) -> Ruled {
        let actor = Actor::Judge(judge, None);
        let dice = &mut self.dice();
        let records = std::mem::replace(&mut self.records, Records::Skipped);
        let ruled = rulings.iter().try_for_each(|ruling| {
            ruling.place().map_or(Ok(()), |place| self.view(actor).check_place(place))?;
            self.carry_out_ruling(actor, ruling, dice)
        });
        self.records = records;
        ruled?;
        let dice = &mut self.dice();
        self.for_everyone(dice, |sim| {
            sim.log_edit(Readers::Players, "a map", Change::adding(summary))
        });
        self.for_each_owner(dice, |sim| sim.forget_lost_mart());
        self.deal_out_all_teams(dice);
        self.mark_scenario();
        self.note_judge();
        Ok(())
    }

    fn carry_out_ruling(&mut self, actor: Actor, ruling: &Ruling, dice: &mut Roller) -> Ruled {
        let seat = self.seat(actor);
        match *ruling {
            // For all owners
            Ruling::AddHex { ref label, terrain } => {
                self.for_everyone(dice, |sim| sim.add_hex(label, terrain))
            }
            Ruling::SetHex { hex, edit } if edit.is_of_the_land() => {
                self.for_everyone(dice, |sim| sim.set_hex(hex, edit))
            }
            Ruling::NameHex { hex, ref name } => {
                self.for_everyone(dice, |sim| sim.name_hex(hex, name.as_ref()));
                Ok(())
            }
            Ruling::RelabelHex { hex, ref label } => {
                self.for_everyone(dice, |sim| sim.relabel_hex(hex, label))
            }
            Ruling::RemoveHex { hex } => self.remove_hex(hex, dice),
            Ruling::Months { ref names } => self.for_everyone(dice, |sim| sim.name_months(names)),
            Ruling::Tithe { hex, rate, to } => {
                self.for_everyone(dice, |sim| sim.set_tithe(hex, rate, to))
            }
            Ruling::Veins { hex, depth, count } => {
                self.for_everyone(dice, |sim| sim.set_veins(hex, depth, count))?;
                self.for_each_owner(dice, |sim| sim.recount(hex, depth));
                Ok(())
            }
            Ruling::SetVein { hex, depth, number, edit } => {
                self.for_everyone(dice, |sim| sim.set_unfound(hex, depth, number, edit))
            }
            Ruling::PlantVein(ref mine) => self.for_everyone(dice, |sim| sim.plant_vein(mine)),
            Ruling::Note { ref text, public, on: Some(place) } => {
                self.note_on(actor, place, text, Readers::players_if(public), dice)
            }
            Ruling::Erase { place } => self.erase_notes(actor, place),
            Ruling::Note { ref text, public, on: None } => {
                let note = Event::Note(text.clone());
                let write = |sim: &mut Sim| sim.log_for(Readers::players_if(public), note);
                match actor.owner() {
                    Some(_) => write(&mut self.sim(seat?, dice)),
                    None => self.for_everyone(dice, write),
                }
                Ok(())
            }
            Ruling::Date { year, month, week } => {
                self.for_everyone(dice, |sim| sim.set_date(year, month, week))?;
                self.for_each_owner(dice, |sim| sim.close_mine_accounts());
                Ok(())
            }
            Ruling::Setting { setting, ref value } => self.change_setting(setting, value, dice),
            Ruling::AddTown { ref name, hex, class } => {
                self.for_everyone(dice, |sim| sim.add_town(name, hex, class))
            }
            Ruling::SetTown { town, ref edit } => {
                self.for_everyone(dice, |sim| sim.set_town(town, edit))
            }
            Ruling::Lease { hex, holder } => self.rule_lease(hex, holder, dice),
            Ruling::AddOwner { ref name, cash, style, care } => {
                self.add_owner(name, cash, style, care.unwrap_or_default(), dice)
            }
            Ruling::RemoveOwner { owner } => self.remove_owner(owner, dice),

            // For one
            Ruling::Transfer { mine, to, price } => self.transfer(seat?, mine, to, price, dice),
            Ruling::SetHex { hex, edit } => self.sim(seat?, dice).set_hex(hex, edit),
            Ruling::RevealVeins { hex, depth } => self.sim(seat?, dice).reveal_veins(hex, depth),
            Ruling::AddMine(ref mine) => self.sim(seat?, dice).enter_mine(mine),
            Ruling::SetMine { mine, edit: edit @ MineEdit::Vein(_) } => {
                let (place, mine) = self.holders_mine(seat?, mine);
                self.sim(place, dice).set_mine(mine, edit)
            }
            Ruling::SetMine { mine, edit } => {
                self.sim(seat?, dice).set_mine(mine, edit)?;
                self.spread_word_of_claims(dice);
                Ok(())
            }
            Ruling::MoveMine { mine, to } => self.move_mine(seat?, mine, to, dice),
            Ruling::RemoveMine { mine } => {
                self.remove_mine(seat?, mine, dice);
                Ok(())
            }
            Ruling::Breakthrough { mine, face } => {
                self.sim(seat?, dice).force_breakthrough(mine, face)
            }
            Ruling::PickUp { mine, face, barren } => {
                self.sim(seat?, dice).pick_up(mine, face, barren)
            }
            Ruling::Reveal { mine, life } => self.sim(seat?, dice).reveal(mine, life),
            Ruling::Rumour { mine, ref source, alone } => {
                self.sim(seat?, dice).start_rumour(mine, source, alone)
            }
            Ruling::SetTunnel { tunnel, edit } => self.sim(seat?, dice).set_tunnel(tunnel, edit),
            Ruling::StockTunnel { tunnel, stretch, ref text } => {
                self.sim(seat?, dice).stock_tunnel(tunnel, stretch, text)
            }
            Ruling::Encounter { place, ref text, halts } => {
                self.sim(seat?, dice).place_encounter(place, text, halts);
                Ok(())
            }
            Ruling::NameSurveyor { ref surveyor, ref name } => {
                self.sim(seat?, dice).name_surveyor(surveyor, name)
            }
            Ruling::Smelters { size, change } => {
                self.sim(seat?, dice).change_smelters(size, change)
            }
            Ruling::Stock { metal, amount } => self.sim(seat?, dice).set_stock(metal, amount),
            Ruling::Cash { amount, ref reason, every_weeks, income, secret } => {
                let mut sim = self.sim(seat?, dice);
                let reason = sim.reason_to_show(amount, reason, secret);
                sim.grant(amount, reason, every_weeks, income)
            }
            Ruling::StopCash { sum } => self.sim(seat?, dice).stop_recurring(sum),
            Ruling::SetSurveyor { ref surveyor, edit } => {
                self.sim(seat?, dice).set_surveyor(surveyor, edit)
            }
            Ruling::Employ { teams } => self.sim(seat?, dice).set_employed(teams),
            Ruling::Loan { amount, rate } => self.sim(seat?, dice).rule_loan(amount, rate),
        }
    }

    pub(super) fn for_each_owner(&mut self, dice: &mut Roller, work: impl Fn(&mut Sim)) {
        for place in 0..self.domains.len() {
            work(&mut self.sim(place, dice));
        }
    }

    fn change_setting(&mut self, setting: Setting, value: &str, dice: &mut Roller) -> Ruled {
        let old = self.realm.settings;
        self.for_everyone(dice, |sim| sim.set_setting(setting, value))?;
        match setting {
            Setting::HiredSmelting | Setting::MarketClass if old != self.realm.settings => {
                self.for_each_owner(dice, |sim| sim.seek_contracts());
            }
            Setting::Prices | Setting::Markets => {
                self.for_everyone(dice, |sim| sim.roll_missing_prices());
            }
            Setting::Charters if self.realm.settings.charters == 0 => {
                self.realm.change_grants(Vec::clear)
            }
            _ => {}
        }
        self.follow_setting(setting, old, dice);
        Ok(())
    }

    /// A change to a vein is seen by whoever is digging it, whoever's name for it was used.
    fn holders_mine(&self, place: usize, mine: MineId) -> (usize, MineId) {
        let vein = self.world.behind[place].veins[mine.0];
        let held = || {
            let place = self.place_of(self.world[vein].holder()?)?;
            let mine = self.world.behind[place].veins.iter().position(|known| *known == vein)?;
            Some((place, MineId(mine)))
        };
        held().unwrap_or((place, mine))
    }
}

impl HexEdit {
    /// The others are of what one owner has done there.
    fn is_of_the_land(self) -> bool {
        match self {
            Self::Terrain(_) | Self::Omen(_) | Self::SecretOmen(_) | Self::Pacified(_) => true,
            Self::Road(_) | Self::Adit(_) | Self::At(_) => true,
            Self::Cooled(_) | Self::Halted(_) | Self::Access(_) => false,
        }
    }
}
