//! `adit roll`: dice and the printed tables, with no campaign.

use serde_json::{Value, json};

use super::campaigns::rules_from;
use super::{Caller, Done, arguments, print, tell};
use crate::dice::{Audience, Dice, Purpose, Roller, Subject};
use crate::game::{language, random_seed};
use crate::report::{self, Doc, Tone, words};
use crate::rules::Rules;
use crate::sim::{
    Deposit, Given, Refusal, Settings, Stage, Switch, roll_life, roll_lode, roll_stages, roll_water,
};
use crate::units::{Feet, Key, MinerWeeks, limits, nearest, plural};

const UNDERGROUND: Key = Key::literal("underground");

#[derive(Clone, Copy)]
enum What {
    Dice(Dice),
    Life,
    Vein(Feet),
    Hex(Dice, Feet),
    Tunnel { stages: Option<u32>, modifier: i32 },
}

enum Rolled {
    Total(i64),
    Life(MinerWeeks),
    Vein(Deposit),
    Hex(Vec<Deposit>),
    /// Each stage with whether its water is safe, and the destination.
    Tunnel(Vec<(Stage, Option<bool>)>, Key),
}

pub fn roll(caller: Caller, asked: arguments::Roll) -> Done {
    let (rules, mut settings) = (rules_from(asked.rules.as_deref())?, Settings::default());
    asked.settings.iter().try_for_each(|(setting, value)| settings.set(*setting, value))?;
    Refusal::past("depth in feet", asked.depth.unwrap_or_default().0, limits::DEPTH.0)?;
    let (what, seed) = (What::read(&asked, &rules)?, asked.seed.unwrap_or_else(random_seed));
    let roller = if caller.json { Roller::silent(seed) } else { Roller::new(seed) };
    let mut dice = roller.typed(Audience::Secret, asked.dice.iter().copied().map(Some));
    let throw = |dice: &mut Roller, number: u32| {
        what.roll(&rules, settings.mithril, dice, Subject::WORLD.and(number))
    };

    // Every typed face is checked before anything is printed. Each roll uses at least one.
    let mut trial = dice.clone();
    (0..asked.count).take(asked.dice.len()).for_each(|number| drop(throw(&mut trial, number)));
    trial.check_faces()?;
    mention_left_over(&trial);

    print(|out| {
        (0..asked.count).try_for_each(|number| match throw(&mut dice, number) {
            rolled if caller.json => writeln!(out, "{}", rolled.json(&rules)),
            rolled => {
                writeln!(out, "{}", rolled.text(&rules, &report::rolls::all(&dice.take_all())))
            }
        })
    })
}

pub fn mention_left_over(dice: &Roller) {
    if !dice.left_over().is_empty() {
        tell(format_args!("Dice left over: {}.", words::list(dice.left_over())));
    }
}

impl What {
    fn read(asked: &arguments::Roll, rules: &Rules) -> Result<Self, crate::game::Error> {
        let survey = &rules.survey;
        Ok(match &*asked.what.to_lowercase() {
            "life" => Self::Life,
            "vein" => Self::Vein(asked.depth.unwrap_or_default()),
            "tunnel" => Self::Tunnel { stages: asked.stages, modifier: asked.modifier },
            "hex" => {
                let terrain = asked
                    .terrain
                    .as_deref()
                    .ok_or("a hex needs --terrain, such as hills or underground".to_owned())?;
                let terrain = language::find_among(
                    "terrain",
                    terrain,
                    rules.terrains.keys().chain([UNDERGROUND]),
                )?;
                match (rules.terrains.find(terrain), asked.depth.unwrap_or_default()) {
                    (Some(terrain), depth) if survey.layer_at(depth) == 0 => {
                        Self::Hex(terrain.veins, depth)
                    }
                    (_, depth) => Self::Hex(survey.underground_veins, depth.max(survey.top_of(1))),
                }
            }
            other => {
                Self::Dice(other.parse().map_err(|why: crate::dice::BadDice| {
                    match nearest(other, ["life", "vein", "hex", "tunnel"].into_iter()) {
                        Some(guess) => format!("there is no roll '{other}'; did you mean {guess}?"),
                        None => why.to_string(),
                    }
                })?)
            }
        })
    }

