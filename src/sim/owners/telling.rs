//! Passing on a survey or a rumour, false reports and all.

use super::Contents;
use crate::sim::{
    Event, HexId, Mine, MineId, OwnerId, Quote, Refusal, Report, Reporter, Sim, Survey, VeinId,
    View,
};
use crate::units::{Feet, Key, MinerWeeks, Name, limits};

/// All that an owner's surveys have learned of a hex.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    hex: HexId,
    surveys: Vec<Survey>,
    approaches: Vec<Approach>,
}

/// What everybody is saying of one prospect.
#[derive(Clone, Debug, PartialEq)]
pub struct Rumour {
    source: Name,
    hex: HexId,
    approach: Approach,
    least_life: MinerWeeks,
}

#[derive(Clone, Debug, PartialEq)]
struct Approach {
    vein: VeinId,
    name: Name,
    depth: Feet,
    level: Option<Feet>,
    /// What each report said, oldest first.
    said: Vec<Key>,
}

impl View<'_> {
    fn counted_layers(self, hex: HexId) -> impl Iterator<Item = Survey> {
        self.domain[hex].surveys.iter().copied().filter(|survey| survey.veins.is_some())
    }

    pub(in crate::sim) fn check_tell(self, to: OwnerId, hex: HexId) -> Result<Quote, Refusal> {
        self.check_addressee(to)?;
        match self.counted_layers(hex).next() {
            Some(_) => Ok(Quote::FREE),
            None => Err(Refusal::NothingToTell(self.realm[hex].label.clone())),
        }
    }
}

impl Sim<'_> {
    /// What digging has shown since is not part of the survey, and is not told.
    pub fn execute_tell(&mut self, to: OwnerId, hex: HexId) {
        let view = self.view();
        let surveys: Vec<Survey> = view.counted_layers(hex).collect();
        let mut found: Vec<MineId> = Vec::new();
        for survey in &surveys {
            let lucks = (0..survey.found).map(|place| view.vein_luck(hex, survey.layer, place));
            found.extend(lucks.filter_map(|luck| view.mine_on(luck)));
        }
        let approaches = found.into_iter().map(|mine| self.approach_to(mine)).collect();
        self.log(Event::Told { to: self.realm[to].name.clone(), hex });
        self.send(to, Contents::Findings(Findings { hex, surveys, approaches }));
    }

    /// The judge's own report becomes the word of `source`. What surveyors said stays private.
    pub(in crate::sim) fn start_rumour(
        &mut self,
        id: MineId,
        source: &Name,
        alone: bool,
    ) -> Result<(), Refusal> {
        self.check_unstruck(id)?;
        let mine = &mut self.domain[id];
        let said = Vec::from_iter(mine.believed());
        mine.reports.retain(|report| report.by != Reporter::Judge);
        add_hearsay(mine, source, &said);
        let (hex, least_life) = (mine.hex, mine.least_life);
        let approach = Approach { said, ..self.approach_to(id) };
        let rumour = Rumour { source: source.clone(), hex, approach, least_life };
        let me = self.domain.owner;
        let others = self.realm.present().map(|(owner, _)| owner);
        for to in others.filter(|owner| !alone && *owner != me).collect::<Vec<OwnerId>>() {
            self.send(to, Contents::Rumour(rumour.clone()));
        }
        Ok(())
    }

    pub(super) fn hear_rumour(&mut self, rumour: Rumour) {
        let Rumour { source, hex, approach, least_life } = rumour;
        let luck = self.world[approach.vein].luck;
        let is_new = self.view().mine_on(luck).is_none();
        self.note_approach(&source, hex, approach);
        if let Some(id) = self.view().mine_on(luck).filter(|_| is_new) {
            self.domain[id].least_life = least_life;
            self.log(Event::Heard { from: source, hex, new_veins: 1 });
            self.learn_of_claim(id);
        }
    }

    fn approach_to(&mut self, id: MineId) -> Approach {
        let vein = self.behind().veins[id.0];
        let mine = &self.domain[id];
        // A teller's own sources come last, and so count most.
        let said = mine.reports.iter().map(|report| report.metal).collect();
        Approach {
            vein,
            name: mine.name.clone(),
            depth: mine.depth,
            level: mine.level_approach,
            said,
        }
    }

    pub(super) fn hear(&mut self, from: Name, findings: Findings) {
        let Findings { hex, surveys, approaches } = findings;
        let known = self.domain.mines.len();
        for told in surveys {
            let own = self.domain[hex].survey(told.layer);
            let veins = own.veins.max(told.veins);
            self.domain[hex].record(Survey { veins, found: own.found.max(told.found), ..own });
        }
        for approach in approaches {
            self.note_approach(&from, hex, approach);
        }
        let new_veins = (self.domain.mines.len() - known) as u32;
        self.log(Event::Heard { from, hex, new_veins });
        for mine in (known..self.domain.mines.len()).map(MineId) {
            self.learn_of_claim(mine);
        }
    }

    fn note_approach(&mut self, from: &Name, hex: HexId, told: Approach) {
        let id = match self.view().mine_on(self.world[told.vein].luck) {
            Some(known) => known,
            None if self.domain.mines.len() >= limits::MINES => return,
            None => {
                let id = self.add_mine(Some(told.name), hex, told.vein, told.depth);
                self.domain[id].level_approach = told.level;
                self.domain[id].hearsay = true;
                id
            }
        };
        add_hearsay(&mut self.domain[id], from, &told.said);
    }
}

/// It takes the place of what the same teller said before, and goes ahead of an owner's own
/// reports, since the latest is the one believed.
fn add_hearsay(mine: &mut Mine, from: &Name, said: &[Key]) {
    /// Two owners who tell each other the same thing over and over learn no more from it.
    const MOST: usize = 2;
    if mine.ore.is_some() {
        return;
    }
    let by = Reporter::Hearsay(from.clone());
    mine.reports.retain(|report| report.by != by);
    let latest = &said[said.len().saturating_sub(MOST)..];
    let reports = latest.iter().map(|&metal| Report { by: by.clone(), metal });
    mine.reports.splice(..0, reports);
}
