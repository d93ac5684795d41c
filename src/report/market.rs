//! Towns' prices, who has been selling, and what each mine's goods would net where.

use std::cmp::Reverse;

use super::words::{self, copper};
use super::{Doc, Tone, affairs};
use crate::sim::{Hiring, Mart, Mine, Ore, Outlet, Plan, Prices, Receipt, Routes, View};
use crate::units::{Key, Money, Quality, Stone};

/// More would not fit side by side.
pub const MOST_TOWNS: usize = 6;
const MOST_MINES: usize = 30;

/// Those that this owner's mines reach come first.
pub fn towns(view: View) -> Vec<Mart> {
    let open = view.mines.iter().filter(|mine| mine.is_open()).take(MOST_MINES);
    let reached: Vec<Mart> =
        open.flat_map(|mine| view.reach(mine.hex)).map(|way| way.mart).collect();
    let mut marts: Vec<Mart> = view.marts().collect();
    if marts.len() > MOST_TOWNS {
        marts.sort_by_key(|mart| !reached.contains(mart));
        marts.truncate(MOST_TOWNS);
    }
    marts
}

/// `Aurun, class III`.
pub fn town(view: View, mart: Mart) -> String {
    format!("{}, class {}", view.mart_name(mart), words::class(view.mart_class(mart)))
}

pub fn price_columns(view: View, marts: &[Mart]) -> Vec<String> {
    let names = marts.iter().map(|mart| format!(">{}", view.mart_name(*mart)));
    ["Goods".into()].into_iter().chain(names).collect()
}

/// In percent of the usual price, with a sign for a glut and for news.
pub fn price_row(view: View, marts: &[Mart], goods: Key) -> Vec<String> {
    let cell = |mart: &Mart| {
        let slope = view.slope(*mart, goods);
        let glut = if slope.left_by_glut() < 95.0 { '▼' } else { ' ' };
        let news = if view.news_percent(*mart, goods) == 0 { ' ' } else { '!' };
        format!("{}%{glut}{news}", slope.percent_now())
    };
    [words::goods(goods)].into_iter().chain(marts.iter().map(cell)).collect()
}

pub const PRICE_KEY: &str = "% of usual; ▼ glut; ! news";

/// For a status or a handout.
pub fn prices(view: View) -> Doc {
    let mut doc = Doc::new("Town prices");
    if !view.has_towns() {
        return doc;
    }
    let marts: Vec<Mart> = view.marts().collect();
    for marts in marts.chunks(MOST_TOWNS) {
        let rows = view.goods().map(|goods| price_row(view, marts, goods)).collect();
        doc.wide_table(&price_columns(view, marts), rows);
    }
    doc.say_in(Tone::Faint, format_args!("In {PRICE_KEY}."));
    doc.append(news(view));
    doc.section(sales(view));
    doc
}

pub fn news(view: View) -> Doc {
    let mut doc = Doc::new("News");
    for news in view.realm.news.iter().filter(|_| view.realm.settings.prices == Prices::Market) {
        let tone = if view.is_current(news) { Tone::Plain } else { Tone::Warning };
        doc.item(tone, affairs::news(view, news));
    }
    for text in cut_off(view) {
        doc.item(Tone::Warning, text);
    }
    doc
}

pub fn cut_off(view: View) -> impl Iterator<Item = String> {
    let towns = view.realm.towns().map(|(_, town)| town).filter(move |_| view.has_towns());
    towns.filter_map(|town| Some(format!("{} is cut off through {}", town.name, town.cut_off?)))
}

/// What of theirs is still on each town's hands, at its usual price.
pub fn sellers(view: View, goods: Key) -> Doc {
    let mut doc = Doc::new(format_args!("Who has been selling {}", words::goods(goods)));
    for mart in towns(view) {
        let mut gluts =
            view.stall(mart, goods).map(|stall| stall.gluts.clone()).unwrap_or_default();
        gluts.sort_by_key(|(_, glut)| Reverse(*glut));
        let each = gluts.iter().map(|&(owner, glut)| {
            let name = if owner == view.owner { "you" } else { &view.realm[owner].name };
            format!("{name} {}", glut.rounded().figure())
        });
        if !gluts.is_empty() {
            doc.fact(view.mart_name(mart), format_args!("{} gp", words::joined(each, "; ")));
        }
    }
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "Nobody, lately.");
    }
    doc
}

pub fn sales(view: View) -> Doc {
    let row = |it: &Receipt| {
        [words::goods(it.goods), it.town.to_string(), it.price.column(), it.haulage.column()]
    };
    let mut doc = Doc::new("Where you sold last week");
    doc.table(["Goods", "Town", ">Paid, gp", ">Haulage"], view.receipts.iter().map(row));
    doc
}

/// By the route that the mine's order would take, or the best that is open.
fn by_plan(view: View, mine: &Mine, routes: Routes) -> Money {
    let hiring = view.realm.settings.hired_smelting;
    let sent_out = routes.without_smelter(hiring);
    match mine.plan {
        Plan::Raw => routes.raw,
        Plan::Hire if hiring != Hiring::Never => routes.hire,
        Plan::Own => routes.own,
        Plan::Best if view.capacity() > Stone::ZERO => routes.own.max(sent_out),
        Plan::Best | Plan::Hire | Plan::Hold => sent_out,
    }
}

