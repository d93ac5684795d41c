//! Checks a ruleset once, on load, so that the engine can trust it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{
    Catalog, Checked, Condition, Find, Finding, Flaw, Mood, Named, Rules, Style, fits, synonyms,
    within,
};
use crate::dice::{Dice, Table};
use crate::units::{Feet, Key, Money, Stone, fold_loosely, limits};

const PRICES: RangeInclusive<Money> = Money::ZERO..=Money::gp(100_000_000);
pub(super) const UNIT_PRICES: RangeInclusive<Money> = Money::ZERO..=Money::gp(1_000_000);
const WEIGHTS: RangeInclusive<Stone> = Stone(1)..=Stone(100_000);
const LENGTHS: RangeInclusive<Feet> = Feet(1)..=limits::DEPTH;
const MODIFIERS: RangeInclusive<i32> = -1_000..=1_000;
pub(super) const MOST_ENTRIES: usize = 1_000;

pub(super) fn yields(field: &str, dice: Dice, range: RangeInclusive<i64>) -> Checked {
    within(&format!("{field}: the least roll of {dice}"), dice.least(), range.clone())?;
    within(&format!("{field}: the greatest roll of {dice}"), dice.most(), range)
}

fn table<T>(field: &str, table: &Table<T>, mut row: impl FnMut(&T) -> Checked) -> Checked {
    let mut check = || {
        table.validate()?;
        table.results().try_for_each(&mut row)
    };
    check().map_err(|flaw| flaw.inside(format_args!("table {field}")))
}

pub(super) fn catalog<T: Named>(
    field: &str,
    list: &Catalog<T>,
    entry: impl Fn(&T) -> Checked,
) -> Checked {
    within(&format!("the number of {field}"), list.len(), 1..=MOST_ENTRIES)?;
    let mut seen = BTreeSet::new();
    list.iter().try_for_each(|item| {
        if !seen.insert(item.key()) {
            return Err(Flaw::KeyTwice(*item.key()).inside(field));
        }
        entry(item).map_err(|flaw| flaw.inside(format_args!("{field}, {}", item.key())))
    })
}

fn rising<T: PartialOrd>(field: &'static str, values: impl ExactSizeIterator<Item = T>) -> Checked {
    within(&format!("the number of rows in {field}"), values.len(), 1..=MOST_ENTRIES)?;
    if values.is_sorted_by(|a, b| a < b) { Ok(()) } else { Err(Flaw::NotRising(field)) }
}

impl Rules {
    pub fn validate(&self) -> Checked {
        within("calendar.weeks_a_month", self.calendar.weeks_a_month, 1..=100)?;
        within("calendar.months_a_year", self.calendar.months_a_year, 1..=100)?;
        self.validate_realm()?;
        self.validate_country()?;
        self.validate_veins()?;
        self.validate_gems()?;
        self.validate_work()?;
        self.validate_market()?;
        self.validate_tunnels()?;
        self.validate_encounters()?;
        self.validate_play()?;
        self.validate_house()?;
        match &self.stories {
            Some(stories) => stories.validate(self).map_err(|flaw| flaw.inside("stories")),
            None => Ok(()),
        }
    }

    fn validate_realm(&self) -> Checked {
        self.owners.validate().map_err(|flaw| flaw.inside("owners"))?;
        self.towns.validate().map_err(|flaw| flaw.inside("towns"))?;
        self.haulage.validate().map_err(|flaw| flaw.inside("haulage"))?;
        self.labour.validate().map_err(|flaw| flaw.inside("labour"))?;
        self.leases.validate().map_err(|flaw| flaw.inside("leases"))?;
        self.rushes.validate().map_err(|flaw| flaw.inside("rushes"))?;
        self.charters.validate().map_err(|flaw| flaw.inside("charters"))?;
        self.commissions.validate().map_err(|flaw| flaw.inside("commissions"))?;
        self.sinkers.validate().map_err(|flaw| flaw.inside("sinkers"))?;
        self.waking.validate().map_err(|flaw| flaw.inside("waking"))?;
        self.landscape.validate().map_err(|flaw| flaw.inside("landscape"))?;
        catalog("styles", &self.styles, Style::validate)
    }

