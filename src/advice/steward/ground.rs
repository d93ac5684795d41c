//! What the steward expects of a prospect, of a layer and of a whole hex, in the time that is left.

use super::{OPEN_ENDED_WEEKS, racing, weeks_left, weeks_to_work};
use crate::advice::prospect::{Prospect, Scales};
use crate::rules::CERTAIN;
use crate::sim::{Berth, HexId, Mine, Site, View, Way};
use crate::units::{MinerWeeks, Money, Stone};

/// A survey fails as often as not, so it is allowed this many times its weeks.
const TRIES: u64 = 2;

/// The approaches of a deep layer take about this long.
const WEEKS_TO_DIG: u64 = 2;

/// A rich layer would bring about this many more teams.
const TEAMS_TO_BE_SIGNED: u64 = 10;
/// Ground counts for at least this percentage of its promise, however small its markets.
const LEAST_FOR_SMALL_MARKETS: u64 = 30;

/// A shaft to a hex's next layer.
#[derive(Clone, Copy)]
pub struct Descent {
    pub hex: HexId,
    pub layer: u32,
    pub work: MinerWeeks,
}

/// It counts on a share of the smallest smelter, which it would buy for any precious ore.
pub fn berths(view: View) -> [Berth; 1] {
    let share = Stone(view.capacity().max(view.rules.smelters.usual().capacity).0 / 2);
    [Berth { ore: share, gain: Money::ZERO }]
}

pub fn weeks_for(view: View, work: MinerWeeks) -> u64 {
    work.0.div_ceil(view.realm.settings.teams_per_face.into())
}

/// What a vein should clear, before its approach, if that cannot begin for `wait` weeks.
pub fn worth_in_time(view: View, prospect: Prospect, wait: u64) -> Money {
    let approach = MinerWeeks(prospect.cost.buys(view.rules.crews.usual().wage));
    let reached = wait.saturating_add(weeks_for(view, approach));
    if reached > weeks_to_work(view) {
        return Money::ZERO;
    }
    let weeks = weeks_left(view) - reached;
    let faces = 2 * u64::from(view.realm.settings.teams_per_face);
    prospect.profit.times(prospect.life.0.min(weeks * faces))
}

/// Its approach is not dug through, and could be.
pub fn is_prospect(view: View, mine: &Mine) -> bool {
    let is_waiting = mine.ore.is_none() && !mine.crew.is_wanted() && mine.taken_by.is_none();
    is_waiting && view.approach_obstacle(mine).is_none() && view.check_way_down(mine).is_ok()
}

/// Of the veins in a layer that are still to be found.
pub fn layer_gain(view: View, scales: &mut Scales, hex: HexId, layer: u32, wait: u64) -> Money {
    let survey = view[hex].survey(layer);
    let dice = view.vein_dice(hex, layer);
    let pace = view.rules.survey.pace(layer);
    let (half_veins, weeks) = match survey.veins {
        Some(veins) => (2 * u64::from(veins.saturating_sub(survey.found)), 0),
        None => ((dice.least() + dice.most()).max(0).unsigned_abs(), pace.survey_weeks),
    };
    let finding = u64::from(weeks) + half_veins * u64::from(pace.approach_weeks) / 4;
    veins_gain(view, scales.weigh_unfound(hex, layer), half_veins, wait + finding * TRIES)
}

fn veins_gain(view: View, prospect: Prospect, half_veins: u64, wait: u64) -> Money {
    let worth = worth_in_time(view, prospect, wait);
    // Where the usual vein is not worth its approach, a few with short ones still are.
    (worth - prospect.cost).max(worth.share(1, 5)).share(half_veins, 2)
}

impl Descent {
    /// None, if it is too hot there or a shaft is already on its way.
    pub fn of(view: View, hex: HexId) -> Option<Self> {
        let layer = view.deepest_layer(hex) + 1;
        let to = view.rules.survey.top_of(layer);
        let deepest = view[hex].deepest;
        let is_begun = view.dig_at(Site::Shaft { hex, at: deepest, to }).is_some()
            || view.sinking_in(hex).is_some();
        let work = view.work_for(to - deepest);
        (to <= view.floor(hex) && !is_begun).then_some(Self { hex, layer, work })
    }

    pub fn cost(self, view: View) -> Money {
        view.rules.crews.usual().wage.times(self.work.0)
    }

