//! What an owner's charters add up to. Each is asked for where the thing that it changes is decided.

use crate::rules::Privilege;
use crate::sim::{Account, HexId, Mine, MineId, Sim, Tithe, View};
use crate::units::{Key, Money, Percent, Stone, Text};

/// However many charters pull one way, a thing stays within these percentages of itself.
const LEAST_PERCENT: i32 = 10;
const MOST_PERCENT: i32 = 10_000;

impl<'a> View<'a> {
    #[inline]
    fn privileges(self) -> impl Iterator<Item = &'a Privilege> {
        let own = self.realm.grants.iter().filter(move |grant| grant.holder == self.owner);
        own.flat_map(|grant| &grant.privileges)
    }

    /// What they leave of something, in percent.
    #[inline]
    fn chartered(self, change: impl Fn(&Privilege) -> i32) -> u32 {
        let change: i32 = self.privileges().map(change).sum();
        (100 + change).clamp(LEAST_PERCENT, MOST_PERCENT) as u32
    }

    pub fn chartered_price(self, sold: Key) -> u32 {
        self.chartered(|privilege| match privilege {
            Privilege::Prices { goods, percent, .. } if goods.contains(&sold) => *percent,
            Privilege::Prices { others, .. } => *others,
            _ => 0,
        })
    }

    pub(in crate::sim) fn chartered_appetite(self) -> u32 {
        self.chartered(|it| if let Privilege::Appetite(percent) = it { *percent } else { 0 })
    }

    pub(in crate::sim) fn chartered_haulage(self) -> u32 {
        self.chartered(|it| if let Privilege::Haulage(percent) = it { *percent } else { 0 })
    }

    pub(in crate::sim) fn chartered_signing(self) -> u32 {
        self.chartered(|it| if let Privilege::Signing(percent) = it { *percent } else { 0 })
    }

    pub(in crate::sim) fn chartered_pace(self) -> u32 {
        self.chartered(|it| if let Privilege::Blasting(percent) = it { *percent } else { 0 })
    }

    pub fn chartered_bids(self) -> u32 {
        self.chartered(|it| if let Privilege::Preference(percent) = it { *percent } else { 0 })
    }

    pub(in crate::sim) fn chartered_tally(self) -> u32 {
        self.chartered(|it| if let Privilege::Tally(percent) = it { *percent } else { 0 })
    }

    pub fn chartered_furnaces(self) -> Stone {
        let room =
            |it: &Privilege| if let Privilege::Furnaces(ore) = it { *ore } else { Stone::ZERO };
        self.privileges().map(room).sum()
    }

    pub(in crate::sim) fn has_assay_office(self) -> bool {
        self.privileges().any(|privilege| *privilege == Privilege::Assay)
    }

    /// The first that another owner holds.
    pub(in crate::sim) fn toll(self) -> Option<Tithe> {
        let mut others = self.realm.grants.iter().filter(|grant| grant.holder != self.owner);
        others.find_map(|grant| {
            grant.privileges.iter().find_map(|privilege| match privilege {
                Privilege::Toll(percent) => {
                    Some(Tithe { rate: Percent::whole(*percent), to: Some(grant.holder) })
                }
                _ => None,
            })
        })
    }

    /// For a week that begins with so much in the purse.
    #[inline]
    pub(in crate::sim) fn chartered_interest(self, cash: Money) -> Money {
        let rate =
            |it: &Privilege| if let Privilege::Interest(percent) = it { *percent } else { 0 };
        match self.privileges().map(rate).sum() {
            0 => Money::ZERO,
            percent => self.interest_on_deposit(cash, percent),
        }
    }

    /// For a week, at so many percent a month.
    pub fn interest_on_deposit(self, cash: Money, percent: u32) -> Money {
        let weeks = i64::from(self.rules.calendar.weeks_a_month);
        cash.max(Money::ZERO).share(percent.into(), 100 * weeks)
    }

    fn mines_where(self, is_meant: impl Fn(&Mine) -> bool) -> Vec<MineId> {
        let live = self.listed_mines().filter(|mine| !mine.is_over());
        live.filter(|mine| is_meant(mine)).map(|mine| mine.id).collect()
    }
}

impl Sim<'_> {
    /// Does for new ground and new finds what the owner's charters promise for all.
    pub(super) fn exercise_privileges(&mut self) {
        let has = |wanted: Privilege| self.view().privileges().any(|it| *it == wanted);
        let has_shafts = has(Privilege::Shafts);
        let has_foresight = has(Privilege::Foresight);
        if has_shafts {
            for hex in self.view().leases().collect::<Vec<HexId>>() {
                self.reach(hex, self.rules.survey.top_of(1).min(self.view().floor(hex)));
            }
        }
        if self.view().has_assay_office() {
            let is_in_doubt = |mine: &Mine| mine.ore.is_none() && mine.revealed.is_none();
            for mine in self.view().mines_where(is_in_doubt) {
                self.lay_bare(mine, false);
            }
        }
        if has_foresight {
            let view = self.view();
            let is_unseen = |mine: &Mine| {
                view.may_dig(mine.hex) && mine.revealed.is_none_or(|revealed| !revealed.life)
            };
            for mine in view.mines_where(is_unseen) {
                self.lay_bare(mine, true);
            }
        }
    }

    pub fn claim_bounty(&mut self, mine: MineId) {
        let each =
            |it: &Privilege| if let Privilege::Bounty(sum) = it { *sum } else { Money::ZERO };
        let bounty: Money = self.view().privileges().map(each).sum();
        if bounty > Money::ZERO {
            let note = Text::made(format_args!("the bounty on {}", self.domain[mine].name));
            self.book_noted(Account::Finds, bounty, Some(note));
        }
    }
}
