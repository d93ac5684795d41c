//! A campaign's own rules, with where each entry comes from.

use clap::ValueEnum;

use super::words::{self, list};
use super::{Doc, rolls, scenario};
use crate::dice::Table;
use crate::rules::Rules;
use crate::sim::{Setting, Settings, word};

const PRINTED: &str = "printed";
const BORROWED: &str = "borrowed";
const RULING: &str = "ruling";
const HOUSE: &str = "house";

/// What it is about, what it says, and its source.
type Row = [String; 3];
type Topic = (&'static str, fn(&Rules) -> Vec<Row>);

/// With the settings.
pub const TOPIC_COUNT: usize = TOPICS.len() + 1;
const TOPICS: [Topic; 12] = [
    ("Surveying", surveying),
    ("Terrain", terrain),
    ("Mine type", mine_type),
    ("Quality and life", quality),
    ("Metals", metals),
    ("Gems", gems),
    ("Digging", digging),
    ("Smelting", smelting),
    ("Tunnels", tunnels),
    ("Tunnel features", features),
    ("Encounters", encounters),
    ("House rules", house),
];

fn row(about: impl ToString, rule: impl ToString, source: &str) -> Row {
    [about.to_string(), rule.to_string(), source.into()]
}

fn rows<T: Copy>(
    name: &str,
    table: &Table<T>,
    source: &str,
    words: impl Fn(T) -> String,
) -> Vec<Row> {
    table
        .rows
        .iter()
        .map(|(range, result)| {
            row(format_args!("{name} {}: {range}", table.dice), words(*result), source)
        })
        .collect()
}

/// An entry that differs from the built-in rules is the judge's own, and so is marked house.
pub fn topics(rules: &Rules, settings: &Settings) -> Vec<Doc> {
    let mut chosen = Doc::new("Settings");
    chosen.table(
        ["Setting", "Value", "Meaning"],
        Setting::value_variants().iter().map(|it| {
            [word(*it), settings.get(*it), scenario::meaning(*it, &settings.get(*it)).into()]
        }),
    );
    chosen.say("Printed: Mining by Aryx, or Connecting Tunnels II by Talysman. Borrowed: the ACKS SRD, or Aryx's companion pages. Ruling: fills a hole in those. House: optional, or the judge's own.");
    let topic = |(title, rows): Topic| {
        let (mut doc, usual) = (Doc::new(title), rows(&Rules::built_in()));
        doc.table(
            ["Entry", "Rule", "Source"],
            rows(rules)
                .into_iter()
                .map(|it| if usual.contains(&it) { it } else { row(&it[0], &it[1], HOUSE) }),
        );
        doc
    };
    [chosen].into_iter().chain(TOPICS.map(topic)).collect()
}

fn surveying(rules: &Rules) -> Vec<Row> {
    let (survey, calendar) = (&rules.survey, rules.calendar);
    let pace = |it: &crate::rules::Pace| {
        format!(
            "{} weeks, then {} for each further approach of {} ft; encounters: {}",
            it.survey_weeks, it.approach_weeks, it.approach, it.encounters
        )
    };
    vec![
        row(
            "Calendar",
            format_args!(
                "{} weeks a month, {} months a year",
                calendar.weeks_a_month, calendar.months_a_year
            ),
            RULING,
        ),
        row(
            "Throws",
            format_args!("{}+ on {}, to survey or to identify", survey.target, survey.die),
            BORROWED,
        ),
        row("Surface", pace(&survey.surface), PRINTED),
        row("Underground", pace(&survey.underground), PRINTED),
        row(
            "Layers",
            format_args!(
                "to {}, then each {}, with {} veins",
                survey.surface_layer, survey.layer, survey.underground_veins
            ),
            PRINTED,
        ),
        row(
            "Surveyors",
            format_args!("the owner is free; others cost {} a week", survey.wage),
            RULING,
        ),
        row(
            "Second opinion",
            format_args!("{} week, once for each vein", survey.opinion_weeks),
            RULING,
        ),
    ]
}

fn terrain(rules: &Rules) -> Vec<Row> {
    let veins =
        rules.terrains.iter().map(|it| row(it.name, format_args!("{} veins", it.veins), PRINTED));
    veins
        .chain(
            rules.terrains.iter().map(|it| {
                row(it.name, format_args!("an encounter on {}+", it.encounter_on), BORROWED)
            }),
        )
        .collect()
}

fn mine_type(rules: &Rules) -> Vec<Row> {
    let veins = &rules.veins;
    let mut all = rows("Type", &veins.mine_type, PRINTED, rolls::find);
    all.extend(
        veins
            .sub_tables
            .iter()
            .flat_map(|it| rows(&words::capital(it.name), &it.table, PRINTED, rolls::find)),
    );
    let band = |it: &crate::rules::Band| {
        format!("{:+} to type, {:+} to quality", it.mine_type, it.quality)
    };
    all.extend(veins.depth.iter().map(|it| row(format_args!("To {}", it.feet), band(it), PRINTED)));
    all.push(row(
        format_args!("Each {} begun after", veins.deeper.feet),
        band(&veins.deeper),
        RULING,
    ));
    all
}

fn quality(rules: &Rules) -> Vec<Row> {
    let (veins, life) = (&rules.veins, &rules.veins.life);
    let mut high = rows("High quality", &veins.high_quality, PRINTED, |it| it.to_string());
    high.iter_mut().filter(|it| it[0].ends_with(": 6")).for_each(|it| it[2] = RULING.into());
    let units = list(life.units().take(5).map(|unit| unit.0));
    let life = vec![
        row(
            "Life",
            format_args!("{} miner-weeks; doubles roll again in the next unit", life.die),
            PRINTED,
        ),
        row(
            "Life's units",
            format_args!(
                "{units}... miner-weeks; the terms add, and doubles are {}",
                list(&life.doubles)
            ),
            RULING,
        ),
    ];
    [rows("Quality", &veins.quality, PRINTED, rolls::grade), high, life].concat()
}

fn metals(rules: &Rules) -> Vec<Row> {
    let each = rules.metals.iter().map(|it| {
        let rule = format!(
            "{} of ore a miner-week; {} a stone; load {}; fees {} own, {} hired",
            it.ore,
            it.price,
            it.load,
            it.own_fee.figure(),
            it.hire_fee.figure()
        );
        row(it.name, rule, if &*it.name == "mithril" { BORROWED } else { PRINTED })
    });
    each.collect()
}

fn gems(rules: &Rules) -> Vec<Row> {
    let gems = &rules.gems;
    let mut all = rows("Class", &gems.class, BORROWED, |key| {
        format!(
            "{key}: {} stones a miner-week, value roll {}",
            gems.classes[key].stones, gems.classes[key].value
        )
    });
    all.push(row("Uncut", format_args!("{}% of cut value", gems.uncut_percent), BORROWED));
    all.push(row(
        "Cutter",
        format_args!("{} a month, to finish {}", gems.cutter_wage, gems.cutter_output),
        BORROWED,
    ));
    all.extend(
        gems.values
            .iter()
            .map(|(roll, value)| row(format_args!("Value roll to {roll}"), value, BORROWED)),
    );
    all
}

fn digging(rules: &Rules) -> Vec<Row> {
    let (digging, heat) = (&rules.digging, &rules.heat);
    let mut all = vec![
        row(
            "Team",
            list(digging.team.iter().map(|(count, who)| format!("{count} {who}"))),
            PRINTED,
        ),
        row(
            "Tunnel",
            format_args!(
                "{} wide; {} a miner-week; a brace every {}",
                digging.width, digging.feet_a_week, digging.brace_every
            ),
            PRINTED,
        ),
        row(
            "Section",
            format_args!("{}, then a path roll and an encounter check", digging.section),
            PRINTED,
        ),
        row("Curves", format_args!("{} degrees", digging.curve), PRINTED),
        row(
            "Slopes",
            format_args!("{} or {} ft in 100", digging.shallow_slope, digging.steep_slope),
            PRINTED,
        ),
        row(
            "First ascent",
            format_args!("a descent, in a mine that starts at {} or less", digging.first_ascent_to),
            PRINTED,
        ),
        row(
            "Heat",
            format_args!(
                "stops work below {}; {} °C more each 1,000 ft",
                heat.limit, heat.celsius_per_1000_ft
            ),
            PRINTED,
        ),
    ];
    all.extend(rules.crews.iter().enumerate().map(|(place, it)| {
        row(
            it.name,
            format_args!("{} a week, {}% pace", it.wage, it.pace),
            if place == 0 { PRINTED } else { HOUSE },
        )
    }));
    let direction = rows("Direction", &rules.veins.direction, PRINTED, |it| {
        format!("{}-{}", words::compass(it), words::compass(it % 360 + 180))
    });
    [all, direction, rows("Path", &digging.path, PRINTED, |it| words::turn(it).into())].concat()
}

fn smelting(rules: &Rules) -> Vec<Row> {
    let market = &rules.market;
    let mut all: Vec<_> = rules
        .smelters
        .iter()
        .map(|it| row(it.name, format_args!("{}; {} of ore a week", it.cost, it.capacity), PRINTED))
        .collect();
    all.push(row("Raw ore", format_args!("{}% of its metal's value", market.raw_percent), PRINTED));
    all.push(row(
        "Contracts",
        format_args!(
            "secured on {}+ on {}; a load is {}",
            market.secure_on, market.secure, market.contract_load
        ),
        BORROWED,
    ));
    all.extend((1..).zip(market.classes).map(|(class, (offers, loads))| {
        row(
            format_args!("Market class {class}"),
            format_args!("{offers} offers of {loads} loads"),
            BORROWED,
        )
    }));
    all.push(row(
        "Market prices",
        format_args!(
            "{}%, rerolled on a cumulative {}% a month",
            market.price_percent, market.shift_percent_a_month
        ),
        BORROWED,
    ));
    all
}

fn tunnels(rules: &Rules) -> Vec<Row> {
    let it = &rules.tunnels;
    let elements = (1..).zip(crate::rules::Element::ALL).zip(&it.elements);
    let mut all: Vec<_> = elements
        .map(|((face, element), own)| {
            row(
                format_args!("Element d4: {face}"),
                format_args!("{}: {}, or {} if blocked", word(element), own.open, own.blocked),
                PRINTED,
            )
        })
        .collect();
    all.extend(rows("Element +", &it.details, PRINTED, |condition| {
        match it.condition(condition).carry {
            0 => words::condition(condition).into(),
            carry => format!("{}; {carry:+} to later rolls", words::condition(condition)),
        }
    }));
    all.extend([
        row("Modifiers", format_args!("{:+} cursed, {:+} blessed", it.cursed, it.blessed), PRINTED),
        row(
            "Depth",
            format_args!("{:+} for each full {}", it.depth_modifier, it.depth_step),
            RULING,
        ),
        row(
            "Hazards",
            format_args!(
                "on {}: a cave-in on {}+, safe water on {}+",
                it.hazard_die, it.cave_in_on, it.safe_water_on
            ),
            PRINTED,
        ),
        row("Length", format_args!("{} stages", it.stages), RULING),
        row(
            "Work",
            format_args!(
                "{} to clear, {} to shore; a wall is {}",
                it.clearing, it.shoring, it.wall
            ),
            RULING,
        ),
    ]);
    [all, rows("Destination", &it.destination, RULING, |it| it.to_string())].concat()
}

fn features(rules: &Rules) -> Vec<Row> {
    rules.tunnels.features.iter().map(|it| row(it.name, &it.rule, PRINTED)).collect()
}

fn encounters(rules: &Rules) -> Vec<Row> {
    let it = &rules.encounters;
    let mut all = vec![
        row(
            "Check",
            format_args!("{} against the terrain; {}+ if pacified", it.die, it.pacified_on),
            BORROWED,
        ),
        row(
            "Depth",
            format_args!("+1 for each full {}; a natural 1 is quiet", it.depth_step),
            RULING,
        ),
    ];
    all.extend(rows("Reaction", &it.reaction, BORROWED, |it| words::mood(it).into()));
    all.extend(it.below.iter().map(|(depth, table)| {
        row(format_args!("From {depth}"), format_args!("the {table} table"), RULING)
    }));
    all.extend(it.bestiaries.iter().map(|table| {
        row(
            table.name,
            list(table.creatures.iter().map(|it| format!("{} {}", it.number, it.name))),
            RULING,
        )
    }));
    all
}

fn house(rules: &Rules) -> Vec<Row> {
    let (timber, play, buyers) = (&rules.timber, &rules.play, &rules.deliveries);
    let tenths = |wear: u32| f64::from(wear) / 10.0;
    let mut all = vec![
        row(
            "Wear",
            format_args!(
                "{}% a week, {}% more if wet, {}% more each {}",
                tenths(timber.wear),
                tenths(timber.wet_wear),
                tenths(timber.deep_wear),
                timber.depth_step
            ),
            HOUSE,
        ),
        row(
            "Falls",
            format_args!(
                "a warning at {}% sound; then each week {}",
                timber.warn_at,
                list(timber.falls.iter().map(|(at, odds)| format!("{odds}% at {at}")))
            ),
            HOUSE,
        ),
        row(
            "Repairs",
            format_args!(
                "{} a brace, or {} a miner-week; a fall is {} miner-weeks",
                timber.new_brace, timber.braces_a_miner_week, timber.rubble
            ),
            HOUSE,
        ),
        row("Heat", format_args!("{} for a hex", rules.heat.cooling), HOUSE),
        row(
            "Champions",
            format_args!("{}, and win {} in 6", play.champions, play.champions_win),
            HOUSE,
        ),
        row(
            "Buyers",
            format_args!(
                "{} in 6 a month; {} weeks; bonus {}%, deposit {}%",
                buyers.buyer_in_six, buyers.weeks, buyers.bonus_percent, buyers.deposit_percent
            ),
            HOUSE,
        ),
        row(
            "Net worth",
            format_args!(
                "smelters count for {}% of their cost",
                rules.market.smelter_worth_percent
            ),
            HOUSE,
        ),
    ];
    all.extend(play.situations.iter().map(|it| {
        let choices = it
            .choices
            .iter()
            .map(|it| format!("{} ({}% of the stake, {} in 6)", it.word, it.cost, it.odds));
        row(list(it.moods.iter().copied().map(words::mood)), list(choices), HOUSE)
    }));
    all
}
