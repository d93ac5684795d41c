//! Digging ore, and turning it into money.

use super::page::Page;
use super::source::Source::{Borrowed, House, Printed, Ruling};
use crate::report::words::{self, compass};
use crate::rules::{Digging, Metal, Rules};

pub fn metals(page: &mut Page, rules: &Rules) {
    for Metal { name, ore, price, load, own_fee, hire_fee } in rules.metals.iter() {
        let source = if &**name == "mithril" { Borrowed } else { Printed };
        let fees = format!("fees {} own, {} hired", own_fee.figure(), hire_fee.figure());
        let rule = format!("{ore} of ore a miner-week; {price} a stone; load {load}; {fees}");
        page.add(source, name, rule);
    }
}

pub fn gems(page: &mut Page, rules: &Rules) {
    let gems = &rules.gems;
    page.table(Borrowed, "Class", &gems.class, |name| {
        let class = &gems.classes[name];
        format!("{name}: {} stones a miner-week, value roll {}", class.stones, class.value)
    });
    let cutter = format!("{} a month, to finish {}", gems.cutter_wage, gems.cutter_output);
    page.add(Borrowed, "Uncut", format!("{}% of cut value", gems.uncut_percent));
    page.add(Borrowed, "Cutter", cutter);
    for (roll, value) in &gems.values {
        page.add(Borrowed, format!("Value roll to {roll}"), value);
    }
}

pub fn digging(page: &mut Page, rules: &Rules) {
    let Digging { width, feet_a_week, brace_every, section, curve, .. } = rules.digging;
    let Digging { shallow_slope, steep_slope, first_ascent_to, .. } = rules.digging;
    let tunnel = format!("{width} wide; {feet_a_week} a miner-week; a brace every {brace_every}");
    let ascent = format!("a descent, in a mine that starts at {first_ascent_to} or less");
    let heat = &rules.heat;

    page.add(Printed, "Team", words::team(rules));
    page.add(Printed, "Tunnel", tunnel);
    page.add(Ruling, "Approach", "yields no ore and uses no life; so does a shaft");
    page.add(Ruling, "Faces", "a vein has two, which share one life");
    page.add(Printed, "Section", format!("{section}, then a path roll and an encounter check"));
    page.add(Printed, "Curves", format!("{curve} degrees"));
    page.add(Printed, "Slopes", format!("{shallow_slope} or {steep_slope} ft in 100"));
    page.add(Ruling, "Level", "a face's first section, and each curve or straight");
    page.add(Printed, "First ascent", ascent);
    page.add(Printed, "Heat", format!("{} °C more each 1,000 ft", heat.celsius_per_1000_ft));
    page.add(
        Ruling,
        "Too hot",
        format!("nobody works below {} until it is dealt with", heat.limit),
    );
    for crew in rules.crews.iter() {
        let source = if crew.name == rules.crews.usual().name { Printed } else { House };
        page.add(source, crew.name, format!("{} a week, {}% pace", crew.wage, crew.pace));
    }
    page.table(Printed, "Direction", &rules.veins.direction, |heading| {
        format!("{}-{}", compass(heading), compass(heading % 360 + 180))
    });
    page.table(Printed, "Path", &rules.digging.path, words::turn);
}

pub fn smelting(page: &mut Page, rules: &Rules) {
    let market = &rules.market;
    let secured = format!("secured on {}+ on {}", market.secure_on, market.secure);
    let shift = format!("rerolled on a cumulative {}% a month", market.shift_percent_a_month);

    for size in rules.smelters.iter() {
        page.add(Printed, size.name, format!("{}; {} of ore a week", size.cost, size.capacity));
    }
    page.add(Ruling, "Smelters", "are one pool, work at once, and lose unused capacity");
    page.add(Printed, "Raw ore", format!("{}% of its metal's value", market.raw_percent));
    page.add(Printed, "Quality 10", "is pure metal, and needs no smelting");
    page.add(Printed, "Hired smelting", "is found as a shipping contract is");
    page.add(Ruling, "hired-smelting=always", "it is always to be had, with no roll");
    page.add(Borrowed, "Contracts", format!("{secured}; a load is {}", market.contract_load));
    for (class, (offers, loads)) in (1..).zip(market.classes) {
        let rule = format!("{offers} offers of {loads} loads");
        page.add(Borrowed, format!("Market class {class}"), rule);
    }
    page.add(Borrowed, "Market prices", format!("{}%, {shift}", market.price_percent));
}
