//! The exact odds of what an unstruck vein holds.

use std::collections::BTreeMap;

use crate::rules::{Find, Grade};
use crate::sim::{Mine, Ore, Report, Reporter, Switch, View};
use crate::units::{Feet, Key, Quality};

/// Each ore that a vein first met at `depth` can be, with its chance.
pub fn before_reports(view: View, depth: Feet) -> Vec<(Ore, f64)> {
    let (veins, band) = (&view.rules.veins, view.rules.veins.band(depth));
    let mut qualities = BTreeMap::new();
    for (grade, chance) in veins.quality.odds(band.quality) {
        match *grade {
            Grade::Is(quality) => *qualities.entry(quality).or_insert(0.0) += chance,
            Grade::High => veins.high_quality.odds(0).for_each(|(quality, then)| {
                *qualities.entry(*quality).or_insert(0.0) += chance * then;
            }),
        }
    }
    let mut ores = BTreeMap::new();
    let mut add = |ore: Ore, chance: f64| *ores.entry(ore).or_insert(0.0) += chance;
    // Sub-tables cannot loop, so chance passes through each at most once for each table there is.
    let mut finds: Vec<_> = veins.mine_type.odds(band.mine_type).collect();
    while !finds.is_empty() {
        let mut onward = BTreeMap::new();
        for (find, chance) in finds {
            match *find {
                Find::Fantastic(_, metal) if view.settings.mithril == Switch::Off => {
                    add(Ore::Metal(metal, Quality::PURE), chance);
                }
                Find::Metal(metal) | Find::Fantastic(metal, _) => {
                    qualities
                        .iter()
                        .for_each(|(it, then)| add(Ore::Metal(metal, *it), chance * then));
                }
                Find::Pure(metal) => add(Ore::Metal(metal, Quality::PURE), chance),
                Find::Gems => {
                    view.rules
                        .gems
                        .class
                        .odds(0)
                        .for_each(|(it, then)| add(Ore::Gems(*it), chance * then));
                }
                Find::Table(name) => *onward.entry(name).or_insert(0.0) += chance,
            }
        }
        let rows = |(name, chance): (Key, f64)| {
            veins.sub_tables[name].table.odds(0).map(move |(find, then)| (find, chance * then))
        };
        finds = onward.into_iter().flat_map(rows).collect();
    }
    ores.into_iter().collect()
}

/// The odds once a mine's reports are weighed. A failed throw names a metal by the same odds as
/// the vein itself, so a rare report is stronger evidence than it may seem.
pub fn after_reports(view: View, mine: &Mine, before: &[(Ore, f64)]) -> Vec<(Ore, f64)> {
    let mut odds = before.to_vec();
    for Report { by, metal: report } in &mine.reports {
        let reporter = view
            .surveyors
            .iter()
            .find(|who| matches!(by, Reporter::Surveyor(name) if *name == who.name));
        let target = reporter.map_or(view.rules.survey.target, |it| it.identify_target);
        let throws = view.rules.survey.die.odds().into_iter();
        let skill: f64 =
            throws.filter(|(roll, _)| *roll >= target.into()).map(|(_, chance)| chance).sum();
        let skill = if *by == Reporter::Certain { 1.0 } else { skill.min(1.0) };
        let named = before.iter().filter(|(ore, _)| ore.metal() == *report);
        let by_mistake = (1.0 - skill) * named.map(|(_, chance)| chance).sum::<f64>();
        for (ore, chance) in &mut odds {
            *chance *= by_mistake + if ore.metal() == *report { skill } else { 0.0 };
        }
    }
    let total: f64 = odds.iter().map(|(_, chance)| chance).sum();
    if total > 0.0 {
        return odds.into_iter().map(|(ore, chance)| (ore, chance / total)).collect();
    }
    // The judge has placed a metal that the tables never give at this depth.
    match mine.believed().filter(|metal| view.rules.metals.find(*metal).is_some()) {
        Some(metal) => Quality::all().map(|quality| (Ore::Metal(metal, quality), 0.1)).collect(),
        None => before.to_vec(),
    }
}
