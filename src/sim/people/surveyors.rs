//! Surveyors: hiring them, sending them on jobs, and their week.

use std::collections::BTreeSet;

use super::Payroll;
use crate::sim::{
    Account, Candidate, Event, Job, MineId, Quote, Refusal, Report, Reporter, Sim, Surveyor,
    SurveyorId, Task, View, Who,
};
use crate::units::{Name, limits};

/// The owner surveys for no wage, and cannot be dismissed.
const OWNER: usize = 0;

impl View<'_> {
    pub(in crate::sim) fn place_of(self, id: &SurveyorId) -> Result<usize, Refusal> {
        let place = self.surveyors.iter().position(|who| who.name == id.0);
        place.ok_or_else(|| Refusal::NoSurveyor(id.0.clone()))
    }

    pub(in crate::sim) fn check_job(self, job: Job, by: &Who) -> Result<Quote, Refusal> {
        match job {
            Job::Survey { .. } => {}
            Job::Opinion(mine) => self.check_opinion(mine)?,
            Job::Explore(tunnel) => self.check_explore(tunnel)?,
        }
        self.check_ground_for(job)?;
        if self.is_doing(job) {
            return Err(Refusal::UnderWay);
        }
        let delay = self.surveyors[self.surveyor_for(job, by)?].delay;
        let weeks = self.weeks_for(job).saturating_add(delay);
        Ok(Quote { weeks: Some(weeks.into()), ..Quote::FREE })
    }

    fn check_opinion(self, id: MineId) -> Result<(), Refusal> {
        let mine = &self.domain[id];
        if mine.ore.is_some() {
            Err(Refusal::Struck(mine.name.clone()))
        } else if mine.own_reports().count() > 1 {
            Err(Refusal::OpinionGiven(mine.name.clone()))
        } else {
            Ok(())
        }
    }

    /// The place of the one who would go. Nobody gives a second opinion on their own report.
    fn surveyor_for(self, job: Job, by: &Who) -> Result<usize, Refusal> {
        let barred = match job {
            Job::Opinion(mine) => match self.domain[mine].own_reports().next() {
                Some(Report { by: Reporter::Surveyor(name), .. }) => Some(name),
                _ => None,
            },
            Job::Survey { .. } | Job::Explore(_) => None,
        };
        let is_fit = |who: &Surveyor| who.task.is_none() && Some(&who.name) != barred;
        let nobody = || barred.map_or(Refusal::NobodyFree, |it| Refusal::SameSurveyor(it.clone()));
        let Some(id) = by else {
            let free = self.surveyors.iter().position(is_fit);
            return free.or_else(|| self.called_off_for(job)).ok_or_else(nobody);
        };
        let place = self.place_of(id)?;
        match &self.surveyors[place] {
            who if is_fit(who) => Ok(place),
            who if who.task.is_some() => Err(Refusal::Busy(who.name.clone())),
            _ => Err(nobody()),
        }
    }

    /// A rumour cannot wait, so its first opinion takes whoever has longest to go on a survey.
    pub fn called_off_for(self, job: Job) -> Option<usize> {
        let Job::Opinion(mine) = job else { return None };
        let mine = &self.domain[mine];
        let is_urgent =
            self.has_leases() && self.is_prize(mine) && mine.own_reports().next().is_none();
        let tasks =
            self.surveyors.iter().enumerate().filter_map(|(place, who)| Some((place, who.task?)));
        let surveys = tasks.filter(|(_, task)| is_urgent && matches!(task.job, Job::Survey { .. }));
        surveys.max_by_key(|(_, task)| task.weeks_left).map(|(place, _)| place)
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

    pub(in crate::sim) fn check_recall(self, id: &SurveyorId) -> Result<Quote, Refusal> {
        match self.surveyors[self.place_of(id)?].task {
            Some(_) => Ok(Quote::FREE),
            None => Err(Refusal::Idle(id.0.clone())),
        }
    }

    pub(in crate::sim) fn check_dismiss(self, id: &SurveyorId) -> Result<Quote, Refusal> {
        match self.place_of(id)? {
            OWNER => Err(Refusal::Owner),
            _ => Ok(Quote::FREE),
        }
    }

    pub(in crate::sim) fn check_hire(self, name: Option<&Name>) -> Result<Quote, Refusal> {
        Refusal::past("surveyors", self.surveyors.len() + 1, limits::STAFF as usize)?;
        if let Some(name) = name
            && self.surveyors.iter().any(|who| who.name.is(name))
        {
            return Err(Refusal::NameTaken(name.clone()));
        }
        if self.is_labour_scarce() {
            self.candidate(name)?;
        }
        Ok(Quote { cost: self.surveyor_fee(), ..Quote::weekly(self.rules.survey.wage) })
    }

    /// The first of the country's names that is free, then one with a surname, or else a number.
    pub(in crate::sim) fn name_for_surveyor(self) -> Name {
        let taken: BTreeSet<String> =
            self.surveyors.iter().map(|who| Name::fold(&who.name)).collect();
        let is_free = |name: &str| !taken.contains(&Name::fold(name));
        if let Some(name) = self.rules.country.surveyors.iter().find(|name| is_free(name)) {
            return name.clone();
        }
        // A campaign from before there were stories keeps the names that its orders use.
        let surnames = self.rules.labour.surnames.iter().filter(|_| self.rules.stories.is_some());
        let firsts = &self.rules.country.surveyors;
        let full =
            surnames.flat_map(|last| firsts.iter().map(move |first| format!("{first} {last}")));
        let numbered = (2..).map(|number| format!("Surveyor {number}"));
        Name::made(full.chain(numbered).find(|name| is_free(name)).unwrap_or_default())
    }
}

