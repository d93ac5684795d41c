//! Wandering creatures: checking for them, meeting them, and (a house rule) gambling on them.

use crate::dice::{Dice, Purpose, Subject};
use crate::rules::{Choice, Consequence, Creature};
use crate::sim::{
    Account, Event, Halt, HexId, Matter, Meeting, Meetings, Place, Sim, Source, View, luck,
};
use crate::units::{Feet, Money, Week};

impl View<'_> {
    pub fn hex_of(self, place: Place) -> HexId {
        match place {
            Place::Hex(hex) => hex,
            Place::Mine(mine) => self.domain[mine].hex,
            Place::Tunnel(tunnel) => self.domain[self.domain[tunnel].mine].hex,
        }
    }

    pub(in crate::sim) fn halts_for(self, meeting: &Meeting) -> bool {
        match (meeting.source, self.realm.settings.encounters) {
            (Source::Judge { halts }, _) => halts,
            (Source::Dice, Meetings::Play) => self.rules.play.situation(meeting.mood).halts,
            (Source::Dice, mode) => mode == Meetings::Halt,
        }
    }

    /// What an encounter check needs in a hex.
    pub fn encounter_target(self, hex: HexId) -> i32 {
        match &self.realm[hex] {
            hex if hex.pacified => self.rules.encounters.pacified_on,
            hex => self.rules.terrains[hex.terrain].encounter_on,
        }
    }
}

impl Sim<'_> {
    /// No depth means above ground. A natural 1 is always quiet.
    pub fn is_encounter(&mut self, place: Place, depth: Option<Feet>, luck: Subject) -> bool {
        if self.realm.settings.encounters == Meetings::Off {
            return false;
        }
        let rules = &self.rules.encounters;
        let bonus = (depth.unwrap_or_default().0 / rules.depth_step.0).min(1000) as i32;
        let throw = self.own(luck).throw(Purpose::Encounter).plus(bonus);
        let total = self.dice.roll(throw, rules.die);
        let target = self.view().encounter_target(self.view().hex_of(place));
        total - i64::from(bonus) > rules.die.least() && total >= target.into()
    }

    /// Certain in a hex that is not pacified.
    pub fn meet_on_survey(&mut self, place: Place, depth: Option<Feet>, luck: Subject) {
        let is_wild = !self.realm[self.view().hex_of(place)].pacified;
        if is_wild || self.is_encounter(place, depth, luck) {
            self.meet(place, depth, luck);
        } else if self.realm.settings.encounters != Meetings::Off {
            self.log(Event::Quiet { place });
        }
    }

    pub fn meet(&mut self, place: Place, depth: Option<Feet>, luck: Subject) {
        let rules = &self.rules.encounters;
        let mode = self.realm.settings.encounters;
        if mode == Meetings::Off {
            return;
        }
        let luck = self.own(luck);
        let stories = self.rules.stories.as_ref().filter(|_| mode == Meetings::Play);
        if stories.is_some() && self.meet_story(place, depth, luck) {
            return;
        }
        let terrain = &self.rules.terrains[self.realm[self.view().hex_of(place)].terrain];
        let bestiary = depth.map_or(terrain.creatures, |depth| rules.bestiary_at(depth));
        let creatures = &rules.bestiaries[bestiary].creatures;
        let pick = self.dice.count(luck.throw(Purpose::Creature), Dice::d(creatures.len() as u16));
        let Creature { name: who, number, stake, doing } = creatures[pick as usize - 1].clone();
        let number = self.dice.count(luck.throw(Purpose::Number), number).max(1);
        let mood = *self.dice.on(luck.throw(Purpose::Reaction), &rules.reaction);
        let meeting = Box::new(Meeting {
            place,
            who,
            number,
            mood,
            doing,
            stake: stake.times(number),
            source: Source::Dice,
        });
        if self.keeps_records() {
            self.log(Event::Met(meeting.clone()));
        }

        if let Some(stories) = stories {
            return self.brush_with(stories, &meeting);
        }
        if self.view().halts_for(&meeting) {
            self.halt_for(place, self.domain.inbox.numbered.saturating_add(1));
        }
        let weeks_to_answer = (mode == Meetings::Play).then_some(self.rules.play.weeks_to_answer);
        self.post(Matter::Encounter(meeting), weeks_to_answer);
    }

    /// Work waits on an inbox item, unless it is already waiting on one, or on the judge.
    pub fn halt_for(&mut self, place: Place, item: u32) {
        if let Some(halt) = self.halt_at(place)
            && matches!(halt, None | Some(Halt::Until(_)))
        {
            *halt = Some(Halt::Item(item));
        }
    }

    /// A lair has no work to stop.
    pub fn halt_at(&mut self, place: Place) -> Option<&mut Option<Halt>> {
        match place {
            Place::Hex(hex) => Some(&mut self.domain[hex].halt),
            Place::Mine(mine) => Some(&mut self.domain[mine].halt),
            Place::Tunnel(_) => None,
        }
    }

    pub fn gamble(&mut self, meeting: &Meeting, met_in: Week, choice: &Choice) {
        let Meeting { place, stake, .. } = *meeting;
        self.book(Account::Trouble, -stake.share_up(choice.cost.into(), 100));
        let hex = self.view().hex_of(place);
        let luck = luck::gamble(self.realm[hex].luck(), &meeting.who, meeting.number, met_in);
        let luck = self.own(luck);
        let certain = choice.odds >= 6;
        let won =
            certain || self.dice.count(luck.throw(Purpose::Gamble), Dice::d(6)) <= choice.odds;
        let consequence = if won { choice.win } else { choice.lose };

        // Wealth in stock can be lost too, but only the judge can push cash below zero.
        let loss = -consequence.cash_of(stake);
        if loss > Money::ZERO && loss > self.domain.cash() {
            self.raise(loss);
        }
        let cash = consequence.cash_of(stake).max(-self.domain.cash().max(Money::ZERO));
        self.book(Account::Trouble, cash);
        self.realm[hex].pacified |= consequence.pacifies;
        let idle_until = self.realm.week + Week(consequence.idle_weeks);
        if consequence.idle_weeks > 0
            && let Some(halt) = self.halt_at(place)
        {
            halt.get_or_insert(Halt::Until(idle_until));
        }
        if !certain || consequence != Consequence::default() {
            self.log(Event::Gambled { place, won, cash, consequence });
        }
    }
}
