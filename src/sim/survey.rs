//! Surveyors: finding veins, naming their metal, and being hired.

use super::vein::roll_metal;
use super::{
    Crew, Deposit, Event, Heat, HexId, Job, Lode, Mine, MineId, Place, Plan, Quote, Refusal,
    Report, Reporter, Sim, Surveyor, SurveyorId, Task, Vein, View, Who, tick::Payroll,
};
use crate::dice::{Purpose, Subject};
use crate::units::{Feet, Key, MinerWeeks, Name, Stone, limits};

impl View<'_> {
    pub fn deepest_layer(self, hex: HexId) -> u32 {
        self.rules.survey.layer_at(self.domain[hex].deepest)
    }

    /// The depth from which a layer is surveyed, and at which its veins then lie.
    pub fn survey_depth(self, hex: HexId, layer: u32) -> Feet {
        let survey = &self.rules.survey;
        self.domain[hex].deepest.clamp(survey.top_of(layer), survey.bottom_of(layer))
    }

    /// The depth below which nobody in this hex can work.
    pub fn floor(self, hex: HexId) -> Feet {
        match self.domain[hex].heat {
            Heat::DealtWith => limits::DEPTH,
            Heat::Unmet | Heat::Met => self.rules.heat.limit,
        }
    }

    pub fn survey_job(self, hex: HexId, depth: Option<Feet>) -> Result<Job, Refusal> {
        let (place, survey) = (&self.domain[hex], &self.rules.survey);
        let reached = self.deepest_layer(hex);
        let unfinished = (0..=reached).filter(|layer| !place.survey(*layer).is_finished());
        let next = unfinished.min_by_key(|&layer| self.is_doing(Job::Survey { hex, layer }));
        let layer = depth.map(|depth| survey.layer_at(depth)).or(next).unwrap_or(reached);
        let label = place.label.clone();
        if layer > reached {
            Err(Refusal::OutOfReach {
                hex: label,
                top: survey.top_of(layer),
                deepest: place.deepest,
            })
        } else if place.survey(layer).is_finished() {
            Err(Refusal::FullySurveyed { hex: label, next: survey.top_of(layer + 1) })
        } else if self.survey_depth(hex, layer) > self.floor(hex) {
            Err(Refusal::TooHot { hex: label, limit: self.floor(hex) })
        } else {
            Refusal::past("mines", self.mines.len() + 1, limits::MINES)?;
            Ok(Job::Survey { hex, layer })
        }
    }

    pub(super) fn check_job(self, job: Job, by: &Who) -> Result<Quote, Refusal> {
        match job {
            Job::Survey { .. } => {}
            Job::Opinion(mine) => {
                let mine = &self.domain[mine];
                if mine.ore.is_some() {
                    return Err(Refusal::Struck(mine.name.clone()));
                } else if mine.reports.len() > 1 {
                    return Err(Refusal::OpinionGiven(mine.name.clone()));
                }
            }
            Job::Explore(tunnel) => self.check_explore(tunnel)?,
        }
        if self.is_doing(job) {
            return Err(Refusal::UnderWay);
        }
        self.surveyor_for(job, by)?;
        Ok(Quote { weeks: Some(self.weeks_for(job).into()), ..Quote::FREE })
    }

    fn surveyor_for(self, job: Job, by: &Who) -> Result<usize, Refusal> {
        let reporter = match job {
            Job::Opinion(mine) => match self.domain[mine].reports.first() {
                Some(Report { by: Reporter::Surveyor(name), .. }) => Some(name),
                _ => None,
            },
            _ => None,
        };
        let fit = |who: &Surveyor| who.task.is_none() && Some(&who.name) != reporter;
        let chosen = match by {
            Some(id) => Some(self.place_of(id)?),
            None => self.surveyors.iter().position(fit),
        };
        match (chosen.map(|place| (place, &self.surveyors[place])), reporter) {
            (Some((place, who)), _) if fit(who) => Ok(place),
            (Some((_, who)), _) if who.task.is_some() => Err(Refusal::Busy(who.name.clone())),
            (_, Some(reporter)) => Err(Refusal::SameSurveyor(reporter.clone())),
            (_, None) => Err(Refusal::NobodyFree),
        }
    }

    pub fn weeks_for(self, job: Job) -> u32 {
        let survey = &self.rules.survey;
        match job {
            Job::Survey { hex, layer } => match self.domain[hex].survey(layer).veins {
                None => survey.pace(layer).survey_weeks,
                Some(_) => survey.pace(layer).approach_weeks,
            },
            Job::Opinion(_) => survey.opinion_weeks,
            Job::Explore(_) => 1,
        }
    }

    pub(super) fn place_of(self, id: &SurveyorId) -> Result<usize, Refusal> {
        let place = self.surveyors.iter().position(|who| who.name == id.0);
        place.ok_or_else(|| Refusal::NoSurveyor(id.0.clone()))
    }

    pub(super) fn check_dismiss(self, id: &SurveyorId) -> Result<Quote, Refusal> {
        match self.place_of(id)? {
            0 => Err(Refusal::Owner),
            _ => Ok(Quote::FREE),
        }
    }

    pub(super) fn check_recall(self, id: &SurveyorId) -> Result<Quote, Refusal> {
        let who = &self.surveyors[self.place_of(id)?];
        who.task.map(|_| Quote::FREE).ok_or_else(|| Refusal::Idle(who.name.clone()))
    }

    pub(super) fn check_hire(self, name: Option<&Name>) -> Result<Quote, Refusal> {
        Refusal::past("surveyors", self.surveyors.len() + 1, limits::STAFF as usize)?;
        match name.filter(|name| self.surveyors.iter().any(|who| who.name.is(name))) {
            Some(name) => Err(Refusal::NameTaken(name.clone())),
            None => Ok(Quote::weekly(self.rules.survey.wage)),
        }
    }

    pub(super) fn check_mine_name(self, name: &Name, of: Option<MineId>) -> Result<(), Refusal> {
        let taken = self.mines.iter().any(|mine| Some(mine.id) != of && mine.name.is(name));
        if taken { Err(Refusal::NameTaken(name.clone())) } else { Ok(()) }
    }

    /// A name whose first word, while such words last, is enough to pick the mine out.
    fn name_for_mine(self, luck: Subject) -> Name {
        let country = &self.rules.country;
        let pick =
            |names: &[Name], part: u32| (luck.and(part).number() % names.len() as u64) as usize;
        let kind = &country.mine_kinds[pick(&country.mine_kinds, 1)];
        let names = country.mine_names.iter().cycle().skip(pick(&country.mine_names, 2));
        let mut names = names.take(country.mine_names.len()).peekable();
        let fallback = names.peek().map(|first| first.to_string()).unwrap_or_default();
        let unused =
            |first: &&Name| !self.mines.iter().any(|mine| mine.name.starts_with(&***first));
        let fresh = names.find(unused).map(|first| Name::made(format_args!("{first} {kind}")));
        let numbered =
            (self.mines.len() + 1..).map(|n| Name::made(format_args!("{fallback} {kind} {n}")));
        let free =
            fresh.into_iter().chain(numbered).find(|name| self.check_mine_name(name, None).is_ok());
        free.unwrap_or_default()
    }
}

