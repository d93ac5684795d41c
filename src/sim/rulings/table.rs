//! What is played at the table: the party in the tunnels, the judge's own encounters, and notes.

use super::{Change, Readers, Ruled};
use crate::dice::Roller;
use crate::rules::{Condition, Mood};
use crate::sim::{
    Actor, Campaign, Event, Job, Matter, Meeting, Meetings, Note, Place, Refusal, Sim, Site,
    Source, Stretch, TunnelId,
};
use crate::units::{Money, Name, Text, limits};

impl Sim<'_> {
    fn check_stretch(&mut self, id: TunnelId, stretch: Stretch) -> Ruled {
        let stages = self.domain[id].stages.len() + self.beyond(id).stages.len();
        match stretch {
            Stretch::Stage(place) if place >= stages => {
                Err(Refusal::NoStage { tunnel: id, number: place.saturating_add(1), stages })
            }
            Stretch::Stage(_) | Stretch::End => Ok(()),
        }
    }

    fn has_reached(&self, id: TunnelId, stretch: Stretch) -> bool {
        match stretch {
            Stretch::Stage(place) => place < self.domain[id].stages.len(),
            Stretch::End => self.domain[id].destination.is_some(),
        }
    }

    /// No roof is rolled for and nothing bars the way, since the judge has played all that.
    pub(super) fn record_exploring(&mut self, id: TunnelId, stretch: Stretch) -> Ruled {
        self.check_unexplored(id)?;
        self.check_stretch(id, stretch)?;
        if self.has_reached(id, stretch) {
            return Err(Refusal::StagesSeen { seen: self.domain[id].stages.len() });
        }
        self.log_edit(
            Readers::Players,
            format_args!("the party's trip down {id}"),
            Change::adding(format_args!("as far as {stretch}")),
        );
        while !self.has_reached(id, stretch) {
            self.go_on(id);
        }
        self.settle_tunnel(id);
        Ok(())
    }

    /// As when teams clear it, the stage is left crumbling. A horror there is gone too.
    pub(super) fn record_clearing(&mut self, id: TunnelId) -> Ruled {
        let stage = self.domain[id].blocked_at().ok_or(Refusal::NothingToClear(id))?;
        let old = if self.domain[id].horror_at().is_some() { "a horror" } else { "blocked" };
        self.set_condition(id, stage, Condition::Crumbling);
        self.domain.underground.digs.retain(|dig| dig.site != Site::Clear { tunnel: id, stage });
        let subject = format!("{id}, {}", Stretch::Stage(stage));
        self.log_edit(Readers::Players, subject, Change::of(old, "cleared"));
        self.settle_tunnel(id);
        Ok(())
    }

    /// Brings the inbox and the surveyors up to date with where the party has been.
    fn settle_tunnel(&mut self, id: TunnelId) {
        let tunnel = &self.domain[id];
        let is_blocked = tunnel.blocked_at().is_some();
        let is_done = tunnel.destination.is_some();
        if is_blocked || is_done {
            for surveyor in &mut self.domain.surveyors {
                surveyor.task.take_if(|task| task.job == Job::Explore(id));
            }
        }
        let needs_nobody = !is_blocked && (is_done || self.domain.is_doing(Job::Explore(id)));
        if needs_nobody || self.domain[id].walled {
            self.withdraw_tunnel(id);
        } else {
            self.post_tunnel(id);
        }
    }

    pub(super) fn stock_tunnel(&mut self, id: TunnelId, stretch: Stretch, text: &Text) -> Ruled {
        self.check_stretch(id, stretch)?;
        let readers = Readers::players_if(self.has_reached(id, stretch));
        match readers {
            Readers::Players => self.domain[id].stocking.set(stretch, text.clone()),
            Readers::Judge => self.beyond(id).stocking.set(stretch, text.clone()),
        }
        self.log_for(readers, Event::Stocked { tunnel: id, stretch, text: text.clone() });
        Ok(())
    }

    pub(super) fn place_encounter(&mut self, place: Place, text: &Text, halts: bool) {
        let halts = halts || self.realm.settings.encounters == Meetings::Halt;
        let meeting = Box::new(Meeting {
            place,
            who: Name::made("the judge's encounter"),
            number: 1,
            mood: Mood::Neutral,
            doing: text.clone(),
            stake: Money::ZERO,
            source: Source::Judge { halts },
        });
        self.log(Event::Met(meeting.clone()));
        if halts {
            self.halt_for(place, self.domain.inbox.numbered.saturating_add(1));
        }
        self.post(Matter::Encounter(meeting), None);
    }
}

impl Campaign {
    /// A note on a hex is for everyone, unless the judge tells it to one owner of several players.
    pub(super) fn note_on(
        &mut self,
        judge: Actor,
        on: Place,
        text: &Text,
        readers: Readers,
        dice: &mut Roller,
    ) -> Ruled {
        let is_private = readers == Readers::Players
            && judge.owner().is_some()
            && self.realm.has_several_players();
        let seat = match on {
            Place::Hex(_) if !is_private => None,
            _ => Some(self.seat(judge)?),
        };
        let note = Note { on, week: self.realm.week, text: text.clone() };
        let notes = match (readers, seat) {
            (Readers::Players, None) => &mut self.realm.notes,
            (Readers::Players, Some(seat)) => &mut self.domains[seat].notes,
            (Readers::Judge, None) => &mut self.world.notes,
            (Readers::Judge, Some(seat)) => &mut self.world.behind[seat].notes,
        };
        Refusal::past("notes on places", notes.len() + 1, limits::NOTES)?;
        notes.push(note);

        let event = Event::NoteOn { place: on, text: text.clone() };
        match seat {
            Some(seat) => self.sim(seat, dice).log_for(readers, event),
            None => self.for_everyone(dice, |sim| sim.log_for(readers, event)),
        }
        Ok(())
    }

    /// The journals keep them.
    pub(super) fn erase_notes(&mut self, judge: Actor, place: Place) -> Ruled {
        let seat = judge.seat(&self.realm);
        let mut lists = vec![&mut self.realm.notes, &mut self.world.notes];
        let owners = self.domains.iter_mut().zip(&mut self.world.behind);
        for (domain, behind) in owners {
            if matches!(place, Place::Hex(_)) || Some(domain.owner) == seat {
                lists.extend([&mut domain.notes, &mut behind.notes]);
            }
        }
        let mut erased = 0;
        for notes in lists {
            erased += notes.extract_if(.., |note| note.on == place).count();
        }
        if erased == 0 { Err(Refusal::NoNote(place)) } else { Ok(()) }
    }
}
