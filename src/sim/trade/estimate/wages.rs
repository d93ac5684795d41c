//! Who will be paid next week, in the order that the week pays them, and who of them will dig ore.

use smallvec::SmallVec;

use super::WhatIf;
use crate::sim::people::set_aside;
use crate::sim::trade::Posting;
use crate::sim::{Mine, View};
use crate::units::{Feet, MinerWeeks, Money};

/// A mine's week.
pub(super) struct Shift<'a> {
    pub posting: Posting<'a>,
    /// The teams that it has work for.
    wanted: u32,
    /// Those of them that are paid, and are at a face in the vein.
    pub yielding: u32,
}

#[derive(Default)]
pub(super) struct Roster<'a> {
    pub shifts: SmallVec<[Shift<'a>; 32]>,
    pub wages: Money,
    /// The part of them that goes to teams.
    pub team_wages: Money,
    pub paid_teams: u32,
    pub paid_cutters: usize,
    pub unpaid: u32,
}

impl Roster<'_> {
    /// Pays as many of `wanted` as `purse` can still meet. Returns how many that is.
    fn pay(&mut self, purse: Money, wage: Money, wanted: u32) -> u32 {
        let left = purse - self.wages;
        let paid = if left >= wage.times(wanted) {
            wanted
        } else if left < wage {
            0
        } else {
            left.buys(wage) as u32
        };
        self.wages += wage.times(paid);
        self.unpaid += wanted - paid;
        paid
    }

    fn pay_teams(&mut self, purse: Money, wage: Money, wanted: u32) -> u32 {
        let paid = self.pay(purse, wage, wanted);
        self.paid_teams += paid;
        self.team_wages += wage.times(paid);
        paid
    }
}

impl<'a> WhatIf<'a> {
    pub(super) fn roster(&self) -> Roster<'a> {
        let view = self.view;
        let mut roster = Roster::default();
        let mut shifts: SmallVec<[Shift; 32]> = SmallVec::new();
        let deal = self.redeals.then(|| self.deal());
        for (place, mut posting) in self.postings().enumerate() {
            if let Some(deal) = &deal {
                posting.teams = deal.mines[place].1;
            }
            shifts.push(Shift { posting, wanted: view.teams_wanted(posting), yielding: 0 });
        }
        self.pay_staff(&mut roster, &shifts);
        for struck in [true, false] {
            for shift in shifts.iter_mut().filter(|it| it.posting.mine.ore.is_some() == struck) {
                let posting = shift.posting;
                let paid =
                    roster.pay_teams(self.purse_for(posting), posting.kind.wage, shift.wanted);
                shift.yielding = view.teams_yielding(posting, paid);
            }
        }
        for (place, &(mut dig)) in self.digs().enumerate() {
            if let Some(deal) = &deal {
                dig.crew.teams = deal.digs[place];
            }
            let wage = view.rules.crews[dig.crew.kind].wage;
            roster.pay_teams(self.cash - self.reserve, wage, view.at_work_on(&dig));
        }
        roster.shifts = shifts;
        roster
    }

    fn pay_staff(&self, roster: &mut Roster, shifts: &[Shift]) {
        if self.cutters + self.hired_surveyors == 0 {
            return;
        }
        let view = self.view;
        let veins = shifts.iter().map(|shift| shift.posting).filter(|it| it.mine.ore.is_some());
        let working = veins.filter(|it| !view.is_halted_next_week(it.mine));
        let crews = working.map(|it| (it.kind.wage, it.teams.min(view.room(it.mine))));
        let purse = self.cash - set_aside(self.cash, crews);
        roster.paid_cutters = roster.pay(purse, view.cutter_wage(), self.cutters as u32) as usize;
        roster.pay(purse, view.rules.survey.wage, self.hired_surveyors as u32);
    }

    fn purse_for(&self, posting: Posting) -> Money {
        if self.reserve == Money::ZERO || posting.pays_for_itself(self.view, self.capacity) {
            return self.cash;
        }
        self.cash - self.reserve
    }
}

impl View<'_> {
    pub fn is_halted_next_week(self, mine: &Mine) -> bool {
        mine.halt.is_some_and(|halt| halt.outlasts(self.realm.week))
    }

    /// Whether some of a mine's teams would be at rubble, timber or barren rock, and not at ore.
    pub fn has_dead_work(self, mine: &Mine) -> bool {
        let is_crossing = mine.faces.iter().any(|face| face.barren > Feet::ZERO);
        is_crossing || mine.shoring.digging_out || mine.shoring.repairs > MinerWeeks::ZERO
    }

    pub(in crate::sim) fn teams_wanted(self, posting: Posting) -> u32 {
        if posting.teams == 0 || self.is_halted_next_week(posting.mine) {
            return 0;
        }
        self.teams_with_work(posting)
    }

    /// Were its mine not halted.
    pub(super) fn teams_with_work(self, posting: Posting) -> u32 {
        let mine = posting.mine;
        let room = self.room(mine);
        let at_faces = match mine.ore.and(mine.known_life()) {
            Some(life) => room.min(posting.teams_for(life)),
            None => room,
        };
        posting.teams.min(self.teams_mending(posting).saturating_add(at_faces))
    }

    /// Rubble and timber come before the faces.
    pub(super) fn teams_mending(self, posting: Posting) -> u32 {
        let shoring = &posting.mine.shoring;
        let at = |work: MinerWeeks| posting.teams_for(work).min(self.realm.settings.teams_per_face);
        let rubble = shoring.falls.iter().filter(|_| shoring.digging_out).map(|fall| fall.rubble);
        at(rubble.sum()) + at(shoring.repairs)
    }

    /// Open faces take teams in turn, so the first has the odd one.
    pub(super) fn teams_yielding(self, posting: Posting, paid: u32) -> u32 {
        let mine = posting.mine;
        if !self.has_dead_work(mine) {
            return paid;
        }
        let mut left = paid.saturating_sub(self.teams_mending(posting));
        let faces = 0..mine.faces.len();
        let open: SmallVec<[usize; 2]> =
            faces.filter(|face| self.face_obstacle(mine, *face).is_none()).collect();
        let mut yielding = 0;
        for (face, still_to_deal) in open.iter().zip((1..=open.len() as u32).rev()) {
            let dealt = left.div_ceil(still_to_deal);
            left -= dealt;
            if mine.faces[*face].barren == Feet::ZERO {
                yielding += dealt;
            }
        }
        yielding
    }
}

impl Posting<'_> {
    /// How many of its teams would finish `work` in a week.
    fn teams_for(self, work: MinerWeeks) -> u32 {
        if work == MinerWeeks::ZERO {
            return 0;
        }
        let teams = work.0.saturating_mul(100).div_ceil(self.kind.pace.into());
        u32::try_from(teams).unwrap_or(u32::MAX)
    }
}
