//! Format 1, which had one owner and kept the land in their domain. These types are frozen. Those
//! that it shares with today's format may only gain fields that have defaults.

use std::sync::Arc;

use imbl::Vector;
use serde::Deserialize;

use super::Saved;
use crate::rules::{Flaw, Omen, Rules, fits, within};
use crate::sim::{
    self, Behind, Beyond, Charted, Delivery, Deposit, Entry, Event, Grid, Ground, Halt, Heat,
    HexId, Inbox, Journal, LastWeek, Ledger, Lode, Mine, OwnerId, PastPrice, Policy, Price, Realm,
    Recurring, Scenario, SecretEntry, Settings, Survey, Surveyor, Tally, Underground, VeinId,
    Works,
};
use crate::units::{Feet, Key, Name, Stone, Week, limits};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename = "Campaign")]
pub struct Saved1 {
    pub format: u32,
    domain: Domain,
    world: World,
    rules: Arc<Rules>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Domain {
    title: Name,
    week: Week,
    calendar_start: i32,
    settings: Settings,
    scenario: Option<Scenario>,
    policy: Policy,
    last_week: LastWeek,
    surveyors: Vec<Surveyor>,
    hexes: Vec<Hex>,
    mines: Vec<Mine>,
    works: Works,
    market: Market,
    recurring: Vec<Recurring>,
    inbox: Inbox,
    underground: Underground,
    ledger: Ledger,
    journal: Journal<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hex {
    id: HexId,
    label: Name,
    at: Grid,
    terrain: Key,
    omen: Omen,
    pacified: bool,
    heat: Heat,
    deepest: Feet,
    sunk: Feet,
    halt: Option<Halt>,
    surveys: Vec<Survey>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Market {
    contracted: Stone,
    prices: Tally<Price>,
    deliveries: Vec<Delivery>,
    past_prices: Vector<PastPrice>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct World {
    seed: u64,
    rerolls: u32,
    /// One for each mine, in the same order.
    lodes: Vec<Lode>,
    layers: Vec<Layer>,
    beyond: Vector<Beyond>,
    journal: Journal<SecretEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Layer {
    hex: HexId,
    layer: u32,
    unfound: Vec<Deposit>,
}

impl Saved1 {
    pub fn journal(&mut self) -> &mut Journal<Entry> {
        &mut self.domain.journal
    }

    /// Its one owner becomes the first, whose luck is unsalted, so it plays on as it would have.
    pub fn migrate(self) -> Result<Saved, Flaw> {
        let Self { domain: old, world, rules, .. } = self;
        within("the number of hexes", old.hexes.len(), 0..=limits::HEXES)?;
        let mut realm = Realm {
            week: old.week,
            calendar_start: old.calendar_start,
            prices: old.market.prices,
            past_prices: old.market.past_prices,
            ..Realm::new(old.title, old.settings)
        };
        let mut domain = sim::Domain {
            scenario: old.scenario,
            policy: old.policy,
            last_week: old.last_week,
            surveyors: old.surveyors,
            mines: old.mines,
            works: old.works,
            market: sim::Market {
                contracted: old.market.contracted,
                deliveries: old.market.deliveries,
            },
            recurring: old.recurring,
            inbox: old.inbox,
            underground: old.underground,
            ledger: old.ledger,
            journal: old.journal,
            ..sim::Domain::nobodys().clone()
        };
        domain.owner = OwnerId::FIRST;
        for hex in old.hexes {
            hex.divide(&mut realm, &mut domain);
        }
        // What a mine cleared in earlier months was not kept.
        for mine in &mut domain.mines {
            mine.closed_net = mine.all_time.net();
        }
        if let Some(scenario) = &mut domain.scenario {
            scenario.judged = domain.journal.entries.iter().any(is_a_ruling);
        }
        let world = world.migrate(&domain)?;
        Ok(Saved { format: Saved::FORMAT, realm, domains: vec![domain], world, rules })
    }
}

fn is_a_ruling(entry: &Entry) -> bool {
    use Event::{Cash, Edited, Note, Revealed};
    matches!(entry.event, Cash { .. } | Edited { .. } | Note(_) | Revealed { .. })
}

impl Hex {
    /// Into the land, which all may see, and the owner's work in it.
    fn divide(self, realm: &mut Realm, domain: &mut sim::Domain) {
        let Self { id, label, at, terrain, omen, pacified, .. } = self;
        let Self { heat, deepest, sunk, halt, surveys, .. } = self;
        domain[HexId(realm.hexes.len())] =
            Ground { heat, deepest, sunk, halt, surveys, worked: Week::ZERO };
        realm.hexes.push(sim::Hex { omen, pacified, ..sim::Hex::new(id, label, at, terrain) });
    }
}

impl World {
    fn migrate(self, domain: &sim::Domain) -> Result<sim::World, Flaw> {
        let mines = domain.mines.len();
        within("the number of world.lodes", self.lodes.len(), mines..=mines)?;
        let veins = domain.mines.iter().zip(self.lodes).map(|(mine, lode)| {
            chart(mine, lode)
                .map_err(|flaw| flaw.inside(format_args!("world.lodes[{}]", mine.id.0)))
        });
        let layers = self.layers.into_iter().map(|Layer { hex, layer, unfound }| {
            let found = domain[hex].survey(layer).found;
            sim::Layer { hex, layer, found, unfound, plants: Vec::new() }
        });
        let behind = Behind {
            veins: (0..mines).map(VeinId).collect(),
            notes: Vec::new(),
            beyond: self.beyond,
            veiled: Vec::new(),
            journal: self.journal,
        };
        Ok(sim::World {
            rerolls: self.rerolls,
            veins: veins.collect::<Result<_, _>>()?,
            layers: layers.collect(),
            behind: vec![behind],
            ..sim::World::new(self.seed)
        })
    }
}

/// A vein was kept in its lode until it was struck, and then in its mine.
fn chart(mine: &Mine, lode: Lode) -> Result<Charted, Flaw> {
    let in_one_place = lode.buried.is_some() != mine.ore.is_some();
    fits(in_one_place, "either the lode is buried or its mine has ore, and not both")?;
    let vein = lode.buried.or(mine.vein());
    let vein = vein.ok_or(Flaw::Misfit("its mine has ore, so must have two faces"))?;
    Ok(Charted::new(mine.luck, Deposit { vein, life: lode.life }))
}
