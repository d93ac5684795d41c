//! A mine as the players know it.

use std::cmp::Ordering;

use super::words::{self, bar, compass, nth, percent};
use super::{Doc, Tone, notes, owners, roads};
use crate::advice::{Prospect, Richness, richness};
use crate::sim::{Face, Hiring, Mine, Ore, Place, Takings, Timbering, View, Wish, word};
use crate::units::{Feet, MinerWeeks, Money, Stone, grouped, plural};

pub const COLUMNS: [&str; 7] = ["Mine", "Ore", ">Teams", "Work", ">Braces", ">Stock", ">Last wk"];

/// Every mine, one to a row.
pub fn table(view: View) -> Doc {
    let mut doc = Doc::new("Mines");
    doc.table(COLUMNS, view.listed_mines().map(|mine| row(view, mine)));
    doc
}

pub fn row(view: View, mine: &Mine) -> [String; 7] {
    [
        mine.name.to_string(),
        words::ore(mine),
        teams(view, mine),
        work(view, mine),
        braces(view, mine),
        stock(mine),
        last_week(mine),
    ]
}

/// With a sign, for an open vein that is much better or worse than most.
pub fn graded_ore(view: View, mine: &Mine) -> String {
    let grade = match richness(view, mine).filter(|_| mine.is_open()) {
        Some(Richness::Rich) => " ★",
        Some(Richness::Worthless) => " poor",
        Some(Richness::Fair) | None => "",
    };
    words::ore(mine) + grade
}

/// `2/3` when one of three stands by, and `A2` on `auto`.
fn teams(view: View, mine: &Mine) -> String {
    let at_work = view.at_work(mine);
    let ordered = mine.crew.asked();
    if mine.crew.is_auto() {
        return format!("A{at_work}");
    }
    if at_work == ordered { at_work.to_string() } else { format!("{at_work}/{ordered}") }
}

fn work(view: View, mine: &Mine) -> String {
    if let Some(holder) = owners::holder(view, mine) {
        holder
    } else if mine.is_played_out() {
        "played out".into()
    } else if let Some(other) = view.realm[mine.hex].holder().filter(|_| !view.may_dig(mine.hex)) {
        format!("leased to {}", view.realm[other].name)
    } else if !view.may_dig(mine.hex) {
        let state =
            if view.bid_for(mine.hex).is_some() { "bid made for" } else { "needs lease of" };
        format!("{state} {}", view.realm[mine.hex].called())
    } else if view.check_way_down(mine).is_err() {
        format!("needs a shaft to {}", mine.depth)
    } else if mine.shoring.digging_out {
        "digging out a fall".into()
    } else if mine.shoring.repairs > MinerWeeks::ZERO {
        "renewing timber".into()
    } else if let Some(obstacle) = view.obstacle(mine) {
        words::obstacle(obstacle)
    } else if mine.ore.is_none() {
        approach(mine)
    } else {
        open_faces(view, mine)
    }
}

fn approach(mine: &Mine) -> String {
    let length = mine.approach();
    if mine.dug == Feet::ZERO && !mine.crew.is_wanted() {
        return format!("approach of {length}");
    }
    let dug = mine.dug.0;
    format!("{} {dug}/{length}", bar(dug.into(), length.0.into(), 8))
}

/// `N↘ S→ turn in 6 ft`.
fn open_faces(view: View, mine: &Mine) -> String {
    let faces = mine.faces.iter().enumerate();
    let open = faces.filter(|(index, _)| view.face_obstacle(mine, *index).is_none());
    let open: Vec<&Face> = open.map(|(_, face)| face).collect();
    let ways = words::joined(open.iter().map(|face| way(face)), " ");
    let soonest = open.iter().map(|face| to_turn(view, face)).min().unwrap_or_default();
    format!("{ways} turn in {soonest}")
}

fn way(face: &Face) -> String {
    let arrow = match face.leg.slope.cmp(&0) {
        Ordering::Less => '↗',
        Ordering::Equal => '→',
        Ordering::Greater => '↘',
    };
    format!("{}{arrow}", compass(face.heading()))
}

