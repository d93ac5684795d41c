//! Money and word on their way from one owner to another.

use super::telling::{Findings, Rumour};
use crate::dice::Roller;
use crate::sim::{
    Account, Affair, Campaign, Event, HexId, Lease, OwnerId, Quote, Refusal, Sim, View,
};
use crate::units::{Money, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    from: OwnerId,
    to: OwnerId,
    contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Tithe(Money),
    Payment(Money, Text),
    Findings(Findings),
    Rumour(Rumour),
    /// For everyone.
    Notice(Affair),
    /// The sender gains a hex's lease, or else gives it up.
    Deed {
        hex: HexId,
        gained: bool,
    },
}

impl View<'_> {
    pub(in crate::sim) fn check_addressee(self, to: OwnerId) -> Result<(), Refusal> {
        if !self.realm.has(to) {
            Err(Refusal::OwnerGone)
        } else if to == self.owner {
            Err(Refusal::Oneself(self.title().clone()))
        } else {
            Ok(())
        }
    }

    pub(in crate::sim) fn check_pay(self, to: OwnerId, amount: Money) -> Result<Quote, Refusal> {
        self.check_addressee(to)?;
        self.check_outlay("a payment", amount)
    }
}

impl Campaign {
    /// After an order or a ruling.
    pub(in crate::sim) fn deliver_post(&mut self, dice: &mut Roller) {
        self.deliver(dice, false);
    }

    #[inline]
    pub(in crate::sim) fn deliver_post_in_week(&mut self, dice: &mut Roller) {
        if !self.post.is_empty() {
            self.deliver(dice, true);
        }
    }

    /// A player's forecast holds no other domain, and there a letter goes nowhere.
    fn deliver(&mut self, dice: &mut Roller, in_week: bool) {
        for letter in std::mem::take(&mut self.post) {
            if let Contents::Notice(affair) = &letter.contents {
                self.announce(affair);
            } else if let Contents::Deed { hex, gained } = letter.contents {
                if gained && self.realm[hex].lease.is_some() {
                    // Two owners were promised it in one week.
                    continue;
                }
                let lease =
                    Lease { holder: letter.from, price: Money::ZERO, since: self.realm.week };
                let holder = self.realm[letter.from].name.clone();
                self.announce(&Affair::Deeded { holder, hex, gained });
                self.grant_lease(hex, gained.then_some(lease), dice);
            } else if let Some(place) = self.place_of(letter.to) {
                Sim { in_week, ..self.sim(place, dice) }.receive(letter);
            }
        }
    }
}

impl Sim<'_> {
    pub fn send(&mut self, to: OwnerId, contents: Contents) {
        self.outgoing.push(Letter { from: self.domain.owner, to, contents });
    }

    /// It is told to all owners, this one too, when the post is next delivered.
    pub fn proclaim(&mut self, affair: Affair) {
        if self.keeps_records() {
            self.send(self.domain.owner, Contents::Notice(affair));
        }
    }

    pub fn execute_pay(&mut self, to: OwnerId, amount: Money, reason: &Text) {
        let name = self.realm[to].name.clone();
        self.book_noted(Account::Payments, -amount, Some(memo("to", &name, reason)));
        self.log(Event::Paid { to: name, amount, reason: reason.clone() });
        self.send(to, Contents::Payment(amount, reason.clone()));
    }

    fn receive(&mut self, letter: Letter) {
        let from = self.realm[letter.from].name.clone();
        match letter.contents {
            Contents::Tithe(amount) => self.book(Account::TithesTaken, amount),
            Contents::Payment(amount, reason) => {
                self.book_noted(Account::Payments, amount, Some(memo("from", &from, &reason)));
                self.log(Event::Received { from, amount, reason });
            }
            Contents::Findings(findings) => self.hear(from, findings),
            Contents::Rumour(rumour) => self.hear_rumour(rumour),
            Contents::Notice(affair) => self.report(affair),
            Contents::Deed { .. } => {}
        }
    }
}

/// For the ledger: `to Wren: her share`.
pub(super) fn memo(way: &str, who: &str, reason: &str) -> Text {
    match reason {
        "" => Text::made(format_args!("{way} {who}")),
        _ => Text::made(format_args!("{way} {who}: {reason}")),
    }
}
