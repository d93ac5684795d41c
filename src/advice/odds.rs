//! The exact odds of what an unstruck vein holds.

use std::collections::BTreeMap;
use std::ops::Range;

use smallvec::SmallVec;

use crate::rules::{CERTAIN, Find, Grade, Rules, Rushes};
use crate::sim::{Cried, Mine, Ore, Report, Reporter, Switch, View};
use crate::units::{Feet, Key, Quality};

/// Each ore with its chance.
pub type Odds = Vec<(Ore, f64)>;

/// All that the odds of a vein depend on before anybody reports on it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    type_modifier: i32,
    quality_modifier: i32,
    has_mithril: bool,
}

/// One for each metal that a ground can hold, in the order of its odds. Gems count as one.
pub type ByMetal<T> = SmallVec<[T; 12]>;

/// The odds of each ground and each throw that has been asked about, under one set of rules.
#[derive(Default)]
pub struct Grounds {
    unreported: BTreeMap<Ground, Unreported>,
    skills: BTreeMap<i32, f64>,
}

#[derive(Clone)]
pub struct Unreported {
    pub ores: Odds,
    pub metals: ByMetal<(Key, f64)>,
    /// Where each metal's grades are among the ores.
    spans: ByMetal<Range<usize>>,
}

/// What the reports on a vein make of its ground's odds. They say nothing of quality.
pub struct Reading {
    /// How many times likelier they make each metal.
    pub weights: ByMetal<f64>,
    /// The chance that the latest is right.
    pub right: f64,
}

/// A report, and how far it can be trusted.
#[derive(Clone, Copy)]
struct Testimony {
    metal: Key,
    /// What the reporter needs to throw. None, if they cannot be wrong.
    target: Option<i32>,
}

/// All that is known of what a vein holds.
pub struct Evidence {
    pub ground: Ground,
    reports: SmallVec<[Testimony; 2]>,
    revealed: Option<Ore>,
    /// What a rush said that it holds. That stands for the ground, and is not among the reports.
    cried: Option<Cried>,
}

impl Ground {
    fn qualities(self, rules: &Rules) -> BTreeMap<Quality, f64> {
        let mut qualities = BTreeMap::new();
        for (grade, chance) in rules.veins.quality.odds(self.quality_modifier) {
            match *grade {
                Grade::Is(quality) => *qualities.entry(quality).or_default() += chance,
                Grade::High => {
                    for (quality, then) in rules.veins.high_quality.odds(0) {
                        *qualities.entry(*quality).or_default() += chance * then;
                    }
                }
            }
        }
        qualities
    }

    fn odds(self, rules: &Rules) -> Odds {
        let qualities = self.qualities(rules);
        let mut ores: BTreeMap<Ore, f64> = BTreeMap::new();
        let mut add = |ore: Ore, chance: f64| *ores.entry(ore).or_default() += chance;
        // Sub-tables cannot loop, so chance passes through each at most once for each table there is.
        let mut finds: Vec<_> = rules.veins.mine_type.odds(self.type_modifier).collect();
        while !finds.is_empty() {
            let mut onward: BTreeMap<Key, f64> = BTreeMap::new();
            for (find, chance) in finds.drain(..) {
                match *find {
                    Find::Fantastic(_, metal) if !self.has_mithril => {
                        add(Ore::Metal(metal, Quality::PURE), chance);
                    }
                    Find::Pure(metal) => add(Ore::Metal(metal, Quality::PURE), chance),
                    Find::Metal(metal) | Find::Fantastic(metal, _) => {
                        for (quality, then) in &qualities {
                            add(Ore::Metal(metal, *quality), chance * then);
                        }
                    }
                    Find::Gems => {
                        for (class, then) in rules.gems.class.odds(0) {
                            add(Ore::Gems(*class), chance * then);
                        }
                    }
                    Find::Table(name) => *onward.entry(name).or_default() += chance,
                }
            }
            for (name, chance) in onward {
                let rows = rules.veins.sub_tables[name].table.odds(0);
                finds.extend(rows.map(|(find, then)| (find, chance * then)));
            }
        }
        ores.into_iter().collect()
    }
}

/// The grades of each metal in turn.
pub fn by_metal(odds: &[(Ore, f64)]) -> impl Iterator<Item = &[(Ore, f64)]> {
    odds.chunk_by(|(one, _), (next, _)| one.metal() == next.metal())
}

impl Unreported {
    fn of(ores: Odds) -> Self {
        let total = |grades: &[(Ore, f64)]| grades.iter().map(|(_, chance)| chance).sum();
        let metals = by_metal(&ores).map(|grades| (grades[0].0.metal(), total(grades))).collect();
        let mut spans = ByMetal::new();
        let mut start = 0;
        for grades in by_metal(&ores) {
            spans.push(start..start + grades.len());
            start += grades.len();
        }
        Self { ores, metals, spans }
    }

    /// Of the metal in this place.
    pub fn grades(&self, place: usize) -> &[(Ore, f64)] {
        &self.ores[self.spans[place].clone()]
    }
}

impl Grounds {
    pub fn unreported(&mut self, rules: &Rules, ground: Ground) -> &Unreported {
        self.unreported.entry(ground).or_insert_with(|| Unreported::of(ground.odds(rules)))
    }

    fn skill(&mut self, rules: &Rules, target: i32) -> f64 {
        *self.skills.entry(target).or_insert_with(|| rules.survey.die.chance_of(target.into()))
    }
}

