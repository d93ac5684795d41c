//! What needs an owner: the questions that wait, and what they could do with their purse.
//!
//! It lists more than the steward would do, and often more than can be paid for. To choose among
//! them is the game.

use std::cmp::Reverse;

use super::prospect::{Assayer, Scales};
use super::steward::ground::{self, Descent};
use super::steward::{
    foreman, is_trifle, leasing, racing, roads, sinking, surveying, weeks_left, weeks_to_work,
    works,
};
use super::{SmelterCase, Toil, Upshot, Warning, hints, warnings};
use crate::sim::{
    Chore, Delivery, Event, HexId, Item, Job, Matter, Medal, Mine, MineId, Order, Switch, Topic,
    TownId, View,
};
use crate::units::{Key, Money, Week};

const MOST_APPROACHES: usize = 3;
/// With so many approaches waiting, another surveyor would only lengthen the list.
const ENOUGH_TO_DIG: usize = 2;
const MOST_OF_A_KIND: usize = 2;
const MOST_PRIZES: usize = 3;
/// With this much in the purse, there is cash for more ground whatever work is in hand.
const CASH_FOR_MORE_GROUND: Money = Money::gp(4_000);
/// While every team has work, an approach must promise this part of the purse to be brought up.
const PART_WORTH_MENTIONING: i64 = 25;
/// Of a wide domain, only the newest prospects and the shortest shafts are weighed.
const MOST_PROSPECTS: usize = 40;
const MOST_SHAFTS: usize = 4;
/// A purchase that takes longer than this to repay is not brought up.
const WEEKS_TO_REPAY: u64 = 32;
/// A new surveyor's finds come too late with fewer weeks left than this.
const WEEKS_TO_USE_A_SURVEYOR: u64 = 16;
/// With this chance, in percent, a promise needs no more veins.
const SAFE_PROMISE: u64 = 80;
/// Guards are brought up for this long after a loss that they might have prevented.
const WEEKS_TO_SMART: Week = Week(4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Business {
    /// An item in the inbox.
    Question(u32),
    /// Gold is safe.
    Finish,
    /// The standing orders that save chores are not all in force.
    Chores,
    /// Some of the other business could be left to the foreman.
    Foreman,
    IdleVein(MineId),
    LosingVein(MineId),
    IdleSurveyor,
    /// A vein that counts toward the contest, and has room for more teams.
    Race(MineId),
    /// One that has been filled for the contest, with teams that would earn more elsewhere.
    Ease(MineId),
    /// A rumour that a surveyor could check before its auction closes.
    Opinion(MineId),
    Approach(MineId),
    Teams,
    Lease(HexId),
    Shaft(HexId),
    Sinkers(HexId),
    Smelter(Key),
    Road(HexId, TownId),
    Surveyor,
    Cutters,
    Guards,
    Borrow,
    Repay,
}

impl Business {
    pub fn topic(self) -> Option<Topic> {
        match self {
            Self::Approach(_) => Some(Topic::Approaches),
            Self::Teams => Some(Topic::Teams),
            Self::Lease(_) | Self::Opinion(_) => Some(Topic::Leases),
            Self::Shaft(_) | Self::Sinkers(_) => Some(Topic::Shafts),
            Self::Smelter(_) => Some(Topic::Smelters),
            Self::Road(..) => Some(Topic::Roads),
            Self::Surveyor => Some(Topic::Surveyors),
            Self::Guards => Some(Topic::Guards),
            Self::Question(_)
            | Self::Finish
            | Self::Chores
            | Self::Foreman
            | Self::IdleVein(_)
            | Self::LosingVein(_)
            | Self::Ease(_)
            | Self::Race(_)
            | Self::IdleSurveyor
            | Self::Cutters
            | Self::Borrow
            | Self::Repay => None,
        }
    }

    /// The hex that it is about, where it matters how that lies.
    pub fn ground(self, view: View) -> Option<HexId> {
        match self {
            Self::Lease(hex) | Self::Road(hex, _) => Some(hex),
            Self::Opinion(mine) => view.mines.get(mine.0).map(|mine| mine.hex),
            _ => None,
        }
    }

    /// In cash, before it can bring anything in.
    pub fn least_cost(self, view: View) -> Money {
        let price = |order: Order| view.price_of(&order).map_or(Money::ZERO, |quote| quote.cost);
        match self {
            Self::Approach(mine) => {
                view.rules.crews.usual().wage.times(view.approach_left(&view[mine]).0)
            }
            Self::Teams => view.signing_fee(1),
            Self::Lease(hex) if view.bid_for(hex).is_none() => view.reserve_on(hex),
            Self::Shaft(hex) => Descent::of(view, hex).map_or(Money::ZERO, |it| it.cost(view)),
            Self::Sinkers(hex) => price(Order::Sinkers { hex }),
            Self::Smelter(size) => price(Order::Build { size, count: 1 }),
            Self::Road(hex, to) => price(Order::Road { hex, to: Some(to) }),
            Self::Surveyor => view.surveyor_fee(),
            _ => Money::ZERO,
        }
    }

    fn chore(self) -> Option<Chore> {
        match self {
            Self::Question(_) | Self::Guards => Some(Chore::Inbox),
            Self::Ease(_)
            | Self::Race(_)
            | Self::IdleVein(_)
            | Self::LosingVein(_)
            | Self::Teams => Some(Chore::Staff),
            Self::IdleSurveyor | Self::Opinion(_) | Self::Surveyor | Self::Chores => {
                Some(Chore::Survey)
            }
            Self::Approach(_) | Self::Lease(_) | Self::Shaft(_) | Self::Sinkers(_) => {
                Some(Chore::Dig)
            }
            Self::Smelter(_)
            | Self::Foreman
            | Self::Road(..)
            | Self::Cutters
            | Self::Borrow
            | Self::Repay => Some(Chore::Build),
            Self::Finish => None,
        }
    }

    /// Otherwise it is only mentioned, when time has stopped for something else.
    pub fn is_worth_a_stop(self) -> bool {
        !matches!(
            self,
            Self::Chores
                | Self::Foreman
                | Self::Guards
                | Self::Borrow
                | Self::Repay
                | Self::Surveyor
                | Self::Ease(_)
                | Self::Opinion(_)
        )
    }
}

/// Whether an item is a choice that the owner would want to make.
pub fn is_question(view: View, item: &Item) -> bool {
    view.is_halting(item) || (view.answers(item).len() > 1 && !is_trifle(view, item))
}

/// Most pressing first, and less whatever is left to the steward.
pub fn agenda(view: View) -> Vec<Business> {
    if view.seat().is_none() || view.policy.delegates_all() {
        return Vec::new();
    }
    let questions = view.inbox.items.iter().filter(|item| is_question(view, item));
    let mut agenda: Vec<Business> = questions.map(|item| Business::Question(item.number)).collect();
    if view.safe_medal() == Some(Medal::Gold) {
        agenda.push(Business::Finish);
    }
    if !view.policy.is_usual() {
        agenda.push(Business::Chores);
    }
    agenda.extend(warnings(view).iter().filter_map(|warning| mending(view, warning)));
    let entries = racing::entries(view).into_iter().map(|entry| entry.mine);
    agenda.extend(entries.filter(|mine| is_worth_racing(view, *mine)).map(Business::Race));
    let spending = spending(view);
    if wants_a_loan_for_a_charter(view) {
        agenda.push(Business::Borrow);
        agenda.extend(spending);
    } else {
        agenda.extend(spending);
        agenda.extend(financing(view, &agenda));
    }
    agenda.extend(racing::dearest_entry(view).map(Business::Ease));
    if wants_a_foreman(view) {
        agenda.push(Business::Foreman);
    }
    agenda.retain(|it| it.chore().is_none_or(|chore| !view.policy.delegates(chore)));
    agenda.retain(|it| it.topic().is_none_or(|topic| !hints::is_held_back(view, topic)));
    agenda
}

/// There is always more ground to be had, and a sitting has room for only so much. So that comes
/// after the work in hand, and after purchases that pay.
fn spending(view: View) -> Vec<Business> {
    let is_ground = |it: &Business| match *it {
        Business::Lease(hex) => !view.has_prize(hex),
        other => matches!(other, Business::Sinkers(_) | Business::Shaft(_)),
    };
    let (ground, work): (Vec<Business>, Vec<Business>) =
        ventures(view).into_iter().partition(is_ground);
    let (mut lesser, mut paying): (Vec<Business>, Vec<Business>) =
        purchases(view).into_iter().partition(|it| !it.is_worth_a_stop());
    let to_dig = work.iter().filter(|it| matches!(it, Business::Approach(_))).count();
    if let Some(place) = lesser.iter().position(|it| *it == Business::Surveyor) {
        if layers_waiting(view) > 0 {
            paying.push(lesser.remove(place));
        } else if to_dig >= ENOUGH_TO_DIG {
            lesser.remove(place);
        }
    }
    [work, paying, ground, lesser].concat()
}

/// Those below the surface that are open, and that nobody is surveying.
pub fn layers_waiting(view: View) -> usize {
    surveying::errands(view).filter(surveying::Errand::is_deep).count()
}

/// It would give up less than the whole prize.
fn is_worth_racing(view: View, mine: MineId) -> bool {
    let loss = -Upshot::of(view, &racing::filling(view, mine)).weekly_gain();
    view.contest().is_some_and(|it| loss.times((it.until - view.realm.week).0) < it.prize)
}

/// One mine is no burden, and he is no use unless there is something for him to do today.
fn wants_a_foreman(view: View) -> bool {
    let has_several_mines = view.mines.iter().filter(|mine| mine.is_open()).nth(1).is_some();
    !view.policy.foreman
        && has_several_mines
        && !foreman::do_the_obvious(view, &mut Assayer::default()).is_empty()
}

fn mending(view: View, warning: &Warning) -> Option<Business> {
    match *warning {
        Warning::IdleVein { mine, .. } => Some(Business::IdleVein(mine)),
        Warning::Losing(mine, _) if !racing::counts(view, &view[mine]) => {
            Some(Business::LosingVein(mine))
        }
        Warning::IdleSurveyor(_) => Some(Business::IdleSurveyor),
        _ => None,
    }
}

/// The purse, with all that the lender would add to it.
fn means(view: View) -> Money {
    view.cash() + view.credit_left()
}

fn ventures(view: View) -> Vec<Business> {
    let berths = ground::berths(view);
    let mut assayer = Assayer::default();
    let mut scales = assayer.scales(view, &berths);
    let mut ventures = approaches(view, &mut scales);
    let is_busy = ventures.len() == MOST_APPROACHES || !view.bids.is_empty();
    let has_work_in_hand = is_busy && view.cash() < CASH_FOR_MORE_GROUND;
    ventures.extend(wants_teams(view).then_some(Business::Teams));
    let (prizes, others): (Vec<HexId>, Vec<HexId>) = leases(view, &mut scales, has_work_in_hand)
        .into_iter()
        .partition(|hex| view.has_prize(*hex));
    ventures.extend(
        others.into_iter().take(MOST_OF_A_KIND.saturating_sub(prizes.len())).map(Business::Lease),
    );
    let hirings = sinking::hirings(view, &mut scales, means(view));
    let likely = hirings.iter().filter(|it| it.worth > it.cost).take(MOST_OF_A_KIND);
    ventures.extend(likely.map(|hiring| Business::Sinkers(hiring.hex)));
    ventures.extend(shafts(view, &mut scales));
    // A rush cannot wait, so it comes first.
    let rush = prizes.into_iter().take(MOST_PRIZES).flat_map(|hex| rush_business(view, hex));
    rush.chain(ventures).collect()
}

fn rush_business(view: View, hex: HexId) -> impl Iterator<Item = Business> + use<> {
    let can_check = |mine: &&Mine| {
        let ready = view.realm.week + Week(view.weeks_for(Job::Opinion(mine.id)));
        surveying::is_rumour(view, mine)
            && ready < view.auction_closes(hex)
            && view.check(&Order::Opinion { mine: mine.id, by: None }).is_ok()
    };
    let unchecked = view.mines.iter().filter(|mine| mine.hex == hex).find(can_check);
    [Business::Lease(hex)].into_iter().chain(unchecked.map(|mine| Business::Opinion(mine.id)))
}

fn approaches(view: View, scales: &mut Scales) -> Vec<Business> {
    let is_open =
        |mine: &&Mine| ground::is_prospect(view, mine) && view.may_dig(mine.hex) && !mine.paused;
    let mut waiting: Vec<&Mine> =
        view.mines.iter().rev().filter(is_open).take(MOST_PROSPECTS).collect();
    waiting.sort_by_key(|mine| mine.hex);
    let is_idle = view.teams_employed().is_none_or(|employed| view.teams_at_work() < employed);
    let least = if is_idle { Money::ZERO } else { view.cash().share(1, PART_WORTH_MENTIONING) };
    let weigh = |mine: &Mine| {
        let prospect = scales.weigh(mine);
        let worth = ground::worth_in_time(view, prospect, 0)
            + racing::hope_from_digging(view, mine)
            + hope_for_a_promise(view, mine);
        let is_likely = worth > prospect.cost.share(3, 2).max(prospect.cost + least)
            && prospect.cost <= means(view);
        is_likely.then_some((Reverse(worth - prospect.cost), mine.id, worth))
    };
    let mut likely: Vec<_> = waiting.into_iter().filter_map(weigh).collect();
    likely.sort();
    let teams = view.realm.settings.teams_per_face;
    // Its teams may have to leave veins that pay better.
    let pays = |&(_, mine, worth): &(_, MineId, Money)| {
        worth > Toil::of(view, &Order::Teams { mine, teams, kind: None }).cost()
    };
    let paying = likely.into_iter().filter(pays).take(MOST_APPROACHES);
    paying.map(|(_, mine, _)| Business::Approach(mine)).collect()
}

/// A vein that could be reached in time may save a commission that is failing.
fn promise_served<'a>(view: View<'a>, mine: &Mine) -> Option<&'a Delivery> {
    view.domain.market.deliveries.iter().find(|it| {
        mine.believed() == Some(it.metal)
            && view.weeks_to_reach(mine) < u64::from((it.due - view.realm.week).0)
            && view.chance_of_meeting(it) < SAFE_PROMISE
    })
}

