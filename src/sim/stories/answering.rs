//! Taking one of a story's choices.

use crate::dice::{Dice, Purpose};
use crate::rules::{CERTAIN, Course};
use crate::sim::{Event, Quote, Refusal, Sim, Tale, View, luck};
use crate::units::{Money, Week};

impl Tale {
    /// What a choice takes from the purse at once.
    pub fn price_of(self, course: &Course) -> Money {
        -course.cost.iter().map(|twist| twist.cash(self.stake)).sum::<Money>()
    }
}

impl View<'_> {
    /// What it would fall on has gone, as when a vein gives out before the answer is given.
    pub(in crate::sim) fn is_moot(self, tale: Tale, course: &Course) -> bool {
        let twists = &course.win.twists;
        !twists.is_empty() && !twists.iter().any(|twist| self.can_bear(*twist, tale))
    }

    pub(in crate::sim) fn check_course(
        self,
        tale: Tale,
        course: &Course,
    ) -> Result<Quote, Refusal> {
        if course.cost.iter().all(|twist| self.can_bear(*twist, tale)) {
            Ok(Quote::costing(tale.price_of(course)))
        } else {
            Err(Refusal::NothingToGive)
        }
    }
}

impl Sim<'_> {
    /// One die serves for all of a story's choices, so trying another after an undo gains nothing.
    pub fn take_course(&mut self, tale: Tale, began: Week, course: &Course) {
        let hex = self.view().hex_of(tale.place);
        let luck = self.own(luck::tale(self.realm[hex].luck(), &tale.story, began));
        let odds = course.odds(tale.guarded);
        let won =
            odds >= CERTAIN || self.dice.count(luck.throw(Purpose::Gamble), Dice::d(6)) <= odds;
        if self.keeps_records() {
            self.log(Event::StoryEnded { tale: Box::new(tale), word: course.word, won });
        }
        for twist in course.cost.iter().chain(&course.sequence(won).twists) {
            if self.view().can_bear(*twist, tale) {
                self.bear(*twist, tale, luck);
            }
        }
    }
}