pub fn chance_of(odds: &[(Ore, f64)], metal: Option<Key>) -> f64 {
    let named = odds.iter().filter(|(ore, _)| Some(ore.metal()) == metal);
    // An empty sum of floats would be a negative zero.
    named.fold(0.0, |sum, (_, chance)| sum + chance)
}

fn odds_of_a_cry(rules: &Rules, cried: Cried) -> Odds {
    let Rushes { duds, qualities, .. } = &rules.rushes;
    let is_true = f64::from(cried.in_six.min(CERTAIN)) / f64::from(CERTAIN);
    let known = duds.iter().filter(|dud| rules.metals.find(**dud).is_some());
    let metals = known
        .map(|dud| (*dud, (1.0 - is_true) / duds.len() as f64))
        .chain([(cried.metal, is_true)]);
    let mut ores: BTreeMap<Ore, f64> = BTreeMap::new();
    for (metal, chance) in metals {
        for quality in qualities {
            *ores.entry(Ore::Metal(metal, *quality)).or_default() +=
                chance / qualities.len() as f64;
        }
    }
    ores.into_iter().collect()
}

impl Evidence {
    /// Of a vein that nobody has found yet.
    pub fn of_ground(view: View, depth: Feet) -> Self {
        let band = view.rules.veins.band(depth);
        let ground = Ground {
            type_modifier: band.mine_type,
            quality_modifier: band.quality,
            has_mithril: view.realm.settings.mithril == Switch::On,
        };
        Self { ground, reports: SmallVec::new(), revealed: None, cried: None }
    }

    pub fn of(view: View, mine: &Mine) -> Self {
        let usual = view.rules.survey.target;
        let target = |reporter: &Reporter| match reporter {
            Reporter::Certain => None,
            Reporter::Judge | Reporter::Hearsay(_) => Some(usual),
            Reporter::Surveyor(name) => {
                let employed = view.surveyors.iter().find(|who| who.name == *name);
                Some(employed.map_or(usual, |who| who.identify_target))
            }
        };
        let cried = mine.cried.filter(|cried| view.rules.metals.find(cried.metal).is_some());
        let is_the_cry = |report: &&Report| {
            cried.is_some_and(|it| it.metal == report.metal)
                && matches!(report.by, Reporter::Hearsay(_))
        };
        let reports = mine.reports.iter().filter(|report| !is_the_cry(report));
        let reports =
            reports.map(|report| Testimony { metal: report.metal, target: target(&report.by) });
        let revealed = mine.revealed_ore();
        Self { reports: reports.collect(), revealed, cried, ..Self::of_ground(view, mine.depth) }
    }

    /// The latest report.
    pub fn believed(&self) -> Option<Key> {
        self.reports.last().map(|report| report.metal).or(self.cried.map(|cried| cried.metal))
    }

    /// None, if the judge or a rush has had a hand in the odds.
    pub fn reading(&self, rules: &Rules, grounds: &mut Grounds) -> Option<Reading> {
        if self.revealed.is_some() || self.cried.is_some() {
            return None;
        }
        let metals = SmallVec::from_slice(&grounds.unreported(rules, self.ground).metals);
        self.reading_of(&metals, rules, grounds)
    }

    /// A failed throw names a metal by the same odds as the ground, so a rare report is stronger
    /// evidence than it may seem. None, if the reports rule out all of these metals.
    fn reading_of(
        &self,
        metals: &ByMetal<(Key, f64)>,
        rules: &Rules,
        grounds: &mut Grounds,
    ) -> Option<Reading> {
        let mut weights = ByMetal::from_elem(1.0, metals.len());
        let mut latest = None;
        for &Testimony { metal, target } in &self.reports {
            let skill = target.map_or(1.0, |target| grounds.skill(rules, target));
            let usual =
                grounds.unreported(rules, self.ground).metals.iter().find(|it| it.0 == metal);
            let by_mistake = (1.0 - skill) * usual.map_or(0.0, |(_, chance)| *chance);
            latest = metals.iter().position(|(name, _)| *name == metal);
            for (place, weight) in weights.iter_mut().enumerate() {
                let by_skill = if Some(place) == latest { skill } else { 0.0 };
                *weight *= by_mistake + by_skill;
            }
        }
        let total: f64 = metals.iter().zip(&weights).map(|((_, chance), by)| chance * by).sum();
        if total <= 0.0 {
            return None;
        }
        for weight in &mut weights {
            *weight /= total;
        }
        let right = latest.map_or(0.0, |named| metals[named].1 * weights[named]);
        Some(Reading { weights, right })
    }

    pub fn odds(&self, rules: &Rules, grounds: &mut Grounds) -> Odds {
        if let Some(ore) = self.revealed {
            return vec![(ore, 1.0)];
        }
        let Unreported { ores: before, metals, .. } = match self.cried {
            Some(cried) => Unreported::of(odds_of_a_cry(rules, cried)),
            None => grounds.unreported(rules, self.ground).clone(),
        };
        if let Some(Reading { weights, .. }) = self.reading_of(&metals, rules, grounds) {
            let mut odds = Odds::new();
            for (grades, weight) in by_metal(&before).zip(weights) {
                odds.extend(grades.iter().map(|(ore, chance)| (*ore, chance * weight)));
            }
            return odds;
        }
        // The judge has placed a metal that the tables never give at this depth.
        match self.believed().filter(|metal| rules.metals.find(*metal).is_some()) {
            Some(metal) => {
                Quality::all().map(|quality| (Ore::Metal(metal, quality), 0.1)).collect()
            }
            None => before,
        }
    }
}
