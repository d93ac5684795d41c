//! `adit roll`: dice and the printed tables, with no campaign.

use std::io::Write;

use super::caller::{Caller, print, tell, write_json};
use super::error::{Done, Error};
use super::{arguments, open};
use crate::dice::{Audience, Dice, Purpose, Roller, Subject};
use crate::game::{language, random_seed};
use crate::report::rolled::{Rolled, RolledStage};
use crate::report::{json, words};
use crate::rules::Rules;
use crate::sim::{
    Deposit, Given, Refusal, Settings, Switch, roll_life, roll_lode, roll_stages, roll_water,
};
use crate::units::{Feet, Key, MinerWeeks, limits, nearest};

const UNDERGROUND: Key = Key::literal("underground");
const TABLES: [&str; 4] = ["life", "vein", "hex", "tunnel"];

#[derive(Clone, Copy)]
enum What {
    Dice(Dice),
    Life,
    Vein { depth: Feet },
    Hex { veins: Dice, depth: Feet },
    Tunnel { stages: Option<u32>, modifier: i32 },
}

/// The tables, and the dice to roll on them.
#[derive(Clone)]
struct Table<'a> {
    rules: &'a Rules,
    mithril: Switch,
    dice: Roller,
}

pub fn roll(caller: Caller, asked: arguments::Roll) -> Done {
    let rules = open::rules(asked.rules.as_deref())?;
    let mut settings = Settings::default();
    for (setting, value) in &asked.settings {
        settings.set(*setting, value)?;
    }
    let what = What::read(&asked, &rules)?;
    let seed = asked.seed.unwrap_or_else(random_seed);
    let roller = if caller.json { Roller::silent(seed) } else { Roller::new(seed) };
    let dice = roller.typed(Audience::Secret, asked.dice.iter().copied().map(Some));
    let mut table = Table { rules: &rules, mithril: settings.mithril, dice };

    // Every typed face is checked before anything is printed. Each roll uses at least one.
    let mut trial = table.clone();
    for number in (0..asked.count).take(asked.dice.len()) {
        trial.roll(what, number);
    }
    trial.dice.check_faces()?;
    mention_left_over(&trial.dice);

    print(|out| {
        for number in 0..asked.count {
            let rolled = table.roll(what, number);
            if caller.json {
                write_json(out, &json::Rolled::of(&rules, &rolled))?;
            } else {
                writeln!(out, "{}", rolled.text(&rules, &table.dice.take_all()))?;
            }
        }
        Ok(())
    })
}

pub fn mention_left_over(dice: &Roller) {
    let faces = dice.left_over();
    if !faces.is_empty() {
        tell(format_args!("Dice left over: {}.", words::list(faces)));
    }
}

impl What {
    fn read(asked: &arguments::Roll, rules: &Rules) -> Result<Self, Error> {
        let depth = asked.depth.unwrap_or_default();
        Refusal::past("depth in feet", depth.0, limits::DEPTH.0)?;
        match asked.what.to_lowercase().as_str() {
            "life" => Ok(Self::Life),
            "vein" => Ok(Self::Vein { depth }),
            "hex" => Self::hex(rules, asked.terrain.as_deref(), depth),
            "tunnel" => Ok(Self::Tunnel { stages: asked.stages, modifier: asked.modifier }),
            other => Self::dice(other),
        }
    }

    fn hex(rules: &Rules, terrain: Option<&str>, depth: Feet) -> Result<Self, Error> {
        let typed = terrain.ok_or(Error::NoTerrain)?;
        let terrain = language::find_terrain(rules, typed, Some(UNDERGROUND))?;
        let survey = &rules.survey;
        if let Some(terrain) = rules.terrains.find(terrain)
            && survey.layer_at(depth) == 0
        {
            return Ok(Self::Hex { veins: terrain.veins, depth });
        }
        Ok(Self::Hex { veins: survey.underground_veins, depth: depth.max(survey.top_of(1)) })
    }

    fn dice(typed: &str) -> Result<Self, Error> {
        typed.parse().map(Self::Dice).map_err(|why| match nearest(typed, TABLES.into_iter()) {
            Some(guess) => Error::MisspeltRoll { typed: typed.into(), guess },
            None => Error::Dice(why),
        })
    }
}

impl Table<'_> {
    fn roll(&mut self, what: What, number: u32) -> Rolled {
        let luck = Subject::WORLD.and(number);
        match what {
            What::Dice(dice) => Rolled::Total(self.dice.roll(luck.throw(Purpose::Plain), dice)),
            What::Life => {
                let life = &self.rules.veins.life;
                Rolled::Life(roll_life(life, &mut self.dice, luck, MinerWeeks::ZERO))
            }
            What::Vein { depth } => Rolled::Vein(self.vein(luck, depth)),
            What::Hex { veins, depth } => {
                let count = self.dice.count(luck.throw(Purpose::Veins), veins);
                Rolled::Hex((0..count).map(|vein| self.vein(luck.and(vein), depth)).collect())
            }
            What::Tunnel { stages, modifier } => self.tunnel(luck, stages, modifier),
        }
    }

    fn vein(&mut self, luck: Subject, depth: Feet) -> Deposit {
        roll_lode(self.rules, self.mithril, &mut self.dice, luck, depth, Given::default())
    }

    fn tunnel(&mut self, luck: Subject, count: Option<u32>, modifier: i32) -> Rolled {
        let tunnels = &self.rules.tunnels;
        let dice = &mut self.dice;
        let count =
            count.unwrap_or_else(|| dice.count(luck.throw(Purpose::Stages), tunnels.stages));
        let rolled = roll_stages(tunnels, dice, luck, 0..count as usize, modifier);

        let mut stages = Vec::new();
        let mut carried = modifier;
        for (number, stage) in rolled.into_iter().enumerate() {
            let safe_water = roll_water(tunnels, dice, luck, number, stage);
            stages.push(RolledStage { stage, safe_water });
            carried += stage.carry(tunnels);
        }
        let throw = luck.throw(Purpose::Destination).plus(carried);
        Rolled::Tunnel { stages, destination: *dice.on(throw, &tunnels.destination) }
    }
}
