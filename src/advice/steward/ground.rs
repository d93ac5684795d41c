//! What the steward expects of a prospect, of a layer and of a whole hex, in the time that is left.

use super::{OPEN_ENDED_WEEKS, leasing, racing, weeks_left, weeks_to_work};
use crate::advice::pace::has_ore_to_the_end;
use crate::advice::prospect::{Assayer, Prospect, Scales};
use crate::rules::CERTAIN;
use crate::sim::{Berth, Cried, HexId, Mine, Site, View, Way};
use crate::units::{MinerWeeks, Money, Stone};

/// A survey fails as often as not, so it is allowed this many times its weeks.
const TRIES: u64 = 2;

/// The approaches of a deep layer take about this long.
const WEEKS_TO_DIG: u64 = 2;
/// What a scarce team would clear elsewhere in a week. Today's figure swings with every order.
const FORGONE: Money = Money::gp(50);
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
fn layer_gain(view: View, scales: &mut Scales, hex: HexId, layer: u32, wait: u64) -> Money {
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
    pub fn worth_by_sinkers(self, view: View, scales: &mut Scales) -> Money {
        let dice = view.vein_dice(self.hex, self.layer);
        let half_veins = (dice.least() + dice.most()).max(0).unsigned_abs();
        let prospect = scales.weigh_unfound(self.hex, self.layer);
        let wait = view.rules.sinkers.weeks.into();
        let forgone = if view.is_labour_scarce() { FORGONE } else { Money::ZERO };
        let prospect =
            Prospect { profit: (prospect.profit - forgone).max(Money::ZERO), ..prospect };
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

/// The steward's reckoning of one thing, for an owner to see.
pub struct Reckoning;

impl Reckoning {
    fn with<T>(view: View, weigh: impl FnOnce(&mut Scales) -> T) -> T {
        weigh(&mut Assayer::default().scales(view, &berths(view)))
    }

    pub fn of_approach(view: View, mine: &Mine) -> Prospect {
        Self::with(view, |scales| scales.weigh(mine))
    }

    /// Before its approach, if that were begun now. With ore to the end, its teams would come from
    /// other veins, and it brings only the difference.
    pub fn of_vein_in_time(view: View, prospect: Prospect) -> Money {
        let displaced = view.need().next.filter(|_| has_ore_to_the_end(view)).unwrap_or_default();
        let profit = (prospect.profit - displaced).max(Money::ZERO);
        worth_in_time(view, Prospect { profit, ..prospect }, 0)
    }

    pub fn counts_for_the_prize(view: View, mine: &Mine) -> bool {
        racing::hope_from_digging(view, mine) > Money::ZERO
    }

    /// Before the sinkers' price.
    pub fn of_sinking(view: View, hex: HexId) -> Money {
        let Some(descent) = Descent::of(view, hex) else { return Money::ZERO };
        Self::with(view, |scales| descent.worth_by_sinkers(view, scales))
    }

    /// Of the veins that are still to be found in one that is open.
    pub fn of_layer(view: View, hex: HexId, layer: u32) -> Money {
        let gain = Self::with(view, |scales| layer_gain(view, scales, hex, layer, 0));
        gain.share(markets_percent(view, hex), 100)
    }

    /// Before the shaft's wages.
    pub fn of_layer_by_shaft(view: View, hex: HexId) -> Money {
        let Some(descent) = Descent::of(view, hex) else { return Money::ZERO };
        Self::with(view, |scales| descent.worth(view, scales))
    }

    /// After the cost of all its digging, in the time that is left.
    pub fn of_lease(view: View, hex: HexId) -> Money {
        Self::with(view, |scales| hex_gain(view, scales, hex))
    }

    pub fn is_worth_a_bid(view: View, hex: HexId) -> bool {
        leasing::is_worth_a_bid(view, hex, Self::of_lease(view, hex))
    }

    /// What a rush's vein would clear in the time left, after its approach, were the talk right or wrong.
    pub fn of_cry(view: View, mine: &Mine, is_right: bool) -> Option<Money> {
        let cried = Cried { in_six: if is_right { CERTAIN } else { 0 }, ..mine.cried? };
        let imagined = Mine { cried: Some(cried), reports: Vec::new(), ..mine.clone() };
        let prospect = Self::of_approach(view, &imagined);
        let wait = (view.auction_closes(mine.hex) - view.realm.week).0;
        Some(worth_in_time(view, prospect, wait.into()) - prospect.cost)
    }

    /// What a hex promises without this vein, or the hope of a prize that it brings.
    pub fn of_ground_beside(view: View, mine: &Mine) -> Money {
        let of_vein = Self::with(view, |scales| vein_gain(view, scales, mine));
        Self::of_lease(view, mine.hex) - of_vein.share(markets_percent(view, mine.hex), 100)
    }

    /// The usual vein of a hex's next layer.
    pub fn of_vein_below(view: View, hex: HexId) -> Prospect {
        Self::with(view, |scales| scales.weigh_unfound(hex, view.deepest_layer(hex) + 1))
    }

    /// Its wages.
    pub fn of_shaft(view: View, hex: HexId) -> Option<Money> {
        Some(Descent::of(view, hex)?.cost(view))
    }
}

/// To one who would hold its hex.
fn vein_gain(view: View, scales: &mut Scales, mine: &Mine) -> Money {
    let prospect = match view.team_profit(mine) {
        Some(profit) => Prospect { profit, cost: Money::ZERO, ..scales.weigh_unfound(mine.hex, 0) },
        None => scales.weigh(mine),
    };
    let worth = worth_in_time(view, prospect, view.rules.leases.weeks.into());
    (worth - prospect.cost).max(Money::ZERO) + racing::hope_from_rumour(view, mine)
}

/// To one who would hold it: what has been found, the rest of its open layers, and the next.
pub fn hex_gain(view: View, scales: &mut Scales, hex: HexId) -> Money {
    let wait = view.rules.leases.weeks.into();
    let layers = 0..=view.deepest_layer(hex);
    let mut gain: Money = layers.map(|layer| layer_gain(view, scales, hex, layer, wait)).sum();
    for mine in view.mines.iter().filter(|mine| mine.hex == hex && !mine.is_over()) {
        gain += vein_gain(view, scales, mine);
    }
    let below = Descent::of(view, hex).map(|it| it.worth(view, scales) - it.cost(view));
    // It is a long way off, and much the same under any hex.
    let below = below.unwrap_or_default().max(Money::ZERO).share(1, 2);
    gain.share(markets_percent(view, hex), 100) + below
}

/// Its markets' appetite, beside that of the owner's best mine. A promise is
/// for two teams, and a small town is soon glutted by more.
fn markets_percent(view: View, hex: HexId) -> u64 {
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
