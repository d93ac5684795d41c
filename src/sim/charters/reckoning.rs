//! What a privilege would bring an owner who went on as they are. The county's prices go by it.

use crate::rules::{Charter, Privilege};
use crate::sim::{Mine, Ore, Takings, View};
use crate::units::{Key, Money};

/// An owner signs a team about this often.
const WEEKS_A_TEAM: u32 = 4;
/// A vein is struck for about so many weeks of a team, and a domain has at least a few.
const TEAM_WEEKS_A_STRIKE: i64 = 24;
const FEWEST_TEAMS: u32 = 6;
/// A layer that is opened today yields nothing for this long.
const WEEKS_TO_WORK_A_LAYER: u32 = 14;
/// Each of these is a percentage of sales: the most that gluts take, and that dead work does.
const LOST_TO_GLUTS: i32 = 25;
const LOST_TO_DIGGING: i32 = 22;
const LOST_TO_RIVALS: i32 = 6;
const LEAST_FOR_HAULAGE: i32 = 3;
/// And what is gained by knowing a vein before it is dug, or by working the second layer.
const GAINED_BY_KNOWING: i32 = 8;
const GAINED_BY_DEPTH: i32 = 18;
/// And by a charter that would do nothing today.
const LEAST_GAINED: i32 = 3;

fn part(sum: Money, percent: i32) -> Money {
    Money(sum.share(percent.unsigned_abs().into(), 100).0 * i64::from(percent.signum()))
}

/// What is saved of a loss, by doing something so many percent better.
fn saved(loss: Money, percent: i32) -> Money {
    part(loss, 100 * percent / (100 + percent))
}

/// An owner's trade, which is slow to add up and the same for every charter.
#[derive(Clone, Copy)]
pub struct Reckoner<'a> {
    view: View<'a>,
    /// In a usual week.
    pub(super) sales: Money,
}

impl<'a> View<'a> {
    pub fn reckoner(self) -> Reckoner<'a> {
        Reckoner { view: self, sales: self.usual_sales() }
    }

    /// Ore that is held back counts too, so that nobody can look poor for a week.
    fn output(self, mine: &Mine) -> Money {
        let Some(Ore::Metal(metal, quality)) = mine.ore else { return mine.last_week.value };
        let raised = quality.metal_in(mine.last_week.ore);
        let usual = self.rules.metals[metal].price.share(raised.0, 10);
        mine.last_week.value.max(usual.share(2, 3))
    }

    /// Over all of this owner's mines.
    pub fn last_weeks(self, figure: impl Fn(&Takings) -> Money) -> Money {
        self.mines.iter().map(|mine| figure(&mine.last_week)).sum()
    }

    /// In a week. An owner's gluts remember the weeks before the last, in case that one was idle.
    fn sales_of(self, goods: Key) -> Money {
        let alike = self.mines.iter().filter(|it| it.ore.is_some_and(|ore| ore.metal() == goods));
        let last_week: Money = alike.map(|mine| self.output(mine)).sum();
        let sold_in = |mart| {
            let own = self.stall(mart, goods)?.glut_of(self.owner);
            (own > Money::ZERO).then(|| self.slope(mart, goods).price(own))
        };
        let gluts: Money = self.marts().filter_map(sold_in).sum();
        // Those of a young domain are made of fewer weeks.
        let weeks = self.rules.towns.clears_in.min(self.realm.week.0).max(1);
        last_week.max(gluts.share(1, weeks.into()))
    }

    /// In a week, of everything.
    pub(in crate::sim) fn usual_sales(self) -> Money {
        let lately: Money = self.goods().map(|goods| self.sales_of(goods)).sum();
        let weeks = self.realm.week.0.max(self.rules.calendar.weeks_a_year() / 2);
        let usual = lately.max(self.net_worth().share(1, weeks.max(1).into()));
        // Nobody can look poor by standing their teams down for a week.
        if self.is_labour_scarce() { usual.max(self.likely_profit(1)) } else { usual }
    }
}