    fn roll(self, rules: &Rules, mithril: Switch, dice: &mut Roller, luck: Subject) -> Rolled {
        let vein = |dice: &mut Roller, luck, depth| {
            roll_lode(rules, mithril, dice, luck, depth, Given::default())
        };
        match self {
            Self::Dice(these) => Rolled::Total(dice.roll(luck.throw(Purpose::Plain), these)),
            Self::Life => Rolled::Life(roll_life(&rules.veins.life, dice, luck, MinerWeeks::ZERO)),
            Self::Vein(depth) => Rolled::Vein(vein(dice, luck, depth)),
            Self::Hex(veins, depth) => {
                let count = dice.count(luck.throw(Purpose::Veins), veins);
                Rolled::Hex((0..count).map(|number| vein(dice, luck.and(number), depth)).collect())
            }
            Self::Tunnel { stages, modifier } => {
                let tunnels = &rules.tunnels;
                let count = stages
                    .unwrap_or_else(|| dice.count(luck.throw(Purpose::Stages), tunnels.stages));
                let stages = roll_stages(tunnels, dice, luck, 0..count as usize, modifier);
                let carried =
                    modifier + stages.iter().map(|stage| stage.carry(tunnels)).sum::<i32>();
                let watered = stages
                    .into_iter()
                    .enumerate()
                    .map(|(number, it)| (it, roll_water(tunnels, dice, luck, number, it)))
                    .collect();
                Rolled::Tunnel(
                    watered,
                    *dice.on(luck.throw(Purpose::Destination).plus(carried), &tunnels.destination),
                )
            }
        }
    }
}

impl Rolled {
    fn json(&self, rules: &Rules) -> Value {
        match self {
            Self::Total(total) => json!({"total": total}),
            Self::Life(life) => json!({"life": life}),
            Self::Vein(vein) => report::json::vein(*vein),
            Self::Hex(veins) => {
                json!({"veins": veins.iter().copied().map(report::json::vein).collect::<Value>()})
            }
            Self::Tunnel(stages, destination) => {
                let stages = stages.iter().map(|(stage, safe)| {
                    let mut about = report::json::stage(rules, *stage);
                    about["safe_water"] = json!(safe);
                    about
                });
                json!({"stages": stages.collect::<Value>(), "destination": destination})
            }
        }
    }

    fn text(&self, rules: &Rules, dice: &str) -> String {
        let vein = |Deposit { vein, life }: &Deposit| {
            format!("{}, {life}, running {}", vein.ore, words::compass(vein.heading))
        };
        match self {
            Self::Total(total) => format!("{total}  ({})", dice.trim_start_matches("roll ")),
            Self::Life(life) => format!("{life}  ({dice})"),
            Self::Vein(it) => format!("{}  ({dice})", vein(it)),
            Self::Hex(veins) => {
                let lines: String = veins.iter().map(|it| format!("\n  {}", vein(it))).collect();
                format!("{}{lines}\n  ({dice})", plural(veins.len(), "vein"))
            }
            Self::Tunnel(stages, destination) => {
                let mut doc = Doc::default();
                for (number, (stage, safe)) in stages.iter().enumerate() {
                    report::tunnel::stage(&mut doc, rules, number, *stage, Tone::Plain);
                    safe.iter().for_each(|safe| {
                        doc.item(
                            Tone::Secret,
                            if *safe { "This water is safe." } else { "This water is not safe." },
                        )
                    });
                }
                doc.heading(format_args!("Destination: {destination}"));
                doc.say(&rules.tunnels.destinations[*destination].text);
                doc.say(format_args!("({dice})"));
                doc.text()
            }
        }
    }
}