    fn validate_country(&self) -> Checked {
        let veins = -1_000..=i64::from(limits::VEINS);
        catalog("terrains", &self.terrains, |terrain| {
            yields("veins", terrain.veins, veins.clone())?;
            self.encounters.bestiaries.require(terrain.creatures, "bestiary")
        })?;
        self.validate_terrain_words().map_err(|flaw| flaw.inside("terrain_words"))?;
        let survey = &self.survey;
        yields("survey.underground_veins", survey.underground_veins, veins)?;
        within("survey.target", survey.target, 1..=limits::MODIFIER)?;
        within("survey.wage", survey.wage, UNIT_PRICES)?;
        within("survey.opinion_weeks", survey.opinion_weeks, 1..=1_000)?;
        within("survey.surface_layer", survey.surface_layer, LENGTHS)?;
        within("survey.layer", survey.layer, survey.surface_layer + Feet(1)..=limits::DEPTH)?;
        for pace in [&survey.surface, &survey.underground] {
            within("survey_weeks", pace.survey_weeks, 1..=1_000)?;
            within("approach_weeks", pace.approach_weeks, 1..=1_000)?;
            within("a survey's encounters", pace.encounters, 0..=10)?;
            yields("approach", pace.approach, 1..=limits::DEPTH.0.into())?;
        }
        let country = &self.country;
        table("country.terrain", &country.terrain, |key| self.terrains.require(*key, "terrain"))?;
        table("country.omen", &country.omen, |_| Ok(()))?;
        for names in [&country.mine_names, &country.mine_kinds, &country.surveyors] {
            within("the length of a list of names", names.len(), 1..=MOST_ENTRIES)?;
        }
        Ok(())
    }

    fn validate_terrain_words(&self) -> Checked {
        let built_in = synonyms::built_in();
        for row in self.terrain_words.iter().filter(|row| !built_in.contains(row)) {
            self.terrains.require(row.terrain, "terrain")?;
        }
        let mut seen = BTreeSet::new();
        for word in self.terrain_words.iter().flat_map(|row| &row.words) {
            if !seen.insert(fold_loosely(word)) {
                return Err(Flaw::NameTwice { what: "terrains", name: word.clone() });
            }
        }
        Ok(())
    }

    fn validate_veins(&self) -> Checked {
        let veins = &self.veins;
        within("the number of sub_tables", veins.sub_tables.len(), 1..=8)?;
        catalog("sub_tables", &veins.sub_tables, |sub| {
            table(&sub.name, &sub.table, |find| self.validate_find(*find))
        })?;
        table("veins.mine_type", &veins.mine_type, |find| self.validate_find(*find))?;
        veins.sub_tables.keys().try_for_each(|name| self.validate_no_loop(name, &[]))?;
        table("veins.quality", &veins.quality, |_| Ok(()))?;
        table("veins.high_quality", &veins.high_quality, |_| Ok(()))?;
        table("veins.direction", &veins.direction, |degrees| {
            within("a heading", *degrees, 0..=359)
        })?;
        rising("veins.depth", veins.depth.iter().map(|band| band.feet))?;
        for band in veins.depth.iter().chain([&veins.deeper]) {
            within("a depth band's feet", band.feet, LENGTHS)?;
            within("a depth band's mine_type", band.mine_type, MODIFIERS)?;
            within("a depth band's quality", band.quality, MODIFIERS)?;
        }
        let life = &veins.life;
        yields("veins.life.die", life.die, 1..=10_000)?;
        rising("veins.life.units", life.units.iter())?;
        within("the first of veins.life.units", life.units[0].0, 1..=1_000_000)?;
        within("veins.life.then_times", life.then_times, 2..=1_000)
    }

    fn validate_find(&self, find: Find) -> Checked {
        match find {
            Find::Metal(metal) | Find::Pure(metal) => self.metals.require(metal, "metal"),
            Find::Fantastic(metal, instead) => {
                self.metals.require(metal, "metal")?;
                self.metals.require(instead, "metal")
            }
            Find::Gems => Ok(()),
            Find::Table(name) => self.veins.sub_tables.require(name, "sub-table"),
        }
    }

    /// `trail` holds the sub-tables that led to this one.
    fn validate_no_loop(&self, name: Key, trail: &[Key]) -> Checked {
        if trail.contains(&name) {
            return Err(Flaw::Loop(name));
        }
        let mut onward = BTreeSet::new();
        for find in self.veins.sub_tables[name].table.results() {
            if let Find::Table(next) = find {
                onward.insert(*next);
            }
        }
        let trail = [trail, &[name]].concat();
        onward.into_iter().try_for_each(|next| self.validate_no_loop(next, &trail))
    }