impl Reckoner<'_> {
    /// It is under zero for one that is all burden.
    pub(super) fn reckon_charter(self, charter: &Charter) -> Money {
        let each = || charter.privileges.iter().map(|privilege| self.reckon(privilege));
        let net: Money = each().sum();
        let gross: Money = each().filter(|sum| *sum > Money::ZERO).sum();
        if gross == Money::ZERO && net < Money::ZERO {
            return net;
        }

        // A burden that the buyer can dodge does not make a gift of the rest.
        net.max(gross.share(1, 2)).max(self.least_gain())
    }

    fn least_gain(self) -> Money {
        part(self.sales.times(self.view.charter_weeks()), LEAST_GAINED)
    }

    /// Or be paid to bear it.
    pub(super) fn would_gain_by(self, charter: &Charter) -> bool {
        let is_of_use = |privilege: &Privilege| match privilege {
            Privilege::Prices { goods, .. } if !goods.is_empty() => {
                goods.iter().any(|goods| self.has_vein_of(*goods))
            }
            Privilege::Shafts => self.shallow_percent() >= 50,
            Privilege::Assay | Privilege::Foresight => {
                !self.view.privileges().has_assay && !self.view.privileges().has_foresight
            }
            _ => true,
        };
        charter.privileges.iter().all(is_of_use)
            && self.reckon_charter(charter) != self.least_gain()
    }

    /// Of this owner's hexes, and of one that is yet to be won, those with no way below the surface.
    fn shallow_percent(self) -> i32 {
        let view = self.view;
        let shallow = view.leases().filter(|hex| view.deepest_layer(*hex) == 0).count();
        (100 * (shallow + 1) / (view.leases().count() + 1)) as i32
    }

    /// One that is open or being dug to. While a game is young, a prospect will do.
    fn has_vein_of(self, goods: Key) -> bool {
        let view = self.view;
        let is_in_hand = |mine: &Mine| {
            mine.is_open()
                || (view.may_dig(mine.hex) && (mine.crew.is_wanted() || !view.is_second_half()))
        };
        view.mines.iter().any(|it| it.believed() == Some(goods) && !it.is_over() && is_in_hand(it))
    }

    /// A valuer counts what bears on a vein's profit.
    fn weeks_of_use(self, privilege: &Privilege) -> u32 {
        match self.view.weeks_of_full_earnings().filter(|_| privilege.moves_income()) {
            Some(weeks) => weeks.min(self.view.rules.charters.term_weeks),
            None => self.view.charter_weeks(),
        }
    }

    /// Over a charter's whole term. It is under zero for a burden.
    pub fn reckon(self, privilege: &Privilege) -> Money {
        let weeks = self.weeks_of_use(privilege);
        let sales = self.sales.times(weeks);
        // The best veins are staffed first, so a new team brings less than those before it.
        let hands = |teams: u32| {
            let earned =
                sales.share(teams.into(), 3 * i64::from(self.view.workforce.employed.max(1)));
            self.view.signing_fee(teams).min(earned)
        };
        match *privilege {
            Privilege::Prices { ref goods, percent, others } => {
                let in_hand = goods.iter().filter(|goods| self.has_vein_of(**goods));
                let now: Money = in_hand.map(|goods| self.view.sales_of(*goods)).sum();
                // Veins give out, and the next may be of any metal.
                let by_chance = sales.share(goods.len() as u64, self.view.goods().count() as i64);
                let named = (now.times(weeks) + by_chance).share(1, 2);
                part(named, percent) + part(sales - named, others)
            }
            Privilege::Appetite(percent) => saved(part(sales, LOST_TO_GLUTS), percent),
            Privilege::Haulage(percent) => {
                // Goods that were held back for a week have still to be hauled.
                let hauled = self.view.last_weeks(|week| week.haulage).times(weeks);
                -part(hauled.max(part(sales, LEAST_FOR_HAULAGE)), percent)
            }
            Privilege::Signing(percent) => -part(hands(weeks / WEEKS_A_TEAM), percent),
            Privilege::Teams(teams) => hands(teams),
            Privilege::Furnaces(room) => {
                let hired_out = self.view.last_week.hired_out.max(room);
                let fees = self.view.last_weeks(|week| week.fees).share(room.0, hired_out.0 as i64);
                fees.times(weeks).share(2, 3)
            }
            Privilege::Assay | Privilege::Foresight => part(sales, GAINED_BY_KNOWING),
            Privilege::Blasting(percent) => saved(part(sales, LOST_TO_DIGGING), percent),
            Privilege::Shafts => {
                let in_use = self.sales.times(weeks.saturating_sub(WEEKS_TO_WORK_A_LAYER));
                part(part(in_use, GAINED_BY_DEPTH), self.shallow_percent())
            }
            Privilege::Preference(percent) => saved(part(sales, LOST_TO_RIVALS), percent),
            Privilege::Toll(percent) => {
                let others = self.view.realm.present().filter(|(id, _)| *id != self.view.owner);
                // With no towns to watch, they are taken to sell as much as this owner.
                let theirs = |(other, _)| {
                    if self.view.has_towns() { self.view.seen_selling(other) } else { self.sales }
                };
                part(others.map(theirs).sum::<Money>().times(weeks), percent as i32)
            }
            Privilege::Interest(percent) => self
                .view
                .interest_on_deposit(self.view.cash() + sales.share(1, 6), percent)
                .times(weeks),
            Privilege::Tally(percent) => {
                let contest = self.view.realm.contest.as_ref();
                part(contest.map_or(Money::ZERO, |contest| contest.prize), percent / 3)
            }
            Privilege::Valuer(weeks) => self.view.gain_if_valued_longer(weeks),
            Privilege::Bounty(sum) => {
                let teams = self.view.teams_at_work().max(FEWEST_TEAMS);
                sum.times(teams).share(weeks.into(), TEAM_WEEKS_A_STRIKE)
            }
        }
    }
}
