//! The steward's chores that spend now to earn later.

use super::{Plans, Steward, spare_cash, weeks_left};
use crate::advice::SmelterCase;
use crate::sim::{HexId, Job, Order, Ore, Reason, Routes, View};
use crate::units::{Money, Stone};

/// Few veins outlast this many weeks at full strength, so a smelter must repay sooner.
const SMELTER_WEEKS: u64 = 14;
const MOST_SURVEYORS: usize = 3;
/// Spare cash for each hired surveyor: enough to dig what they find.
const CASH_A_SURVEYOR: Money = Money::gp(4_000);
/// Enough for two underground approaches and a small smelter.
const CASH_AFTER_A_SHAFT: Money = Money::gp(2_400);
const MOST_CUTTERS: u64 = 10;

pub fn build(view: View) -> Plans {
    let spare = spare_cash(view);
    let affordable = view.rules.smelters.iter().filter(|smelter| smelter.cost <= spare);
    let cases = affordable.filter_map(|smelter| {
        let working = SmelterCase::of(view, smelter).weekly_gain;
        let gain = working.max(gain_from_idle_vein(view, smelter.capacity));
        let weeks = smelter.cost.buys(gain);
        // Part of a smelter's price still counts in net worth.
        let kept = u64::from(view.rules.market.smelter_worth_percent);
        (weeks.saturating_mul(100 - kept) / 100 < SMELTER_WEEKS.min(weeks_left(view)))
            .then_some((weeks, smelter.name))
    });
    let smelter = cases
        .min()
        .map(|(weeks, size)| (Order::Build { size, count: 1 }, Reason::Repays(weeks as u32)));

    let won = view.mines.iter().filter_map(|mine| match mine.ore? {
        Ore::Gems(class) => Some(view.rules.gems.mean_cut_value(class).times(view.at_work(mine))),
        Ore::Metal(..) => None,
    });
    let busy =
        view.works.cutters.iter().rposition(Option::is_some).map_or(0, |last| last as u64 + 1);
    let wanted = won
        .sum::<Money>()
        .buys(view.cutter_week().1)
        .min(MOST_CUTTERS)
        .min(spare.buys(Money::gp(100)));
    let count = wanted.max(busy) as u32;
    let reason = if count == 0 { Reason::NoStones } else { Reason::StonesWaiting };
    let cutters =
        (count as usize != view.works.cutters.len()).then_some((Order::Cutters { count }, reason));
    smelter.into_iter().chain(cutters).collect()
}

/// What a first smelter would make of the best vein that cannot pay without one.
fn gain_from_idle_vein(view: View, capacity: Stone) -> Money {
    let idle = view
        .mines
        .iter()
        .filter(|mine| view.capacity() == Stone::ZERO && mine.crew.teams == 0 && mine.is_open());
    let gains = idle.filter_map(|mine| {
        let Ore::Metal(metal, quality) = mine.ore? else { return None };
        let ore = view.rules.metals[metal].ore;
        let Routes { own, .. } = view.routes(metal, quality, ore);
        Some(
            (own - view.rules.crews.usual().wage)
                .times((capacity.0 / ore.0).min(view.room(mine).into())),
        )
    });
    gains.max().unwrap_or_default()
}

impl Steward {
    /// Starts the best approach that the purse and the calendar allow, or else a shaft.
    pub(super) fn dig(&mut self, view: View) -> Plans {
        let (spare, teams, wage) =
            (spare_cash(view), view.settings.teams_per_face, view.rules.crews.usual().wage);
        let waiting = view
            .mines
            .iter()
            .filter(|mine| mine.ore.is_none() && mine.crew.teams == 0 && view.room(mine) > 0);
        let gains = waiting.filter_map(|mine| {
            let work = view.work_for(mine.approach() - mine.dug).0;
            (wage.times(work) <= spare).then_some(())?;
            let prospect = self.prospect(view, mine);
            let time_to_mine = weeks_left(view).saturating_sub(work.div_ceil(teams.into()));
            let worth =
                prospect.profit.times(prospect.life.0.min(time_to_mine * u64::from(teams) * 2));
            (worth > prospect.cost.times(2_u32)).then_some((worth - prospect.cost, mine.id))
        });
        match gains.max() {
            Some((gain, mine)) => {
                vec![(Order::Teams { mine, teams, kind: None }, Reason::WorthDigging(gain))]
            }
            None => {
                sink(view, spare).map(|order| (order, Reason::DeeperIsRicher)).into_iter().collect()
            }
        }
    }
}