    fn validate_gems(&self) -> Checked {
        let gems = &self.gems;
        catalog("gems.classes", &gems.classes, |class| {
            yields("stones", class.stones, -1_000..=1_000)?;
            within("the pips of value", class.value.pips(), 1..=Dice::COUNTED_PIPS)
        })?;
        table("gems.class", &gems.class, |key| gems.classes.require(*key, "class of gems"))?;
        rising("gems.values", gems.values.iter().map(|(highest, _)| highest))?;
        let worth = Money::gp(1)..=*UNIT_PRICES.end();
        for (_, value) in &gems.values {
            within("a gem's value", *value, worth.clone())?;
        }
        within("gems.uncut_percent", gems.uncut_percent, 0..=100)?;
        within("gems.cutter_wage", gems.cutter_wage, UNIT_PRICES)?;
        within("gems.cutter_output", gems.cutter_output, Money::gp(1)..=Money::gp(100_000))
    }

    fn validate_work(&self) -> Checked {
        catalog("crews", &self.crews, |crew| {
            within("wage", crew.wage, UNIT_PRICES)?;
            within("pace", crew.pace, 1..=2_000)
        })?;
        let digging = &self.digging;
        within("digging.feet_a_week", digging.feet_a_week, Feet(1)..=Feet(100))?;
        within("digging.width", digging.width, Feet(1)..=Feet(100))?;
        within("digging.brace_every", digging.brace_every, LENGTHS)?;
        within("digging.section", digging.section, LENGTHS)?;
        within("digging.shallow_slope", digging.shallow_slope, 0..=1_000)?;
        within("digging.steep_slope", digging.steep_slope, 0..=1_000)?;
        table("digging.path", &digging.path, |_| Ok(()))?;
        yields("digging.curve", digging.curve, 0..=180)?;
        within("heat.limit", self.heat.limit, LENGTHS)?;
        within("heat.cooling", self.heat.cooling, PRICES)
    }

    fn validate_market(&self) -> Checked {
        catalog("metals", &self.metals, |metal| {
            let is_gems =
                metal.name == Key::GEMSTONE || self.gems.classes.find(metal.name).is_some();
            fits(!is_gems, "that name belongs to the gems")?;
            within("ore", metal.ore, WEIGHTS)?;
            within("load", metal.load, WEIGHTS)?;
            within("price", metal.price, UNIT_PRICES)?;
            within("own_fee", metal.own_fee, UNIT_PRICES)?;
            within("hire_fee", metal.hire_fee, UNIT_PRICES)
        })?;
        catalog("smelters", &self.smelters, |smelter| {
            within("cost", smelter.cost, PRICES)?;
            within("capacity", smelter.capacity, WEIGHTS)
        })?;
        let market = &self.market;
        within("market.raw_percent", market.raw_percent, 0..=100)?;
        within("market.smelter_worth_percent", market.smelter_worth_percent, 0..=100)?;
        within("market.contract_load", market.contract_load, WEIGHTS)?;
        within("market.shift_percent_a_month", market.shift_percent_a_month, 0..=100)?;
        yields("market.price_percent", market.price_percent, 1..=1_000)?;
        market.classes.iter().try_for_each(|(offers, loads)| {
            yields("market.classes", *offers, -100..=100)?;
            yields("market.classes", *loads, 0..=10_000)
        })
    }

