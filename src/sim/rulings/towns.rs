//! Rulings on towns, leases and labour.

use std::mem::replace;

use super::{Change, Readers, Ruled, TownEdit};
use crate::dice::Roller;
use crate::rules::within;
use crate::sim::{
    Affair, Campaign, HexId, Lease, Mart, OwnerId, Refusal, Setting, Settings, Sim, Stalls, Town,
    TownId, TunnelId,
};
use crate::units::{Money, Name, limits};

impl Sim<'_> {
    pub(super) fn add_town(&mut self, name: &Name, hex: HexId, class: Option<u32>) -> Ruled {
        Refusal::past("towns, with those removed", self.realm.towns.len() + 1, limits::TOWNS)?;
        let class = class.unwrap_or(self.realm.settings.market_class);
        within("a town's class", class, limits::CLASSES)?;
        self.check_town_name(name, None)?;
        self.check_townless(hex)?;
        let stalls = Stalls::default();
        self.realm.towns.push(Town {
            name: name.clone(),
            hex,
            class,
            gone: false,
            open_to_all: false,
            cut_off: None,
            stalls,
        });
        self.realm.forget_ways();
        let place = format!("class {class}, in hex {}", self.realm[hex].label);
        self.log_edit(Readers::Players, format_args!("town {name}"), Change::adding(place));
        self.roll_missing_prices();
        Ok(())
    }

    fn check_town_name(&self, name: &Name, of: Option<TownId>) -> Ruled {
        let is_taken = self.realm.towns().any(|(id, town)| Some(id) != of && town.name.is(name));
        if is_taken { Err(Refusal::NameTaken(name.clone())) } else { Ok(()) }
    }

    fn check_townless(&self, hex: HexId) -> Ruled {
        let Some((_, town)) = self.realm.town_in(hex) else { return Ok(()) };
        Err(Refusal::HasTown { hex: self.realm[hex].label.clone(), town: town.name.clone() })
    }

    pub(super) fn set_town(&mut self, id: TownId, edit: &TownEdit) -> Ruled {
        self.view().check_mart(Mart::Town(id))?;
        let name = self.realm[id].name.clone();
        let (field, change) = match *edit {
            TownEdit::Name(ref new) => {
                self.check_town_name(new, Some(id))?;
                (", name".into(), Change::of(replace(&mut self.realm[id].name, new.clone()), new))
            }
            TownEdit::Hex(new) => {
                self.check_townless(new)?;
                let old = replace(&mut self.realm[id].hex, new);
                (", hex".into(), Change::of(&self.realm[old].label, &self.realm[new].label))
            }
            TownEdit::Class(new) => {
                within("a town's class", new, limits::CLASSES)?;
                (", class".into(), Change::of(replace(&mut self.realm[id].class, new), new))
            }
            TownEdit::Demand(goods, new) => {
                within("a demand modifier", new, -limits::DEMAND..=limits::DEMAND)?;
                let old = replace(&mut self.realm[id].stalls.entry(goods).demand, new);
                (
                    format!(", demand for {goods}"),
                    Change::of(format!("{old:+}"), format!("{new:+}")),
                )
            }
            TownEdit::Remove => {
                self.realm[id].gone = true;
                self.realm[id].stalls = Stalls::default();
                self.realm.news.retain(|news| news.town != Some(id));
                (String::new(), Change::of("on the map", "gone"))
            }
        };
        self.realm.forget_ways();
        self.log_edit(Readers::Players, format_args!("town {name}{field}"), change);
        self.roll_missing_prices();
        Ok(())
    }

    pub(super) fn set_employed(&mut self, teams: u32) -> Ruled {
        if !self.view().is_labour_scarce() {
            return Err(Refusal::HouseRuleOff("labour=scarce"));
        }
        Refusal::past("teams employed", teams, limits::EMPLOYED)?;
        let old = replace(&mut self.domain.workforce.employed, teams);
        self.log_edit(Readers::Players, "the teams employed", Change::of(old, teams));
        Ok(())
    }

    /// A town that is gone, or a market that towns have replaced, can no longer be the chosen one.
    pub(super) fn forget_lost_mart(&mut self) {
        let chosen = self.domain.policy.sell_to;
        if chosen.is_some_and(|mart| self.view().check_mart(mart).is_err()) {
            self.domain.policy.sell_to = None;
            self.report(Affair::SellingTo { town: None });
        }
    }
}

impl Campaign {
    pub(super) fn rule_lease(
        &mut self,
        hex: HexId,
        holder: Option<OwnerId>,
        dice: &mut Roller,
    ) -> Ruled {
        if holder.is_some_and(|owner| !self.realm.has(owner)) {
            return Err(Refusal::OwnerGone);
        }
        self.announce_holder(hex, holder, dice);
        self.call_off_auction(hex, false, dice);
        let since = self.realm.week;
        self.grant_lease(
            hex,
            holder.map(|holder| Lease { holder, price: Money::ZERO, since }),
            dice,
        );
        Ok(())
    }

    /// Before a lease changes hands other than by auction.
    pub(in crate::sim) fn announce_holder(
        &mut self,
        hex: HexId,
        holder: Option<OwnerId>,
        dice: &mut Roller,
    ) {
        let name = |owner: Option<OwnerId>| owner.map_or("nobody", |it| &self.realm[it].name);
        let change = Change::of(name(self.realm[hex].holder()), name(holder));
        let subject = format!("hex {}, lease", self.realm[hex].label);
        self.for_everyone(dice, |sim| sim.log_edit(Readers::Players, subject, change));
    }

    /// A part of the living country has been switched on or off.
    pub(super) fn follow_setting(&mut self, setting: Setting, old: Settings, dice: &mut Roller) {
        if old == self.realm.settings {
            return;
        }
        let view = self.view_at(0);
        if setting == Setting::Markets && view.has_towns() {
            self.for_each_owner(dice, |sim| {
                for tunnel in 0..sim.domain.underground.tunnels.len() {
                    sim.find_way_out(TunnelId(tunnel));
                }
            });
        } else if setting == Setting::Labour && view.is_labour_scarce() {
            self.for_each_owner(dice, |sim| sim.employ_all_who_are_wanted());
            self.for_everyone(dice, |sim| {
                sim.offer_teams();
                sim.offer_surveyors();
            });
        } else if setting == Setting::Leases && view.has_leases() {
            self.lease_all_workings(dice);
            self.publish_standings();
        } else if setting == Setting::Leases {
            while let Some(auction) = self.realm.auctions.first() {
                self.call_off_auction(auction.hex, false, dice);
            }
            self.realm.standings.clear();
            self.realm.sightings.clear();
        }
    }
}
