//! How much of a metal an owner might dig in a few weeks, by all that they know of their veins.

use std::cmp::Reverse;

use crate::rules::CERTAIN;
use crate::sim::{Delivery, Mine, Ore, View};
use crate::units::{Key, MinerWeeks, Money, Quality, Tenths};

/// So many ways that it could go are tried, spread evenly over each vein's luck.
const CASES: u64 = 20;
/// Each vein runs through the cases in an order of its own, so that they do not all fail together.
const STRIDES: [u64; 6] = [1, 7, 3, 9, 11, 13];
/// What is taken of a report, until the vein is reached.
const USUAL_QUALITY: u64 = 6;
const USUALLY_RIGHT_IN_SIX: u32 = 4;
/// A story or a fall may stop any mine, so nothing is surer than this.
const MOST_PERCENT: u64 = 90;

/// The veins that a metal would come from.
pub struct Reserves<'a> {
    /// The richest first. If none is open or being dug to, it is the nearest prospect.
    pub veins: Vec<&'a Mine>,
    /// What they would give in each case, least first.
    amounts: [Tenths; CASES as usize],
    /// With full crews, once every vein is reached.
    pub weekly: Tenths,
}

impl Mine {
    /// In tenths.
    pub fn likely_quality(&self) -> u64 {
        let known = self.ore.or(self.revealed_ore()).and_then(Ore::quality);
        known.map_or(USUAL_QUALITY, Quality::tenths)
    }
}

/// Of the luck that the vein in this place has, in this case.
fn percentile(case: usize, place: usize) -> u64 {
    let step = case as u64 * STRIDES[place % STRIDES.len()] + place as u64;
    (step % CASES * 2 + 1) * 50 / CASES
}

fn right_in_six(mine: &Mine) -> u32 {
    if mine.ore.is_some() || mine.revealed_ore().is_some() {
        return CERTAIN;
    }
    mine.cried.filter(|_| !mine.is_doubted()).map_or(USUALLY_RIGHT_IN_SIX, |cried| cried.in_six)
}