/// After fee, tithe and haulage. For gems, in percent.
fn net_of_a_stone(view: View, mine: &Mine, outlet: Outlet) -> String {
    let Some(Ore::Metal(metal, quality)) = mine.ore else {
        return format!("{}%", outlet.slope.percent_now());
    };
    let routes = view.routes_at(outlet, mine.hex, &view.rules.metals[metal], quality, Stone(100));
    by_plan(view, mine, routes).share(1, 100).column()
}

/// Each open mine against each town. Those of `first` come first.
pub fn netbacks(view: View, marts: &[Mart], first: Key) -> Doc {
    let open = view.mines.iter().filter(|mine| mine.is_open());
    let mut mines: Vec<(&Mine, Ore)> = open.filter_map(|mine| Some((mine, mine.ore?))).collect();
    mines.sort_by_key(|(mine, ore)| (ore.metal() != first, mine.crew.teams == 0));
    let row = |(mine, ore): (&Mine, Ore)| {
        let outlets = view.outlets(mine.hex, ore.metal());
        let cells = marts.iter().map(|mart| {
            let outlet = outlets.iter().find(|outlet| outlet.mart == *mart);
            let why_not = if view.is_cut_off(*mart) { "cut off" } else { "too far" };
            outlet.map_or(why_not.into(), |outlet| net_of_a_stone(view, mine, *outlet))
        });
        [mine.name.to_string(), words::ore(mine)].into_iter().chain(cells).collect()
    };
    let mut columns = price_columns(view, marts);
    columns.splice(..1, ["Mine".into(), "Ore".into()]);

    let mut doc = Doc::new("What a stone of ore would net, gp");
    doc.wide_table(&columns, mines.into_iter().take(MOST_MINES).map(row).collect());
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "Each open mine will be listed here.");
    }
    doc
}

/// How each town comes to its price.
pub fn sums(view: View, goods: Key) -> Doc {
    let towns = &view.rules.towns;
    let usual = view.rules.metals.find(goods).map(|metal| metal.price);
    let row = |mart: Mart| {
        let stall = view.stall(mart, goods);
        let slope = view.slope(mart, goods);
        let demand = i64::from(stall.map_or(0, |it| it.demand)) * i64::from(towns.demand_percent);
        [
            view.mart_name(mart).to_string(),
            format!("{}%", view.rolled_percent(stall)),
            format!("{:+}", demand + view.news_percent(mart, goods)),
            slope.glut.rounded().figure(),
            slope.appetite.figure(),
            format!("{:.0}%", slope.left_by_glut()),
            usual.map_or(format!("{}%", slope.percent_now()), |usual| slope.price(usual).column()),
        ]
    };
    let mut doc = Doc::new(format_args!("The price of {}: the sums", words::goods(goods)));
    if let Some(usual) = usual {
        doc.say(format_args!("The usual price is {usual} a stone."));
    }
    let columns = ["Town", ">Rolled", ">Demand, news", ">Glut", ">Appetite", ">Leaves", ">= Price"];
    doc.table(columns, view.marts().map(row));
    let percent = view.privileges().price_of(goods).percent();
    if percent != 100 {
        doc.say(format_args!("Your charters make each price {percent}% of what it would be."));
    }
    doc.say(format_args!(
        "The glut is what has been sold, in gp at the usual price. Each appetite's worth of it takes \
         off {}%, down to {}% of the price, and a sale walks down that slope. Each week 1/{} of it \
         clears, so a steady seller meets about {} weeks of their own sales.",
        towns.sag_percent,
        towns.least_percent,
        towns.clears_in,
        towns.clears_in - 1
    ));
    doc
}

/// A team-week of a mine's metal in each town that it reaches, at today's prices.
pub fn team_week_sums(view: View, mine: &Mine) -> Doc {
    let Some(Ore::Metal(metal, quality)) = mine.ore else { return Doc::default() };
    let metal = &view.rules.metals[metal];
    let crew = view.rules.crews.usual();
    let won = quality.metal_in(metal.ore);
    let mut doc =
        Doc::new(format_args!("A team-week of {} Q{quality}, at today's prices", metal.name));
    if quality == Quality::PURE {
        doc.say(format_args!("Its {won} is pure, so every route sells it with no smelting."));
    } else {
        doc.say(format_args!(
            "{} of ore holds {won} of metal. Raw ore fetches {}% of its metal's price. One's own \
             smelter hauls only the metal; the other routes haul the ore.",
            metal.ore, view.rules.market.raw_percent
        ));
    }
    let mut rows = Vec::new();
    for outlet in view.outlets(mine.hex, metal.name) {
        let net = view.routes_at(outlet, mine.hex, metal, quality, metal.ore);
        let at_hand = Outlet { haulage: Money::ZERO, ..outlet };
        let unhauled = view.routes_at(at_hand, mine.hex, metal, quality, metal.ore);
        let price = view.after_tithe(mine.hex, outlet.slope.price(metal.price));
        let smelted = price.share(won.0, 10);
        let town = format!("{}, {}", view.mart_name(outlet.mart), copper(outlet.haulage));
        for (route, sale, unhauled, net) in [
            ("raw", unhauled.raw, unhauled.raw, net.raw),
            ("hired", smelted, unhauled.hire, net.hire),
            ("own", smelted, unhauled.own, net.own),
        ] {
            rows.push([
                if route == "raw" { town.clone() } else { String::new() },
                route.into(),
                sale.figure(),
                (sale - unhauled).figure(),
                (unhauled - net).figure(),
                crew.wage.figure(),
                (net - crew.wage).signed(),
            ]);
        }
    }
    doc.table(["Town, a stone", "gp", ">Sale", ">- Fee", ">- Haul", ">- Wages", ">= Profit"], rows);
    doc
}
