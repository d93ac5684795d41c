//! Signing teams, and sending those that are employed where they are wanted.

use crate::sim::{Account, Affair, Domain, MineId, Order, Quote, Refusal, Sim, Site, View, Wish};
use crate::units::{Key, Money, Week, limits};

impl Domain {
    pub(in crate::sim) fn note_wishes(&mut self) {
        let digs = self.underground.digs.iter().map(|dig| dig.crew);
        let mut crews = self.mines.iter().map(|mine| mine.crew).chain(digs);
        self.workforce.has_wishes = crews.any(|crew| crew.wish != Wish::Met);
    }
}

impl Order {
    /// Whether it can change where teams are wanted, or what they would clear there.
    pub(in crate::sim) fn may_move_teams(&self) -> bool {
        match self {
            Self::Teams { .. }
            | Self::Auto { .. }
            | Self::Recruit { .. }
            | Self::Shaft { .. }
            | Self::Clear { .. }
            | Self::Shore { .. }
            | Self::Wall { .. }
            | Self::Champions { .. }
            | Self::Cool { .. }
            | Self::Repair { .. }
            | Self::DigOut { .. }
            | Self::Ore { .. }
            | Self::Metal { .. }
            | Self::Sell { .. }
            | Self::Build { .. }
            | Self::Cutters { .. }
            | Self::Standing(_)
            | Self::Answer { .. }
            | Self::Retire
            | Self::Finish => true,
            Self::Survey { .. }
            | Self::Opinion { .. }
            | Self::Explore { .. }
            | Self::Recall { .. }
            | Self::Hire { .. }
            | Self::Dismiss { .. }
            | Self::Bid { .. }
            | Self::Road { .. }
            | Self::Sinkers { .. }
            | Self::Steward { .. }
            | Self::Rename { .. }
            | Self::Title { .. }
            | Self::Hints { .. }
            | Self::Partner { .. }
            | Self::Dividend { .. }
            | Self::Pay { .. }
            | Self::Tell { .. }
            | Self::Borrow { .. }
            | Self::Repay { .. } => false,
        }
    }
}

impl View<'_> {
    /// None, while labour is free.
    pub fn teams_employed(self) -> Option<u32> {
        self.is_labour_scarce().then_some(self.workforce.employed)
    }

    /// Those that will dig next week, if they are paid.
    pub fn teams_at_work(self) -> u32 {
        let mines = self.mines.iter().map(|mine| self.teams_wanted(self.posting(mine)));
        mines.chain(self.underground.digs.iter().map(|dig| self.at_work_on(dig))).sum()
    }

    /// Whether a site may have other than the teams that were ordered there.
    #[inline]
    pub(in crate::sim) fn deals_teams(self) -> bool {
        self.workforce.has_wishes || self.is_labour_scarce() || self.has_leases()
    }

    /// Each team costs the fee for every one that is employed before it.
    pub fn signing_fee(self, teams: u32) -> Money {
        let first = u64::from(self.workforce.employed);
        let teams = u64::from(teams);
        let fee = self.rules.labour.fee.times(first * teams + teams * teams.saturating_sub(1) / 2);
        self.privileges().signing.of(fee)
    }

    /// When the towns will next offer teams.
    pub fn next_fair(self) -> Week {
        Week((self.realm.week.0 + 1).next_multiple_of(self.rules.calendar.weeks_a_month))
    }

    pub(in crate::sim) fn check_recruit(self, teams: u32) -> Result<Quote, Refusal> {
        if !self.is_labour_scarce() {
            return Err(Refusal::HouseRuleOff(
                "labour=scarce; without it, teams come when ordered",
            ));
        } else if teams == 0 {
            return Err(Refusal::Zero("the number of teams"));
        } else if teams > self.realm.fair.teams {
            return Err(Refusal::FewTeams {
                offered: self.realm.fair.teams,
                next: self.next_fair(),
            });
        }
        Refusal::past("teams employed", self.workforce.employed + teams, limits::EMPLOYED)?;
        Ok(Quote::costing(self.signing_fee(teams)))
    }

    pub(in crate::sim) fn check_auto(
        self,
        id: MineId,
        kind: Option<Key>,
    ) -> Result<Quote, Refusal> {
        let mine = &self.domain[id];
        let quote = self.check_teams(id, self.room(mine).clamp(1, limits::TEAMS), kind)?;
        Ok(if mine.ore.is_some() { Quote::FREE } else { quote })
    }
}

impl Sim<'_> {
    pub fn execute_recruit(&mut self, teams: u32) {
        let fee = self.view().signing_fee(teams);
        self.realm.fair.teams -= teams;
        self.domain.workforce.employed += teams;
        self.book(Account::Signing, -fee);
        self.report(Affair::Recruited { teams, fee, employed: self.domain.workforce.employed });
    }

    pub fn execute_auto(&mut self, mine: MineId, kind: Option<Key>) {
        let crew = &mut self.domain[mine].crew;
        let kind = kind.unwrap_or(crew.kind);
        crew.wish = Wish::Auto;
        crew.kind = kind;
        self.domain[mine].paused = false;
        self.domain.workforce.has_wishes = true;
        self.report(Affair::Automated { mine, kind });
    }

    /// After an order and after a week, so that what a site shows is what it will have.
    #[inline]
    pub fn deal_out_teams(&mut self) {
        if self.view().deals_teams() {
            self.apply_deal();
        }
    }

    #[inline(never)]
    fn apply_deal(&mut self) {
        let deal = self.view().what_if().deal();
        self.domain.workforce.need = deal.need;
        for (id, teams) in deal.mines {
            self.domain[id].crew.deal(teams);
            let mine = &self.domain[id];
            if teams == 0 && mine.crew.asked() > 0 && self.view().is_too_hot(mine) {
                self.meet_heat(mine.hex);
            }
        }
        for (place, teams) in deal.digs.into_iter().enumerate() {
            let dig = &mut self.domain.underground.digs[place];
            dig.crew.deal(teams);
            if let Site::Shaft { hex, at, .. } = dig.site
                && at >= self.view().floor(hex)
            {
                self.meet_heat(hex);
            }
        }
        self.domain.note_wishes();
    }

    /// When labour becomes scarce, nobody who has work is let go.
    pub fn employ_all_who_are_wanted(&mut self) {
        if self.view().is_labour_scarce() {
            let wanted = self.view().what_if().with_free_labour().deal().dealt();
            let employed = &mut self.domain.workforce.employed;
            *employed = wanted.clamp(*employed, limits::EMPLOYED);
        }
    }
}