impl Sim<'_> {
    pub fn execute_job(&mut self, job: Job, by: &Who) -> Result<(), Refusal> {
        let place = self.view().surveyor_for(job, by)?;
        let weeks = self.view().weeks_for(job).saturating_add(self.domain.surveyors[place].delay);
        self.domain.surveyors[place].task = Some(Task { job, weeks_left: weeks });
        if let Job::Explore(tunnel) = job {
            self.withdraw_tunnel(tunnel);
        }
        let who = self.domain.surveyors[place].name.clone();
        self.log(Event::Sent { who, job, weeks });
        Ok(())
    }

    pub fn execute_recall(&mut self, id: &SurveyorId) -> Result<(), Refusal> {
        let place = self.view().place_of(id)?;
        self.domain.surveyors[place].task = None;
        self.log(Event::Recalled { who: id.0.clone() });
        Ok(())
    }

    pub fn execute_hire(&mut self, name: Option<Name>) -> Result<(), Refusal> {
        let hired = if self.view().is_labour_scarce() {
            self.sign_candidate(name.as_ref())?
        } else {
            Surveyor::new(name.unwrap_or_else(|| self.view().name_for_surveyor()), self.rules)
        };
        self.log(Event::Hired { who: hired.name.clone() });
        self.domain.surveyors.push(hired);
        Ok(())
    }

    fn sign_candidate(&mut self, name: Option<&Name>) -> Result<Surveyor, Refusal> {
        let Candidate { name, survey_target, identify_target } =
            self.view().candidate(name)?.clone();
        self.realm.fair.surveyors.retain(|who| who.name != name);
        self.book(Account::Signing, -self.view().surveyor_fee());
        Ok(Surveyor { survey_target, identify_target, ..Surveyor::new(name, self.rules) })
    }

    pub fn execute_dismiss(&mut self, id: &SurveyorId) -> Result<(), Refusal> {
        let place = self.view().place_of(id)?;
        let who = self.domain.surveyors.remove(place).name;
        self.log(Event::Dismissed { who });
        Ok(())
    }

    /// The week's work of every surveyor.
    pub fn survey(&mut self, payroll: &mut Payroll) {
        for place in 0..self.domain.surveyors.len() {
            if place == OWNER || self.pay_staff(payroll, self.rules.survey.wage) {
                self.work_on_task(place);
            }
            let delay = &mut self.domain.surveyors[place].delay;
            *delay = delay.saturating_sub(1);
        }
    }

    fn work_on_task(&mut self, place: usize) {
        let Some(Task { job, weeks_left }) = self.domain.surveyors[place].task else { return };
        if matches!(job, Job::Survey { hex, .. } if self.domain[hex].halt.is_some()) {
            return;
        }
        self.domain.surveyors[place].task = match weeks_left.saturating_sub(1) {
            0 => self.finish_job(place, job),
            weeks_left => Some(Task { job, weeks_left }),
        };
    }

    /// Returns the task that follows on, if one does.
    fn finish_job(&mut self, place: usize, job: Job) -> Option<Task> {
        let who = self.domain.surveyors[place].clone();
        self.dice.at_site(&who.name);
        let goes_on = match job {
            Job::Survey { hex, layer } => self.finish_survey(&who, hex, layer),
            Job::Explore(tunnel) if self.view().check_explore(tunnel).is_err() => {
                self.log(Event::Recalled { who: who.name });
                false
            }
            Job::Explore(tunnel) => self.explore(tunnel),
            Job::Opinion(mine) => {
                self.give_opinion(&who, mine);
                false
            }
        };
        goes_on.then(|| Task { job, weeks_left: self.view().weeks_for(job) })
    }
}
