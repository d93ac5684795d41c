//! One week, phase by phase.

use super::{Account, Campaign, Halt, LastWeek, Refusal, Sim, Takings};
use crate::dice::Roller;
use crate::units::{Week, limits};

impl Campaign {
    /// Plays one week. Time stops at the stated limits, so that whatever is saved can be loaded.
    pub fn tick(&mut self, dice: &mut Roller) -> Result<(), Refusal> {
        self.check_limits()?;
        let in_turn = self.places_in_turn();
        self.open_week(dice);
        for place in in_turn {
            self.sim(place, dice).during_week().week();
        }
        self.close_week(dice);
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        Refusal::past("weeks in a campaign", self.realm.week.0 + 1, limits::LAST_WEEK)?;
        let mut entries = self.realm.gazette.entries.len();
        for (domain, behind) in self.domains.iter().zip(&self.world.behind) {
            entries += domain.journal.entries.len() + behind.journal.entries.len();
            Refusal::past_money("cash in gp", domain.cash())?;
        }
        Refusal::past("journal entries", entries, limits::JOURNAL)
    }

    fn open_week(&mut self, dice: &mut Roller) {
        for place in 0..self.domains.len() {
            self.sim(place, dice).begin_week();
        }
        self.realm.week += Week(1);
        self.settle_races(dice);
    }

    fn close_week(&mut self, dice: &mut Roller) {
        self.deliver_post_in_week(dice);
        self.review_claims(dice);
        let is_living = self.view_at(0).has_living_country();
        if is_living {
            self.turn_the_country(dice);
        }
        if self.realm.settings.charters > 0 {
            self.run_charters(dice);
        }
        if self.realm.week.0.is_multiple_of(self.rules.calendar.weeks_a_month) {
            self.open_month(dice);
        }
        if self.realm.valuation.is_some() {
            self.call_the_valuer(dice);
        }
        self.mark_real_dice(dice);
        for place in 0..self.domains.len() {
            let mut sim = self.sim(place, dice).during_week();
            sim.charge_interest();
            sim.score_scenario();
            sim.close_books();
        }
        // A creditor's forced sale owes tithes too.
        self.deliver_post_in_week(dice);
        if is_living {
            self.publish_the_week(dice);
        }
        self.deal_out_all_teams(dice);
        if self.realm.settings.commissions > 0 {
            self.offer_commissions(dice);
        }
    }

    /// All that moves by itself between one week and the next.
    fn turn_the_country(&mut self, dice: &mut Roller) {
        self.build_roads();
        if self.view_at(0).has_towns() {
            self.clear_gluts();
        }
        self.run_contest(dice);
        if self.view_at(0).has_leases() {
            self.double_premiums();
            self.close_auctions(dice);
            self.lapse_idle_leases(dice);
            self.start_rush(dice);
        }
        let is_new_season = self.realm.week.0.is_multiple_of(self.rules.labour.season_weeks);
        if self.view_at(0).is_labour_scarce() && is_new_season {
            self.for_everyone(dice, |sim| sim.offer_surveyors());
        }
    }

    fn publish_the_week(&mut self, dice: &mut Roller) {
        if self.view_at(0).has_towns() {
            self.note_town_prices(dice);
        }
        if self.view_at(0).has_leases() {
            self.note_sightings();
            if self.realm.week.0.is_multiple_of(self.rules.calendar.weeks_a_month) {
                self.publish_standings();
            }
        }
    }

    #[inline]
    pub(super) fn deal_out_all_teams(&mut self, dice: &mut Roller) {
        for place in 0..self.domains.len() {
            self.sim(place, dice).deal_out_teams();
        }
    }
}

impl Sim<'_> {
    fn week(&mut self) {
        let was_short = self.domain.last_week.unpaid > 0;
        self.domain.last_week = LastWeek::default();
        self.domain.receipts.clear();
        let interest = self.view().interest_on_purse(self.domain.cash());
        let mut payroll = self.open_payroll();

        let cutters = self.pay_cutters(&mut payroll);
        self.survey(&mut payroll);
        self.work_mines(&mut payroll);
        self.work_digs(&mut payroll);
        self.finish_sinkings();
        self.book(Account::Wages, -payroll.owed());
        self.age_timber();
        if self.view().has_leases() {
            self.note_ground_worked();
        }

        self.sell_the_week(cutters);

        self.pay_guards(payroll.owed());
        self.report_unpaid(&payroll, was_short);
        self.book(Account::Interest, interest);
        self.pay_recurring();
        self.close_deliveries();
        self.answer_overdue();
        self.tell_stories();
    }

    fn sell_the_week(&mut self, cutters: usize) {
        if self.view().has_towns() {
            self.ship_ore();
            self.cut_gems(cutters);
            return self.sell_metal();
        }
        let bill = self.smelt();
        self.cut_gems(cutters);
        self.sell_metal();
        self.settle(&bill);
    }

    fn begin_week(&mut self) {
        self.note_worth();
        let past = self.realm.week;
        let lapsed = |halt: &mut Halt| matches!(*halt, Halt::Until(last) if last <= past);
        for mine in &mut self.domain.mines {
            mine.last_week = Takings::default();
            mine.halt.take_if(lapsed);
        }
        for ground in self.domain.ground.iter_mut() {
            ground.halt.take_if(lapsed);
        }
    }
}
