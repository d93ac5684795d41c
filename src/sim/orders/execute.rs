//! Carries out orders that have passed their check.

use crate::dice::Roller;
use crate::sim::{
    Act, Actor, Campaign, Chore, Ending, Event, Job, Order, OwnerId, Quote, Reason, Refusal, Sim,
    Standing, View,
};

impl Campaign {
    pub fn act(&mut self, actor: Actor, act: &Act, dice: &mut Roller) -> Result<(), Refusal> {
        match (act, actor) {
            (Act::Order(order), _) => self.order(actor, order, dice).map(drop),
            (Act::Ruling(ruling), Actor::Judge(judge, owner)) => {
                self.rule(judge, owner, ruling, dice)
            }
            (Act::Ruling(_), Actor::Owner(_) | Actor::Player) => Err(Refusal::JudgesOnly),
        }
    }

    /// The one way in for an owner's order. A refusal changes nothing.
    pub fn order(
        &mut self,
        actor: impl Into<Actor>,
        order: &Order,
        dice: &mut Roller,
    ) -> Result<Quote, Refusal> {
        let place = self.seat(actor.into())?;
        let quote = self.carry_out(place, order, None, dice)?;
        if order.may_move_teams() {
            self.sim(place, dice).deal_out_teams();
        }
        if self.domains[place].policy.style.is_some() {
            // A rival has been played by hand.
            self.mark_scenario();
        }
        Ok(quote)
    }

    /// The same for each order that `next` gives, with the steward's reason journalled first. One
    /// that is refused is passed over. Dealing out the teams is slow, and is done once, at the end.
    pub fn steward_orders(
        &mut self,
        owner: OwnerId,
        mut next: impl FnMut(View) -> Option<(Order, Reason)>,
        dice: &mut Roller,
    ) {
        let Some(place) = self.place_of(owner) else { return };
        let mut must_deal = false;
        while let Some((order, reason)) = next(self.view_at(place)) {
            let is_given = self.carry_out(place, &order, Some(reason), dice).is_ok();
            must_deal |= is_given && order.may_move_teams();
        }
        if must_deal {
            self.sim(place, dice).deal_out_teams();
        }
    }

    fn carry_out(
        &mut self,
        place: usize,
        order: &Order,
        reason: Option<Reason>,
        dice: &mut Roller,
    ) -> Result<Quote, Refusal> {
        let quote = self.view_at(place).check(order)?;
        let mut sim = self.sim(place, dice);
        if let Some(reason) = reason {
            sim.log(Event::Steward(reason));
        }
        sim.execute(order)?;
        self.deliver_post(dice);
        self.mark_real_dice(dice);
        Ok(quote)
    }
}

impl Sim<'_> {
    pub fn execute(&mut self, order: &Order) -> Result<(), Refusal> {
        match *order {
            Order::Survey { hex, depth, ref by } => {
                self.execute_job(self.view().survey_job(hex, depth)?, by)?;
            }
            Order::Opinion { mine, ref by } => self.execute_job(Job::Opinion(mine), by)?,
            Order::Explore { tunnel, ref by } => self.execute_job(Job::Explore(tunnel), by)?,
            Order::Recall { ref surveyor } => self.execute_recall(surveyor)?,
            Order::Hire { ref name } => self.execute_hire(name.clone())?,
            Order::Dismiss { ref surveyor } => self.execute_dismiss(surveyor)?,
            Order::Teams { mine, teams, kind } => self.execute_teams(mine, teams, kind),
            Order::Auto { mine, kind } => self.execute_auto(mine, kind),
            Order::Recruit { teams } => self.execute_recruit(teams),
            Order::Bid { hex, amount } => self.execute_bid(hex, amount),
            Order::Road { hex, to } => self.execute_road(hex, to)?,
            Order::Shaft { hex, to, teams, kind } => {
                self.execute_dig(self.view().shaft_site(hex, to, teams)?, teams, kind);
            }
            Order::Clear { tunnel, teams, kind } => {
                self.execute_dig(self.view().clearing_order(tunnel, teams)?, teams, kind);
            }
            Order::Shore { tunnel, teams, kind } => {
                self.execute_dig(self.view().shoring_order(tunnel, teams)?, teams, kind);
            }
            Order::Wall { tunnel } => self.execute_wall(tunnel),
            Order::Champions { tunnel } => self.execute_champions(tunnel),
            Order::Cool { hex } => self.execute_cool(hex),
            Order::Sinkers { hex } => self.execute_sinkers(hex)?,
            Order::Repair { mine, how } => self.execute_repair(mine, how),
            Order::DigOut { mine } => self.execute_dig_out(mine),
            Order::Ore { mine, plan } => {
                self.domain[mine].plan = plan;
                self.log(Event::Planned { mine, plan });
            }
            Order::Metal { hold, floor, to } => self.execute_metal_order(hold, floor, to),
            Order::Sell { metal, amount, to } => self.execute_sell(metal, amount, to),
            Order::Build { size, count } => self.execute_build(size, count),
            Order::Cutters { count } => self.execute_cutters(count),
            Order::Standing(standing) => self.execute_standing(standing),
            Order::Steward { ref chores, on } => self.execute_steward(chores, on),
            Order::Answer { item, word } => self.execute_answer(item, word, false)?,
            Order::Rename { mine, ref name } => {
                let old = std::mem::replace(&mut self.domain[mine].name, name.clone());
                self.log(Event::Renamed { mine, old });
            }
            Order::Title { ref name } => self.realm[self.domain.owner].name = name.clone(),
            Order::Hints { shown } => {
                if let Some(scenario) = &mut self.domain.scenario {
                    scenario.hints_shown = shown;
                }
            }
            Order::Retire => self.end_scenario(Ending::Retired),
            Order::Finish => self.execute_finish(),
            Order::Partner { ref name, terms } => self.execute_partner(name, terms),
            Order::Dividend { amount } => self.execute_dividend(amount),
            Order::Pay { to, amount, ref reason } => self.execute_pay(to, amount, reason),
            Order::Tell { to, hex } => self.execute_tell(to, hex),
            Order::Borrow { amount } => self.execute_borrow(amount, self.rules.owners.interest),
            Order::Repay { amount } => self.execute_repay(amount),
        }
        Ok(())
    }

    fn execute_standing(&mut self, standing: Standing) {
        let policy = &mut self.domain.policy;
        match standing {
            Standing::Retry(on) => policy.retry_surveys = on,
            Standing::NextApproach(on) => policy.next_approach = on,
            Standing::StopLoss(on) => policy.stop_loss = on,
            Standing::Auto(on) => policy.auto_strikes = on,
            Standing::Roam(on) => policy.roam = on,
            Standing::Trifles(on) => policy.trifles = on,
            Standing::Foreman(on) => policy.foreman = on,
            Standing::Guards(on) => policy.guards = on,
            Standing::Race(percent) => policy.race = percent,
            Standing::Crew(kind) => policy.crew = Some(kind),
            Standing::Usual => {
                policy.retry_surveys = true;
                policy.next_approach = true;
                policy.auto_strikes = true;
                policy.roam = true;
                policy.trifles = true;
            }
            Standing::Reserve(cash) => policy.reserve = cash,
            Standing::Repairs(how) => policy.repairs = how,
        }
        self.log(Event::Standing(standing));
    }

    fn execute_steward(&mut self, chores: &[Chore], on: bool) {
        let given = &mut self.domain.policy.steward;
        given.retain(|chore| !chores.contains(chore));
        if on {
            given.extend(chores);
        }
        given.sort();
        given.dedup();
        let chores = given.clone();
        self.log(Event::StewardGiven { chores });
    }
}
