//! Posting items to the inbox, the answers that each allows, and carrying one out.

use crate::rules::{Charter, Choice, Commissions, Course};
use crate::sim::{
    Cooling, Delivery, Event, Halt, Item, Matter, Meeting, Meetings, Order, Place, Quote, Refusal,
    Repair, SaleLot, Sim, Source, Tale, TunnelId, View,
};
use crate::units::{Key, Money, Week, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub word: Key,
    pub effect: Effect,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Order(Order),
    /// A choice under `encounters=play`, and the gold at stake.
    Gamble(Choice, Money),
    /// One of a story's choices.
    Course(Box<Course>, Tale),
    Accept(Delivery),
    Undertake(Delivery),
    Buy(SaleLot),
    /// Closes the item, and lifts any halt that was waiting on it.
    Close,
}

impl Answer {
    fn new(word: &str, effect: Effect) -> Self {
        Self { word: Key::literal(word), effect }
    }

    fn giving(word: &str, order: Order) -> Self {
        Self::new(word, Effect::Order(order))
    }

    fn gambling(choice: &Choice, meeting: &Meeting) -> Self {
        Self { word: choice.word, effect: Effect::Gamble(choice.clone(), meeting.stake) }
    }

    fn taking(course: &Course, tale: Tale) -> Self {
        Self { word: course.word, effect: Effect::Course(Box::new(course.clone()), tale) }
    }
}