pub fn to_turn(view: View, face: &Face) -> Feet {
    view.rules.digging.section - face.leg.run
}

/// With their soundness where timber rots, padded so that the counts line up.
fn braces(view: View, mine: &Mine) -> String {
    let count = mine.braces(view.rules);
    let soundness = match view.realm.settings.timber {
        Timbering::Sound => return grouped(count),
        Timbering::Rots if count == 0 || mine.is_over() => "-".into(),
        Timbering::Rots => format!("{}%", mine.shoring.soundness()),
    };
    format!("{} {soundness:>4}", grouped(count))
}

pub fn stock(mine: &Mine) -> String {
    stock_or(mine, "-")
}

fn stock_or(mine: &Mine, none: &str) -> String {
    if mine.stock > Stone::ZERO {
        mine.stock.to_string()
    } else if mine.stones() > 0 {
        plural(mine.stones(), "gem")
    } else {
        none.into()
    }
}

fn last_week(mine: &Mine) -> String {
    if mine.last_week == Takings::default() {
        return "-".into();
    }
    mine.last_week.net().rounded().signed()
}

fn face(view: View, mine: &Mine, index: usize) -> String {
    let face = &mine.faces[index];
    let state = match view.face_obstacle(mine, index) {
        _ if mine.taken_by.is_some() => "given up".into(),
        Some(obstacle) => words::obstacle(obstacle),
        None if mine.spent => "worked out".into(),
        None if face.barren > Feet::ZERO => format!("{} of barren rock to cross", face.barren),
        None => format!("{}, turn in {}", words::slope(face.leg.slope), to_turn(view, face)),
    };
    let heading = face.heading();
    let bearing = format!("{} {heading}°", compass(heading));
    format!("{} long, {} down, {bearing}; {state}", face.length(), face.depth())
}

pub fn shoring(view: View, mine: &Mine) -> (String, Tone) {
    let braces = plural(mine.braces(view.rules), "brace");
    if view.realm.settings.timber == Timbering::Sound {
        return (format!("{braces}, one every {}", view.rules.digging.brace_every), Tone::Plain);
    }
    let soundness = mine.shoring.soundness();
    let risk = view.fall_percent(mine);
    let tone = if risk > 0 {
        Tone::Bad
    } else if soundness <= view.rules.timber.warn_at {
        Tone::Warning
    } else {
        Tone::Plain
    };
    (format!("{braces}, {soundness}% sound, {risk}% fall risk"), tone)
}

/// What a team-week makes after wages, by each route that its ore can take.
#[derive(Clone, Copy)]
pub struct Profits {
    /// For gems, an average, uncut.
    pub raw: Money,
    pub hired: Option<Money>,
    pub own: Option<Money>,
}

impl Profits {
    /// None, until the vein is struck.
    pub fn of(view: View, mine: &Mine) -> Option<Self> {
        let crew = &view.rules.crews[mine.crew.kind];
        Some(match mine.ore? {
            gems @ Ore::Gems(_) => {
                let uncut = view.yield_of(mine.hex, gems, Stone::ZERO).rounded();
                Self { raw: crew.profit(uncut), hired: None, own: None }
            }
            Ore::Metal(metal, quality) => {
                let routes =
                    view.routes_from(mine.hex, metal, quality, view.rules.metals[metal].ore);
                let can_hire = view.realm.settings.hired_smelting != Hiring::Never;
                Self {
                    raw: crew.profit(routes.raw),
                    hired: can_hire.then(|| crew.profit(routes.hire)),
                    own: Some(crew.profit(routes.own)),
                }
            }
        })
    }

    pub fn best(self) -> Money {
        [self.hired, self.own].into_iter().flatten().fold(self.raw, Money::max)
    }

    /// Raw, hired and own, with a dash for a route that is closed.
    pub fn in_words(self, written: fn(Money) -> String) -> [String; 3] {
        [Some(self.raw), self.hired, self.own].map(|profit| profit.map_or("-".into(), written))
    }
}

