//! Rulings on connecting tunnels.

use super::{Ruled, TunnelEdit};
use crate::dice::Purpose;
use crate::rules::Element;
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
        self.edit_tunnel(id, edit)?;
        // Water is keyed by stage, so only stages that are newly wet get a new answer.
        let unseen = self.beyond(id).stages.clone();
        let view = crate::sim::View { rules: self.rules, domain: self.domain };
        self.beyond(id).safe_water = view.roll_safe_water(self.dice, id, &unseen);
        self.dice.take(true);
        Ok(())
    }

    fn edit_tunnel(&mut self, id: TunnelId, edit: TunnelEdit) -> Ruled {
        match edit {
            TunnelEdit::Stage { number, element, total } => {
                self.set_stage(id, number, element, total)
            }
            TunnelEdit::Banish => {
                let stage = self.domain[id].horror_at().ok_or(Refusal::NoHorror(id))?;
                self.banish_horror(id);
                self.log_edit(
                    true,
                    format_args!("{id}, stage {}", stage + 1),
                    "a horror",
                    "blocked",
                );
                Ok(())
            }
            _ if self.domain[id].destination.is_some() => Err(Refusal::Explored(id)),
            TunnelEdit::Stages(count) => self.set_stage_count(id, count),
            TunnelEdit::Destination(destination) => {
                self.set_destination(id, destination);
                Ok(())
            }
        }
    }

    fn set_stage_count(&mut self, id: TunnelId, count: Option<usize>) -> Ruled {
        let known = self.domain[id].stages.len();
        Refusal::past("stages in a tunnel", count.unwrap_or(0), limits::STAGES as usize)?;
        if count.is_some_and(|count| count < known) {
            return Err(Refusal::StagesSeen { seen: known });
        }
        let (old, luck) = (self.beyond(id).stages.clone(), self.fresh_luck());
        let tunnels = &self.rules.tunnels;
        let count = count.unwrap_or_else(|| {
            (self.dice.count(luck.throw(Purpose::Stages), tunnels.stages) as usize).max(known)
        });
        let modifier = self.domain[id].modifier_after(tunnels, &old);
        let added = roll_stages(tunnels, self.dice, luck, known + old.len()..count, modifier);
        let stages = &mut self.beyond(id).stages;
        stages.extend(added);
        stages.truncate(count - known);
        self.log_edit(false, format_args!("{id}, stages"), known + old.len(), count);
        Ok(())
    }

    fn set_destination(&mut self, id: TunnelId, destination: Option<Key>) {
        let (old, tunnels) = (self.beyond(id).clone(), &self.rules.tunnels);
        let new = destination.unwrap_or_else(|| {
            let modifier = self.domain[id].modifier_after(tunnels, &old.stages);
            let throw = self.fresh_luck().throw(Purpose::Destination).plus(modifier);
            *self.dice.on(throw, &tunnels.destination)
        });
        self.beyond(id).destination = new;
        self.log_edit(false, format_args!("{id}, destination"), old.destination, new);
    }

    /// With neither element nor total, the stage is rolled again. With one, the other is kept.
    fn set_stage(
        &mut self,
        id: TunnelId,
        number: usize,
        element: Option<Element>,
        total: Option<i32>,
    ) -> Ruled {
        Refusal::past(
            "a stage's total",
            total.unwrap_or(0).unsigned_abs(),
            limits::MODIFIER.unsigned_abs(),
        )?;
        let (tunnels, known) = (&self.rules.tunnels, self.domain[id].stages.len());
        let mut all = self.domain[id].clone();
        all.stages.extend(&self.beyond(id).stages);
        let Some(&old) = all.stages.get(number.wrapping_sub(1)) else {
            return Err(Refusal::NoStage { tunnel: id, number, stages: all.stages.len() });
        };
        let new = if element.is_none() && total.is_none() {
            all.stages.truncate(number - 1);
            let luck = self.fresh_luck();
            roll_stages(tunnels, self.dice, luck, 0..1, all.modifier_after(tunnels, &[]))[0]
        } else {
            Stage::rolled(tunnels, element.unwrap_or(old.element), total.unwrap_or(old.total))
        };
        let describe = |stage: Stage| format!("{} {}", word(stage.element), stage.total);
        self.log_edit(
            number <= known,
            format_args!("{id}, stage {number}"),
            describe(old),
            describe(new),
        );
        self.dice.take(true);
        if number > known {
            self.beyond(id).stages[number - 1 - known] = new;
        } else {
            self.domain[id].stages[number - 1] = new;
            self.domain.underground.digs.retain(|dig| dig.site.tunnel() != Some(id));
            self.bar_face(id);
            if !self.domain[id].walled && self.domain[id].destination.is_none() {
                self.post_tunnel(id);
            }
        }
        Ok(())
    }
}
