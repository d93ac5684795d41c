//! Surveys: counting a layer's veins, finding the approach to each, and naming its metal.

use crate::dice::{Purpose, Subject};
use crate::sim::ground::roll_metal;
use crate::sim::{
    Charted, Deposit, Event, HexId, Job, Mine, MineId, Place, Refusal, Report, Reporter, Sim,
    Survey, Surveyor, Vein, VeinId, View, luck,
};
use crate::units::{Feet, Key, Name, limits};

/// Names of two words, before one with a number.
const PAIRS_TRIED: usize = 20;

/// What a surveyor says that a vein holds.
struct Verdict {
    report: Key,
    /// The throw succeeded. A guess may be right too.
    correctly: bool,
}

impl View<'_> {
    pub fn deepest_layer(self, hex: HexId) -> u32 {
        self.rules.survey.layer_at(self.domain[hex].deepest)
    }

    /// The depth from which a layer is surveyed, and at which its veins then lie.
    pub fn survey_depth(self, hex: HexId, layer: u32) -> Feet {
        let survey = &self.rules.survey;
        self.domain[hex].deepest.clamp(survey.top_of(layer), survey.bottom_of(layer))
    }

    /// The shallowest with anything left to find, and with nobody on it if there is such a one.
    fn next_layer(self, hex: HexId) -> u32 {
        let reached = self.deepest_layer(hex);
        let layers = 0..=reached;
        let unfinished = layers.filter(|layer| !self.domain[hex].survey(*layer).is_finished());
        unfinished.min_by_key(|&layer| self.is_doing(Job::Survey { hex, layer })).unwrap_or(reached)
    }

    pub fn survey_job(self, hex: HexId, depth: Option<Feet>) -> Result<Job, Refusal> {
        let ground = &self.domain[hex];
        let label = || self.realm[hex].label.clone();
        let survey = &self.rules.survey;
        let layer = depth.map_or_else(|| self.next_layer(hex), |depth| survey.layer_at(depth));
        if layer > self.deepest_layer(hex) {
            let top = survey.top_of(layer);
            return Err(Refusal::OutOfReach { hex: label(), top, deepest: ground.deepest });
        }
        if ground.survey(layer).is_finished() {
            let next = survey.top_of(layer + 1);
            return Err(Refusal::FullySurveyed { hex: label(), next });
        }
        self.check_heat(hex, self.survey_depth(hex, layer))?;
        self.check_ground_for(Job::Survey { hex, layer })?;
        Refusal::past("mines", self.mines.len() + 1, limits::MINES)?;
        Ok(Job::Survey { hex, layer })
    }

    pub(in crate::sim) fn check_mine_name(
        self,
        name: &Name,
        of: Option<MineId>,
    ) -> Result<(), Refusal> {
        let taken = self.listed_mines().any(|mine| Some(mine.id) != of && mine.name.is(name));
        if taken { Err(Refusal::NameTaken(name.clone())) } else { Ok(()) }
    }

    /// This owner's mine on the vein that has this luck, if they know of it.
    pub(in crate::sim) fn mine_on(self, vein: Subject) -> Option<MineId> {
        self.listed_mines().find(|mine| mine.luck == vein).map(|mine| mine.id)
    }

    /// The first of these words that begins no mine's name.
    fn first_unused<'w>(self, mut words: impl Iterator<Item = &'w Name>) -> Option<&'w Name> {
        let mut taken: Vec<&str> = self.mines.iter().map(|mine| &*mine.name).collect();
        taken.sort_unstable();
        let is_unused = |word: &str| {
            let next = taken.get(taken.partition_point(|name| *name < word));
            !next.is_some_and(|name| name.starts_with(word))
        };
        words.find(|word| is_unused(word))
    }

    /// A name whose first word, while such words last, is enough to pick the mine out.
    fn name_for_mine(self, mine: Subject) -> Name {
        let country = &self.rules.country;
        let kind = &country.mine_kinds[luck::kind_of_name(mine).pick(country.mine_kinds.len())];
        let start = luck::first_name(mine).pick(country.mine_names.len());
        let (passed, onward) = country.mine_names.split_at(start);
        // A campaign from before there were stories keeps the names that its orders use.
        let further = self.rules.stories.as_ref().map_or(&[][..], |stories| &stories.names);
        let words = onward.iter().chain(passed).chain(further);
        let all_are_used =
            !further.is_empty() && self.mines.len() >= country.mine_names.len() + further.len();
        let unused = if all_are_used { None } else { self.first_unused(words) };
        let fresh = unused.map(|word| Name::made([word.as_ref(), kind.as_ref()].join(" ")));
        let turn = |words: &'_ [Name], by: usize| words[(start + by) % words.len()].to_string();
        let paired = (self.mines.len()..).take(further.len().min(PAIRS_TRIED)).map(|by| {
            let first = turn(&country.mine_names, by / further.len());
            Name::made([first, turn(further, by), kind.to_string()].join(" "))
        });
        let numbers = self.mines.len() + 1..;
        let numbered =
            numbers.map(|number| Name::made(format_args!("{} {kind} {number}", onward[0])));
        let mut names = fresh.into_iter().chain(paired).chain(numbered);
        names.find(|name| self.check_mine_name(name, None).is_ok()).unwrap_or_default()
    }
}