pub fn could_keep_a_promise(view: View, mine: &Mine) -> bool {
    promise_served(view, mine).is_some()
}

fn hope_for_a_promise(view: View, mine: &Mine) -> Money {
    promise_served(view, mine).map_or(Money::ZERO, |it| (it.deposit + it.bonus).share(1, 2))
}

fn wants_teams(view: View) -> bool {
    if !view.is_labour_scarce() || view.realm.fair.teams == 0 || view.signing_fee(1) > means(view) {
        return false;
    }
    let need = view.need();
    let weeks = weeks_left(view).min(WEEKS_TO_REPAY);
    need.short > 0 || need.next.is_some_and(|profit| profit.times(weeks) > view.signing_fee(1))
}

/// Best first. With work in hand, only a hex that another may be about to take.
fn leases(view: View, scales: &mut Scales, has_work_in_hand: bool) -> Vec<HexId> {
    if !view.has_leases() {
        return Vec::new();
    }
    let is_wanted = |hex: &HexId| view.realm.auction_of(*hex).is_some() || !has_work_in_hand;
    let mut hexes = leasing::shortlist(view);
    let finds =
        view.mines.iter().rev().filter(|mine| ground::is_prospect(view, mine)).map(|mine| mine.hex);
    let finds =
        finds.filter(|hex| view.realm[*hex].lease.is_none() && view.bid_for(*hex).is_none());
    hexes.extend(finds.take(MOST_APPROACHES));
    hexes.retain(is_wanted);
    hexes.extend(
        view.mines
            .iter()
            .rev()
            .filter(|it| view.is_prize(it))
            .take(MOST_PROSPECTS)
            .map(|it| it.hex),
    );
    hexes.sort();
    hexes.dedup();
    let weighed = hexes.into_iter().map(|hex| (ground::hex_gain(view, scales, hex), hex));
    // A bid that stands is listed whatever has been learned since, so that it can be changed.
    let is_likely = |&(gain, hex): &(Money, HexId)| {
        view.bid_for(hex).is_some()
            || (view.reserve_on(hex) <= means(view) && leasing::is_worth_a_bid(view, hex, gain))
    };
    let mut likely: Vec<_> = weighed.filter(is_likely).collect();
    likely.sort_by_key(|&(gain, hex)| (view.bid_for(hex).is_none(), Reverse(gain), hex));
    likely.into_iter().map(|(_, hex)| hex).collect()
}

