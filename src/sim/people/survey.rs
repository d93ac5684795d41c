//! Surveys: counting a layer's veins, finding the approach to each, and naming its metal.

use crate::dice::{Purpose, Subject};
use crate::sim::ground::roll_metal;
use crate::sim::{
    Deposit, Event, HexId, Job, Lode, Mine, MineId, Place, Refusal, Report, Reporter, Sim, Survey,
    Surveyor, Vein, View, luck,
};
use crate::units::{Feet, Key, Name, limits};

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
        let survey = &self.rules.survey;
        let layer = depth.map_or_else(|| self.next_layer(hex), |depth| survey.layer_at(depth));
        if layer > self.deepest_layer(hex) {
            let top = survey.top_of(layer);
            return Err(Refusal::OutOfReach {
                hex: ground.label.clone(),
                top,
                deepest: ground.deepest,
            });
        }
        if ground.survey(layer).is_finished() {
            let next = survey.top_of(layer + 1);
            return Err(Refusal::FullySurveyed { hex: ground.label.clone(), next });
        }
        self.check_heat(hex, self.survey_depth(hex, layer))?;
        Refusal::past("mines", self.mines.len() + 1, limits::MINES)?;
        Ok(Job::Survey { hex, layer })
    }

    pub(in crate::sim) fn check_mine_name(
        self,
        name: &Name,
        of: Option<MineId>,
    ) -> Result<(), Refusal> {
        let taken = self.mines.iter().any(|mine| Some(mine.id) != of && mine.name.is(name));
        if taken { Err(Refusal::NameTaken(name.clone())) } else { Ok(()) }
    }

    /// A name whose first word, while such words last, is enough to pick the mine out.
    fn name_for_mine(self, mine: Subject) -> Name {
        let country = &self.rules.country;
        let kind = &country.mine_kinds[luck::kind_of_name(mine).pick(country.mine_kinds.len())];
        let start = luck::first_name(mine).pick(country.mine_names.len());
        let (passed, onward) = country.mine_names.split_at(start);
        let is_unused = |word: &str| !self.mines.iter().any(|mine| mine.name.starts_with(word));
        let unused = onward.iter().chain(passed).find(|word| is_unused(word));
        let fresh = unused.map(|word| Name::made([word.as_ref(), kind.as_ref()].join(" ")));
        let numbers = self.mines.len() + 1..;
        let numbered =
            numbers.map(|number| Name::made(format_args!("{} {kind} {number}", onward[0])));
        let mut names = fresh.into_iter().chain(numbered);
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
        let roll =
            self.dice.roll(luck.throw(Purpose::Survey).nth(known.throws), self.rules.survey.die);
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
        let veins = known.found.saturating_add(self.unfound(hex, layer).len() as u32);
        self.domain[hex].record(Survey { veins: Some(veins), ..known });
        self.log(Event::Counted { who, hex, layer, veins });
    }

    fn find_approach(&mut self, who: &Surveyor, hex: HexId, layer: u32) {
        let known = self.domain[hex].survey(layer);
        let unfound = self.unfound(hex, layer);
        if unfound.is_empty() {
            return self.domain[hex].record(Survey { veins: Some(known.found), ..known });
        }
        let deposit = unfound.remove(0);
        self.domain[hex].record(Survey { found: known.found + 1, ..known });

        let luck = self.view().vein_luck(hex, layer, known.found);
        let approach = self.rules.survey.pace(layer).approach;
        let length = Feet(self.dice.count(luck.throw(Purpose::Approach), approach));
        // A vein found underground lies at the depth it was surveyed from.
        let level_approach = (layer > 0).then_some(length);
        let depth = if layer > 0 { self.view().survey_depth(hex, layer) } else { length };
        let mine = self.add_mine(None, hex, luck, depth, deposit);
        self.domain[mine].level_approach = level_approach;

        let Verdict { report, correctly } = self.identify(who, mine, deposit.vein);
        self.log(Event::Found { who: who.name.clone(), mine, report });
        self.log_secret(Event::Identified { mine, correctly });
    }

    pub fn give_opinion(&mut self, who: &Surveyor, mine: MineId) {
        let Some(vein) = self.world.lodes[mine.0].buried else { return };
        let Verdict { report, correctly } = self.identify(who, mine, vein);
        self.log(Event::Opinion { who: who.name.clone(), mine, report });
        self.log_secret(Event::Identified { mine, correctly });
    }

    fn identify(&mut self, who: &Surveyor, id: MineId, vein: Vein) -> Verdict {
        let mine = &self.domain[id];
        let luck = luck::report(mine.luck, mine.reports.len());
        let roll = self.dice.roll(luck.throw(Purpose::Identify), self.rules.survey.die);
        let correctly = roll >= who.identify_target.into();
        let report = if correctly {
            vein.ore.metal()
        } else {
            roll_metal(self.rules, self.domain.settings.mithril, self.dice, luck, mine.depth).metal
        };
        let by = Reporter::Surveyor(who.name.clone());
        self.domain[id].reports.push(Report { by, metal: report });
        Verdict { report, correctly }
    }

    pub fn add_mine(
        &mut self,
        name: Option<Name>,
        hex: HexId,
        luck: Subject,
        depth: Feet,
        deposit: Deposit,
    ) -> MineId {
        let id = MineId(self.domain.mines.len());
        let name = name.unwrap_or_else(|| self.view().name_for_mine(luck));
        self.world.lodes.push(Lode { life: deposit.life, buried: Some(deposit.vein) });
        self.domain.mines.push(Mine::new(self.rules, id, name, hex, luck, depth));
        id
    }
}