/// A team-week's profits, in a few words.
pub fn routes(view: View, mine: &Mine) -> Option<String> {
    let [raw, hired, own] = Profits::of(view, mine)?.in_words(Money::signed);
    Some(match mine.ore? {
        Ore::Gems(_) => format!("about {raw} uncut"),
        Ore::Metal(..) if raw == hired && raw == own => format!("{raw} by any route"),
        Ore::Metal(..) => format!("raw {raw}, hired {hired}, own {own}"),
    })
}

/// Whether a reported vein is worth its approach.
pub fn prospect(view: View, mine: &Mine) -> Doc {
    let odds = Prospect::of(view, mine);
    let right = percent(odds.right);
    let pays = percent(odds.pays);
    let worth = odds.worth().figure();
    let tone = if odds.worth() > odds.cost { Tone::Good } else { Tone::Bad };

    let mut doc = Doc::default();
    doc.fact("Odds", format_args!("report right {right}, pays wages {pays}"));
    doc.fact_in(tone, "Worth", format_args!("{worth} on average; {} to dig", odds.cost.figure()));
    doc
}

pub fn details(view: View, mine: &Mine) -> Doc {
    let hex = view.realm[mine.hex].called();
    let mut doc = Doc::new(&mine.name);
    doc.fact("Vein", format_args!("{}, {} down in hex {hex}", words::ore(mine), mine.depth));
    if mine.ore.is_none() {
        let reports = mine.reports.iter().map(|report| format!("{} ({})", report.metal, report.by));
        doc.fact("Reports", words::list(reports));
    }
    if mine.ore.is_none() && mine.taken_by.is_none() {
        doc.fact("Approach", format_args!("{} of {} dug", mine.dug.0, mine.approach()));
        doc.append(prospect(view, mine));
    }
    if let Some(tithe) = owners::tithe(view, &view.realm[mine.hex]) {
        doc.fact("Tithe", tithe);
    }
    if let Some(reach) = roads::hauls_to(view, mine.hex) {
        doc.fact("Haul to", reach);
    }
    doc.append(notes::open(view, Place::Mine(mine.id)));
    doc.append(workings(view, mine));
    doc.append(earnings(view, mine));
    doc
}

fn workings(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::default();
    if let Some(holder) = owners::holder(view, mine) {
        doc.fact_in(Tone::Warning, "State", holder);
    } else if mine.is_played_out() {
        doc.fact_in(Tone::Bad, "State", "played out");
    } else {
        let teams = match mine.crew.wish {
            Wish::Met => mine.crew.teams.to_string(),
            Wish::Count(asked) => format!("{} of {asked}", mine.crew.teams),
            Wish::Auto => format!("{} on auto", mine.crew.teams),
        };
        let crew = &view.rules.crews[mine.crew.kind];
        let room = view.room(mine);
        doc.fact("Teams", format_args!("{teams} ({}, {}); {room} fit", crew.name, crew.wage));
    }
    if let Some(halt) = mine.halt {
        doc.fact_in(Tone::Warning, "Work", words::halt(halt));
    }
    for index in 0..mine.faces.len() {
        doc.fact(format_args!("Face {}", nth(index)), face(view, mine, index));
    }
    if mine.braces(view.rules) > 0 {
        let (text, tone) = shoring(view, mine);
        doc.fact_in(tone, "Shoring", text);
    }
    for fall in &mine.shoring.falls {
        doc.fact_in(Tone::Bad, "Fall", words::fall(*fall));
    }
    doc
}

fn earnings(view: View, mine: &Mine) -> Doc {
    let mut doc = Doc::default();
    if let Some(routes) = routes(view, mine) {
        doc.fact("Stock", format_args!("{}; order: {}", stock_or(mine, "none"), word(mine.plan)));
        doc.fact("Team-week", routes);
        doc.fact("Worked", mine.worked);
    }
    if mine.least_life > mine.worked {
        doc.fact("Life", format_args!("at least {} more", mine.least_life - mine.worked));
    }
    if mine.all_time != Takings::default() {
        doc.fact("All told", format_args!("{} gp", mine.all_time.net().signed()));
    }
    doc
}