fn shafts(view: View, scales: &mut Scales) -> Vec<Business> {
    let held = view.realm.hexes.iter().filter(|hex| view.may_dig(hex.id));
    let descents = held.filter_map(|hex| Descent::of(view, hex.id));
    let mut descents: Vec<Descent> = descents.filter(|it| it.cost(view) <= means(view)).collect();
    descents.sort_by_cached_key(|descent| descent.bother(view));
    let teams = view.realm.settings.teams_per_face;
    let weigh = |it: &Descent| {
        let toil = Toil::of(view, &Order::Shaft { hex: it.hex, to: None, teams, kind: None });
        (it.worth(view, scales) - toil.cost().max(it.cost(view).times(2_u32)), it.hex)
    };
    let mut likely: Vec<_> = descents.iter().take(MOST_SHAFTS).map(weigh).collect();
    likely.retain(|(gain, _)| *gain > Money::ZERO);
    likely.sort_by_key(|&(gain, hex)| (Reverse(gain), hex));
    likely.iter().take(MOST_OF_A_KIND).map(|(_, hex)| Business::Shaft(*hex)).collect()
}

fn purchases(view: View) -> Vec<Business> {
    let road = roads::best(view, means(view), WEEKS_TO_REPAY);
    let has_gem_work = view.gems_waiting() > Money::ZERO || !view.works.cutters.is_empty();
    let has_cutters_wrong = has_gem_work && works::employ_cutters(view, view.cash()).is_some();
    let smelter =
        smelter_worth_buying(view, means(view)).filter(|(_, weeks)| *weeks < weeks_left(view));
    let purchases = [
        smelter.map(|(size, _)| Business::Smelter(size)),
        road.map(|road| Business::Road(road.hex, road.to)),
        wants_surveyor(view).then_some(Business::Surveyor),
        has_cutters_wrong.then_some(Business::Cutters),
        wants_guards(view).then_some(Business::Guards),
    ];
    purchases.into_iter().flatten().collect()
}

