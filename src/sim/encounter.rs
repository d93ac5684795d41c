//! Wandering creatures: checking for them, meeting them, and (a house rule) gambling on them.

use super::{Account, Event, Halt, HexId, Matter, Meeting, Meetings, Place, Sim, View};
use crate::dice::{Dice, Purpose, Subject};
use crate::rules::{Choice, Creature, Mood};
use crate::units::{Feet, Money, Week};

impl View<'_> {
    pub fn hex_of(self, place: Place) -> HexId {
        match place {
            Place::Hex(hex) => hex,
            Place::Mine(mine) => self.domain[mine].hex,
            Place::Tunnel(tunnel) => self.domain[self.domain[tunnel].mine].hex,
        }
    }

    pub(super) fn halts_for(self, mood: Mood) -> bool {
        match self.settings.encounters {
            Meetings::Play => self.rules.play.situation(mood).halts,
            mode => mode == Meetings::Halt,
        }
    }

    /// What an encounter check needs in a hex.
    pub fn encounter_target(self, hex: HexId) -> i32 {
        match &self.domain[hex] {
            hex if hex.pacified => self.rules.encounters.pacified_on,
            hex => self.rules.terrains[hex.terrain].encounter_on,
        }
    }
}

impl Sim<'_> {
    /// No depth means above ground. A natural 1 is always quiet.
    pub(super) fn is_encounter(
        &mut self,
        place: Place,
        depth: Option<Feet>,
        luck: Subject,
    ) -> bool {
        if self.domain.settings.encounters == Meetings::Off {
            return false;
        }
        let rules = &self.rules.encounters;
        let bonus = (depth.unwrap_or_default().0 / rules.depth_step.0).min(1000) as i32;
        let total = self.dice.roll(luck.throw(Purpose::Encounter).plus(bonus), rules.die);
        let target = self.view().encounter_target(self.view().hex_of(place));
        total - i64::from(bonus) > rules.die.least() && total >= target.into()
    }

    /// Certain in a hex that is not pacified.
    pub(super) fn meet_on_survey(&mut self, place: Place, depth: Option<Feet>, luck: Subject) {
        if !self.domain[self.view().hex_of(place)].pacified || self.is_encounter(place, depth, luck)
        {
            self.meet(place, depth, luck);
        } else if self.domain.settings.encounters != Meetings::Off {
            self.log(Event::Quiet { place });
        }
    }

    pub(super) fn meet(&mut self, place: Place, depth: Option<Feet>, luck: Subject) {
        let (rules, mode) = (&self.rules.encounters, self.domain.settings.encounters);
        if mode == Meetings::Off {
            return;
        }
        let terrain = &self.rules.terrains[self.domain[self.view().hex_of(place)].terrain];
        let bestiary = depth.map_or(terrain.creatures, |depth| rules.bestiary_at(depth));
        let creatures = &rules.bestiaries[bestiary].creatures;
        let pick = self.dice.count(luck.throw(Purpose::Creature), Dice::d(creatures.len() as u16));
        let Creature { name: who, number, stake, doing } = creatures[pick as usize - 1].clone();
        let number = self.dice.count(luck.throw(Purpose::Number), number).max(1);
        let mood = *self.dice.on(luck.throw(Purpose::Reaction), &rules.reaction);
        let meeting =
            Box::new(Meeting { place, who, number, mood, doing, stake: stake.times(number) });
        self.log(Event::Met(meeting.clone()));

        let play = mode == Meetings::Play;
        let halts = self.view().halts_for(mood);
        let item = self.domain.inbox.numbered.saturating_add(1);
        if let Some(halt @ (None | Some(Halt::Until(_)))) = self.halt_at(place).filter(|_| halts) {
            *halt = Some(Halt::Item(item));
        }
        self.post(Matter::Encounter(meeting), play.then_some(self.rules.play.weeks_to_answer));
    }

    /// A lair has no work to stop.
    pub(super) fn halt_at(&mut self, place: Place) -> Option<&mut Option<Halt>> {
        match place {
            Place::Hex(hex) => Some(&mut self.domain[hex].halt),
            Place::Mine(mine) => Some(&mut self.domain[mine].halt),
            Place::Tunnel(_) => None,
        }
    }

    pub(super) fn gamble(&mut self, meeting: &Meeting, met_in: Week, choice: &Choice) {
        let Meeting { place, stake, .. } = *meeting;
        self.book(Account::Trouble, -stake.share_up(choice.cost.into(), 100));
        let hex = self.view().hex_of(place);
        let luck = self.domain[hex].luck().named(&meeting.who).and(meeting.number).and(met_in.0);
        let certain = choice.odds >= 6;
        let won =
            certain || self.dice.count(luck.throw(Purpose::Gamble), Dice::d(6)) <= choice.odds;
        let consequence = if won { choice.win } else { choice.lose };

        // Only the judge can push cash below zero.
        let cash = consequence.cash_of(stake).max(-self.domain.cash().max(Money::ZERO));
        self.book(Account::Trouble, cash);
        self.domain[hex].pacified |= consequence.pacifies;
        let idle_until = self.domain.week + Week(consequence.idle_weeks);
        if let Some(halt @ None) = self.halt_at(place).filter(|_| consequence.idle_weeks > 0) {
            *halt = Some(Halt::Until(idle_until));
        }
        if !certain || consequence != Default::default() {
            self.log(Event::Gambled { place, won, cash, consequence });
        }
    }
}