impl<'a> View<'a> {
    /// There are none but under `encounters=play`.
    fn choices_at(self, meeting: &Meeting) -> &'a [Choice] {
        match self.realm.settings.encounters {
            _ if meeting.source != Source::Dice => &[],
            Meetings::Play => &self.rules.play.situation(meeting.mood).choices,
            Meetings::Note | Meetings::Halt | Meetings::Off => &[],
        }
    }

    /// The last is always free, and is the one taken when an item falls due.
    pub fn answers(self, item: &Item) -> Vec<Answer> {
        let play = self.realm.settings.encounters == Meetings::Play;
        let leave = Answer::new("leave", Effect::Close);
        match item.matter {
            Matter::Encounter(ref meeting) if play && meeting.source == Source::Dice => {
                self.choices_at(meeting).iter().map(|it| Answer::gambling(it, meeting)).collect()
            }
            Matter::Encounter(_) => vec![Answer::new("done", Effect::Close)],
            Matter::Story(tale) => {
                let courses = self.story(tale.story).into_iter().flat_map(|story| &story.choices);
                // The last is what happens anyway, and so is always there.
                let last = courses.clone().count().saturating_sub(1);
                let open = courses
                    .enumerate()
                    .filter(|(place, it)| *place == last || !self.is_moot(tale, it));
                open.map(|(_, course)| Answer::taking(course, tale)).collect()
            }
            Matter::Offer(offer) => {
                vec![
                    Answer::new("accept", Effect::Accept(offer)),
                    Answer::new("decline", Effect::Close),
                ]
            }
            Matter::Commissions(ref offers) => {
                let taking = Commissions::WORDS
                    .into_iter()
                    .zip(offers)
                    .map(|(word, it)| Answer { word, effect: Effect::Undertake(*it) });
                taking
                    .chain([Answer { word: Commissions::DECLINE, effect: Effect::Close }])
                    .collect()
            }
            Matter::Charters(ref lots) => {
                let unsold = lots.iter().filter(|lot| self.unsold_charter(lot.charter).is_some());
                let buying =
                    unsold.map(|lot| Answer { word: lot.charter, effect: Effect::Buy(*lot) });
                buying.chain([Answer { word: Charter::NONE, effect: Effect::Close }]).collect()
            }
            Matter::Breakthrough(tunnel) => self.answers_to_breakthrough(tunnel, leave),
            Matter::Horror(tunnel) if play => vec![
                Answer::giving("champions", Order::Champions { tunnel }),
                Answer::giving("wall", Order::Wall { tunnel }),
                leave,
            ],
            Matter::Horror(tunnel) => vec![Answer::giving("wall", Order::Wall { tunnel }), leave],
            Matter::Heat(_) if self.realm.settings.heat == Cooling::Judge => vec![leave],
            Matter::Heat(hex) => vec![Answer::giving("cool", Order::Cool { hex }), leave],
            Matter::Rot(mine) => vec![
                Answer::giving("pay", Order::Repair { mine, how: Repair::Pay }),
                Answer::giving("work", Order::Repair { mine, how: Repair::Work }),
                leave,
            ],
            Matter::Fall(mine) => vec![Answer::giving("dig", Order::DigOut { mine }), leave],
        }
    }

    fn answers_to_breakthrough(self, tunnel: TunnelId, leave: Answer) -> Vec<Answer> {
        let onward = match self.domain[tunnel].blocked_at() {
            Some(_) => Answer::giving("clear", Order::Clear { tunnel, teams: 1, kind: None }),
            None => Answer::giving("explore", Order::Explore { tunnel, by: None }),
        };
        let mut answers = Vec::with_capacity(4);
        answers.push(onward);
        if self.shoring_site(tunnel).is_ok() {
            answers.push(Answer::giving("shore", Order::Shore { tunnel, teams: 1, kind: None }));
        }
        answers.push(Answer::giving("wall", Order::Wall { tunnel }));
        answers.push(leave);
        answers
    }

    /// A word may be cut to any start that only one answer has.
    fn answer_to(self, number: u32, word: Key) -> Result<Answer, Refusal> {
        let item = self.domain.inbox.item(number).ok_or(Refusal::NoItem(number))?;
        // The steward gives this kind most, and it needs no list of the others.
        if let Matter::Encounter(meeting) = &item.matter
            && let Some(choice) = self.choices_at(meeting).iter().find(|it| it.word == word)
        {
            return Ok(Answer::gambling(choice, meeting));
        }
        let mut answers = self.answers(item);
        if let Some(place) = answers.iter().position(|answer| answer.word == word) {
            return Ok(answers.swap_remove(place));
        }
        let words: Vec<Key> = answers.iter().map(|answer| answer.word).collect();
        answers.retain(|answer| answer.word.starts_with(&*word));
        match answers.pop() {
            Some(answer) if answers.is_empty() => Ok(answer),
            _ => Err(Refusal::NoSuchAnswer { item: number, words }),
        }
    }

    pub(in crate::sim) fn check_answer(self, number: u32, word: Key) -> Result<Quote, Refusal> {
        match self.answer_to(number, word)?.effect {
            Effect::Order(order) => self.price_of(&order),
            Effect::Gamble(choice, stake) => {
                Ok(Quote::costing(stake.share_up(choice.cost.into(), 100)))
            }
            Effect::Course(course, tale) => self.check_course(tale, &course),
            Effect::Accept(offer) | Effect::Undertake(offer) => Ok(Quote::costing(offer.deposit)),
            Effect::Buy(lot) => {
                Refusal::past("charters in force", self.realm.grants.len() + 1, limits::GRANTS)?;
                Ok(Quote::costing(lot.price))
            }
            Effect::Close => Ok(Quote::FREE),
        }
    }

    /// Whether work somewhere is waiting on this item.
    pub fn is_halting(self, item: &Item) -> bool {
        let waits = |halt: Option<Halt>| halt == Some(Halt::Item(item.number));
        match item.matter {
            Matter::Encounter(_) | Matter::Story(_) => match item.matter.place() {
                Some(Place::Hex(hex)) => waits(self.domain[hex].halt),
                Some(Place::Mine(mine)) => waits(self.domain[mine].halt),
                Some(Place::Tunnel(_)) | None => false,
            },
            Matter::Horror(id) => {
                let tunnel = &self.domain[id];
                self.domain[tunnel.mine].faces[tunnel.face].barrier == Some(id)
            }
            Matter::Heat(_) | Matter::Fall(_) => true,
            Matter::Breakthrough(_)
            | Matter::Rot(_)
            | Matter::Offer(_)
            | Matter::Charters(_)
            | Matter::Commissions(_) => false,
        }
    }
}

