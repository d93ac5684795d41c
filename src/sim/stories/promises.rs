//! A commission that begins to fail has one story, in which something can be done about it.

use super::weighing::{Position, lead_of_best};

use crate::rules::{CERTAIN, Course, Scene, Stories, Story, Twist};
use crate::sim::{Account, Delivery, Place, Sim, Tale, View, luck};
use crate::units::{Money, Week, limits};

/// In percent. It is less than the longest odds that a patron offers.
const FAILING: u64 = 20;

/// What a story has made of a promise.
#[derive(Clone, Copy)]
enum Fate {
    Open(Delivery),
    Met(Delivery),
    /// It is off, and so much of the deposit comes back.
    Released(Money),
}

impl Fate {
    fn after(self, twist: Twist) -> Self {
        let Self::Open(mut promise) = self else { return self };
        match twist {
            Twist::Grace(weeks) => promise.due += Week(weeks),
            Twist::Bonus(_) => {
                promise.bonus = (promise.bonus + twist.of_stake(promise.bonus)).min(limits::MONEY);
            }
            Twist::Supply(100..) => return Self::Met(promise),
            Twist::Supply(percent) => {
                promise.amount.0 -= promise.amount.0 / 100 * u64::from(percent)
            }
            Twist::Release(_) => {
                return Self::Released(promise.deposit - twist.of_stake(promise.deposit));
            }
            _ => {}
        }
        Self::Open(promise)
    }
}

impl View<'_> {
    pub fn is_failing(self, promise: &Delivery) -> bool {
        self.chance_of_meeting(promise) < FAILING
    }

    /// None, once it is over.
    pub fn promise_in(self, tale: Tale) -> Option<Delivery> {
        self.place_of_promise(tale).map(|place| self.market.deliveries[place])
    }

    fn place_of_promise(self, tale: Tale) -> Option<usize> {
        self.market.deliveries.iter().position(|it| it.queried && Some(it.metal) == tale.promise)
    }

    pub(super) fn can_amend_promise(self, twist: Twist, tale: Tale) -> bool {
        self.promise_in(tale).is_some_and(|promise| match twist {
            Twist::Grace(weeks) => {
                self.running_scenario().is_none_or(|it| promise.due + Week(weeks) <= it.deadline)
            }
            _ => true,
        })
    }

    fn fate_after(self, tale: Tale, twists: &[Twist]) -> Option<Fate> {
        let borne = twists.iter().filter(|twist| self.can_amend_promise(**twist, tale));
        Some(borne.copied().fold(Fate::Open(self.promise_in(tale)?), Fate::after))
    }

    /// If these would leave it still to be kept.
    pub fn promise_after(self, tale: Tale, twists: &[Twist]) -> Option<Delivery> {
        match self.fate_after(tale, twists)? {
            Fate::Open(promise) => Some(promise),
            Fate::Met(_) | Fate::Released(_) => None,
        }
    }

    /// What a choice adds, on average, to the hope from its story's promise.
    pub(super) fn worth_to_promise(self, tale: Tale, course: &Course) -> Money {
        let Some(promise) = self.promise_in(tale) else { return Money::ZERO };
        let gain = |twists: &[Twist]| {
            let hope = match self.fate_after(tale, &[&course.cost, twists].concat()) {
                Some(Fate::Open(amended)) if amended != promise => self.hope_from(amended),
                Some(Fate::Met(promise)) => promise.deposit + promise.bonus,
                Some(Fate::Released(returned)) => returned,
                Some(Fate::Open(_)) | None => return Money::ZERO,
            };
            hope - self.hope_from(promise)
        };
        let odds = course.odds(tale.guarded);
        let won = gain(&course.win.twists).share(odds.into(), CERTAIN.into());
        let lost = gain(&course.lose.twists).share((CERTAIN - odds).into(), CERTAIN.into());
        won + lost
    }

    /// How far its best choice is ahead of the next.
    fn gap_between_best(
        self,
        at: Position,
        stories: &Stories,
        story: &Story,
        tale: Tale,
    ) -> Option<Money> {
        let open =
            story.choices.iter().filter(|it| tale.price_of(it) <= self.cash().max(Money::ZERO));
        lead_of_best(open.map(|it| self.worth_from(at, stories, tale, it)))
    }

    /// Of those not yet told, the hardest to answer.
    fn tale_of_promise(self, stories: &Stories, promise: Delivery) -> Option<Tale> {
        let hex = self.mines.iter().rfind(|mine| mine.believed() == Some(promise.metal))?.hex;
        let usual = self.blank_tale(stories, Place::Hex(hex), luck::quiet_week(self.realm.week));
        let blank = Tale { stake: promise.deposit, promise: Some(promise.metal), ..usual };
        let at = Position::of(self, blank);
        let untold = self.untold(stories, &[Scene::Promise]).into_iter();
        let weighed = untold.filter(|story| self.can_tell(story, blank)).filter_map(|story| {
            let tale = Tale { story: story.name, ..blank };
            Some((self.gap_between_best(at, stories, story, tale)?, tale))
        });
        weighed.min_by_key(|(lead, _)| *lead).map(|(_, tale)| tale)
    }
}

impl Sim<'_> {
    pub(super) fn query_promises(&mut self, stories: &Stories) {
        let view = self.view();
        let is_due = |it: &Delivery| it.is_commission() && !it.queried && view.is_failing(it);
        let Some(place) = view.market.deliveries.iter().position(is_due) else { return };
        self.domain.market.deliveries[place].queried = true;
        let promise = self.domain.market.deliveries[place];
        if let Some(tale) = self.view().tale_of_promise(stories, promise) {
            self.begin_story(stories, tale);
        }
    }

    pub(super) fn amend_promise(&mut self, twist: Twist, tale: Tale) {
        let Some(place) = self.view().place_of_promise(tale) else { return };
        let promises = &mut self.domain.market.deliveries;
        match Fate::Open(promises[place]).after(twist) {
            Fate::Open(promise) => promises[place] = promise,
            Fate::Met(promise) => {
                promises.remove(place);
                self.reward_delivery(promise);
            }
            Fate::Released(returned) => {
                promises.remove(place);
                self.book(Account::Deliveries, returned);
            }
        }
    }
}
