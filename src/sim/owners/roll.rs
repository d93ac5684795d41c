//! The roll of owners: the judge adds to it and takes from it.

use clap::ValueEnum;

use crate::dice::Roller;
use crate::sim::rulings::{Change, Readers};
use crate::sim::{Behind, Campaign, Care, Chore, Domain, Owner, OwnerId, Realm, Refusal};
use crate::units::{Key, Money, Name, limits};

impl Realm {
    pub(in crate::sim) fn check_owner_name(
        &self,
        name: &Name,
        of: Option<OwnerId>,
    ) -> Result<(), Refusal> {
        match self.owner_named(name) {
            Some(other) if Some(other) != of => Err(Refusal::NameTaken(name.clone())),
            _ => Ok(()),
        }
    }
}

impl Campaign {
    pub(in crate::sim) fn add_owner(
        &mut self,
        name: &Name,
        cash: Option<Money>,
        style: Option<Key>,
        care: Care,
        dice: &mut Roller,
    ) -> Result<(), Refusal> {
        let cash = cash.unwrap_or(self.rules.owners.purse);
        self.check_new_owner(name, cash)?;
        let was_alone = !self.realm.keeps_claims();
        let owner = OwnerId(self.realm.owners.len());
        let mut domain = Domain::new(&self.rules, owner, cash);
        if style.is_some() {
            domain.policy.steward = Chore::value_variants().into();
            domain.policy.style = style;
            domain.policy.care = care;
        }
        self.realm.owners.push(Owner { rival: style.is_some(), ..Owner::named(name.clone()) });
        self.realm.forget_privileges();
        self.domains.push(domain);
        self.world.behind.push(Behind::default());
        if was_alone {
            self.claim_all_begun(dice);
        }
        let who = if style.is_some() { "a rival" } else { "an owner" };
        self.for_everyone(dice, |sim| sim.log_edit(Readers::Players, who, Change::adding(name)));
        self.sim(self.domains.len() - 1, dice).seek_contracts();
        Ok(())
    }

    fn check_new_owner(&self, name: &Name, cash: Money) -> Result<(), Refusal> {
        Refusal::past("owners", self.domains.len() + 1, limits::OWNERS)?;
        let ever = self.realm.owners.len() + 1;
        Refusal::past("owners, with those removed", ever, limits::OWNERS_EVER)?;
        Refusal::past_money("cash in gp", cash)?;
        if cash < Money::ZERO {
            return Err(Refusal::Negative("an owner's first purse"));
        }
        self.realm.check_owner_name(name, None)
    }

    /// Whoever was here first holds all that they have broken ground on.
    fn claim_all_begun(&mut self, dice: &mut Roller) {
        let mut sim = self.sim(0, dice);
        for mine in sim.domain.mine_ids() {
            if sim.domain[mine].is_begun() {
                sim.claim(mine);
            }
        }
    }

    /// Their veins are free at once, their tithes and leases are lifted, and the rest goes with them.
    pub(in crate::sim) fn remove_owner(
        &mut self,
        owner: OwnerId,
        dice: &mut Roller,
    ) -> Result<(), Refusal> {
        let place = self.place_of(owner).ok_or(Refusal::OwnerGone)?;
        let name = self.realm[owner].name.clone();
        if self.domains.len() == 1 {
            return Err(Refusal::LastOwner(name));
        }
        let mut sim = self.sim(place, dice);
        for mine in sim.domain.mine_ids() {
            sim.give_up(mine);
        }
        self.domains.remove(place);
        self.world.behind.remove(place);
        self.realm[owner].gone = true;
        for hex in self.realm.hexes.iter_mut() {
            hex.tithe.take_if(|tithe| tithe.to == Some(owner));
            hex.lease.take_if(|lease| lease.holder == owner);
        }
        self.realm.change_grants(|grants| grants.retain(|grant| grant.holder != owner));
        self.realm.sightings.retain(|(_, seen)| *seen != owner);
        self.realm.standings.retain(|(listed, _)| *listed != owner);
        self.for_everyone(dice, |sim| {
            let subject = format!("owner {name}");
            sim.log_edit(Readers::Players, subject, Change::of("in the campaign", "gone"));
        });
        self.spread_word_of_claims(dice);
        Ok(())
    }
}