impl Sim<'_> {
    /// Returns whether the surveyor carries on, by the standing orders.
    pub fn finish_survey(&mut self, who: &Surveyor, hex: HexId, layer: u32) -> bool {
        let known = self.domain[hex].survey(layer);
        if known.is_finished() || self.domain.mines.len() >= limits::MINES {
            return false;
        }
        let is_full_survey = known.veins.is_none();
        let luck = self.view().layer_luck(hex, layer);
        let throw = self.own(luck).throw(Purpose::Survey).nth(known.throws);
        let roll = self.dice.roll(throw, self.rules.survey.die);
        let throws = known.throws.saturating_add(1);
        self.domain[hex].record(Survey { throws, ..known });

        let goes_on = if roll < who.survey_target.into() {
            let retrying = self.domain.policy.retry_surveys;
            self.log(Event::FoundNothing { who: who.name.clone(), hex, layer, retrying });
            retrying
        } else {
            if is_full_survey {
                self.count_veins(who.name.clone(), hex, layer);
            }
            self.find_approach(who, hex, layer);
            self.domain.policy.next_approach && !self.domain[hex].survey(layer).is_finished()
        };
        if is_full_survey {
            for meeting in 0..self.rules.survey.pace(layer).encounters {
                let depth = (layer > 0).then(|| self.view().survey_depth(hex, layer));
                let luck = luck::survey_meeting(luck, throws, meeting);
                self.meet_on_survey(Place::Hex(hex), depth, luck);
            }
        }
        goes_on
    }

    pub fn count_veins(&mut self, who: Name, hex: HexId, layer: u32) {
        let known = self.domain[hex].survey(layer);
        let veins = self.layer(hex, layer).veins();
        self.domain[hex].record(Survey { veins: Some(veins), ..known });
        self.log(Event::Counted { who, hex, layer, veins });
        self.pass_known_veins(hex, layer);
    }

    /// A vein that came from another owner is not found again.
    pub fn pass_known_veins(&mut self, hex: HexId, layer: u32) {
        if !self.realm.keeps_claims() {
            return;
        }
        let mut known = self.domain[hex].survey(layer);
        let view = self.view();
        while view.mine_on(view.vein_luck(hex, layer, known.found)).is_some() {
            known.found += 1;
        }
        self.domain[hex].record(known);
    }

    pub fn find_approach(&mut self, who: &Surveyor, hex: HexId, layer: u32) {
        let known = self.domain[hex].survey(layer);
        let Some(vein) = self.chart(hex, layer, known.found) else {
            return self.domain[hex].record(Survey { veins: Some(known.found), ..known });
        };
        self.domain[hex].record(Survey { found: known.found + 1, ..known });
        let is_known = self.realm.keeps_claims() && self.behind().veins.contains(&vein);
        if is_known || self.world[vein].displaced {
            return self.find_approach(who, hex, layer);
        }
        let plants = &self.layer(hex, layer).plants;
        let plant = plants.iter().find(|plant| plant.place == known.found).cloned();

        let throw = self.world[vein].luck.throw(Purpose::Approach);
        let length = Feet(self.dice.count(throw, self.rules.survey.pace(layer).approach));
        // A vein found underground lies at the depth it was surveyed from.
        let level_approach = (layer > 0).then_some(length);
        let mut depth = if layer > 0 { self.view().survey_depth(hex, layer) } else { length };
        if let Some(planted) = plant.as_ref().and_then(|plant| plant.depth) {
            // The players would see that the dice did not give it.
            self.dice.forget(1);
            depth = planted;
        }
        let name = plant.as_ref().map(|plant| plant.name.clone());
        let mine = self.add_mine(name, hex, vein, depth);
        self.domain[mine].level_approach = level_approach;

        let believed = plant.and_then(|plant| plant.believed);
        let Verdict { report, correctly } = self.identify(who, mine, believed);
        self.log(Event::Found { who: who.name.clone(), mine, report });
        self.log_secret(Event::Identified { mine, correctly });
        self.learn_of_claim(mine);
        self.pass_known_veins(hex, layer);
    }

    /// The vein at a place in a layer's list. Whoever finds it first gives it an identity.
    fn chart(&mut self, hex: HexId, layer: u32, place: u32) -> Option<VeinId> {
        let luck = self.view().vein_luck(hex, layer, place);
        let layer = self.layer(hex, layer);
        if place < layer.found {
            return self.world.veins.iter().position(|vein| vein.luck == luck).map(VeinId);
        } else if layer.unfound.is_empty() {
            return None;
        }
        layer.found = place + 1;
        let deposit = layer.unfound.remove(0);
        Some(self.add_vein(luck, deposit))
    }

    pub fn give_opinion(&mut self, who: &Surveyor, mine: MineId) {
        if self.domain[mine].ore.is_some() {
            return;
        }
        let Verdict { report, correctly } = self.identify(who, mine, None);
        self.log(Event::Opinion { who: who.name.clone(), mine, report });
        self.log_secret(Event::Identified { mine, correctly });
    }

    fn identify(&mut self, who: &Surveyor, id: MineId, planted: Option<Key>) -> Verdict {
        let Vein { ore, .. } = self.vein_of(id).vein;
        let mine = &self.domain[id];
        let luck = self.own(luck::report(mine.luck, mine.own_reports().count()));
        let roll = self.dice.roll(luck.throw(Purpose::Identify), self.rules.survey.die);
        let is_sure = roll >= who.identify_target.into() || self.view().cannot_mistake(mine.hex);
        let correctly = planted.is_none() && is_sure;
        let mithril = self.realm.settings.mithril;
        let report = match planted {
            Some(metal) => metal,
            None if correctly => ore.metal(),
            None => roll_metal(self.rules, mithril, self.dice, luck, mine.depth).metal,
        };
        let by = Reporter::Surveyor(who.name.clone());
        self.domain[id].reports.push(Report { by, metal: report });
        Verdict { report, correctly }
    }

    pub fn add_vein(&mut self, luck: Subject, deposit: Deposit) -> VeinId {
        self.world.veins.push(Charted::new(luck, deposit));
        VeinId(self.world.veins.len() - 1)
    }

    /// It is named for its vein, unless it is given a name that is free.
    pub fn add_mine(
        &mut self,
        name: Option<Name>,
        hex: HexId,
        vein: VeinId,
        depth: Feet,
    ) -> MineId {
        let id = MineId(self.domain.mines.len());
        let luck = self.world[vein].luck;
        let name = name.filter(|name| self.view().check_mine_name(name, None).is_ok());
        // Finding a free name is slow, and nobody reads those of a trial.
        let name = name.or_else(|| self.keeps_records().then(|| self.view().name_for_mine(luck)));
        let name = name.unwrap_or_default();
        self.behind().veins.push(vein);
        self.domain.mines.push(Mine::new(self.rules, id, name, hex, luck, depth));
        self.domain[id].crew.kind = self.view().usual_crew();
        id
    }
}
