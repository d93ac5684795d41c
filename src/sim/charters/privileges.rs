//! What an owner's charters add up to. Each part is read where its figure is decided.

use std::sync::{Arc, LazyLock, OnceLock};

use crate::rules::Privilege;
use crate::sim::{Grant, OwnerId, Realm, Tithe, View};
use crate::units::{Key, Money, Percent, Stone};

/// A percentage more, or less if it is under zero.
#[derive(Clone, Copy, Debug, Default)]
pub struct Change(i32);

#[derive(Debug, Default)]
pub struct Privileges {
    /// For all goods.
    prices: Change,
    /// On top of that.
    named_prices: Vec<(Key, i32)>,
    pub appetite: Change,
    pub haulage: Change,
    pub signing: Change,
    /// Of approaches and shafts.
    pub pace: Change,
    pub bids: Change,
    pub tally: Change,
    pub furnaces: Stone,
    /// In percent a month.
    pub interest: u32,
    pub bounty: Money,
    /// In weeks.
    pub valuer: i32,
    pub has_assay: bool,
    pub has_foresight: bool,
    pub has_shafts: bool,
    /// The first that another owner holds.
    pub toll: Option<Tithe>,
}

/// Each owner's, worked out when first asked for and shared between the copies of a campaign.
#[derive(Clone, Debug, Default)]
pub struct KnownPrivileges(Arc<OnceLock<Vec<Privileges>>>);

/// It holds nothing that the grants do not.
impl PartialEq for KnownPrivileges {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Change {
    /// What it leaves of a thing. However many charters pull one way, that is a tenth or more.
    #[inline]
    pub fn percent(self) -> u32 {
        (100 + self.0).clamp(10, 10_000) as u32
    }

    /// Half as much, and then twice that, is as much as before.
    fn compound(&mut self, percent: i32) {
        self.0 = self.percent() as i32 * (100 + percent) / 100 - 100;
    }

    /// Fractions round up.
    #[inline]
    pub fn of(self, sum: Money) -> Money {
        if self.0 == 0 { sum } else { sum.share_up(self.percent().into(), 100) }
    }
}

impl Privileges {
    fn of(owner: OwnerId, grants: &[Grant]) -> Self {
        let mut sum = Self::default();
        for grant in grants {
            for privilege in &grant.privileges {
                if grant.holder == owner {
                    sum.add(privilege);
                } else if let Privilege::Toll(percent) = *privilege {
                    let rate = Percent::whole(percent);
                    sum.toll.get_or_insert(Tithe { rate, to: Some(grant.holder) });
                }
            }
        }
        sum
    }

    fn add(&mut self, privilege: &Privilege) {
        match *privilege {
            Privilege::Prices { ref goods, percent, others } => {
                self.prices.0 += others;
                self.named_prices.extend(goods.iter().map(|goods| (*goods, percent - others)));
            }
            Privilege::Appetite(percent) => self.appetite.0 += percent,
            Privilege::Haulage(percent) => self.haulage.compound(percent),
            Privilege::Signing(percent) => self.signing.compound(percent),
            Privilege::Blasting(percent) => self.pace.0 += percent,
            Privilege::Preference(percent) => self.bids.0 += percent,
            Privilege::Tally(percent) => self.tally.0 += percent,
            Privilege::Furnaces(ore) => self.furnaces += ore,
            Privilege::Interest(percent) => self.interest += percent,
            Privilege::Bounty(sum) => self.bounty += sum,
            Privilege::Valuer(weeks) => self.valuer += weeks,
            Privilege::Assay => self.has_assay = true,
            Privilege::Foresight => self.has_foresight = true,
            Privilege::Shafts => self.has_shafts = true,
            // The teams came when it was bought, and a toll is a burden on the others.
            Privilege::Teams(_) | Privilege::Toll(_) => {}
        }
    }

    #[inline]
    pub fn price_of(&self, goods: Key) -> Change {
        let named = self.named_prices.iter().filter(|(named, _)| *named == goods);
        Change(self.prices.0 + named.map(|(_, percent)| percent).sum::<i32>())
    }
}

impl Realm {
    #[inline]
    pub fn privileges_of(&self, owner: OwnerId) -> &Privileges {
        static NONE: LazyLock<Privileges> = LazyLock::new(Privileges::default);
        if self.grants.is_empty() {
            return &NONE;
        }
        let each = |place: usize| Privileges::of(OwnerId(place), &self.grants);
        let all = self.privileges.0.get_or_init(|| (0..self.owners.len()).map(each).collect());
        all.get(owner.0).unwrap_or(&NONE)
    }

    /// The only way to change the grants.
    pub(in crate::sim) fn change_grants<T>(
        &mut self,
        change: impl FnOnce(&mut Vec<Grant>) -> T,
    ) -> T {
        self.forget_privileges();
        change(&mut self.grants)
    }

    /// After any change to the roll of owners.
    pub(in crate::sim) fn forget_privileges(&mut self) {
        self.privileges = KnownPrivileges::default();
    }
}

impl<'a> View<'a> {
    #[inline]
    pub fn privileges(self) -> &'a Privileges {
        self.realm.privileges_of(self.owner)
    }
}