/// The cheapest shaft to a new layer, when the surveyors have too few such layers to work on.
fn sink(view: View, spare: Money) -> Option<Order> {
    let (survey, teams) = (&view.rules.survey, view.settings.teams_per_face);
    let unfinished = |hex: HexId| {
        (1..=view.deepest_layer(hex)).filter(move |layer| !view[hex].survey(*layer).is_finished())
    };
    let open_layers: usize = view.hexes.iter().map(|hex| unfinished(hex.id).count()).sum();
    if open_layers + view.underground.digs.len() >= view.surveyors.len() {
        return None;
    }
    let shafts = view.hexes.iter().filter_map(|hex| {
        let to = survey.top_of(view.deepest_layer(hex.id) + 1);
        let busy = view.dig_at(crate::sim::Site::Shaft { hex: hex.id, at: to, to }).is_some();
        (to <= view.floor(hex.id) && !busy).then(|| (view.work_for(to - hex.deepest).0, hex.id))
    });
    let (work, hex) = shafts.min()?;
    let weeks = work.div_ceil(teams.into()) + u64::from(survey.underground.survey_weeks) * 3;
    let cost = view.rules.crews.usual().wage.times(work);
    (weeks < weeks_left(view) && cost + CASH_AFTER_A_SHAFT <= spare).then_some(Order::Shaft {
        hex,
        to: None,
        teams,
        kind: None,
    })
}

pub fn survey(view: View) -> Plans {
    let free: Vec<usize> =
        (0..view.surveyors.len()).filter(|who| view.surveyors[*who].task.is_none()).collect();
    let can_hire = view.surveyors.len() < MOST_SURVEYORS
        && spare_cash(view) > CASH_A_SURVEYOR.times(view.surveyors.len() as u64);
    if free.is_empty() && !can_hire {
        return Plans::new();
    }
    let layers = view
        .hexes
        .iter()
        .flat_map(|hex| (0..=view.deepest_layer(hex.id)).map(|layer| (hex.id, layer)));
    let mut jobs: Vec<_> =
        layers.filter_map(|(hex, layer)| Some((promise(view, hex, layer)?, hex, layer))).collect();
    jobs.sort_by_key(|(promise, ..)| std::cmp::Reverse(*promise));
    let mut jobs = jobs.into_iter();

    let mut plans = Plans::new();
    for who in free {
        match jobs.next() {
            Some((_, hex, layer)) => {
                let depth = Some(view.survey_depth(hex, layer));
                plans.push((
                    Order::Survey { hex, depth, by: Some(view.surveyors[who].id()) },
                    Reason::BestProspect,
                ));
            }
            None if who > 0 => {
                return [
                    plans,
                    vec![(
                        Order::Dismiss { surveyor: view.surveyors[who].id() },
                        Reason::SavingCash,
                    )],
                ]
                .concat();
            }
            None => {}
        }
    }
    if can_hire && jobs.next().is_some() {
        plans.push((Order::Hire { name: None }, Reason::NeedsSurveyors));
    }
    plans
}

/// A rough score of veins found for each week spent, with deep veins counting for more.
fn promise(view: View, hex: HexId, layer: u32) -> Option<i64> {
    let (known, job) = (view[hex].survey(layer), Job::Survey { hex, layer });
    let weeks = view.weeks_for(job);
    let too_hot = view.survey_depth(hex, layer) > view.floor(hex);
    if known.is_finished()
        || view.is_doing(job)
        || too_hot
        || u64::from(weeks) + 8 > weeks_left(view)
    {
        return None;
    }
    let dice = if layer == 0 {
        view.rules.terrains[view[hex].terrain].veins
    } else {
        view.rules.survey.underground_veins
    };
    let twice_veins = if known.veins.is_some() { 2 } else { (dice.least() + dice.most()).max(0) };
    let later = if known.veins.is_some() { 0 } else { twice_veins / 2 };
    let richness = if layer == 0 { 100 } else { 500 + 50 * i64::from(layer) };
    Some(
        richness * twice_veins
            / (i64::from(weeks) + later * i64::from(view.rules.survey.pace(layer).approach_weeks)),
    )
}
