//! Rolling what a vein holds, how long it lasts and which way it runs.

use crate::dice::{Dice, Purpose, Roller, Subject};
use crate::rules::{Find, Grade, Life, Rules};
use crate::sim::{Deposit, Event, HexId, Layer, Ore, Sim, Switch, Vein, View, luck};
use crate::units::{Feet, Key, MinerWeeks, Quality};

const MOST_LIFE_TRIES: u32 = 10_000;
const MOST_LIFE_DICE: u32 = 50_000;

/// What the judge has already decided about a vein. The dice settle the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Given {
    /// A metal, a class of gems, or `gemstone`.
    pub metal: Option<Key>,
    pub quality: Option<Quality>,
    /// Miner-weeks left.
    pub life: Option<MinerWeeks>,
    pub heading: Option<u16>,
    /// A rolled life must outlast this.
    pub worked: MinerWeeks,
}

/// A result of the mine type table.
pub struct Assay {
    pub metal: Key,
    /// It is of the highest quality, with no roll for that.
    pure: bool,
}

impl Assay {
    fn plain(metal: Key) -> Self {
        Self { metal, pure: false }
    }
}

/// A vein first met at `depth`, and the miner-weeks left in it.
pub fn roll_lode(
    rules: &Rules,
    mithril: Switch,
    dice: &mut Roller,
    luck: Subject,
    depth: Feet,
    given: Given,
) -> Deposit {
    let Assay { metal, pure } = match given.metal {
        Some(metal) => Assay::plain(metal),
        None => roll_metal(rules, mithril, dice, luck, depth),
    };
    let quality = rules.metals.find(metal).map(|_| match given.quality {
        Some(quality) => quality,
        None if pure => Quality::PURE,
        None => roll_quality(rules, dice, luck, depth),
    });
    let life = given.life.unwrap_or_else(|| {
        roll_life(&rules.veins.life, dice, luck, given.worked + MinerWeeks(1)) - given.worked
    });
    let ore = match quality {
        Some(quality) => Ore::Metal(metal, quality),
        None if metal != Key::GEMSTONE => Ore::Gems(metal),
        None => Ore::Gems(*dice.on(luck.throw(Purpose::GemClass), &rules.gems.class)),
    };
    let direction = luck.throw(Purpose::Direction);
    let heading = given.heading.unwrap_or_else(|| *dice.on(direction, &rules.veins.direction));
    Deposit { vein: Vein { ore, heading }, life }
}

pub fn roll_metal(
    rules: &Rules,
    mithril: Switch,
    dice: &mut Roller,
    luck: Subject,
    depth: Feet,
) -> Assay {
    let throw = luck.throw(Purpose::MineType).plus(rules.veins.band(depth).mine_type);
    let mut find = *dice.on(throw, &rules.veins.mine_type);
    loop {
        find = match find {
            Find::Metal(metal) => return Assay::plain(metal),
            Find::Pure(metal) => return Assay { metal, pure: true },
            Find::Fantastic(metal, _) if mithril == Switch::On => return Assay::plain(metal),
            Find::Fantastic(_, metal) => return Assay { metal, pure: true },
            Find::Gems => return Assay::plain(Key::GEMSTONE),
            Find::Table(name) => {
                let throw = luck::sub_table(luck, &name).throw(Purpose::SubTable);
                *dice.on(throw, &rules.veins.sub_tables[name].table)
            }
        };
    }
}

fn roll_quality(rules: &Rules, dice: &mut Roller, luck: Subject, depth: Feet) -> Quality {
    let throw = luck.throw(Purpose::Quality).plus(rules.veins.band(depth).quality);
    match *dice.on(throw, &rules.veins.quality) {
        Grade::Is(quality) => quality,
        Grade::High => *dice.on(luck.throw(Purpose::HighQuality), &rules.veins.high_quality),
    }
}

/// Doubles add another roll in the next larger unit: weeks, months, years, decades...
///
/// A life known to be at least `least` is drawn from the same odds, less the lives that are shorter.
pub fn roll_life(life: &Life, dice: &mut Roller, luck: Subject, least: MinerWeeks) -> MinerWeeks {
    // A heap of dice gets fewer tries, so that a life that it seldom reaches cannot stall a forecast.
    let tries = (MOST_LIFE_DICE / life.die.count() as u32).min(MOST_LIFE_TRIES);
    let needed = doubles_needed(life, least);
    for attempt in 0..tries {
        let mut total = MinerWeeks::ZERO;
        let mut thrown = 0;
        for (step, unit) in (0_u32..).zip(life.units()) {
            let throw = luck::life(luck, attempt).throw(Purpose::Life).nth(step);
            let roll = if step < needed {
                let pick = dice.count(throw, Dice::d(life.doubles.len() as u16));
                life.doubles[pick as usize - 1].into()
            } else {
                dice.count(throw, life.die)
            };
            total += MinerWeeks(unit.0.saturating_mul(roll.into()));
            thrown += 1;
            if !life.is_doubles(roll) {
                break;
            }
        }
        if total >= least {
            return total;
        }
        dice.forget(thrown);
    }
    least
}