impl Sim<'_> {
    pub(super) fn execute_job(&mut self, job: Job, by: &Who) -> Result<(), Refusal> {
        let (surveyor, weeks) = (self.view().surveyor_for(job, by)?, self.view().weeks_for(job));
        self.domain.surveyors[surveyor].task = Some(Task { job, weeks_left: weeks });
        if let Job::Explore(tunnel) = job {
            self.withdraw_tunnel(tunnel);
        }
        self.log(Event::Sent { who: self.domain.surveyors[surveyor].name.clone(), job, weeks });
        Ok(())
    }

    pub(super) fn execute_recall(&mut self, id: &SurveyorId) -> Result<(), Refusal> {
        let surveyor = self.view().place_of(id)?;
        self.domain.surveyors[surveyor].task = None;
        self.log(Event::Recalled { who: id.0.clone() });
        Ok(())
    }

    pub(super) fn execute_hire(&mut self, name: Option<Name>) {
        let numbered = (2..).map(|number| Name::made(format_args!("Surveyor {number}")));
        let mut names =
            name.into_iter().chain(self.rules.country.surveyors.clone()).chain(numbered);
        let free = names.find(|name| !self.domain.surveyors.iter().any(|who| who.name.is(name)));
        let who = free.unwrap_or_default();
        self.domain.surveyors.push(Surveyor::new(who.clone(), self.rules));
        self.log(Event::Hired { who });
    }

    pub(super) fn execute_dismiss(&mut self, id: &SurveyorId) -> Result<(), Refusal> {
        let surveyor = self.view().place_of(id)?;
        let who = self.domain.surveyors.remove(surveyor).name;
        self.log(Event::Dismissed { who });
        Ok(())
    }

    /// The week's work of every surveyor.
    pub(super) fn survey(&mut self, payroll: &mut Payroll) {
        for surveyor in 0..self.domain.surveyors.len() {
            let paid = surveyor == 0 || self.pay_staff(payroll, self.rules.survey.wage);
            let Some(task) = self.domain.surveyors[surveyor].task.filter(|_| paid) else {
                continue;
            };
            if matches!(task.job, Job::Survey { hex, .. } if self.domain[hex].halt.is_some()) {
                continue;
            }
            let weeks_left = task.weeks_left.saturating_sub(1);
            let next = match weeks_left {
                0 => self.finish_job(surveyor, task.job),
                _ => Some(Task { weeks_left, ..task }),
            };
            self.domain.surveyors[surveyor].task = next;
        }
    }

    /// Returns the task that follows on, if one does.
    fn finish_job(&mut self, surveyor: usize, job: Job) -> Option<Task> {
        let who = self.domain.surveyors[surveyor].clone();
        self.dice.at_site(&who.name);
        let goes_on = match job {
            Job::Survey { hex, layer } => self.finish_survey(&who, hex, layer),
            Job::Explore(tunnel) if self.view().check_explore(tunnel).is_err() => {
                self.log(Event::Recalled { who: who.name });
                false
            }
            Job::Explore(tunnel) => self.explore(tunnel),
            Job::Opinion(mine) => {
                if let Some(vein) = self.world.lodes[mine.0].buried {
                    let (report, correctly) = self.identify(&who, mine, vein);
                    self.log(Event::Opinion { who: who.name, mine, report });
                    self.log_secret(Event::Identified { mine, correctly });
                }
                false
            }
        };
        goes_on.then(|| Task { job, weeks_left: self.view().weeks_for(job) })
    }

    fn finish_survey(&mut self, who: &Surveyor, hex: HexId, layer: u32) -> bool {
        let mut known = self.domain[hex].survey(layer);
        if known.is_finished() || self.domain.mines.len() >= limits::MINES {
            return false;
        }
        let (full, name) = (known.veins.is_none(), who.name.clone());
        let luck = self.domain[hex].luck().and(layer);
        let throw = luck.throw(Purpose::Survey).nth(known.throws);
        known.throws = known.throws.saturating_add(1);
        self.domain[hex].record(known);

        let goes_on = if self.dice.roll(throw, self.rules.survey.die) < who.survey_target.into() {
            let retrying = self.domain.policy.retry_surveys;
            self.log(Event::FoundNothing { who: name, hex, layer, retrying });
            retrying
        } else {
            if full {
                let veins = known.found.saturating_add(self.unfound(hex, layer).len() as u32);
                self.domain[hex].record(super::Survey { veins: Some(veins), ..known });
                self.log(Event::Counted { who: name, hex, layer, veins });
            }
            self.find_approach(who, hex, layer);
            self.domain.policy.next_approach && !self.domain[hex].survey(layer).is_finished()
        };
        if full {
            for meeting in 0..self.rules.survey.pace(layer).encounters {
                let depth = (layer > 0).then(|| self.view().survey_depth(hex, layer));
                self.meet_on_survey(Place::Hex(hex), depth, luck.and(known.throws).and(meeting));
            }
        }
        goes_on
    }

    fn find_approach(&mut self, who: &Surveyor, hex: HexId, layer: u32) {
        let unfound = self.unfound(hex, layer);
        let next = (!unfound.is_empty()).then(|| unfound.remove(0));
        let known = self.domain[hex].survey(layer);
        let Some(Deposit { vein, life }) = next else {
            return self.domain[hex].record(super::Survey { veins: Some(known.found), ..known });
        };
        self.domain[hex].record(super::Survey { found: known.found + 1, ..known });

        let luck = self.view().vein_luck(hex, layer, known.found);
        let throw = luck.throw(Purpose::Approach);
        let length = Feet(self.dice.count(throw, self.rules.survey.pace(layer).approach));
        let (depth, level) = match layer {
            0 => (length, None),
            _ => (self.view().survey_depth(hex, layer), Some(length)),
        };
        let mine = self.add_mine(None, hex, luck, depth, Deposit { vein, life });
        self.domain[mine].level_approach = level;
        let (report, correctly) = self.identify(who, mine, vein);
        self.log(Event::Found { who: who.name.clone(), mine, report });
        self.log_secret(Event::Identified { mine, correctly });
    }

    /// Returns the report, and whether the throw succeeded. A false report may still be right.
    fn identify(&mut self, who: &Surveyor, id: MineId, vein: Vein) -> (Key, bool) {
        let mine = &self.domain[id];
        let luck = mine.luck.named("report").and(mine.reports.len() as u64);
        let roll = self.dice.roll(luck.throw(Purpose::Identify), self.rules.survey.die);
        let correctly = roll >= who.identify_target.into();
        let report = if correctly {
            vein.ore.metal()
        } else {
            roll_metal(self.rules, self.domain.settings.mithril, self.dice, luck, mine.depth).0
        };
        self.domain[id]
            .reports
            .push(Report { by: Reporter::Surveyor(who.name.clone()), metal: report });
        (report, correctly)
    }

    /// A mine with no teams, whose approach is not begun.
    pub(super) fn add_mine(
        &mut self,
        name: Option<Name>,
        hex: HexId,
        luck: Subject,
        depth: Feet,
        Deposit { vein, life }: Deposit,
    ) -> MineId {
        let id = MineId(self.domain.mines.len());
        self.world.lodes.push(Lode { life, buried: Some(vein) });
        self.domain.mines.push(Mine {
            id,
            name: name.unwrap_or_else(|| self.view().name_for_mine(luck)),
            hex,
            luck,
            depth,
            level_approach: None,
            dug: Feet::ZERO,
            reports: Vec::new(),
            ore: None,
            crew: Crew::of(0, self.rules.crews.usual().name),
            plan: Plan::Best,
            stock: Stone::ZERO,
            gems: Vec::new(),
            worked: MinerWeeks::ZERO,
            least_life: MinerWeeks::ZERO,
            spent: false,
            first_ascent_rolled: false,
            halt: None,
            shoring: Default::default(),
            last_week: Default::default(),
            all_time: Default::default(),
            faces: Vec::new(),
        });
        id
    }
}