impl<'a> View<'a> {
    /// With what is already in store.
    pub fn reserves(self, metal: Key, weeks: u32) -> Reserves<'a> {
        let veins = self.veins_of(metal);
        let in_store = self.in_store(metal);
        let mut amounts = self.dug_in(&veins, metal, weeks).map(|dug| in_store + dug);
        amounts.sort();
        let mut teams = self.teams_to_spare();
        let mut weekly = Tenths::ZERO;
        for mine in &veins {
            let sent = teams.min(self.full_crew(mine));
            teams -= sent;
            weekly += self.metal_from(mine, metal, sent * self.pace_at(mine));
        }
        Reserves { veins, amounts, weekly }
    }

    pub(super) fn veins_of(self, metal: Key) -> Vec<&'a Mine> {
        let can_give = |mine: &&Mine| {
            mine.believed() == Some(metal)
                && self.room(mine) > 0
                && self.check_way_down(mine).is_ok()
        };
        let (mut veins, waiting): (Vec<&Mine>, Vec<&Mine>) = self
            .domain
            .mines
            .iter()
            .filter(can_give)
            .partition(|it| it.ore.is_some() || it.crew.is_wanted());
        if veins.is_empty() {
            veins.extend(waiting.into_iter().min_by_key(|mine| self.approach_left(mine)));
        }
        veins.sort_by_key(|mine| (mine.ore.is_none(), Reverse(mine.likely_quality())));
        veins
    }

    fn in_store(self, metal: Key) -> Tenths {
        let in_ore = self.mines.iter().map(|mine| match mine.ore {
            Some(Ore::Metal(dug, quality)) if dug == metal => quality.metal_in(mine.stock),
            Some(_) | None => Tenths::ZERO,
        });
        self.works.metal.of(metal) + in_ore.sum()
    }

    /// A third of them are left for other work.
    fn teams_to_spare(self) -> u64 {
        self.teams_employed().map_or(u32::MAX, |teams| teams - teams / 3).into()
    }

    fn full_crew(self, mine: &Mine) -> u64 {
        let gang = self.realm.settings.teams_per_face;
        if mine.ore.is_some() { self.room(mine) } else { 2 * gang }.into()
    }

    /// In a scenario it is the fastest that can be had, or a week of slow crews would fool a patron.
    fn pace_at(self, mine: &Mine) -> u64 {
        let crews = &self.rules.crews;
        let fastest = crews.iter().map(|kind| kind.pace).max().filter(|_| self.scenario.is_some());
        fastest.unwrap_or(crews[mine.crew.kind].pace).into()
    }

    /// Of so many hundredths of a miner-week.
    fn metal_from(self, mine: &Mine, metal: Key, work: u64) -> Tenths {
        Tenths(work.saturating_mul(self.rules.metals[metal].ore.0 * mine.likely_quality()) / 100)
    }

    /// To the nearest, and at least one.
    pub fn weeks_at_full_crew(self, mine: &Mine, work: MinerWeeks) -> u64 {
        let a_week = (self.full_crew(mine).min(self.teams_to_spare()) * self.pace_at(mine)).max(1);
        work.weeks_at(a_week)
    }

    /// With a full gang, once any stoppage is over. It is 0 for a vein that is open.
    pub fn weeks_to_reach(self, mine: &Mine) -> u64 {
        if mine.ore.is_some() {
            return 0;
        }
        let gang = self.realm.settings.teams_per_face;
        let work = self.quote_work(self.approach_left(mine), gang, mine.crew.kind);
        work.weeks.unwrap_or(0) + self.weeks_idle(mine)
    }

    fn weeks_idle(self, mine: &Mine) -> u64 {
        mine.idle_through(self.realm.week).map_or(0, |last| (last - self.realm.week).0.into())
    }

    /// In each case.
    fn dug_in(self, veins: &[&Mine], metal: Key, weeks: u32) -> [Tenths; CASES as usize] {
        let mut team_weeks = [self.teams_to_spare() * u64::from(weeks); CASES as usize];
        let mut dug = [Tenths::ZERO; CASES as usize];
        for (place, mine) in veins.iter().enumerate() {
            let wait = self.weeks_to_reach(mine).max(self.weeks_idle(mine));
            let weeks = u64::from(weeks).saturating_sub(wait);
            let room = self.full_crew(mine).min(self.teams_to_spare()) * weeks;
            let pace = self.pace_at(mine);
            let right = 100 * u64::from(right_in_six(mine));
            let is_right = |case: &usize| percentile(*case, place + 1) * u64::from(CERTAIN) < right;
            for case in (0..dug.len()).filter(is_right) {
                let life = self.life_at(mine, percentile(case, place)).0.saturating_mul(100);
                let work = life.min(team_weeks[case].min(room).saturating_mul(pace));
                team_weeks[case] -= work / pace;
                dug[case] += self.metal_from(mine, metal, work);
            }
        }
        dug
    }
}

impl Reserves<'_> {
    /// The most, in whole stone, that there is at least this chance of.
    pub fn amount_at(&self, percent: u32) -> Tenths {
        let cases = (u64::from(percent) * CASES).div_ceil(100).clamp(1, CASES);
        Tenths(self.amounts[(CASES - cases) as usize].0 / 10 * 10)
    }

    /// In percent.
    pub fn chance_of(&self, amount: Tenths) -> u64 {
        let enough = self.amounts.iter().filter(|dug| **dug >= amount).count();
        enough as u64 * MOST_PERCENT / CASES
    }

    /// On average.
    pub fn forfeit_on(&self, offer: Delivery) -> Money {
        let lost = |dug: &Tenths| Delivery { amount: offer.amount - *dug, ..offer }.forfeit();
        let by_the_veins: Money = self.amounts.iter().map(lost).sum();
        let by_mishap = offer.deposit.share(100 - MOST_PERCENT, 100);
        by_the_veins.share(MOST_PERCENT, 100 * CASES as i64) + by_mishap
    }
}
