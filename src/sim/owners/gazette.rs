//! What is done for all owners at once, and told to each.

use crate::dice::Roller;
use crate::sim::{Affair, Campaign, Domain, Entry, Event, Part, Realm, Records, SecretEntry, Sim};
use crate::units::Tenths;

impl Campaign {
    /// The work is done by a clerk who owns nothing, so that no owner's secret can get into what
    /// all are told. A lone owner is their own clerk.
    pub(in crate::sim) fn for_everyone<T>(
        &mut self,
        dice: &mut Roller,
        work: impl FnOnce(&mut Sim) -> T,
    ) -> T {
        if self.domains.len() == 1 {
            return work(&mut self.sim(0, dice));
        }
        let told = self.realm.gazette.entries.len();
        let kept = self.world.journal.entries.len();
        dice.pass_to(None);
        let done = work(&mut Sim {
            rules: &self.rules,
            realm: &mut self.realm,
            domain: &mut Domain::nobodys().clone(),
            world: &mut self.world,
            place: None,
            outgoing: &mut self.post,
            dice,
            records: self.records,
            in_week: false,
            held_through: 0,
        });
        self.circulate(told, kept);
        done
    }

    /// For what needs no dice.
    pub(in crate::sim) fn announce(&mut self, affair: &Affair) {
        if self.records == Records::Skipped {
            return;
        }
        let week = self.realm.week;
        let entry =
            |affair: Affair| Entry { week, event: affair.into(), rolls: Vec::new(), ruled: false };
        if self.domains.len() > 1 {
            self.realm.gazette.entries.push_back(entry(affair.clone()));
        }
        for domain in &mut self.domains {
            let affair = with_part_of(domain, &self.realm, affair.clone());
            domain.journal.entries.push_back(entry(affair));
        }
    }

    /// Copies what the clerk wrote, after `told` open entries and `kept` secret ones, to everyone.
    fn circulate(&mut self, told: usize, kept: usize) {
        let news = self.realm.gazette.entries.skip(told);
        let secrets = self.world.journal.entries.skip(kept);
        for (domain, behind) in self.domains.iter_mut().zip(&mut self.world.behind) {
            for SecretEntry { after, entry } in secrets.iter().cloned() {
                let after = domain.journal.entries.len() + (after - told);
                behind.journal.entries.push_back(SecretEntry { after, entry });
            }
            for entry in &news {
                let entry = as_read_by(domain, entry.clone());
                domain.journal.entries.push_back(entry);
            }
        }
    }
}

/// A new price is news only to one who holds that metal.
fn as_read_by(domain: &Domain, mut entry: Entry) -> Entry {
    if let Event::PriceSet { metal, held, .. } = &mut entry.event {
        *held = domain.works.metal.of(*metal) > Tenths::ZERO;
    }
    entry
}

/// Each owner's journal says what an auction or a lease was to them.
fn with_part_of(domain: &Domain, realm: &Realm, mut affair: Affair) -> Affair {
    if let Affair::AuctionOpened { by: principal, hex, part, .. }
    | Affair::LeaseSold { to: principal, hex, part, .. }
    | Affair::LeaseLapsed { holder: principal, hex, part } = &mut affair
    {
        let has_finds = domain.mines.iter().any(|mine| mine.hex == *hex && !mine.is_over());
        *part = match domain.bid_for(*hex) {
            _ if realm[domain.owner].name == *principal => Part::Principal,
            Some(bid) => Part::Outbid(bid),
            None if has_finds => Part::Interested,
            None if realm.borders(*hex, domain.owner) => Part::Neighbour,
            None => Part::Bystander,
        };
    }
    affair
}
