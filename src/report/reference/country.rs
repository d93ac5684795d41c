//! Towns, haulage, labour, leases and rivals.

use super::page::Page;
use super::source::Source::{Borrowed, House};
use crate::report::charters::terms;
use crate::report::words::{self, class, copper};
use crate::rules::{Rules, Sinkers, Waking};
use crate::units::plural;

pub fn towns(page: &mut Page, rules: &Rules) {
    let towns = &rules.towns;
    let sag = towns.sag_percent;
    let least = towns.least_percent;
    page.add(House, "Setting", "markets=towns");
    page.add(
        Borrowed,
        "A town's price",
        format!("{}%, under prices=market", rules.market.price_percent),
    );
    page.add(Borrowed, "Demand", format!("{}% for each point", towns.demand_percent));
    page.add(House, "A glut", format!("takes {sag}% off for each appetite, down to {least}%"));
    page.add(House, "Each week", format!("1/{} of the glut clears", towns.clears_in));
    for (number, appetite) in (1..).zip(towns.appetites) {
        page.add(House, format!("Appetite, class {}", class(number)), appetite);
    }
    let lasts = plural(towns.news_weeks, "week");
    let news = format!(
        "{} in 6 a month; {} weeks' notice; lasts {lasts}",
        towns.news_in_six, towns.notice
    );
    page.add(House, "News", news);
    for kind in towns.news.iter() {
        let goods = words::list_or(kind.goods.iter().copied().map(words::goods), "all prices");
        let place = if kind.is_local() { "in one town" } else { "everywhere" };
        page.add(
            House,
            format!("News: {}", kind.name),
            format!("{goods} {:+}% {place}", kind.percent),
        );
    }
}

pub fn haulage(page: &mut Page, rules: &Rules) {
    let haulage = &rules.haulage;
    let towns = &rules.towns;
    page.add(House, "Haulage", "is for each stone, and each hex left on the way");
    page.add(House, "What is hauled", "the ore; with one's own smelter, the metal");
    page.add(
        House,
        "A hex reaches",
        format!("its nearest town, and any within {}", copper(haulage.reach)),
    );
    page.add(House, "On a road", copper(haulage.on_road));
    page.add(House, "In a gap", copper(haulage.in_gap));
    for terrain in rules.terrains.keys() {
        let going = haulage.going(terrain);
        let road = if going.haul > haulage.on_road {
            format!("; a road costs {}", going.road)
        } else {
            String::new()
        };
        page.add(House, format!("In {terrain}"), format!("{}{road}", copper(going.haul)));
    }
    page.add(
        House,
        "Building",
        format!("{} a hex; all may use it", plural(haulage.weeks_a_hex, "week")),
    );
    page.add(
        House,
        "A sound tunnel",
        format!("to daylight is a road, {} hexes a stage", towns.hexes_a_stage),
    );
    page.add(
        House,
        "A buried town",
        format!("{} in 6, where one ends in older halls", towns.buried_in_six),
    );
}

pub fn competition(page: &mut Page, rules: &Rules) {
    let labour = &rules.labour;
    let leases = &rules.leases;
    let season = plural(labour.season_weeks, "week");
    page.add(House, "Signing a team", format!("{} for each already employed", labour.fee));
    page.add(
        House,
        "Teams a month",
        format!("{} by a town of class I to VI", words::list(labour.offered)),
    );
    page.add(House, "Who gets them", "set counts first, then auto veins by profit");
    page.add(
        House,
        "Surveyors",
        format!("{} every {season}; each skill {}", labour.candidates, labour.target),
    );
    page.add(House, "Signing one", format!("{} for each there is already", labour.surveyor_fee));
    page.add(
        House,
        "An auction",
        format!("closes {} after its first bid", plural(leases.weeks, "week")),
    );
    page.add(House, "The winner pays", format!("the second bid, or {}", leases.reserve));
    let rushes = &rules.rushes;
    page.add(
        House,
        "A rush",
        format!("{} on free ground, each as true as its source", plural(rushes.sites, "vein")),
    );
    page.add(
        House,
        "Its auctions",
        format!("close after {}", plural(rushes.auction_weeks, "week")),
    );
    page.add(
        House,
        "Its ground",
        format!("costs {}% of the metal hoped for; twice that a week on", rushes.premium_percent),
    );
    let Sinkers { weeks, wages_times, fee } = &rules.sinkers;
    page.add(House, "Sinkers", format!("open and survey a layer in {}", plural(*weeks, "week")));
    page.add(
        House,
        "They ask",
        format!("{wages_times} times a shaft's wages, and {fee} more each time"),
    );
    let Waking { in_six_a_layer, most_in_six, weeks } = &rules.waking;
    page.add(
        House,
        "If risky",
        format!("{in_six_a_layer} in 6 a layer, up to {most_in_six}, stops the hex {weeks} wk"),
    );
    page.add(House, "A tie", "goes to the poorer owner");
    page.add(
        House,
        "A lease lapses",
        format!("after {} unworked", plural(leases.idle_weeks, "week")),
    );
    for style in rules.styles.iter() {
        page.add(House, format!("A {} rival", style.name), &style.text);
    }
}

pub fn commissions(page: &mut Page, rules: &Rules) {
    let terms = &rules.commissions;
    page.add(House, "Setting", "commissions=N, the weeks between offers; it needs towns");
    page.add(House, "The first", format!("comes in week {}", terms.first_week));
    page.add(
        House,
        "Each asks",
        format!("for so much of one metal, sold within {}", plural(terms.weeks, "week")),
    );
    page.add(House, "The amounts", format!("have chances near {}%", words::any_of(&terms.odds)));
    let sales = plural(terms.deposit_weeks, "week");
    page.add(
        House,
        "The deposit",
        format!("{}% of net worth, but from 1 to {sales} of sales", terms.deposit_percent),
    );
    page.add(
        House,
        "The bonus",
        format!("gains {}% of the deposit, on average", terms.edge_percent),
    );
    page.add(House, "A shortfall", "loses twice its share of the deposit, up to all of it");
    page.add(House, "At each offer", format!("it is up to {}% more or less", terms.whim_percent));
    page.add(House, "At most", format!("{} times the deposit", terms.most_times));
}

pub fn charters(page: &mut Page, rules: &Rules) {
    let charters = &rules.charters;
    page.add(House, "Setting", "charters=N, the weeks between sales");
    page.add(House, "A sale", format!("offers {} to all; each may buy one", charters.lots));
    page.add(
        House,
        "A charter",
        format!("is one owner's for {}", plural(charters.term_weeks, "week")),
    );
    page.add(House, "Its price", "a share of what the county reckons it would bring the buyer");
    page.add(House, "At each sale", format!("up to {}% more or less", charters.whim_percent));
    page.add(House, "At most", format!("{}% of net worth", charters.most_percent));
    for charter in charters.list.iter() {
        let terms = terms(rules, &charter.privileges);
        page.add(
            House,
            words::capital(&charter.title),
            format!("{terms}; price {}%", charter.price),
        );
    }
}
