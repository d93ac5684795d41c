//! Rulings on connecting tunnels.

use super::{Change, Readers, Ruled, TunnelEdit};
use crate::dice::Purpose;
use crate::rules::{Condition, Element};
use crate::sim::{MineId, Refusal, Sim, Stage, TunnelId, roll_stages, word};
use crate::units::{Key, limits};

impl Sim<'_> {
    pub(super) fn force_breakthrough(&mut self, mine: MineId, face: usize) -> Ruled {
        self.check_struck(mine)?;
        let luck = self.fresh_luck();
        self.break_through(mine, face, luck);
        Ok(())
    }

    pub(super) fn set_tunnel(&mut self, id: TunnelId, edit: TunnelEdit) -> Ruled {
        match edit {
            TunnelEdit::Stage { number, element, total } => {
                self.set_stage(id, number, element, total)?
            }
            TunnelEdit::Banish => self.rule_horror_gone(id)?,
            TunnelEdit::Explored(stretch) => self.record_exploring(id, stretch)?,
            TunnelEdit::Cleared => self.record_clearing(id)?,
            TunnelEdit::Stages(count) => self.set_stage_count(id, count)?,
            TunnelEdit::Destination(destination) => self.set_destination(id, destination)?,
        }
        // Water is keyed by stage, so only stages that are newly wet get a new answer.
        let unseen = self.beyond(id).stages.clone();
        let (view, dice) = self.view_and_dice();
        self.beyond(id).safe_water = view.roll_safe_water(dice, id, &unseen);
        self.dice.take_secret();
        Ok(())
    }

    pub(super) fn check_unexplored(&self, id: TunnelId) -> Ruled {
        if self.domain[id].destination.is_some() { Err(Refusal::Explored(id)) } else { Ok(()) }
    }

    fn rule_horror_gone(&mut self, id: TunnelId) -> Ruled {
        let Some(stage) = self.domain[id].horror_at() else { return self.rule_patrol_gone(id) };
        self.banish_horror(id);
        let subject = format!("{id}, stage {}", stage + 1);
        self.log_edit(Readers::Players, subject, Change::of("a horror", "blocked"));
        Ok(())
    }

    fn rule_patrol_gone(&mut self, id: TunnelId) -> Ruled {
        let mut stages = self.domain[id].stages.iter();
        let patrolled = stages.position(|stage| stage.condition == Condition::Patrolled);
        let stage = patrolled.ok_or(Refusal::NoHorror(id))?;
        self.set_condition(id, stage, Condition::Travelled);
        let subject = format!("{id}, stage {}", stage + 1);
        self.log_edit(Readers::Players, subject, Change::of("patrolled", "travelled"));
        Ok(())
    }

    fn set_stage_count(&mut self, id: TunnelId, count: Option<usize>) -> Ruled {
        self.check_unexplored(id)?;
        let seen = self.domain[id].stages.len();
        Refusal::past("stages in a tunnel", count.unwrap_or(0), limits::STAGES as usize)?;
        if count.is_some_and(|count| count < seen) {
            return Err(Refusal::StagesSeen { seen });
        }
        let tunnels = &self.rules.tunnels;
        let unseen = self.beyond(id).stages.clone();
        let luck = self.fresh_luck();
        let old = seen + unseen.len();
        let new = count.unwrap_or_else(|| {
            let rolled = self.dice.count(luck.throw(Purpose::Stages), tunnels.stages);
            seen.max(rolled as usize)
        });
        let modifier =
            self.domain[id].modifier_after(tunnels, &unseen) + self.behind().veiled_modifier(id);
        let added = roll_stages(tunnels, self.dice, luck, old..new, modifier);
        let stages = &mut self.beyond(id).stages;
        stages.extend(added);
        stages.truncate(new - seen);
        self.log_edit(Readers::Judge, format_args!("{id}, stages"), Change::of(old, new));
        Ok(())
    }

    fn set_destination(&mut self, id: TunnelId, destination: Option<Key>) -> Ruled {
        self.check_unexplored(id)?;
        let tunnels = &self.rules.tunnels;
        let old = self.beyond(id).clone();
        let new = destination.unwrap_or_else(|| {
            let veiled = self.behind().veiled_modifier(id);
            let modifier = self.domain[id].modifier_after(tunnels, &old.stages) + veiled;
            let throw = self.fresh_luck().throw(Purpose::Destination).plus(modifier);
            *self.dice.on(throw, &tunnels.destination)
        });
        self.beyond(id).destination = new;
        let change = Change::of(old.destination, new);
        self.log_edit(Readers::Judge, format_args!("{id}, destination"), change);
        Ok(())
    }

    /// With neither element nor total, the stage is rolled again. With one, the other is kept.
    fn set_stage(
        &mut self,
        id: TunnelId,
        number: usize,
        element: Option<Element>,
        total: Option<i32>,
    ) -> Ruled {
        let size = total.unwrap_or(0).unsigned_abs();
        Refusal::past("a stage's total", size, limits::MODIFIER.unsigned_abs())?;
        let tunnels = &self.rules.tunnels;
        let seen = self.domain[id].stages.len();
        let mut whole = self.domain[id].clone();
        whole.stages.extend(&self.beyond(id).stages);
        let place = number.wrapping_sub(1);
        let Some(&old) = whole.stages.get(place) else {
            return Err(Refusal::NoStage { tunnel: id, number, stages: whole.stages.len() });
        };
        let new = if element.is_none() && total.is_none() {
            whole.stages.truncate(place);
            let luck = self.fresh_luck();
            let modifier = whole.modifier_after(tunnels, &[]) + self.behind().veiled_modifier(id);
            roll_stages(tunnels, self.dice, luck, 0..1, modifier)[0]
        } else {
            Stage::rolled(tunnels, element.unwrap_or(old.element), total.unwrap_or(old.total))
        };

        let describe = |stage: Stage| format!("{} {}", word(stage.element), stage.total);
        let change = Change::of(describe(old), describe(new));
        self.log_edit(
            Readers::players_if(place < seen),
            format_args!("{id}, stage {number}"),
            change,
        );
        self.dice.take_secret();
        match place.checked_sub(seen) {
            Some(unseen) => self.beyond(id).stages[unseen] = new,
            None => self.replace_seen_stage(id, place, new),
        }
        Ok(())
    }

    fn replace_seen_stage(&mut self, id: TunnelId, place: usize, stage: Stage) {
        self.domain[id].stages[place] = stage;
        self.domain.underground.digs.retain(|dig| dig.site.tunnel() != Some(id));
        self.bar_face(id);
        if !self.domain[id].walled && self.domain[id].destination.is_none() {
            self.post_tunnel(id);
        }
    }
}
