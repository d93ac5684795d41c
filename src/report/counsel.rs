//! What an order costs and what it would change, told before it is given.

use super::words::{self, capital, list_or};
use super::{Doc, Tone, labour, leases, roads};
use crate::advice::{self, Chance, SmelterCase, Stoppage, Upshot};
use crate::rules::Smelter;
use crate::sim::{Gain, HexId, Job, Mine, Order, Quote, View, Who};
use crate::units::{Feet, Money, grouped, plural};

const ROUND_GUESS: Money = Money::gp(500);

/// An order's price in one line, led by any work that it would stop.
pub fn price(view: View, order: &Order, quote: Quote) -> (String, Tone) {
    let terms = terms(view, quote);
    match Upshot::of(view, order).stoppage {
        Some(stopped) => (format!("{} {terms}", stoppage(stopped)), Tone::Bad),
        None => (terms, Tone::Good),
    }
}

fn terms(view: View, quote: Quote) -> String {
    let Quote { cost, weekly, weeks, wages } = quote;
    let parts = [
        (cost > Money::ZERO).then(|| format!("costs {cost}")),
        (cost < Money::ZERO).then(|| format!("brings {}", -cost)),
        (weekly > Money::ZERO).then(|| format!("{weekly} a week")),
        weeks.map(|weeks| format!("takes {}", plural(weeks, "week"))),
        (wages > Money::ZERO).then(|| format!("{wages} in all")),
    ];
    let left = match view.cash() - cost - wages {
        _ if quote == Quote::FREE => String::new(),
        left if left < Money::ZERO && wages > Money::ZERO => {
            format!("; {} more than the purse now holds", -left)
        }
        left => format!("; leaves {left}"),
    };
    capital(list_or(parts.into_iter().flatten(), "costs nothing")) + &left
}

/// The price of an order that the purse can meet only with a loan.
pub fn price_on_credit(view: View, order: &Order, loan: Money) -> String {
    let cost = view.price_of(order).unwrap_or_default().cost;
    format!("Costs {cost}, so you would borrow {loan}, at {} a month", view.rules.owners.interest)
}

pub fn stoppage(stoppage: Stoppage) -> String {
    if stoppage.is_total {
        return "This stops the work: too little cash is left for any team's wages.".into();
    }
    format!("Too little cash for wages: {} of your teams and staff stand down.", stoppage.unpaid)
}

/// `+110 gp a week`, with the parts if some of it is not cash.
pub fn gain(gain: Gain) -> String {
    let total = format!("{} gp a week", gain.total().signed());
    if gain.stock == Money::ZERO {
        return total;
    }
    format!("{total} (cash {}, stock {})", gain.cash.signed(), gain.stock.signed())
}

fn say_gain(doc: &mut Doc, label: &str, gained: Gain) {
    let tone = if gained.total() < Money::ZERO { Tone::Bad } else { Tone::Plain };
    doc.fact_in(tone, label, gain(gained));
}

/// For a mine's panel.
pub fn next_team(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::default();
    if let Some(gain) = advice::next_team(view, mine) {
        say_gain(&mut doc, "Next team", gain);
    }
    doc
}

/// What is worth knowing before an order is given, beyond its price.
pub fn details(view: View, order: &Order) -> Doc {
    let mut doc = figures(view, order);
    if let Some(purpose) = super::explain::purpose(view, order) {
        doc.say_in(Tone::Faint, purpose);
    }
    doc
}

/// The weekly change counts work on a stone, which brings nothing until it is finished.
fn slow_stones(view: View) -> Doc {
    let mut doc = Doc::default();
    let month = u64::from(view.rules.calendar.weeks_a_month);
    if let Some((least, most)) = view.weeks_to_cut().filter(|(_, most)| *most > month) {
        let weeks = if least == most { most.to_string() } else { format!("{least} to {most}") };
        let text = format!("Your stones take {weeks} weeks each, and sell only when finished.");
        doc.say_in(Tone::Warning, text);
    }
    doc
}