/// No life as long as `least` has fewer doubles than this, so they need not be left to chance.
fn doubles_needed(life: &Life, least: MinerWeeks) -> u32 {
    let Some(best_double) = life.doubles.iter().max() else { return 0 };
    let mut from_doubles = MinerWeeks::ZERO;
    let too_short = life.units().take_while(|unit| {
        let longest =
            from_doubles + MinerWeeks(unit.0.saturating_mul(life.die.most().unsigned_abs()));
        from_doubles += MinerWeeks(unit.0.saturating_mul((*best_double).into()));
        longest < least
    });
    too_short.count() as u32
}

impl View<'_> {
    pub(in crate::sim) fn layer_luck(self, hex: HexId, layer: u32) -> Subject {
        luck::layer(self.realm[hex].luck(), layer)
    }

    pub(in crate::sim) fn vein_luck(self, hex: HexId, layer: u32, index: u32) -> Subject {
        luck::vein(self.layer_luck(hex, layer), index)
    }

    /// For the number of veins in a layer.
    pub fn vein_dice(self, hex: HexId, layer: u32) -> Dice {
        match layer {
            0 => self.rules.terrains[self.realm[hex].terrain].veins,
            _ => self.rules.survey.underground_veins,
        }
    }

    fn roll_vein_count(self, dice: &mut Roller, hex: HexId, layer: u32, attempt: u32) -> u32 {
        let veins = self.vein_dice(hex, layer);
        dice.count(self.layer_luck(hex, layer).throw(Purpose::Veins).nth(attempt), veins)
    }

    /// What `Sim::layer` will find in a layer that is still only in the dice.
    pub(in crate::sim) fn roll_layer(self, dice: &mut Roller, hex: HexId, layer: u32) -> Layer {
        let known = self.domain[hex].survey(layer);
        let veins = known.veins.unwrap_or_else(|| self.roll_vein_count(dice, hex, layer, 0));
        let depth = self.survey_depth(hex, layer);
        let roll = |index: u32| {
            let luck = self.vein_luck(hex, layer, index);
            roll_lode(self.rules, self.realm.settings.mithril, dice, luck, depth, Given::default())
        };
        let unfound = (known.found..veins).map(roll).collect();
        Layer { hex, layer, found: known.found, unfound, plants: Vec::new() }
    }
}

impl Sim<'_> {
    pub fn roll_vein_count(&mut self, hex: HexId, layer: u32, attempt: u32) -> u32 {
        let (view, dice) = self.view_and_dice();
        let veins = view.roll_vein_count(dice, hex, layer, attempt);
        self.log_secret(Event::VeinsRolled { hex, layer, veins });
        veins
    }

    /// A layer's veins, rolled now if they never have been.
    pub fn layer(&mut self, hex: HexId, layer: u32) -> &mut Layer {
        let stored = self.world.layers.iter().position(|it| it.hex == hex && it.layer == layer);
        let place = stored.unwrap_or_else(|| {
            let known = self.domain[hex].survey(layer);
            let veins = known.veins.unwrap_or_else(|| self.roll_vein_count(hex, layer, 0));
            let unfound = (known.found..veins).map(|n| self.roll_unfound(hex, layer, n)).collect();
            let plants = Vec::new();
            self.world.layers.push(Layer { hex, layer, found: known.found, unfound, plants });
            self.world.layers.len() - 1
        });
        &mut self.world.layers[place]
    }

    pub fn roll_unfound(&mut self, hex: HexId, layer: u32, index: u32) -> Deposit {
        let luck = self.view().vein_luck(hex, layer, index);
        let depth = self.view().survey_depth(hex, layer);
        self.roll_given(hex, luck, depth, Given::default())
    }

    pub fn roll_given(&mut self, hex: HexId, luck: Subject, depth: Feet, given: Given) -> Deposit {
        let mithril = self.realm.settings.mithril;
        let Deposit { vein, life } = roll_lode(self.rules, mithril, self.dice, luck, depth, given);
        self.log_secret(Event::VeinRolled { hex, depth, ore: vein.ore, life });
        Deposit { vein, life }
    }
}