impl Sim<'_> {
    pub fn post(&mut self, matter: Matter, weeks_to_answer: Option<u32>) {
        if self.domain.inbox.items.len() >= limits::INBOX_NOTES {
            self.drop_oldest_note();
        }
        let week = self.realm.week;
        let due = weeks_to_answer.map(|weeks| week + Week(weeks));
        let inbox = &mut self.domain.inbox;
        inbox.numbered = inbox.numbered.saturating_add(1);
        inbox.items.push_back(Item { number: inbox.numbered, week, due, matter });
    }

    /// Makes room, if there is an item that nothing waits on.
    fn drop_oldest_note(&mut self) {
        let inbox = &self.domain.inbox;
        let first =
            inbox.place_of(self.held_through.saturating_add(1)).unwrap_or_else(|place| place);
        for place in first..inbox.items.len() {
            let item = &inbox.items[place];
            if item.due.is_none() && !self.view().is_halting(item) {
                self.domain.inbox.items.remove(place);
                return;
            }
            self.held_through = item.number;
        }
    }

    /// Takes out the item about something that has been settled another way.
    pub fn withdraw(&mut self, settled: impl Fn(&Matter) -> bool) {
        let items = &mut self.domain.inbox.items;
        if let Some(place) = items.iter().position(|item| settled(&item.matter)) {
            items.remove(place);
        }
    }

    pub fn execute_answer(&mut self, number: u32, word: Key, unasked: bool) -> Result<(), Refusal> {
        let answer = self.view().answer_to(number, word)?;
        let place = self.domain.inbox.place_of(number).map_err(|_| Refusal::NoItem(number))?;
        let item = self.domain.inbox.items.remove(place);
        let meeting = match &item.matter {
            Matter::Encounter(meeting) => Some(meeting),
            _ => None,
        };
        if let Some(halt) = item.matter.place().and_then(|place| self.halt_at(place)) {
            halt.take_if(|halt| *halt == Halt::Item(number));
        }
        self.log(Event::Answered { item: number, word: answer.word, unasked });
        match (answer.effect, meeting) {
            (Effect::Order(order), _) => self.execute(&order)?,
            (Effect::Accept(offer), _) => self.accept_delivery(offer),
            (Effect::Undertake(offer), _) => self.take_commission(offer),
            (Effect::Buy(lot), _) => self.buy_charter(lot),
            (Effect::Gamble(choice, _), Some(meeting)) => self.gamble(meeting, item.week, &choice),
            (Effect::Course(course, tale), _) => self.take_course(tale, item.week, &course),
            (Effect::Gamble(..), None) | (Effect::Close, _) => {}
        }
        if let Some(meeting) = meeting {
            self.halt_for_others(meeting.place);
        }
        Ok(())
    }

    /// A site with two encounters that halt it waits for both.
    fn halt_for_others(&mut self, place: Place) {
        let halts_here = |item: &&Item| match &item.matter {
            Matter::Encounter(met) => met.place == place && self.view().halts_for(met),
            _ => false,
        };
        if let Some(other) = self.domain.inbox.items.iter().find(halts_here) {
            self.halt_for(place, other.number);
        }
    }

    pub fn answer_overdue(&mut self) {
        if self.domain.inbox.items.is_empty() {
            return;
        }
        let view = self.view();
        let overdue = view
            .inbox
            .items
            .iter()
            .filter(|item| item.due.is_some_and(|due| due <= view.realm.week));
        let last_word = |item: &Item| Some((item.number, view.answers(item).pop()?.word));
        let defaults: Vec<(u32, Key)> = overdue.filter_map(last_word).collect();
        for (item, word) in defaults {
            // The last answer is free and needs nothing, so it cannot be refused.
            self.execute_answer(item, word, true).ok();
        }
    }
}
