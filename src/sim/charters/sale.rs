//! Offering charters, buying one, and its lapse.

use crate::dice::Roller;
use crate::rules::{Charter, Privilege};
use crate::sim::{Account, Affair, Campaign, Grant, Matter, SaleLot, Sim, View, luck};
use crate::units::{Key, Money, Text, Week, limits};

const ROUND_PRICE: Money = Money::gp(50);
/// What bears on a prize is sold no sooner than this before the race begins.
const WEEKS_BEFORE_A_RACE: Week = Week(8);

impl<'a> View<'a> {
    /// None, if there will be no more. This week's counts, as 0.
    pub fn weeks_to_charter_sale(self) -> Option<u32> {
        let now = self.realm.week.0;
        let weeks = now.max(1).checked_next_multiple_of(self.realm.settings.charters)? - now;
        let needed = weeks + self.rules.charters.least_weeks_left;
        self.weeks_to_deadline().is_none_or(|left| left >= needed).then_some(weeks)
    }

    /// The weeks that one bought now would serve for.
    pub fn charter_weeks(self) -> u32 {
        let term = self.rules.charters.term_weeks;
        self.weeks_to_deadline().map_or(term, |left| left.min(term))
    }

    /// None, if somebody has it, or it is no longer in the rules, or sales have been stopped.
    pub fn unsold_charter(self, name: Key) -> Option<&'a Charter> {
        let is_free = self.realm.grants.iter().all(|grant| grant.charter != name);
        self.rules.charters.list.find(name).filter(|_| is_free && self.realm.settings.charters > 0)
    }

    /// It goes by net worth, which nobody would lower to get a better price.
    fn lot(self, charter: &Charter) -> SaleLot {
        let played = self.realm.week.0.max(1);
        let means = self.net_worth().max(Money::ZERO);
        let means = means.share(self.charter_weeks().min(played).into(), played.into());
        let sum = means.share(charter.price.unsigned_abs().into(), 100);
        let sum = ROUND_PRICE.times(sum.buys(ROUND_PRICE).max(1));
        let sum = sum.min(charter.most.unwrap_or(limits::MONEY));
        SaleLot { charter: charter.name, price: Money(sum.0 * i64::from(charter.price.signum())) }
    }

    fn can_offer(self, charter: &Charter) -> bool {
        self.unsold_charter(charter.name).is_some()
            && self.weeks_to_deadline().is_none_or(|left| left >= charter.needs_weeks)
            && charter.privileges.iter().all(|privilege| self.has_use_for(privilege))
    }

    /// Whether this campaign has the thing that it bears on.
    fn has_use_for(self, privilege: &Privilege) -> bool {
        match privilege {
            Privilege::Prices { goods, .. } => {
                self.has_towns() && goods.iter().all(|named| self.goods().any(|it| it == *named))
            }
            Privilege::Appetite(_) | Privilege::Haulage(_) => self.has_towns(),
            Privilege::Signing(_) | Privilege::Teams(_) => self.is_labour_scarce(),
            Privilege::Shafts => self.has_leases(),
            Privilege::Preference(_) => self.has_leases() && self.realm.has_several_owners(),
            Privilege::Toll(_) => self.realm.has_several_owners(),
            Privilege::Tally(_) => {
                let soon = self.realm.week + WEEKS_BEFORE_A_RACE;
                self.realm.contest.as_ref().is_some_and(|contest| contest.from <= soon)
            }
            Privilege::Furnaces(_)
            | Privilege::Assay
            | Privilege::Foresight
            | Privilege::Blasting(_)
            | Privilege::Interest(_)
            | Privilege::Bounty(_) => true,
        }
    }
}

impl Campaign {
    /// At a week's end, after any rush, so that an assay office has its say on that.
    #[inline(never)]
    pub(in crate::sim) fn run_charters(&mut self, dice: &mut Roller) {
        let now = self.realm.week;
        let lapsed: Vec<Grant> = self.realm.grants.extract_if(.., |it| it.until <= now).collect();
        for Grant { charter, holder, .. } in lapsed {
            self.announce(&Affair::CharterLapsed {
                holder: self.realm[holder].name.clone(),
                charter,
            });
        }
        for place in 0..self.domains.len() {
            self.sim(place, dice).during_week().exercise_privileges();
        }
        if self.view_at(0).weeks_to_charter_sale() == Some(0) {
            self.hold_sale(dice);
        }
    }

    fn hold_sale(&mut self, dice: &mut Roller) {
        let view = self.view_at(0);
        let on_offer = view.rules.charters.list.iter().filter(|charter| view.can_offer(charter));
        let mut charters: Vec<Key> = on_offer.map(|charter| charter.name).collect();
        let sale = luck::charter_sale(self.realm.week);
        charters.sort_by_cached_key(|name| luck::choice(sale, self.world.seed, name).number());
        charters.truncate(view.rules.charters.lots as usize);
        if charters.is_empty() {
            return;
        }
        for place in 0..self.domains.len() {
            self.sim(place, dice).during_week().hear_of_sale(&charters);
        }
        self.announce(&Affair::CharterSale { charters });
    }
}

impl Sim<'_> {
    fn hear_of_sale(&mut self, charters: &[Key]) {
        let view = self.view();
        let lots = charters.iter().map(|name| view.lot(&view.rules.charters.list[*name])).collect();
        self.post(Matter::Charters(lots), Some(self.rules.play.weeks_to_answer));
        self.put_off_stories();
    }

    /// The inbox has said that it is unsold.
    pub fn buy_charter(&mut self, lot: SaleLot) {
        let charter = &self.rules.charters.list[lot.charter];
        let note = self.keeps_records().then(|| Text::made(&charter.title));
        self.book_noted(Account::Charters, -lot.price, note);
        let until = self.realm.week + Week(self.rules.charters.term_weeks);
        self.realm.grants.push(Grant {
            charter: charter.name,
            holder: self.domain.owner,
            until,
            privileges: charter.privileges.clone(),
        });
        let by = self.view().title().clone();
        self.proclaim(Affair::Chartered { by, charter: charter.name, until });
        for privilege in &charter.privileges {
            if let Privilege::Teams(teams) = privilege {
                let employed = &mut self.domain.workforce.employed;
                *employed = (*employed + teams).min(limits::EMPLOYED);
            }
        }
        self.exercise_privileges();
    }
}
