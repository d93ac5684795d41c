//! A mine as the players know it.

use super::words::{self, bar, compass, percent};
use super::{Doc, Tone};
use crate::advice::Prospect;
use crate::sim::{Face, Fall, Hiring, Mine, Ore, Timbering, View, word};
use crate::units::{Feet, MinerWeeks, Money, Stone, grouped, plural};

pub const COLUMNS: [&str; 7] = ["Mine", "Ore", ">Teams", "Work", ">Braces", ">Stock", ">Last wk"];

pub fn row(view: View, mine: &Mine) -> [String; 7] {
    let at_work = view.at_work(mine);
    [
        mine.name.to_string(),
        ore(mine),
        if at_work == mine.crew.teams {
            at_work.to_string()
        } else {
            format!("{at_work}/{}", mine.crew.teams)
        },
        work(view, mine),
        braces(view, mine),
        stock(mine),
        if mine.last_week == Default::default() {
            "-".into()
        } else {
            mine.last_week.net().rounded().signed()
        },
    ]
}

/// With their soundness where timber rots, padded so that the counts line up.
fn braces(view: View, mine: &Mine) -> String {
    let count = mine.braces(view.rules);
    let soundness = match view.settings.timber {
        Timbering::Sound => return grouped(count),
        Timbering::Rots if count == 0 || mine.is_played_out() => "-".into(),
        Timbering::Rots => format!("{}%", mine.shoring.soundness()),
    };
    format!("{} {soundness:>4}", grouped(count))
}

/// A question mark means that it is only reported.
pub fn ore(mine: &Mine) -> String {
    match (mine.ore, mine.believed()) {
        (Some(Ore::Gems(class)), _) => class.to_string(),
        (Some(ore), _) => ore.to_string(),
        (None, report) => format!("{}?", report.as_deref().unwrap_or_default()),
    }
}

pub fn stock(mine: &Mine) -> String {
    match (mine.stock, mine.stones()) {
        (Stone::ZERO, 0) => "-".into(),
        (Stone::ZERO, stones) => plural(stones, "gem"),
        (ore, _) => ore.to_string(),
    }
}

fn to_turn(view: View, face: &Face) -> Feet {
    view.rules.digging.section - face.leg.run
}

fn work(view: View, mine: &Mine) -> String {
    if mine.is_played_out() {
        return "played out".into();
    } else if mine.shoring.digging_out {
        return "digging out a fall".into();
    } else if mine.shoring.repairs > MinerWeeks::ZERO {
        return "renewing timber".into();
    } else if let Some(obstacle) = view.obstacle(mine) {
        return words::obstacle(obstacle);
    } else if mine.ore.is_none() {
        let (dug, all) = (mine.dug.0, mine.approach());
        return match (dug, mine.crew.teams) {
            (0, 0) => format!("approach of {all}"),
            _ => format!("{} {dug}/{all}", bar(dug.into(), all.0.into(), 8)),
        };
    }
    let open = || {
        (0..2)
            .filter(|face| view.face_obstacle(mine, *face).is_none())
            .map(|face| &mine.faces[face])
    };
    let ways: Vec<String> = open()
        .map(|face| {
            format!(
                "{}{}",
                compass(face.heading()),
                ['↗', '→', '↘'][(face.leg.slope.signum() + 1) as usize]
            )
        })
        .collect();
    format!(
        "{} turn in {}",
        ways.join(" "),
        open().map(|face| to_turn(view, face)).min().unwrap_or_default()
    )
}

pub fn fall(fall: Fall) -> String {
    let stretch =
        fall.face.map_or("the approach".into(), |face| format!("face {}", face.saturating_add(1)));
    format!("{} along {stretch}: {} to dig out", fall.at, fall.rubble)
}

fn face(view: View, mine: &Mine, index: usize) -> String {
    let face = &mine.faces[index];
    let state = match view.face_obstacle(mine, index) {
        Some(obstacle) => words::obstacle(obstacle),
        None if mine.spent => "worked out".into(),
        None if face.barren > Feet::ZERO => format!("{} of barren rock to cross", face.barren),
        None => format!("{}, turn in {}", words::slope(face.leg.slope), to_turn(view, face)),
    };
    format!(
        "{} long, {} down, {} {}°; {state}",
        face.length(),
        face.depth(),
        compass(face.heading()),
        face.heading()
    )
}

pub fn shoring(view: View, mine: &Mine) -> (String, Tone) {
    let braces = plural(mine.braces(view.rules), "brace");
    if view.settings.timber == Timbering::Sound {
        return (format!("{braces}, one every {}", view.rules.digging.brace_every), Tone::Plain);
    }
    let (soundness, odds) = (mine.shoring.soundness(), view.fall_percent(mine));
    let tone = match soundness {
        _ if odds > 0 => Tone::Bad,
        worn if worn <= view.rules.timber.warn_at => Tone::Warning,
        _ => Tone::Plain,
    };
    (format!("{braces}, {soundness}% sound, {odds}% fall risk"), tone)
}

/// What a team-week makes after wages: raw, hired and own. Gems have only an average, uncut.
pub fn profits(view: View, mine: &Mine, ore: Ore) -> [Option<Money>; 3] {
    let kind = &view.rules.crews[mine.crew.kind];
    let sums = match ore {
        Ore::Gems(_) => [Some(view.yield_of(ore, Stone::ZERO).rounded()), None, None],
        Ore::Metal(metal, quality) => {
            let routes = view.routes(metal, quality, view.rules.metals[metal].ore);
            let can_hire = view.settings.hired_smelting != Hiring::Never;
            [Some(routes.raw), can_hire.then_some(routes.hire), Some(routes.own)]
        }
    };
    sums.map(|sum| Some(kind.profit(sum?)))
}

