//! Each piece of business in a few words: what it is, and on what terms.

use super::words::{self, percent};
use super::{counsel, leases, roads};
use crate::advice::{
    Business, Chance, Effort, Prospect, Reckoning, RoadCase, Toil, Wager, best_layer_waiting,
    could_keep_a_promise, gain_by_signing, last_raid, lender_meets_wages, likely_tally,
    loan_for_wages, pace, team_loss, wants_depth,
};
use crate::sim::{HexId, Job, Mine, MineId, Order, TownId, View};
use crate::units::{Money, plural};

/// An average of guesses is not known more closely than this.
const ROUND_GUESS: Money = Money::gp(10);
const ROUND_HOPE: Money = Money::gp(100);
const ROUND_GAIN: Money = Money::gp(500);
const ROUND_RANGE: Money = Money::gp(1_000);

pub fn subject(view: View, business: Business) -> String {
    let label = |hex: HexId| view.realm[hex].called();
    match business {
        Business::Question(item) => format!("Answer inbox #{item}"),
        Business::Finish => "Finish now, with gold".into(),
        Business::Chores => "Give the usual orders".into(),
        Business::Foreman => "Leave it to the foreman".into(),
        Business::IdleVein(mine) => format!("Staff {}", view[mine].name),
        Business::LosingVein(mine) => format!("Stop {}", view[mine].name),
        Business::IdleSurveyor => "Send a surveyor".into(),
        Business::Race(Effort::Enough) if view.policy.race > 0 => "Race harder".into(),
        Business::Race(Effort::Enough) => "Race for the prize".into(),
        Business::Race(Effort::Utmost) => "Race flat out".into(),
        Business::Race(Effort::Less) => "Ease off the race".into(),
        Business::Approach(mine) => format!("Dig {}", view[mine].name),
        Business::Teams => "Sign teams".into(),
        Business::Lease(hex) if view.bid_for(hex).is_some() => {
            format!("Change bid for {}", label(hex))
        }
        Business::Lease(hex) => format!("Bid for {}", label(hex)),
        Business::Opinion(mine) => format!("Check {}", label(view[mine].hex)),
        Business::Shaft(hex) => format!("Sink a shaft in {}", label(hex)),
        Business::Sinkers(hex) => format!("Sinkers for {}", label(hex)),
        Business::Smelter(size) => format!("Build a {size} smelter"),
        Business::Road(hex, _) => format!("Pave from {}", label(hex)),
        Business::Surveyor => "Hire a surveyor".into(),
        Business::Cutters => "Employ gem cutters".into(),
        Business::Guards => "Keep guards".into(),
        Business::Borrow => "Borrow".into(),
        Business::Repay => "Repay the debt".into(),
    }
}

pub fn terms(view: View, business: Business) -> String {
    match business {
        Business::Question(_) => String::new(),
        Business::Finish => "or play on, for a better score".into(),
        Business::Chores => "surveyors carry on, and trifles are settled".into(),
        Business::Foreman => "he spends your purse on whatever repays quickly".into(),
        Business::IdleVein(mine) => {
            format!("{} would pay, and has no teams", words::ore(&view[mine]))
        }
        Business::LosingVein(mine) if view[mine].ore.is_none() => {
            format!("it is {}, and would not pay its wages", words::ore(&view[mine]))
        }
        Business::LosingVein(mine) => {
            format!("it loses {} a team-week", team_loss(view, &view[mine]).unwrap_or_default())
        }
        Business::IdleSurveyor => {
            let free = view.surveyors.iter().filter(|who| who.task.is_none());
            format!("free: {}", words::list(free.map(|who| &who.name)))
        }
        Business::Approach(mine) => approach(view, &view[mine]),
        Business::Teams => teams(view),
        Business::Race(effort) => race(view, effort),
        Business::Lease(hex) => lease(view, hex),
        Business::Opinion(mine) => opinion(view, mine),
        Business::Shaft(hex) => shaft(view, hex),
        Business::Sinkers(hex) => sinkers(view, hex),
        Business::Smelter(size) => {
            let smelter = &view.rules.smelters[size];
            format!("{}; {}", smelter.cost, counsel::payback(view, smelter, 1))
        }
        Business::Road(hex, to) => road(view, hex, to),
        Business::Surveyor => surveyor(view),
        Business::Cutters => {
            let waiting = view.gems_waiting().rounded();
            format!("you have {}; stones waiting: {waiting} once cut", view.works.cutters.len())
        }
        Business::Guards => {
            let share = view.stories().map_or(0, |stories| stories.guards_percent);
            let (week, loss) = last_raid(view).unwrap_or_default();
            format!("{share}% on wages; a raid in {week} cost {}", loss.rounded())
        }
        Business::Borrow => {
            format!(
                "up to {}, at {} a month",
                view.credit_left().rounded(),
                view.rules.owners.interest
            )
        }
        Business::Repay => {
            format!(
                "{}, which costs {} a week",
                view.principal().rounded(),
                view.weekly_interest().rounded()
            )
        }
    }
}