/// The size that would repay soonest, and the weeks that it would take.
pub(super) fn smelter_worth_buying(view: View, means: Money) -> Option<(Key, u64)> {
    if !works::has_ore_to_spare(view) {
        return None;
    }
    let kept_percent = u64::from(view.rules.market.smelter_worth_percent);
    let affordable = view.rules.smelters.iter().filter(|smelter| smelter.cost <= means);
    let cases =
        affordable.filter_map(|it| Some((SmelterCase::of(view, it, 1).repays_in?, it.name)));
    let (weeks, size) = cases.min()?;
    let to_break_even = weeks.saturating_mul(100 - kept_percent) / 100;
    (weeks <= WEEKS_TO_REPAY && to_break_even < weeks_left(view)).then_some((size, weeks))
}

fn wants_surveyor(view: View) -> bool {
    let is_to_be_had = !view.is_labour_scarce() || view.candidate(None).is_ok();
    let free = view.surveyors.iter().filter(|who| who.task.is_none()).count();
    is_to_be_had
        && weeks_to_work(view) > WEEKS_TO_USE_A_SURVEYOR
        && view.surveyor_fee().times(2_u32) <= view.cash()
        && surveying::errands(view)
            .filter(|errand| errand.is_worth_a_surveyor(view))
            .nth(free)
            .is_some()
}

