//! Which approach or shaft the steward starts.

use super::{Decision, spare_cash, weeks_left};
use crate::advice::prospect::{Assayer, Prospect};
use crate::sim::{Berth, Hex, Mine, MineId, Order, Reason, Site, View};
use crate::units::{MinerWeeks, Money, Stone};

/// Enough for two underground approaches and a small smelter.
const CASH_AFTER_A_SHAFT: Money = Money::gp(2_400);

/// The best approach that the purse and the calendar allow, or else a shaft.
pub fn dig(view: View, assayer: &mut Assayer) -> Option<Decision> {
    let spare = spare_cash(view);
    let teams = view.realm.settings.teams_per_face;
    let wage = view.rules.crews.usual().wage;
    let waiting = view.mines.iter().filter(|mine| mine.ore.is_none() && mine.crew.teams == 0);
    let affordable = waiting.filter(|mine| wage.times(view.approach_left(mine).0) <= spare);
    let open = affordable.filter(|mine| view.room(mine) > 0 && view.check_way_down(mine).is_ok());
    match best(view, assayer, open) {
        Some((gain, mine)) => {
            Some(Order::Teams { mine, teams, kind: None }.because(Reason::WorthDigging(gain)))
        }
        None => sink(view, spare),
    }
}

fn best<'a>(
    view: View,
    assayer: &mut Assayer,
    mines: impl Iterator<Item = &'a Mine>,
) -> Option<(Money, MineId)> {
    let mut mines = mines.peekable();
    mines.peek()?;
    // It counts on a share of the smallest smelter, which it would buy for any precious ore.
    let share = Stone(view.capacity().max(view.rules.smelters.usual().capacity).0 / 2);
    let berths = [Berth { ore: share, gain: Money::ZERO }];
    let mut scales = assayer.scales(view, &berths);
    mines.filter_map(|mine| Some((gain(view, mine, scales.weigh(mine))?, mine.id))).max()
}

/// None, unless it should bring in twice the cost of its approach before the deadline.
fn gain(view: View, mine: &Mine, prospect: Prospect) -> Option<Money> {
    let teams = u64::from(view.realm.settings.teams_per_face);
    let weeks_to_mine = weeks_left(view).saturating_sub(view.approach_left(mine).0.div_ceil(teams));
    let miner_weeks = prospect.life.0.min(weeks_to_mine * teams * 2);
    let worth = prospect.profit.times(miner_weeks);
    (worth > prospect.cost.times(2_u32)).then_some(worth - prospect.cost)
}

/// The cheapest shaft to a new layer, when the surveyors have too few deep layers to work on.
fn sink(view: View, spare: Money) -> Option<Decision> {
    if spare < CASH_AFTER_A_SHAFT {
        return None;
    }
    let open_layers: usize =
        view.realm.hexes.iter().map(|hex| unfinished_deep_layers(view, hex)).sum();
    if open_layers + view.underground.digs.len() >= view.surveyors.len() {
        return None;
    }
    let shafts =
        view.realm.hexes.iter().filter_map(|hex| Some((work_to_next_layer(view, hex)?, hex.id)));
    let (work, hex) = shafts.min()?;
    let teams = view.realm.settings.teams_per_face;
    let surveying = u64::from(view.rules.survey.underground.survey_weeks) * 3;
    let in_time = work.0.div_ceil(teams.into()) + surveying < weeks_left(view);
    let in_means = view.rules.crews.usual().wage.times(work.0) + CASH_AFTER_A_SHAFT <= spare;
    let order = Order::Shaft { hex, to: None, teams, kind: None };
    (in_time && in_means).then(|| order.because(Reason::DeeperIsRicher))
}

fn unfinished_deep_layers(view: View, hex: &Hex) -> usize {
    (1..=view.deepest_layer(hex.id))
        .filter(|layer| !view[hex.id].survey(*layer).is_finished())
        .count()
}

/// None, if it is too hot there or a shaft is already on its way.
fn work_to_next_layer(view: View, hex: &Hex) -> Option<MinerWeeks> {
    let to = view.rules.survey.top_of(view.deepest_layer(hex.id) + 1);
    let deepest = view[hex.id].deepest;
    let is_begun = view.dig_at(Site::Shaft { hex: hex.id, at: deepest, to }).is_some();
    (to <= view.floor(hex.id) && !is_begun).then(|| view.work_for(to - deepest))
}