    fn validate_tunnels(&self) -> Checked {
        let tunnels = &self.tunnels;
        let feature = |key: &Key| tunnels.features.require(*key, "tunnel feature");
        yields("tunnels.stages", tunnels.stages, 1..=limits::STAGES.into())?;
        table("tunnels.details", &tunnels.details, |_| Ok(()))?;
        catalog("tunnels.features", &tunnels.features, |_| Ok(()))?;
        for element in &tunnels.elements {
            feature(&element.open)?;
            feature(&element.blocked)?;
        }
        let listed = tunnels.conditions.iter().map(|row| row.condition as usize);
        let all_nine = listed.eq(0..=Condition::Marvellous as usize);
        fits(all_nine, "tunnels.conditions must list all nine, from Horror to Marvellous")?;
        for row in &tunnels.conditions {
            within("a condition's carry", row.carry, -10..=10)?;
            row.features.iter().flatten().try_for_each(feature)?;
        }
        for modifier in [tunnels.cursed, tunnels.blessed, tunnels.depth_modifier] {
            within("a tunnel modifier", modifier, -10..=10)?;
        }
        within("tunnels.depth_step", tunnels.depth_step, LENGTHS)?;
        within("tunnels.days_a_week", tunnels.days_a_week, 1..=100)?;
        within("tunnels.clearing", tunnels.clearing.0, 1..=10_000)?;
        within("tunnels.shoring", tunnels.shoring.0, 1..=10_000)?;
        within("tunnels.wall", tunnels.wall, PRICES)?;
        catalog("tunnels.destinations", &tunnels.destinations, |end| match end.finding {
            Finding::WayDown(feet) => yields("WayDown", feet, 1..=10_000),
            Finding::Cache(gold) => yields("Cache", gold, 0..=100_000_000),
            Finding::Lair(_) | Finding::TunnelBeyond | Finding::OpenVein | Finding::FreshAir => {
                Ok(())
            }
        })?;
        table("tunnels.destination", &tunnels.destination, |key| {
            tunnels.destinations.require(*key, "destination")
        })
    }

    fn validate_encounters(&self) -> Checked {
        let encounters = &self.encounters;
        within("encounters.depth_step", encounters.depth_step, LENGTHS)?;
        table("encounters.reaction", &encounters.reaction, |_| Ok(()))?;
        rising("encounters.below", encounters.below.iter().map(|(depth, _)| depth))?;
        for (_, key) in &encounters.below {
            encounters.bestiaries.require(*key, "bestiary")?;
        }
        catalog("bestiaries", &encounters.bestiaries, |bestiary| {
            within("the number of creatures", bestiary.creatures.len(), 1..=MOST_ENTRIES)?;
            bestiary.creatures.iter().try_for_each(|creature| {
                yields(&creature.name, creature.number, 1..=10_000)?;
                within(&creature.name, creature.stake, UNIT_PRICES)
            })
        })
    }

    fn validate_play(&self) -> Checked {
        let play = &self.play;
        for mood in Mood::ALL {
            let listed = play.situations.iter().filter(|each| each.moods.contains(&mood)).count();
            within(&format!("play.situations: the rows for {mood:?}"), listed, 1..=1)?;
        }
        for situation in &play.situations {
            within("play: the number of choices", situation.choices.len(), 2..=9)?;
            if let Some(last) = situation.choices.last() {
                within("play: the cost of a last choice", last.cost, 0..=0)?;
            }
            for choice in &situation.choices {
                within("play: a choice's odds", choice.odds, 0..=6)?;
                within("play: a choice's cost", choice.cost, 0..=10_000)?;
                for outcome in [choice.win, choice.lose] {
                    within("play: a choice's cash", outcome.cash, -10_000..=10_000)?;
                    within("play: a choice's idle_weeks", outcome.idle_weeks, 0..=1_000)?;
                }
            }
        }
        within("play.weeks_to_answer", play.weeks_to_answer, 1..=1_000)?;
        within("play.champions", play.champions, PRICES)?;
        within("play.champions_win", play.champions_win, 0..=6)
    }

    fn validate_house(&self) -> Checked {
        let timber = &self.timber;
        for wear in [timber.wear, timber.wet_wear, timber.deep_wear] {
            within("timber: a rate of wear", wear, 0..=1_000)?;
        }
        within("timber.depth_step", timber.depth_step, LENGTHS)?;
        within("timber.warn_at", timber.warn_at, 0..=99)?;
        within("timber.new_brace", timber.new_brace, UNIT_PRICES)?;
        within("timber.braces_a_miner_week", timber.braces_a_miner_week, 1..=10_000)?;
        yields("timber.rubble", timber.rubble, 1..=1_000)?;
        let deliveries = &self.deliveries;
        yields("deliveries.miner_weeks", deliveries.miner_weeks, 1..=10_000)?;
        within("deliveries.weeks", deliveries.weeks, 1..=1_000)?;
        within("deliveries.bonus_percent", deliveries.bonus_percent, 0..=1_000)?;
        within("deliveries.deposit_percent", deliveries.deposit_percent, 0..=1_000)
    }
}
