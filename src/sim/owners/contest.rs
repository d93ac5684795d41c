//! A scenario's contest: the count is kept in public each week, and the leader takes the prize.

use crate::dice::Roller;
use crate::sim::{Account, Affair, Campaign, Contest, Mine, Ore, Quote, Refusal, View};
use crate::units::{Money, Stone, Text, limits};

impl<'a> View<'a> {
    /// The one whose weeks have begun.
    pub fn contest(self) -> Option<&'a Contest> {
        self.realm.contest.as_ref().filter(|contest| contest.from <= self.realm.week)
    }

    pub(in crate::sim) fn check_race(self, percent: u32) -> Result<Quote, Refusal> {
        Refusal::past("the percentage to race at", percent, limits::RACE_PERCENT)?;
        self.realm.contest.as_ref().map(|_| Quote::FREE).ok_or(Refusal::NoPrize)
    }

    /// What so much of a mine's ore counts for.
    pub fn toward_contest(self, contest: &Contest, mine: &Mine, ore: Stone) -> Money {
        match mine.ore {
            Some(Ore::Metal(metal, quality)) if contest.metals.contains(&metal) => {
                let value = self.rules.metals[metal].price.share(quality.metal_in(ore).0, 10);
                self.privileges().tally.of(value)
            }
            Some(_) | None => Money::ZERO,
        }
    }
}

impl Campaign {
    pub(in crate::sim) fn run_contest(&mut self, dice: &mut Roller) {
        let now = self.realm.week;
        let Some(mut contest) = self.realm.contest.take_if(|contest| contest.from <= now) else {
            return;
        };
        if now == contest.from {
            let Contest { name, metals, prize, until, .. } = contest.clone();
            self.announce(&Affair::ContestOpened { name, metals, prize, until });
        }
        self.count_the_week(&mut contest);
        if now < contest.until {
            self.realm.contest = Some(contest);
        } else {
            self.award(&contest, dice);
        }
    }

    /// The week of the opening shows each owner's pace, and counts for nothing.
    fn count_the_week(&self, contest: &mut Contest) {
        let counts = self.realm.week > contest.from;
        let mut paces = Vec::new();
        for view in (0..self.domains.len()).map(|place| self.view_at(place)) {
            let each = |mine: &Mine| view.toward_contest(contest, mine, mine.last_week.ore);
            let raised = view.mines.iter().map(each).sum();
            contest.count(view.owner, if counts { raised } else { Money::ZERO });
            // One week's work swings with every strike.
            let tempered = (contest.pace_of(view.owner).times(2_u32) + raised).share(1, 3);
            paces.push((view.owner, if counts { tempered } else { raised }));
        }
        contest.paces = paces;
        contest.tallies.retain(|(owner, _)| self.realm.has(*owner));
    }

    fn award(&mut self, contest: &Contest, dice: &mut Roller) {
        // A player's forecast cannot tell what the others would raise, so it counts on no prize.
        let is_whole = self.realm.present().count() == self.domains.len();
        let leader = contest.tallies.first().filter(|(_, tally)| is_whole && *tally > Money::ZERO);
        let Some(place) = leader.and_then(|(owner, _)| self.place_of(*owner)) else { return };
        let note = Some(Text::made(&contest.name));
        self.sim(place, dice).during_week().book_noted(Account::Finds, contest.prize, note);
        let by = self.view_at(place).title().clone();
        let named =
            contest.tallies.iter().map(|&(owner, tally)| (self.realm[owner].name.clone(), tally));
        let tallies = named.collect();
        self.announce(&Affair::ContestWon {
            name: contest.name.clone(),
            by,
            prize: contest.prize,
            tallies,
        });
    }
}