/// The same in words.
pub fn routes(view: View, mine: &Mine) -> Option<String> {
    let ore = mine.ore?;
    let [raw, hired, own] = profits(view, mine, ore).map(|it| it.map_or("-".into(), Money::signed));
    Some(match ore {
        Ore::Gems(_) => format!("about {raw} uncut"),
        Ore::Metal(..) => format!("raw {raw}, hired {hired}, own {own}"),
    })
}

/// Whether a reported vein is worth its approach.
pub fn prospect(view: View, mine: &Mine) -> Doc {
    let (odds, mut doc) = (Prospect::of(view, mine), Doc::default());
    let tone = if odds.worth() > odds.cost { Tone::Good } else { Tone::Bad };
    doc.fact(
        "Odds",
        format_args!("report right {}, pays wages {}", percent(odds.right), percent(odds.pays)),
    );
    doc.fact_in(
        tone,
        "Worth",
        format_args!("{} on average; {} to dig", odds.worth().figure(), odds.cost.figure()),
    );
    doc
}

pub fn details(view: View, mine: &Mine) -> Doc {
    let (hex, kind) = (&view[mine.hex], &view.rules.crews[mine.crew.kind]);
    let mut doc = Doc::new(&mine.name);
    doc.fact("Vein", format_args!("{}, {} down in hex {}", ore(mine), mine.depth, hex.label));
    if mine.ore.is_none() {
        doc.fact(
            "Reports",
            words::list(
                mine.reports.iter().map(|report| format!("{} ({})", report.metal, report.by)),
            ),
        );
        doc.fact("Approach", format_args!("{} of {} dug", mine.dug.0, mine.approach()));
        doc.append(prospect(view, mine));
    }
    if mine.is_played_out() {
        doc.fact_in(Tone::Bad, "State", "played out");
    } else {
        let (teams, room) = (mine.crew.teams, view.room(mine));
        doc.fact("Teams", format_args!("{teams} ({}, {}); {room} fit", kind.name, kind.wage));
    }
    mine.halt.iter().for_each(|halt| doc.fact_in(Tone::Warning, "Work", words::halt(*halt)));
    (0..mine.faces.len())
        .for_each(|index| doc.fact(format_args!("Face {}", index + 1), face(view, mine, index)));
    if mine.braces(view.rules) > 0 {
        let (text, tone) = shoring(view, mine);
        doc.fact_in(tone, "Shoring", text);
    }
    mine.shoring.falls.iter().for_each(|it| doc.fact_in(Tone::Bad, "Fall", fall(*it)));
    if let Some(routes) = routes(view, mine) {
        doc.fact(
            "Stock",
            format_args!("{}; order: {}", stock(mine).replace('-', "none"), word(mine.plan)),
        );
        doc.fact("Team-week", routes);
        doc.fact("Worked", mine.worked);
    }
    if mine.least_life > mine.worked {
        doc.fact("Life", format_args!("at least {} more", mine.least_life - mine.worked));
    }
    if mine.all_time != Default::default() {
        doc.fact("All told", format_args!("{} gp", mine.all_time.net().signed()));
    }
    doc
}

/// The arithmetic behind a mine's figures.
pub fn sums(view: View, mine: &Mine) -> Doc {
    let (rules, mut doc) = (view.rules, Doc::new(format_args!("{}: the sums", mine.name)));
    let each = [("Last week", mine.last_week), ("All told", mine.all_time)];
    doc.table(
        ["gp", ">Ore dug", ">Value", ">- Fees", ">- Wages", ">= Net"],
        each.map(|(when, it)| {
            [
                when.into(),
                it.ore.to_string(),
                it.value.figure(),
                it.fees.figure(),
                it.wages.figure(),
                it.net().signed(),
            ]
        }),
    );
    match mine.ore {
        Some(Ore::Metal(metal, quality)) => {
            let metal = &rules.metals[metal];
            doc.section(super::advice::appraisal(rules, metal, view.price(metal), quality, view.settings.hired_smelting));
        }
        Some(Ore::Gems(class)) => doc.say(format_args!(
            "A miner-week yields {} stones, worth {} cut on average. Uncut they sell for {}% of that.",
            rules.gems.classes[class].stones, rules.gems.mean_cut_value(class), rules.gems.uncut_percent,
        )),
        None => {
            let odds = Prospect::of(view, mine);
            doc.say(format_args!(
                "Weighing each metal and quality by its odds at this depth and by the reports, and leaving a losing vein \
                 alone, a team-week clears {}. Over a usual life of {} that is {}. The rest of the approach is {} at {}: {}.",
                odds.profit, odds.life, odds.worth(), view.work_for(mine.approach() - mine.dug), rules.crews.usual().wage, odds.cost,
            ));
        }
    }
    let team = words::list(rules.digging.team.iter().map(|(count, who)| format!("{count} {who}")));
    doc.heading("Crew and timber");
    doc.fact("A team", team);
    let lengths = words::list([mine.dug].into_iter().chain(mine.faces.iter().map(Face::length)));
    doc.fact(
        "Braces",
        format_args!(
            "one for each full {} of {lengths}: {}",
            rules.digging.brace_every,
            mine.braces(rules)
        ),
    );
    if view.settings.timber == Timbering::Rots {
        let (wear, worn) = (view.weekly_wear(mine), view.worn_braces(mine));
        doc.fact("Wear", format_args!("{}.{}% a week", wear / 10, wear % 10));
        doc.fact(
            "Repair",
            format_args!(
                "{worn} worn at {}: {}",
                rules.timber.new_brace,
                rules.timber.new_brace.times(worn)
            ),
        );
    }
    doc
}
