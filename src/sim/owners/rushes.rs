//! `rushes=N`: word of a rich vein on free ground, which every owner hears at once.

use crate::dice::{Roller, Subject};
use crate::rules::{CERTAIN, Rushes};
use crate::sim::{
    Affair, Campaign, Cried, Given, Hex, HexId, Mine, Report, Reporter, Sim, VeinId, View, luck,
};
use crate::units::{Feet, Key, MinerWeeks, Money, Name, limits};

const ROUND_PREMIUM: Money = Money::gp(100);

/// What is being said.
struct Cry {
    source: Name,
    hex: HexId,
    cried: Cried,
    depth: Feet,
    life: MinerWeeks,
}

impl Mine {
    /// It was heard of, with a life that is vouched for.
    pub fn was_rumoured(&self) -> bool {
        let is_hearsay = |report: &Report| matches!(report.by, Reporter::Hearsay(_));
        self.least_life > MinerWeeks::ZERO && self.reports.iter().any(is_hearsay)
    }

    /// And nobody here has reached it.
    pub fn is_rumoured(&self) -> bool {
        self.ore.is_none() && self.was_rumoured()
    }

    /// What was first said of it.
    pub fn first_report(&self) -> Option<Key> {
        self.cried.map(|cried| cried.metal).or(self.reports.first().map(|report| report.metal))
    }

    /// The latest word on it is not the first.
    pub fn is_doubted(&self) -> bool {
        self.believed() != self.first_report()
    }
}

impl<'a> View<'a> {
    /// It is rumoured, and its ground is still to be had.
    pub fn is_prize(self, mine: &Mine) -> bool {
        mine.is_rumoured() && !mine.is_over() && self.realm[mine.hex].lease.is_none()
    }

    /// The latest, if there are several.
    pub fn prize_in(self, hex: HexId) -> Option<&'a Mine> {
        self.domain.mines.iter().rfind(|mine| mine.hex == hex && self.is_prize(mine))
    }

    pub fn has_prize(self, hex: HexId) -> bool {
        self.prize_in(hex).is_some()
    }

    /// None, if there will be no more. This week's counts, as 0.
    pub fn weeks_to_rush(self) -> Option<u32> {
        let Rushes { duds, least_weeks_left, .. } = &self.rules.rushes;
        let now = self.realm.week.0;
        let weeks = self.week_of_next_rush()?.checked_sub(now)?;
        let has_time = self.weeks_to_deadline().is_none_or(|left| left >= weeks + least_weeks_left);
        // A judge's own rules may lack the metals of the built-in table.
        let has_metals =
            self.metals_to_cry().iter().chain(duds).all(|it| self.rules.metals.find(*it).is_some());
        (self.has_leases() && has_time && has_metals).then_some(weeks)
    }

    /// One opens a contest, and while that runs they come twice as often.
    fn week_of_next_rush(self) -> Option<u32> {
        let now = self.realm.week.0;
        let every = self.realm.settings.rushes;
        let usual = now.max(1).checked_next_multiple_of(every)?;
        let Some(contest) = &self.realm.contest else { return Some(usual) };
        let opening = contest.from.0.max(1);
        match now.checked_sub(opening) {
            Some(run) => opening.checked_add(run.checked_next_multiple_of(every.div_ceil(2))?),
            None => Some(usual.min(opening)),
        }
    }

    fn metals_to_cry(self) -> &'a [Key] {
        let Rushes { cried, sites, .. } = &self.rules.rushes;
        let opening = self.contest().filter(|contest| contest.from == self.realm.week);
        opening.and_then(|it| it.metals.chunks(*sites as usize).next()).unwrap_or(cried)
    }

    pub fn is_rush_week(self) -> bool {
        self.weeks_to_rush() == Some(0)
    }

    pub fn ground_for_a_rush(self) -> Vec<HexId> {
        let realm = self.realm;
        let is_free = |hex: &&Hex| hex.lease.is_none() && realm.auction_of(hex.id).is_none();
        let is_likely =
            |hex: &&Hex| realm.town_in(hex.id).is_none() && self.vein_dice(hex.id, 0).most() > 0;
        realm.hexes.iter().filter(is_free).filter(is_likely).map(|hex| hex.id).collect()
    }

    /// The landowner has heard the talk too.
    fn premium_for(self, cry: &Cry) -> Money {
        let Rushes { qualities, premium_percent, .. } = &self.rules.rushes;
        let gang = u64::from(self.realm.settings.teams_per_face);
        let to_reach = self.work_for(cry.depth).0.div_ceil(gang);
        let in_time = |left: u32| u64::from(left).saturating_sub(to_reach) * 2 * gang;
        let life = self.weeks_to_earn().map_or(u64::MAX, in_time).min(cry.life.0);
        let metal = &self.rules.metals[cry.cried.metal];
        let tenths: u64 = qualities.iter().map(|quality| quality.metal_in(metal.ore).0).sum();
        let value = metal.price.share(tenths, 10 * qualities.len() as i64).times(life);
        let expected = value.share(cry.cried.in_six.into(), CERTAIN.into());
        expected
            .share((*premium_percent).into(), 100)
            .min(self.most_premium())
            .down_to(ROUND_PREMIUM)
    }

    fn most_premium(self) -> Money {
        let richest = self.realm.standings.first().map_or(Money::ZERO, |(_, worth)| *worth);
        let Rushes { most_premium_percent, premium_from, .. } = self.rules.rushes;
        let over = (richest - premium_from).clamp(Money::ZERO, limits::MONEY);
        over.share(most_premium_percent.into(), 100)
    }

    /// So that a rush matters as much to a rich country as to a poor one.
    fn grown(self, life: MinerWeeks) -> MinerWeeks {
        let Rushes { worth_to_double, most_times, .. } = self.rules.rushes;
        let standings = &self.realm.standings;
        let total: Money = standings.iter().map(|(_, worth)| *worth).sum();
        let mean = total.share(1, standings.len().max(1) as i64);
        let percent =
            100 + mean.times(100_u32).buys(worth_to_double).min(100 * u64::from(most_times - 1));
        MinerWeeks(life.0 * percent / 100)
    }
}