/// Of business that was on the agenda, until something else was done. None, if its terms say enough.
pub fn why_dropped(view: View, business: Business) -> Option<&'static str> {
    let is_too_dear = business.least_cost(view) > view.means();
    Some(match business {
        Business::Approach(mine) if view[mine].crew.is_wanted() => "begun",
        Business::Lease(hex) if view.realm[hex].holder() == Some(view.owner) => "yours now",
        _ if is_too_dear => "too dear now",
        Business::Teams if view.realm.fair.teams == 0 => "no more until next month",
        Business::Teams => "another would not repay the fee",
        Business::Approach(_) => "not worth the teams it would take now",
        Business::Lease(_) => "not worth a bid beside your other work",
        Business::Race(_) => "it would not help now",
        Business::Finish => "gold is no longer safe",
        Business::Shaft(_) | Business::Sinkers(_) | Business::Smelter(_) | Business::Road(..) => {
            "it would no longer pay"
        }
        Business::IdleVein(_) | Business::LosingVein(_) | Business::IdleSurveyor => "settled",
        _ => return None,
    })
}

/// What it forgoes takes in the wages.
fn digging(view: View, order: &Order) -> String {
    let toil = Toil::of(view, order);
    let how = if toil.forgone > Money::ZERO { "forgoes" } else { "wages" };
    let when = if toil.must_wait { "short of teams".into() } else { format!("{} wk", toil.weeks) };
    format!("{when}, {how} {}", toil.cost().down_to(ROUND_GUESS).figure())
}

/// Every venture is quoted as what it might bring in all, so that they can be compared.
fn approach(view: View, mine: &Mine) -> String {
    let prospect = Reckoning::of_approach(view, mine);
    let teams = view.realm.settings.teams_per_face;
    let digging = digging(view, &Order::Teams { mine: mine.id, teams, kind: None });
    let worth = Reckoning::of_vein_in_time(view, prospect).down_to(ROUND_HOPE).figure();
    let purpose = if could_keep_a_promise(view, mine) {
        "; for your promise".into()
    } else if let Some(contest) = view.contest()
        && Reckoning::counts_for_the_prize(view, mine)
    {
        format!("; tally +{}", likely_tally(view, contest, mine).down_to(ROUND_HOPE).figure())
    } else {
        String::new()
    };
    let odds = match mine.revealed_ore() {
        None => match mine.first_report().filter(|_| mine.is_doubted()) {
            Some(first) => format!(" {} (or {first})", percent(prospect.right)),
            None => format!(" {}", percent(prospect.right)),
        },
        Some(_) => String::new(),
    };
    let life = mine.known_life().map(|life| view.weeks_at_full_crew(mine, life));
    let life = life.map(|weeks| format!(" in {weeks} wk")).unwrap_or_default();
    format!("{}{odds}; {digging}; brings ~{worth}{life}{purpose}", words::ore(mine))
}

fn shaft(view: View, hex: HexId) -> String {
    if Reckoning::of_shaft(view, hex).is_none() {
        return String::new();
    }
    let teams = view.realm.settings.teams_per_face;
    let digging = digging(view, &Order::Shaft { hex, to: None, teams, kind: None });
    let worth = Reckoning::of_layer_by_shaft(view, hex).down_to(ROUND_GAIN).figure();
    let survey = view.rules.survey.pace(view.deepest_layer(hex) + 1).survey_weeks;
    format!("{digging}; brings ~{worth}, after {survey}+ wk of survey")
}

