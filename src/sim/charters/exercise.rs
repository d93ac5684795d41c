//! The privileges that do something, and do not only change a figure.

use crate::sim::{Account, HexId, Mine, MineId, Sim, View};
use crate::units::{Money, Text};

impl View<'_> {
    /// For a week that begins with so much in the purse.
    #[inline]
    pub(in crate::sim) fn interest_on_purse(self, cash: Money) -> Money {
        match self.privileges().interest {
            0 => Money::ZERO,
            percent => self.interest_on_deposit(cash, percent),
        }
    }

    /// For a week, at so many percent a month.
    pub fn interest_on_deposit(self, cash: Money, percent: u32) -> Money {
        let weeks = i64::from(self.rules.calendar.weeks_a_month);
        cash.max(Money::ZERO).share(percent.into(), 100 * weeks)
    }

    /// Whether a charter would at once correct a false report on a vein there.
    pub(in crate::sim) fn cannot_mistake(self, hex: HexId) -> bool {
        let privileges = self.privileges();
        privileges.has_assay || (privileges.has_foresight && self.may_dig(hex))
    }

    fn mines_where(self, is_meant: impl Fn(&Mine) -> bool) -> Vec<MineId> {
        let meant = self.listed_mines().filter(|mine| is_meant(mine) && !mine.is_over());
        meant.map(|mine| mine.id).collect()
    }
}

impl Sim<'_> {
    /// Does for new ground and new finds what the owner's charters promise for all.
    pub fn exercise_privileges(&mut self) {
        if self.view().privileges().has_shafts {
            for hex in self.view().leases().collect::<Vec<HexId>>() {
                self.reach(hex, self.rules.survey.top_of(1).min(self.view().floor(hex)));
            }
        }
        if self.view().privileges().has_assay {
            let is_in_doubt = |mine: &Mine| mine.ore.is_none() && mine.revealed.is_none();
            for mine in self.view().mines_where(is_in_doubt) {
                self.lay_bare(mine, false);
            }
        }
        let view = self.view();
        if view.privileges().has_foresight {
            let is_unseen = |mine: &Mine| {
                view.may_dig(mine.hex) && mine.revealed.is_none_or(|revealed| !revealed.life)
            };
            for mine in view.mines_where(is_unseen) {
                self.lay_bare(mine, true);
            }
        }
    }

    pub fn claim_bounty(&mut self, mine: MineId) {
        let bounty = self.view().privileges().bounty;
        if bounty > Money::ZERO {
            let note = Text::made(format_args!("the bounty on {}", self.domain[mine].name));
            self.book_noted(Account::Finds, bounty, Some(note));
        }
    }
}
