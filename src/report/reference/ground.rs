//! Finding veins, and what they hold.

use super::page::Page;
use super::source::Source::{Borrowed, Printed, Ruling};
use crate::report::rolls;
use crate::report::words::{capital, list};
use crate::rules::{Band, Calendar, Pace, Rules};

pub fn surveying(page: &mut Page, rules: &Rules) {
    let Calendar { weeks_a_month: weeks, months_a_year: months } = rules.calendar;
    let survey = &rules.survey;
    let top = survey.surface_layer;
    let layer = survey.layer;
    let throws = format!("{}+ on {}, to survey or to identify", survey.target, survey.die);
    let veins = format!("{} veins, below {top}", survey.underground_veins);
    let layers = format!("fixed: one ends at {top}, and one at each multiple of {layer}");

    page.add(Ruling, "Calendar", format!("{weeks} weeks a month, {months} months a year"));
    page.add(Borrowed, "Throws", throws);
    page.add(Printed, "Surface", pace(&survey.surface));
    page.add(Printed, "Underground", pace(&survey.underground));
    page.add(Printed, "Underground veins", veins);
    page.add(Printed, "Going deeper", format!("a hex can be surveyed again for each {layer}"));
    page.add(Ruling, "Layers", layers);
    page.add(Ruling, "A failed survey", "costs its time, and may be tried again");
    page.add(Ruling, "Surveyors", format!("the owner is free; others cost {} a week", survey.wage));
    page.add(
        Ruling,
        "Second opinion",
        format!("{} week, once for each vein", survey.opinion_weeks),
    );
}

fn pace(Pace { survey_weeks, approach_weeks, approach, encounters }: &Pace) -> String {
    format!(
        "{survey_weeks} weeks, then {approach_weeks} for each further approach of {approach} ft; \
         encounters: {encounters}"
    )
}

pub fn terrain(page: &mut Page, rules: &Rules) {
    for terrain in rules.terrains.iter() {
        page.add(Printed, terrain.name, format!("{} veins", terrain.veins));
    }
    for terrain in rules.terrains.iter() {
        page.add(Borrowed, terrain.name, format!("an encounter on {}+", terrain.encounter_on));
    }
}

pub fn mine_type(page: &mut Page, rules: &Rules) {
    let veins = &rules.veins;
    page.table(Printed, "Type", &veins.mine_type, rolls::find);
    for sub_table in veins.sub_tables.iter() {
        page.table(Printed, &capital(sub_table.name), &sub_table.table, rolls::find);
    }
    for band in &veins.depth {
        page.add(Printed, format!("To {}", band.feet), modifiers(band));
    }
    page.add(Ruling, format!("Each {} begun after", veins.deeper.feet), modifiers(&veins.deeper));
    page.add(Ruling, "Depth", "is where the vein is first met; sub-tables take no modifier");
    page.add(Ruling, "Highest quality", "is 10, with no quality roll");
}

fn modifiers(band: &Band) -> String {
    format!("{:+} to type, {:+} to quality", band.mine_type, band.quality)
}

pub fn quality_and_life(page: &mut Page, rules: &Rules) {
    let veins = &rules.veins;
    page.table(Printed, "Quality", &veins.quality, rolls::grade);
    let high = &veins.high_quality;
    let (unprinted, _) = high.entry(rolls::UNPRINTED_HIGH_QUALITY);
    for (range, quality) in &high.rows {
        let source = if range == unprinted { Ruling } else { Printed };
        page.add(source, format!("High quality {}: {range}", high.dice), quality);
    }

    let life = &veins.life;
    let units = list(life.units().take(5).map(|unit| unit.0));
    page.add(Printed, "Life", format!("{} miner-weeks; doubles roll again", life.die));
    page.add(
        Ruling,
        "Life after doubles",
        "each new roll counts in the next unit, and the terms add; the text names the original \
         roll both times",
    );
    page.add(Ruling, "Life's units", format!("{units}... miner-weeks"));
    page.add(Ruling, "Doubles", list(&life.doubles));
}