fn sinkers(view: View, hex: HexId) -> String {
    let Ok(quote) = view.price_of(&Order::Sinkers { hex }) else { return String::new() };
    let layer = view.deepest_layer(hex) + 1;
    let depth = view.rules.survey.top_of(layer);
    let cost = quote.cost.rounded().figure();

    let thousands = |sum: Money| words::in_thousands(sum.down_to(ROUND_RANGE));
    let Some(Wager { veins, adit, waking }) = Reckoning::of_sinking(view, hex) else {
        return String::new();
    };

    let brings = match adit {
        Some(Chance { in_six, sum }) => {
            let with_adit = thousands(veins + sum);
            format!("{in_six} in 6 a way out and ~{with_adit}, else ~{}", thousands(veins))
        }
        None => format!("~{} on average, but may be dross", thousands(veins)),
    };
    let danger = waking.map(|Chance { in_six, sum }| match sum {
        _ if sum < ROUND_RANGE => format!("; {in_six} in 6 stops the hex"),
        _ => format!("; {in_six} in 6 stops the hex, losing ~{}", thousands(sum)),
    });
    format!("to {depth} for {cost}; {brings}{}", danger.unwrap_or_default())
}

fn race(view: View, effort: Effort) -> String {
    let Some((push, pushes)) = effort.weighed(view) else { return String::new() };
    let [own, theirs] = [push.tally, pushes.to_beat].map(|it| it.down_to(ROUND_HOPE).figure());
    let income = (pushes.now.cost - push.cost).toward_zero(ROUND_HOPE).signed();
    format!("tally {own} against {theirs}; income {income} in all")
}

fn teams(view: View) -> String {
    let need = view.need();
    let fee = view.signing_fee(1).rounded();
    match next_teams_profit(view) {
        _ if need.short > 0 => format!("{fee} for the next; digging needs {} more", need.short),
        Some(profit) => {
            format!("{fee} for the next, who adds ~{}/wk", profit.figure())
        }
        None => format!("{fee} for the next"),
    }
}

fn next_teams_profit(view: View) -> Option<Money> {
    Some(gain_by_signing(view, 1).down_to(ROUND_GUESS)).filter(|gain| *gain > Money::ZERO)
}

fn lease(view: View, hex: HexId) -> String {
    let prize = view.prize_in(hex);
    let ground = prize.map_or_else(|| ground(view, hex), |mine| rumour(view, mine));
    let ground = words::joined([ground].into_iter().chain(roads::way_out(view, hex)), "; ");
    match (view.bid_for(hex), view.realm.auction_of(hex)) {
        (Some(bid), _) => format!("{ground}; you bid {}", bid.figure()),
        (None, Some(auction)) if auction.opened_by != view.owner => {
            format!("{ground}; {} bids", view.realm[auction.opened_by].name)
        }
        (None, _) if view.realm[hex].premium > Money::ZERO => {
            format!("{ground}; from {}", view.reserve_on(hex).figure())
        }
        (None, _) => ground,
    }
}

fn ground(view: View, hex: HexId) -> String {
    let finds = leases::finds(view, hex);
    let known = if finds.is_empty() { words::survey_state(view[hex].survey(0)) } else { finds };
    let gain = Reckoning::of_lease(view, hex).down_to(ROUND_GAIN).figure();
    format!("~{gain} at best; {known}")
}

/// `gold? 67%; dig 2 wk, 5 wk of ore`.
fn rumour(view: View, mine: &Mine) -> String {
    let prospect = Reckoning::of_approach(view, mine);
    let gang =
        u64::from(view.realm.settings.teams_per_face * view.rules.crews[mine.crew.kind].pace);
    let to_dig = view.approach_left(mine).0.saturating_mul(100).div_ceil(gang);
    let to_work = prospect.life.0.saturating_mul(100).div_ceil(2 * gang);
    let outlasts = view.weeks_to_deadline().is_some_and(|left| to_dig + to_work >= left.into());
    let ore = if outlasts { "ore to the end".into() } else { format!("{to_work} wk of ore") };
    let said = match (mine.revealed_ore(), mine.first_report()) {
        (None, Some(metal)) => {
            let odds = percent(Prospect::first_report_odds(view, mine));
            match mine.believed().filter(|_| mine.is_doubted()) {
                Some(opinion) => format!("{metal}? {odds}, checked as {opinion}"),
                None => format!("{metal}? {odds}"),
            }
        }
        (Some(_), _) | (_, None) => words::ore(mine),
    };
    format!("{said}; dig {to_dig} wk, {ore}")
}

