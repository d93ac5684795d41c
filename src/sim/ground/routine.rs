//! The usual week in an open vein: every team is paid and digs, and nothing happens. Most weeks are
//! such, and a forecast plays millions, so they are worked in one step and not team by team.

use crate::rules::CrewKind;
use crate::sim::people::Payroll;
use crate::sim::{Face, Leg, Mine, MineId, Ore, Sim, View};
use crate::units::{Feet, MinerWeeks, Money};

impl View<'_> {
    /// The feet that each face would gain, if no roll, warning or turn could come of it.
    #[inline(always)]
    fn routine_feet(self, mine: &Mine, teams: u32) -> Option<[Feet; 2]> {
        let [first, second] = &mine.faces[..] else { return None };
        let is_plain = matches!(mine.ore, Some(Ore::Metal(..))) && !mine.spent;
        let is_sound = mine.shoring.falls.is_empty() && !mine.shoring.digging_out;
        let is_mending = mine.shoring.repairs > MinerWeeks::ZERO;
        let fits = teams.div_ceil(2) <= self.realm.settings.teams_per_face;
        if !is_plain || !is_sound || is_mending || !fits || mine.halt.is_some() {
            return None;
        }
        let pace = self.rules.digging.feet_a_week.0;
        let feet = [Feet(teams.div_ceil(2) * pace), Feet(teams / 2 * pace)];
        let deepest = self.domain[mine.hex].deepest.min(self.rules.heat.limit);
        let goes_on =
            self.goes_on(first, feet[0], deepest) && self.goes_on(second, feet[1], deepest);
        goes_on.then_some(feet)
    }

    /// Within its section, under the ground, and no deeper than `deepest`.
    #[inline(always)]
    fn goes_on(self, face: &Face, feet: Feet, deepest: Feet) -> bool {
        let is_open = face.closed.is_none() && face.barrier.is_none() && face.barren == Feet::ZERO;
        let end = Leg { run: face.leg.run + feet, ..face.leg };
        let start = face.start.depth;
        let stays_within = match end.slope {
            0.. => !end.may_pass(start, deepest),
            _ => start <= deepest && end.depth_from(start) > Feet::ZERO,
        };
        is_open && end.run < self.rules.digging.section && stays_within
    }
}

impl Sim<'_> {
    /// Returns the teams that worked, or changes nothing if the week is not routine.
    #[inline(always)]
    pub fn work_routinely(
        &mut self,
        id: MineId,
        kind: &CrewKind,
        payroll: &mut Payroll,
    ) -> Option<u32> {
        let teams = self.domain[id].crew.teams;
        let work = MinerWeeks(teams.into());
        if kind.pace != 100 || self.domain.policy.reserve > Money::ZERO {
            return None;
        }
        let feet = self.view().routine_feet(&self.domain[id], teams)?;
        let cash = self.domain.cash();
        let life = &mut self.vein_of(id).life;
        if *life <= work || !payroll.pay_all(cash, kind.wage.times(teams)) {
            return None;
        }
        *life -= work;
        let mine = &mut self.domain[id];
        mine.worked += work;
        for (face, feet) in mine.faces.iter_mut().zip(feet) {
            face.leg.run += feet;
        }
        Some(teams)
    }
}