    /// Before their price. Its veins are all found at once, and half the teams are all that could
    /// be spared for them in the time that is left.
    pub fn worth_by_sinkers(self, view: View, scales: &mut Scales, forgone: Money) -> Money {
        let dice = view.vein_dice(self.hex, self.layer);
        let half_veins = (dice.least() + dice.most()).max(0).unsigned_abs();
        let prospect = scales.weigh_unfound(self.hex, self.layer).forgoing(forgone);
        let wait = view.rules.sinkers.weeks.into();
        let all = veins_gain(view, prospect, half_veins, wait)
            .share(markets_percent(view, self.hex), 100);
        let weeks = view.weeks_of_full_earnings().map_or(OPEN_ENDED_WEEKS, u64::from);
        let weeks = weeks.saturating_sub(wait + WEEKS_TO_DIG);
        let teams = view.teams_employed().map(|teams| u64::from(teams) + TEAMS_TO_BE_SIGNED);
        let team_weeks = teams.map(|teams| teams * weeks / 2);
        team_weeks.map_or(all, |team_weeks| all.min(prospect.profit.times(team_weeks)))
    }

    /// Before its own cost.
    pub fn worth(self, view: View, scales: &mut Scales) -> Money {
        let gain = layer_gain(view, scales, self.hex, self.layer, weeks_for(view, self.work));
        gain.share(markets_percent(view, self.hex), 100)
    }

    /// For a first sifting: a short shaft is better, and far better if it has markets to sell in.
    pub fn bother(self, view: View) -> u64 {
        self.work.0 * 10_000 / markets_percent(view, self.hex).pow(2)
    }
}

/// To one who would hold its hex.
pub fn vein_gain(view: View, scales: &mut Scales, mine: &Mine) -> Money {
    let prospect = match view.team_profit(mine) {
        Some(profit) => Prospect { profit, cost: Money::ZERO, ..scales.weigh_unfound(mine.hex, 0) },
        None => scales.weigh(mine),
    };
    let worth = worth_in_time(view, prospect, view.rules.leases.weeks.into());
    (worth - prospect.cost).max(Money::ZERO) + racing::hope_from_rumour(view, mine)
}

/// Of all the veins that are known in a hex.
pub fn found_gain(view: View, scales: &mut Scales, hex: HexId) -> Money {
    let found = view.mines.iter().filter(|mine| mine.hex == hex && !mine.is_over());
    found.map(|mine| vein_gain(view, scales, mine)).sum()
}

/// To one who would hold it, with the hope of any lost adit.
pub fn hex_gain(view: View, scales: &mut Scales, hex: HexId) -> Money {
    let gain = ground_gain(view, scales, hex);
    let Some(in_six) = view.odds_of_adit(hex) else { return gain };
    let with_adit =
        view.with_adit_open(hex, |then| ground_gain(then, &mut scales.for_another(then), hex));
    let added = (with_adit - gain - view.sinkers_fee()).max(Money::ZERO);
    // Sinkers can be hired for only some of an owner's hexes.
    gain + added.share(in_six.into(), 2 * i64::from(CERTAIN))
}

/// What has been found, the rest of its open layers, and the next.
fn ground_gain(view: View, scales: &mut Scales, hex: HexId) -> Money {
    let wait = view.rules.leases.weeks.into();
    let layers = 0..=view.deepest_layer(hex);
    let unfound: Money = layers.map(|layer| layer_gain(view, scales, hex, layer, wait)).sum();
    let gain = unfound + found_gain(view, scales, hex);
    let below = Descent::of(view, hex).map(|it| it.worth(view, scales) - it.cost(view));
    // It is a long way off, and much the same under any hex.
    let below = below.unwrap_or_default().max(Money::ZERO).share(1, 2);
    gain.share(markets_percent(view, hex), 100) + below
}

/// Its markets' appetite, beside that of the owner's best mine. A promise is
/// for two teams, and a small town is soon glutted by more.
pub fn markets_percent(view: View, hex: HexId) -> u64 {
    let appetite = |hex: HexId| {
        let of_town = |way: &Way| view.rules.towns.appetite(view.mart_class(way.mart));
        view.reach(hex).iter().map(of_town).sum::<Money>()
    };
    let best = view.has_towns().then(|| view.best_earner()).flatten();
    let best = best.map(|mine| appetite(mine.hex));
    // Half as large is large enough.
    let percent = best.map_or(100, |best| appetite(hex).times(200_u32).buys(best));
    percent.clamp(LEAST_FOR_SMALL_MARKETS, 100)
}
