//! The arithmetic behind a mine's figures.

use super::{Doc, advice, market, words};
use crate::advice::Prospect;
use crate::rules::Rules;
use crate::sim::{Face, Mine, Ore, Takings, Timbering, View};
use crate::units::{Key, Money};

pub fn mine(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::new(format_args!("{}: the sums", mine.name));
    doc.table(
        ["gp", ">Ore dug", ">Value", ">- Fees", ">- Wages", ">- Tithes", ">- Haul", ">= Net"],
        [takings("Last week", mine.last_week), takings("All told", mine.all_time)],
    );
    if mine.all_time.tithes == Money::ZERO {
        doc.omit_column("- Tithes");
    }
    if mine.all_time.haulage == Money::ZERO {
        doc.omit_column("- Haul");
    }
    if let Some(tithe) = view.tithe_in(mine.hex) {
        doc.say(format_args!(
            "A tithe takes {} of each sale. A metal's price below is what is left.",
            tithe.rate
        ));
    }
    match mine.ore {
        Some(Ore::Metal(..)) if view.has_towns() => doc.section(market::team_week_sums(view, mine)),
        Some(Ore::Metal(metal, quality)) => {
            let metal = &view.rules.metals[metal];
            let hiring = view.realm.settings.hired_smelting;
            let price = view.netback(metal, mine.hex);
            doc.section(advice::appraisal(view.rules, metal, price, quality, hiring));
        }
        Some(Ore::Gems(class)) => doc.say(gems(view.rules, class)),
        None => doc.say(prospect(view, mine)),
    }
    doc.section(crew_and_timber(view, mine));
    doc
}

fn takings(when: &str, takings: Takings) -> [String; 8] {
    [
        when.into(),
        takings.ore.to_string(),
        takings.value.figure(),
        takings.fees.figure(),
        takings.wages.figure(),
        takings.tithes.figure(),
        takings.haulage.figure(),
        takings.net().signed(),
    ]
}

fn gems(rules: &Rules, class: Key) -> String {
    let stones = rules.gems.classes[class].stones;
    let value = rules.gems.mean_cut_value(class);
    let uncut = rules.gems.uncut_percent;
    format!(
        "A miner-week yields {stones} stones, worth {value} cut on average. Uncut they sell for \
         {uncut}% of that."
    )
}

fn prospect(view: View, mine: &Mine) -> String {
    let prospect = Prospect::of(view, mine);
    let Prospect { profit, life, cost, .. } = prospect;
    let known = if mine.known_life().is_some() { "its" } else { "a usual" };
    let worth = prospect.worth();
    let work = view.work_for(mine.approach() - mine.dug);
    let wage = view.rules.crews.usual().wage;
    let market = if view.has_towns() { ", after haulage and its own glut" } else { "" };
    format!(
        "Weighing each metal and quality by its odds at this depth and by the reports, and \
         leaving a losing vein alone, a team-week clears {profit}{market}. Over {known} life of {life} \
         that is {worth}. The rest of the approach is {work} at {wage}: {cost}."
    )
}

fn crew_and_timber(view: View, mine: &Mine) -> Doc {
    let rules = view.rules;
    let every = rules.digging.brace_every;
    let lengths = words::list([mine.dug].into_iter().chain(mine.faces.iter().map(Face::length)));
    let braces = mine.braces(rules);

    let mut doc = Doc::new("Crew and timber");
    doc.fact("A team", words::team(rules));
    doc.fact("Braces", format_args!("one for each full {every} of {lengths}: {braces}"));
    if view.realm.settings.timber == Timbering::Rots {
        let tenths = view.weekly_wear(mine);
        let worn = view.worn_braces(mine);
        let price = rules.timber.new_brace;
        doc.fact("Wear", format_args!("{}.{}% a week", tenths / 10, tenths % 10));
        doc.fact("Repair", format_args!("{worn} worn at {price}: {}", price.times(worn)));
    }
    doc
}