fn figures(view: View, order: &Order) -> Doc {
    let mut doc = Doc::default();
    let say_change = |doc: &mut Doc| {
        if let Some(gain) = Upshot::of(view, order).gain {
            say_gain(doc, "Change", gain);
        }
    };
    match *order {
        Order::Teams { mine, .. } | Order::Auto { mine, .. } if view[mine].ore.is_none() => {
            doc.append(labour::of_staffing(view, order));
            doc.append(super::mine::prospect(view, &view[mine]));
        }
        Order::Recruit { teams } => return labour::of_recruiting(view, teams),
        Order::Hire { ref name } => return labour::of_hiring(view, name.as_ref()),
        Order::Bid { hex, amount } => return leases::of_bid(view, hex, amount),
        Order::Road { hex, to } => return roads::of_road(view, hex, to),
        Order::Teams { mine, .. } | Order::Auto { mine, .. } | Order::Ore { mine, .. } => {
            doc.append(labour::of_staffing(view, order));
            say_change(&mut doc);
            doc.append(routes_and_room(view, &view[mine]));
        }
        Order::Cutters { .. } => {
            say_change(&mut doc);
            doc.append(slow_stones(view));
        }
        Order::Metal { .. } => say_change(&mut doc),
        Order::Wall { tunnel } if view[tunnel].stages[0].is_magma() => {
            doc.say_in(Tone::Warning, "A face lost to its magma stays lost.");
        }
        Order::Build { size, count } => {
            doc.fact("Payback", payback(view, &view.rules.smelters[size], count));
        }
        Order::Survey { hex, depth, ref by } => return survey(view, hex, depth, by),
        Order::Shaft { hex, .. } => return shaft(view, hex),
        Order::Sinkers { hex } => {
            doc.append(shaft(view, hex));
            doc.fact("Expect", layer_below(view, hex));
            doc.append(hazards(view, hex));
        }
        _ => return super::dealings::of_order(view, order),
    }
    doc
}

/// Of so many more of a smelter.
pub fn payback(view: View, smelter: &Smelter, count: u32) -> String {
    match SmelterCase::of(view, smelter, count) {
        SmelterCase { stoppage: Some(_), .. } => "leaves too little for wages".into(),
        SmelterCase { weekly_gain, repays_in: Some(weeks), .. } => {
            format!("{}/wk, repays in {} wk", weekly_gain.rounded().signed(), grouped(weeks))
        }
        SmelterCase { repays_in: None, .. } => "no ore dug now needs it".into(),
    }
}

fn routes_and_room(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::default();
    if let Some(routes) = super::mine::routes(view, mine) {
        doc.fact("A team-week", routes);
    }
    let room = plural(view.room(mine), "team");
    doc.fact("Room", format_args!("{room}; own smelters take {} a week", view.capacity()));
    doc
}

fn survey(view: View, hex: HexId, depth: Option<Feet>, by: &Who) -> Doc {
    let mut doc = Doc::default();
    let Ok(Job::Survey { layer, .. }) = view.survey_job(hex, depth) else { return doc };
    let state = words::survey_state(view[hex].survey(layer));
    let named = by.as_ref().and_then(|id| view.surveyor(id));
    let free = view.surveyors.iter().find(|who| who.task.is_none());
    let target = named.or(free).unwrap_or(&view.surveyors[0]).survey_target;
    let die = view.rules.survey.die;
    let veins = match view[hex].survey(layer).veins {
        Some(counted) => plural(counted, "vein"),
        None => format!("{} veins", view.vein_dice(hex, layer)),
    };
    doc.fact("Layer", format_args!("{}: {state}", words::layer(view, layer)));
    doc.fact("Odds", format_args!("needs {target}+ on {die}; holds {veins}"));
    if let Some(reach) = roads::hauls_to(view, hex) {
        doc.fact("Haul to", reach);
    }
    if !view.may_dig(hex) {
        doc.fact_in(Tone::Warning, "Lease", "needed before you dig; your surveyor will be seen");
    }
    doc
}

/// `2-7 veins, ~150/team-wk`.
pub fn layer_below(view: View, hex: HexId) -> String {
    let veins = view.vein_dice(hex, view.deepest_layer(hex) + 1);
    let profit = advice::Reckoning::of_vein_below(view, hex).profit.rounded().figure();
    format!("{}-{} veins, ~{profit}/team-wk", veins.least().max(0), veins.most())
}

/// What else sinkers may break into.
fn hazards(view: View, hex: HexId) -> Doc {
    let mut doc = Doc::default();
    let Some(wager) = advice::Reckoning::of_sinking(view, hex) else { return doc };
    if let Some((Chance { in_six, sum }, adit)) = wager.adit.zip(view.adit(hex)) {
        let town = &view.realm[adit.town].name;
        let sum = sum.toward_zero(ROUND_GUESS);
        doc.fact_in(Tone::Good, "Way out", format_args!("{in_six} in 6, to {town}: worth ~{sum}"));
    }
    if let Some(Chance { in_six, .. }) = wager.waking {
        let weeks = plural(view.rules.waking.weeks, "week");
        let net = view.hex_net(hex).rounded();
        let text = format!(
            "{in_six} in 6 that they wake something, which stops the whole hex for {weeks}. It clears {net} a week"
        );
        doc.fact_in(Tone::Warning, "Danger", text);
    }
    doc
}

fn shaft(view: View, hex: HexId) -> Doc {
    let next = view.deepest_layer(hex) + 1;
    let band = view.rules.veins.band(view.rules.survey.top_of(next));
    let richer = format!("{:+} to metal, {:+} to quality", band.mine_type, band.quality);

    let mut doc = Doc::default();
    doc.fact("Now at", view[hex].deepest);
    doc.fact("Next layer", format_args!("{}: {richer}", words::layer(view, next)));
    doc
}
