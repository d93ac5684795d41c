//! Posting items to the inbox, the answers that each allows, and carrying one out.

use super::{
    Delivery, Event, Halt, Item, Matter, Meetings, Order, Quote, Refusal, Repair, Sim, View,
};
use crate::rules::Choice;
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
    Accept(Delivery),
    /// Closes the item, and lifts any halt that was waiting on it.
    Close,
}

impl View<'_> {
    /// The last is always free, and is the one taken when an item falls due.
    pub fn answers(self, item: &Item) -> Vec<Answer> {
        let answer = |word: &str, effect| Answer { word: Key::literal(word), effect };
        let order = |word: &str, order| answer(word, Effect::Order(order));
        let play = self.settings.encounters == Meetings::Play;
        let mut answers = match item.matter {
            Matter::Encounter(ref meeting) if play => {
                let choices = self.rules.play.situation(meeting.mood).choices.iter();
                return choices
                    .map(|it| answer(&it.word, Effect::Gamble(it.clone(), meeting.stake)))
                    .collect();
            }
            Matter::Encounter(_) => return vec![answer("done", Effect::Close)],
            Matter::Offer(offer) => {
                return vec![
                    answer("accept", Effect::Accept(offer)),
                    answer("decline", Effect::Close),
                ];
            }
            Matter::Breakthrough(tunnel) => {
                let mut answers = vec![match self.domain[tunnel].blocked_at() {
                    Some(_) => order("clear", Order::Clear { tunnel, teams: 1, kind: None }),
                    None => order("explore", Order::Explore { tunnel, by: None }),
                }];
                if self.shoring_site(tunnel).is_ok() {
                    answers.push(order("shore", Order::Shore { tunnel, teams: 1, kind: None }));
                }
                answers.push(order("wall", Order::Wall { tunnel }));
                answers
            }
            Matter::Horror(tunnel) => {
                let champions = play.then(|| order("champions", Order::Champions { tunnel }));
                champions.into_iter().chain([order("wall", Order::Wall { tunnel })]).collect()
            }
            Matter::Heat(_) if self.settings.heat == super::Cooling::Judge => Vec::new(),
            Matter::Heat(hex) => vec![order("cool", Order::Cool { hex })],
            Matter::Rot(mine) => vec![
                order("pay", Order::Repair { mine, how: Repair::Pay }),
                order("work", Order::Repair { mine, how: Repair::Work }),
            ],
            Matter::Fall(mine) => vec![order("dig", Order::DigOut { mine })],
        };
        answers.push(answer("leave", Effect::Close));
        answers
    }

    fn answer_to(self, number: u32, word: Key) -> Result<(Item, Answer), Refusal> {
        let item = self.domain.inbox.item(number).ok_or(Refusal::NoItem(number))?;
        let answers = self.answers(item);
        let exact = answers.iter().find(|answer| answer.word == word);
        let mut begun = answers.iter().filter(|answer| answer.word.starts_with(&*word));
        match exact.or_else(|| begun.next().filter(|_| begun.next().is_none())) {
            Some(answer) => Ok((item.clone(), answer.clone())),
            None => {
                let words: Vec<&str> = answers.iter().map(|answer| &*answer.word).collect();
                Err(Refusal::NoSuchAnswer { item: number, words: words.join(", ") })
            }
        }
    }

    pub(super) fn check_answer(self, number: u32, word: Key) -> Result<Quote, Refusal> {
        match self.answer_to(number, word)?.1.effect {
            Effect::Order(order) => self.price_of(&order),
            Effect::Gamble(choice, stake) => {
                Ok(Quote::costing(stake.share_up(choice.cost.into(), 100)))
            }
            Effect::Accept(offer) => Ok(Quote::costing(offer.deposit)),
            Effect::Close => Ok(Quote::FREE),
        }
    }

    /// Whether work somewhere is waiting on this item.
    pub fn is_halting(self, item: &Item) -> bool {
        let waits = |halt: Option<Halt>| halt == Some(Halt::Item(item.number));
        match item.matter {
            Matter::Encounter(ref meeting) => match meeting.place {
                super::Place::Hex(hex) => waits(self.domain[hex].halt),
                super::Place::Mine(mine) => waits(self.domain[mine].halt),
                super::Place::Tunnel(_) => false,
            },
            Matter::Horror(id) => {
                let tunnel = &self.domain[id];
                self.domain[tunnel.mine].faces[tunnel.face].barrier == Some(id)
            }
            Matter::Heat(_) | Matter::Fall(_) => true,
            Matter::Breakthrough(_) | Matter::Rot(_) | Matter::Offer(_) => false,
        }
    }
}

