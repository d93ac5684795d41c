//! What a sitting holds, and its keys. It stays open while its business is dealt with, and its rows
//! keep their numbers.

use crossterm::event::KeyEvent;

use super::offers::{Question, dropped, offer};
use crate::advice::{self, Business};
use crate::report::moments::{self, Banner};
use crate::report::{Doc, Tone, agenda, commissions, market, scenario};
use crate::sim::{Topic, View};
use crate::tui::action::Action;
use crate::tui::dialogs::reply::Reply;
use crate::tui::key::typed_letter;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Deed, Offer};
use crate::tui::widgets::footer::Hint;

/// One for each digit.
const MOST_BUSINESS: usize = 9;

pub struct Sitting {
    pub(super) title: String,
    pub(super) banners: Vec<Banner>,
    /// The lesser news, and later what came of the last thing done.
    pub(super) news: Vec<Doc>,
    pub(super) question: Option<Question>,
    pub(super) rows: Vec<Row>,
    pub(super) lesson: Option<String>,
    /// The purse and the teams.
    pub(super) means: String,
    /// Medals, prizes and promises.
    pub(super) stakes: Vec<(Tone, String)>,
    /// Among the question's choices, and then the rows.
    pub(super) selected: usize,
    /// The news is of what was last done here.
    pub(super) has_acted: bool,
    /// Something has been done since the banners had the room to themselves.
    pub(super) is_news_read: bool,
    /// The item that time was about to be passed over, unanswered.
    pub(super) reminded_of: Option<u32>,
}

pub(super) struct Row {
    pub(super) business: Business,
    /// Its note is its terms.
    pub(super) offer: Offer,
    pub(super) is_open: bool,
    /// It has been chosen, though its form may then have been cancelled.
    pub(super) is_taken: bool,
}

impl Sitting {
    pub fn new(view: View, title: String, banners: Vec<Banner>, news: Vec<Doc>) -> Self {
        let mut sitting = Self {
            title,
            banners,
            news,
            question: None,
            rows: Vec::new(),
            lesson: None,
            means: String::new(),
            stakes: Vec::new(),
            selected: 0,
            has_acted: false,
            is_news_read: false,
            reminded_of: None,
        };
        sitting.take_stock(view);
        sitting
    }

    pub fn has_question(&self) -> bool {
        self.question.is_some()
    }

    pub fn has_business(&self) -> bool {
        self.has_question() || !self.rows.is_empty()
    }

    /// After an order. What came of it takes the place of the news. The banners stay, since a long
    /// question may have left no room for them.
    pub fn follow(&mut self, view: View, outcome: Vec<Doc>) {
        let asked = self.question.as_ref().map(|question| question.item);
        self.news = outcome;
        self.has_acted = true;
        self.is_news_read = asked.is_none();
        self.take_stock(view);
        if asked != self.question.as_ref().map(|question| question.item) {
            self.selected = 0;
        }
    }

    fn take_stock(&mut self, view: View) {
        let agenda = advice::agenda(view);
        let asked = agenda.iter().find_map(|business| match business {
            Business::Question(item) => view.inbox.item(*item),
            _ => None,
        });
        let was_asking = self.has_question();
        self.question = asked.map(|item| Question::of(view, item));
        let questions = agenda.iter().filter(|it| matches!(it, Business::Question(_))).count();
        if let Some(question) = self.question.as_mut().filter(|_| questions > 1) {
            question.situation.title += &format!(" (and {} more to answer)", questions - 1);
        }
        for row in &mut self.rows {
            row.is_open = false;
            // Its form may have been used for another hex.
            if matches!(row.business, Business::Lease(hex) if view.bid_for(hex).is_none()) {
                row.is_taken = false;
            }
            if !row.is_taken {
                row.offer = dropped(view, row.business);
            }
        }
        let idle_cash = agenda::idle_cash(view, &agenda);
        let to_do = agenda.into_iter().filter(|it| !matches!(it, Business::Question(_)));
        let to_do: Vec<Business> = to_do.collect();
        for &business in &to_do {
            let row =
                Row { business, offer: offer(view, business), is_open: true, is_taken: false };
            let listed = self.rows.iter().position(|row| row.business == business);
            match listed {
                Some(place) => {
                    // An order on credit comes in two steps, and is still to be done after the first.
                    let is_in_hand = self.selected == self.choices().len() + place;
                    self.rows[place] =
                        Row { is_taken: is_in_hand && self.rows[place].is_taken, ..row };
                }
                None if self.rows.len() < MOST_BUSINESS => self.rows.push(row),
                None if was_asking && business.is_worth_a_stop() => self.make_room_for(row, &to_do),
                None => {}
            }
        }
        let open = self.rows.iter().filter(|row| row.is_open);
        let topics: Vec<Topic> = open.filter_map(|row| row.business.topic()).collect();
        self.lesson = advice::lesson(view, &topics).map(ToString::to_string);
        self.means = agenda::means(view);
        let stakes = [
            (Tone::Heading, scenario::pace(view)),
            (Tone::Warning, idle_cash),
            (Tone::Plain, moments::contest(view)),
            (Tone::Heading, commissions::progress(view)),
            (Tone::Warning, market::cut_off(view).next()),
            (Tone::Warning, agenda::wages_short(view)),
        ];
        self.stakes = stakes.into_iter().filter_map(|(tone, text)| Some((tone, text?))).collect();
    }

