//! Who comes seeking work under `labour=scarce`: teams each month, and surveyors each season.

use crate::dice::Purpose;
use crate::sim::{Affair, Candidate, Refusal, Sim, View, luck};
use crate::units::{Money, Name, Week};

impl<'a> View<'a> {
    /// What the towns offer in a month, to all owners together.
    pub fn teams_a_month(self) -> u32 {
        let classes = self.open_marts().map(|mart| self.mart_class(mart));
        classes.map(|class| self.rules.labour.offered[class as usize - 1]).sum()
    }

    pub fn surveyor_fee(self) -> Money {
        if !self.is_labour_scarce() {
            return Money::ZERO;
        }
        self.rules.labour.surveyor_fee.times(self.surveyors.len() as u64)
    }

    /// When the next candidates come.
    pub fn next_season(self) -> Week {
        Week((self.realm.week.0 + 1).next_multiple_of(self.rules.labour.season_weeks))
    }

    /// The one named, or else the best whose name none of this owner's people has.
    pub fn candidate(self, name: Option<&Name>) -> Result<&'a Candidate, Refusal> {
        let all = &self.realm.fair.surveyors;
        let is_meant = |who: &&Candidate| match name {
            Some(name) => who.name.is(name),
            None => !self.surveyors.iter().any(|hired| hired.name.is(&who.name)),
        };
        all.iter().find(is_meant).ok_or_else(|| match name {
            Some(name) if !all.is_empty() => Refusal::NotACandidate {
                name: name.clone(),
                candidates: all.iter().map(|who| who.name.clone()).collect(),
            },
            Some(_) | None => Refusal::NoCandidates { next: self.next_season() },
        })
    }
}

impl Sim<'_> {
    /// Those that nobody signed have moved on.
    pub fn offer_teams(&mut self) {
        self.realm.fair.teams = self.view().teams_a_month();
    }

    pub fn offer_surveyors(&mut self) {
        self.dice.at_site("the hiring fair");
        let mut candidates: Vec<Candidate> = Vec::new();
        for number in 0..self.rules.labour.candidates {
            let candidate = self.roll_candidate(number);
            if !candidates.iter().any(|other| other.name.is(&candidate.name)) {
                candidates.push(candidate);
            }
        }
        candidates.sort_by_key(|who| (who.survey_target + who.identify_target, who.survey_target));
        let names = candidates.iter().map(|who| who.name.clone()).collect();
        self.realm.fair.surveyors = candidates;
        self.report(Affair::Candidates { names });
    }

    fn roll_candidate(&mut self, number: u32) -> Candidate {
        let labour = &self.rules.labour;
        let luck = luck::candidate(self.realm.week, number);
        let name = self.candidates_name(number);
        let mut skill = |which: u32| {
            self.dice.count(luck.throw(Purpose::Skill).nth(which), labour.target) as i32
        };
        Candidate { survey_target: skill(0), identify_target: skill(1), name }
    }

    /// Every pair of names comes round once before any comes again, so that nobody is offered the
    /// namesake of one whom they employ.
    fn candidates_name(&self, number: u32) -> Name {
        let labour = &self.rules.labour;
        let firsts = &self.rules.country.surveyors;
        let pairs = firsts.len() * labour.surnames.len();
        let start = luck::choice(luck::candidate(Week(0), 0), self.world.seed, "name").pick(pairs);
        let season = self.realm.week.0 / labour.season_weeks;
        let turn = start + season as usize * labour.candidates as usize + number as usize;
        let first = turn % firsts.len();
        let last = (turn / firsts.len() + first) % labour.surnames.len();
        Name::made(format_args!("{} {}", firsts[first], labour.surnames[last]))
    }
}