fn opinion(view: View, mine: MineId) -> String {
    let job = Job::Opinion(mine);
    let weeks = view.weeks_for(job);
    let is_anybody_free = view.surveyors.iter().any(|who| who.task.is_none());
    match view.called_off_for(job).filter(|_| !is_anybody_free) {
        Some(place) => format!("{weeks} wk; {} drops a survey", view.surveyors[place].name),
        None if is_anybody_free => format!("{weeks} wk; a surveyor is free"),
        None => "no surveyor is free".into(),
    }
}

fn road(view: View, hex: HexId, to: TownId) -> String {
    let Ok(plan) = view.plan_road(hex, Some(to)) else { return String::new() };
    let gain = RoadCase::of(view, hex, &plan).weekly_gain.rounded().signed();
    format!("to {}: {}, {} wk; {gain}/wk", view.realm[to].name, plan.cost, plan.weeks)
}

fn surveyor(view: View) -> String {
    let need = match best_layer_waiting(view) {
        None => format!("you have {}", view.surveyors.len()),
        Some((hex, worth)) => {
            let worth = worth.down_to(ROUND_GAIN).figure();
            format!("{} waits, worth ~{worth}", view.realm[hex].called())
        }
    };
    match view.candidate(None).ok().filter(|_| view.is_labour_scarce()) {
        Some(who) => {
            let odds = percent(view.rules.survey.die.chance_of(who.survey_target.into()));
            format!("{}; succeeds {odds}; {need}", view.surveyor_fee())
        }
        None => format!("{} a week; {need}", view.rules.survey.wage),
    }
}

/// What all of the business must share: the teams, or else the purse, and the time.
pub fn means(view: View) -> String {
    let mut parts = Vec::new();
    if let Some(employed) = view.teams_employed() {
        let idle = employed.saturating_sub(view.teams_at_work());
        let teams = plural(employed, "team");
        parts.push(match next_teams_profit(view).filter(|_| idle == 0) {
            Some(_) if view.realm.fair.teams == 0 => format!("{teams}, none on offer"),
            Some(next) => format!("{teams}, one more adds ~{}/wk", next.figure()),
            None => format!("{teams}, {idle} idle"),
        });
    } else {
        parts.push(view.cash().rounded().to_string());
    }
    parts.extend(ore_in_hand(view));
    parts.extend(view.weeks_to_deadline().map(|weeks| format!("{weeks} wk left")));
    words::joined(parts, "; ")
}

/// Poor ore can keep the teams busy to the end, and win nothing.
fn ore_in_hand(view: View) -> Option<String> {
    let all = pace::weeks_of_ore(view)?;
    Some(match pace::weeks_of_rich_ore(view)? {
        rich if rich >= all => format!("ore for ~{all} wk"),
        rich => format!("ore ~{all} wk, rich ~{rich}"),
    })
}

/// If sinkers are among the business, and would put an idle purse to use for one who needs it.
pub fn idle_cash(view: View, agenda: &[Business]) -> Option<String> {
    let is_wanted = |it: &Business| matches!(*it, Business::Sinkers(hex) if wants_depth(view, hex));
    let to_dig = agenda.iter().filter(|it| matches!(it, Business::Approach(_))).count();
    if !agenda.iter().any(is_wanted) || to_dig > 1 || pace::is_on_course_for_gold(view) {
        return None;
    }
    let weeks = pace::weeks_of_rich_ore(view)? + 1;
    let cash = words::in_thousands(view.cash().down_to(ROUND_RANGE));
    Some(format!("{cash} gp lies idle, with under {weeks} wk of rich ore. Sinkers could find more"))
}

pub fn wages_short(view: View) -> Option<String> {
    if let Some(loan) = loan_for_wages(view).filter(|_| lender_meets_wages(view)) {
        return Some(format!("{} will be borrowed for next week's wages", loan.rounded()));
    }
    let unpaid = view.estimate().unpaid;
    (unpaid > 0).then(|| {
        format!("The purse will not meet next week's wages, for {unpaid} of your teams and staff")
    })
}