    /// In a full list, what an answer has made pressing takes the number of what matters least.
    fn make_room_for(&mut self, new: Row, to_do: &[Business]) {
        let rank =
            |row: &Row| to_do.iter().position(|it| *it == row.business).unwrap_or(usize::MAX);
        let in_hand = self.selected.checked_sub(self.choices().len());
        let others = self.rows.iter_mut().enumerate().filter(|(place, _)| Some(*place) != in_hand);
        let least = others.map(|(_, row)| row).max_by_key(|row| rank(row));
        if let Some(least) = least.filter(|least| rank(least) > rank(&new)) {
            *least = new;
        }
    }

    pub(super) fn choices(&self) -> &[Offer] {
        self.question.as_ref().map_or(&[], |question| &question.choices)
    }

    pub fn choose(&mut self, place: usize) -> Reply {
        let offer = match place.checked_sub(self.choices().len()) {
            None => self.choices().get(place),
            Some(row) => {
                let undone = self.rows.get(row).filter(|row| row.is_open || !row.is_taken);
                undone.map(|row| &row.offer)
            }
        };
        let Some(deed) = offer.map(|offer| offer.deed.clone()) else { return Reply::Stay };
        // A row that is still open was not done, whether or not its form was seen.
        for row in self.rows.iter_mut().filter(|row| row.is_open) {
            row.is_taken = false;
        }
        let row = place.checked_sub(self.choices().len());
        if let Some(row) = row.and_then(|row| self.rows.get_mut(row)) {
            row.is_taken = true;
        }
        self.selected = place;
        Reply::DoAndStay(deed)
    }

    /// Letters answer the question, and digits do the business.
    fn keyed(&self, letter: char) -> Option<usize> {
        let choices = self.choices().len();
        match letter.to_ascii_lowercase() {
            letter @ 'a'..='i' => Some(letter as usize - 'a' as usize).filter(|it| *it < choices),
            digit @ '1'..='9' => Some(choices + digit as usize - '1' as usize),
            _ => None,
        }
    }

    pub fn on_key(&mut self, key: KeyEvent, action: Option<Action>) -> Reply {
        if let Some(place) = typed_letter(key).and_then(|letter| self.keyed(letter)) {
            return self.choose(place);
        }
        let Some(action) = action else { return Reply::Stay };
        let last = (self.choices().len() + self.rows.len()).saturating_sub(1);
        if let Some(place) = action.moved(self.selected, last) {
            self.selected = place;
            return Reply::Stay;
        }
        match action {
            Action::Select if self.has_business() => self.choose(self.selected),
            Action::Select | Action::Sitting => Reply::Close,
            Action::Recruit
            | Action::Hire
            | Action::Build
            | Action::Survey
            | Action::Shaft
            | Action::Standing => Reply::DoAndStay(Deed::Press(action)),
            Action::Market => Reply::Do(Deed::Press(action)),
            Action::NextEvent if self.remind() => Reply::Stay,
            _ => Reply::passing_on(action),
        }
    }

    /// Once for each question. Returns whether it did.
    fn remind(&mut self) -> bool {
        let asked = self.question.as_ref().map(|question| question.item);
        let reminded = std::mem::replace(&mut self.reminded_of, asked);
        asked.is_some() && reminded != asked
    }

    pub fn hints(&self, keymap: &Keymap) -> Vec<Hint> {
        let mut hints = Vec::new();
        let enter = crossterm::event::KeyCode::Enter;
        if let Some(last) = ('a'..).take(self.choices().len()).last() {
            hints.push(Hint::fixed(&format!("a-{last}"), "answer", enter));
        }
        if !self.rows.is_empty() {
            hints.push(Hint::fixed("digit", "do it", enter));
        }
        hints.push(Hint::action(keymap, Action::NextEvent, "carry on"));
        hints.push(Hint::fixed("Esc", "look around", crossterm::event::KeyCode::Esc));
        hints.push(Hint::action(keymap, Action::Undo, "undo"));
        hints
    }
}