impl Campaign {
    /// For ground that nobody bid for in the week of its rush. To wait for an opinion has its price.
    pub(in crate::sim) fn double_premiums(&mut self) {
        for hex in std::mem::take(&mut self.realm.rushed) {
            if self.realm.auction_of(hex).is_none() {
                let premium = &mut self.realm[hex].premium;
                *premium = premium.times(2_u32).min(limits::MONEY);
            }
        }
    }

    pub(in crate::sim) fn start_rush(&mut self, dice: &mut Roller) {
        if !self.view_at(0).is_rush_week() {
            return;
        }
        let mut ground = self.view_at(0).ground_for_a_rush();
        let week = luck::rush(self.realm.week);
        let metals = self.view_at(0).metals_to_cry().to_vec();
        let first_metal = luck::choice(week, self.world.seed, "metal").pick(metals.len());
        let longest_list = self.domains.iter().map(|domain| domain.mines.len()).max();
        let room = limits::MINES.saturating_sub(longest_list.unwrap_or(0));
        let mut last_source = None;
        for site in 0..ground.len().min(room).min(self.rules.rushes.sites as usize) {
            let luck = week.and(site as u64);
            let rushes = &self.rules.rushes;
            let pick =
                |what: &str, count: usize| luck::choice(luck, self.world.seed, what).pick(count);
            let place = pick("source", rushes.sources.len());
            // Nobody sees two in one week.
            let place = (place + usize::from(last_source == Some(place))) % rushes.sources.len();
            last_source = Some(place);
            let (source, in_six) = rushes.sources[place].clone();
            let life = rushes.lives[pick("life", rushes.lives.len())];
            let life = MinerWeeks(life.0 * u64::from(rushes.usual_in_six) / u64::from(in_six));
            let cry = Cry {
                source,
                hex: ground.swap_remove(pick("hex", ground.len())),
                cried: Cried { metal: metals[(first_metal + site) % metals.len()], in_six },
                depth: rushes.depths[pick("depth", rushes.depths.len())],
                life: self.view_at(0).grown(life.max(MinerWeeks(1))),
            };
            self.realm[cry.hex].premium = self.view_at(0).premium_for(&cry);
            self.realm.rushed.push(cry.hex);
            let vein = self.sim(0, dice).during_week().bury(&cry, luck);
            for place in 0..self.domains.len() {
                self.sim(place, dice).during_week().hear_cry(&cry, vein);
            }
            self.announce(&Affair::Rush {
                source: cry.source,
                hex: cry.hex,
                metal: cry.cried.metal,
            });
        }
    }
}

impl Sim<'_> {
    fn bury(&mut self, cry: &Cry, luck: Subject) -> VeinId {
        let Rushes { duds, qualities, .. } = &self.rules.rushes;
        let pick = |what: &str, count: usize| luck::choice(luck, self.world.seed, what).pick(count);
        let is_true = pick("truth", CERTAIN as usize) < cry.cried.in_six as usize;
        let given = Given {
            metal: Some(if is_true { cry.cried.metal } else { duds[pick("dud", duds.len())] }),
            quality: Some(qualities[pick("quality", qualities.len())]),
            life: Some(cry.life),
            ..Given::default()
        };
        let deposit = self.roll_given(cry.hex, luck, cry.depth, given);
        self.add_vein(luck, deposit)
    }

    fn hear_cry(&mut self, cry: &Cry, vein: VeinId) {
        let id = self.add_mine(None, cry.hex, vein, cry.depth);
        let mine = &mut self.domain[id];
        mine.reports
            .push(Report { by: Reporter::Hearsay(cry.source.clone()), metal: cry.cried.metal });
        mine.least_life = cry.life;
        mine.cried = Some(cry.cried);
    }
}