impl Sim<'_> {
    /// When the inbox is full, the oldest item that nothing waits on drops off.
    pub(super) fn post(&mut self, matter: Matter, weeks_to_answer: Option<u32>) {
        if self.domain.inbox.items.len() >= limits::INBOX_NOTES {
            let mut items = self.domain.inbox.items.iter();
            if let Some(stale) =
                items.position(|item| item.due.is_none() && !self.view().is_halting(item))
            {
                self.domain.inbox.items.remove(stale);
            }
        }
        let (week, inbox) = (self.domain.week, &mut self.domain.inbox);
        inbox.numbered = inbox.numbered.saturating_add(1);
        let due = weeks_to_answer.map(|weeks| week + Week(weeks));
        inbox.items.push_back(Item { number: inbox.numbered, week, due, matter });
    }

    /// Takes out the item about something that has been settled another way.
    pub(super) fn withdraw(&mut self, settled: impl Fn(&Matter) -> bool) {
        let items = &mut self.domain.inbox.items;
        if let Some(place) = items.iter().position(|item| settled(&item.matter)) {
            items.remove(place);
        }
    }

    pub(super) fn execute_answer(
        &mut self,
        number: u32,
        word: Key,
        unasked: bool,
    ) -> Result<(), Refusal> {
        let (item, answer) = self.view().answer_to(number, word)?;
        let items = &mut self.domain.inbox.items;
        if let Ok(place) = items.binary_search_by_key(&number, |item| item.number) {
            items.remove(place);
        }
        if let Matter::Encounter(meeting) = &item.matter
            && let Some(halt) = self.halt_at(meeting.place)
        {
            halt.take_if(|halt| *halt == Halt::Item(number));
        }
        self.log(Event::Answered { item: number, word: answer.word, unasked });
        match (answer.effect, &item.matter) {
            (Effect::Order(order), _) => self.execute(&order)?,
            (Effect::Accept(offer), _) => self.accept_delivery(offer),
            (Effect::Gamble(choice, _), Matter::Encounter(meeting)) => {
                self.gamble(meeting, item.week, &choice)
            }
            (Effect::Gamble(..) | Effect::Close, _) => {}
        }
        if let Matter::Encounter(meeting) = &item.matter {
            self.halt_for_others(meeting.place);
        }
        Ok(())
    }

    /// A site with two encounters that halt it waits for both.
    fn halt_for_others(&mut self, place: super::Place) {
        let here = |item: &&Item| matches!(&item.matter, Matter::Encounter(met) if met.place == place && self.view().halts_for(met.mood));
        if let Some(other) = self.domain.inbox.items.iter().find(here).map(|item| item.number)
            && let Some(halt @ (None | Some(Halt::Until(_)))) = self.halt_at(place)
        {
            *halt = Some(Halt::Item(other));
        }
    }

    pub(super) fn answer_overdue(&mut self) {
        if self.domain.inbox.items.is_empty() {
            return;
        }
        let (view, now) = (self.view(), self.domain.week);
        let overdue = view.inbox.items.iter().filter(|item| item.due.is_some_and(|due| due <= now));
        let defaults: Vec<_> = overdue
            .filter_map(|item| Some((item.number, view.answers(item).pop()?.word)))
            .collect();
        for (item, word) in defaults {
            // The last answer is free and needs nothing, so it cannot be refused.
            self.execute_answer(item, word, true).ok();
        }
    }
}