/// The last week, of late, in which raiders were not seen off, and what they took.
pub fn last_raid(view: View) -> Option<(Week, Money)> {
    let since = view.realm.week - WEEKS_TO_SMART;
    let mut recent = view.journal.entries.iter().rev().take_while(|entry| entry.week > since);
    recent.find_map(|entry| match entry.event {
        Event::Gambled { won: false, cash, .. } => Some((entry.week, -cash)),
        _ => None,
    })
}

fn wants_guards(view: View) -> bool {
    let wage = view.guards_wage(view.last_weeks(|week| week.wages));
    let was_dear = |(_, loss): (Week, Money)| loss > wage.times(WEEKS_TO_SMART.0);
    view.stories().is_some() && !view.policy.guards && last_raid(view).is_some_and(was_dear)
}

/// One would take most of the purse.
fn wants_a_loan_for_a_charter(view: View) -> bool {
    let is_dear = |item: &Item| match &item.matter {
        Matter::Charters(lots) => lots.iter().any(|lot| lot.price > view.cash().share(2, 3)),
        _ => false,
    };
    view.credit_left() > Money::ZERO && view.inbox.items.iter().any(is_dear)
}

/// Borrowing is brought up beside something to spend it on.
fn financing(view: View, agenda: &[Business]) -> Option<Business> {
    let is_thin = view.cash() < view.rules.smelters.usual().cost.times(2_u32);
    let has_uses = agenda.iter().any(|business| business.topic().is_some());
    if view.realm.settings.credit == Switch::On && is_thin && has_uses {
        return (view.credit_left() > Money::ZERO).then_some(Business::Borrow);
    }
    let owed = view.principal();
    (owed > Money::ZERO && !is_thin && view.cash() > owed.share(3, 2)).then_some(Business::Repay)
}
