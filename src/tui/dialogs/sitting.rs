//! One sitting: what has happened, the question that waits, and the business that could be done.
//! It stays open while they are dealt with, and its rows keep their numbers.

use crossterm::event::KeyEvent;
use ratatui::prelude::*;

use super::reply::Reply;
use crate::advice::{self, Business};
use crate::game::language::Draft;
use crate::report::moments::{self, Banner};
use crate::report::{Doc, DocLine, Tone, agenda, charters, inbox, stories};
use crate::sim::{Act, Effect, Item, Order, Standing, Topic, View};
use crate::tui::action::Action;
use crate::tui::key::typed_letter;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Aim, Deed, FormName, Offer};
use crate::tui::theme;
use crate::tui::widgets::footer::Hint;
use crate::tui::widgets::layout::{fitting, stack};
use crate::tui::widgets::{Surface, Target, clipped, marker, padding, styled};

const WIDEST: u16 = 96;
/// One for each digit.
const MOST_BUSINESS: usize = 9;
const WIDEST_SUBJECT: usize = 25;

pub struct Sitting {
    title: String,
    banners: Vec<Banner>,
    /// The lesser news, and later what came of the last thing done.
    news: Vec<Doc>,
    question: Option<Question>,
    rows: Vec<Row>,
    lesson: Option<String>,
    /// The purse and the teams, and then what is at stake in a scenario.
    means: Vec<String>,
    /// Among the question's choices, and then the rows.
    selected: usize,
    /// The item that time was about to be passed over, unanswered.
    reminded_of: Option<u32>,
}

struct Question {
    item: u32,
    situation: Doc,
    choices: Vec<Offer>,
}

struct Row {
    business: Business,
    /// Its note is its terms.
    offer: Offer,
    is_open: bool,
    /// It has been chosen, though its form may then have been cancelled.
    is_taken: bool,
}

/// A line, and the place that a click on it chooses.
type Placed = (Line<'static>, Option<usize>);

impl Sitting {
    pub fn new(view: View, title: String, banners: Vec<Banner>, news: Vec<Doc>) -> Self {
        let mut sitting = Self {
            title,
            banners,
            news,
            question: None,
            rows: Vec::new(),
            lesson: None,
            means: Vec::new(),
            selected: 0,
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

    /// After an order. What came of it takes the place of the news.
    pub fn follow(&mut self, view: View, outcome: Vec<Doc>) {
        let asked = self.question.as_ref().map(|question| question.item);
        self.news = outcome;
        self.take_stock(view);
        if asked != self.question.as_ref().map(|question| question.item) {
            self.banners.clear();
            self.selected = 0;
        }
    }

    fn take_stock(&mut self, view: View) {
        let agenda = advice::agenda(view);
        let asked = agenda.iter().find_map(|business| match business {
            Business::Question(item) => view.inbox.item(*item),
            _ => None,
        });
        self.question = asked.map(|item| Question::of(view, item));
        for row in &mut self.rows {
            row.is_open = false;
            if !row.is_taken {
                row.offer = offer(view, row.business);
            }
        }
        for business in agenda.into_iter().filter(|it| !matches!(it, Business::Question(_))) {
            let row =
                Row { business, offer: offer(view, business), is_open: true, is_taken: false };
            let listed = self.rows.iter().position(|row| row.business == business);
            match listed {
                Some(place) => self.rows[place] = row,
                None if self.rows.len() < MOST_BUSINESS => self.rows.push(row),
                None => {}
            }
        }
        let open = self.rows.iter().filter(|row| row.is_open);
        let topics: Vec<Topic> = open.filter_map(|row| row.business.topic()).collect();
        self.lesson = advice::lesson(view, &topics).map(ToString::to_string);
        let stakes = moments::pace(view).into_iter().chain(moments::contest(view));
        self.means = [agenda::means(view)].into_iter().chain(stakes).collect();
    }

    fn choices(&self) -> &[Offer] {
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

    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let width = (area.width - 4).min(WIDEST);
        let lines = self.lines(width.into(), usize::from(area.height) - 2);
        // It lies low, to leave the picture in sight.
        let [_, low] = stack(area, [Constraint::Fill(1), fitting(lines.len(), area.height)]);
        surface.dim(area);
        surface.put(ratatui::widgets::Clear, low);
        let inner = surface.popup_over_dimmed(low, &self.title, width, lines.len());
        let height = usize::from(inner.height);
        let is_chosen = |(_, place): &Placed| *place == Some(self.selected);
        let first =
            lines.iter().rposition(is_chosen).map_or(0, |last| (last + 1).saturating_sub(height));
        let cursor = lines.iter().position(is_chosen);
        for ((number, (line, place)), cells) in
            lines.iter().enumerate().skip(first).zip(inner.rows())
        {
            surface.put(line, cells);
            if let Some(place) = place {
                surface.on_click(cells, Target::Row(*place));
            }
            if cursor == Some(number) {
                surface.rest_cursor(cells);
            }
        }
        let more = if first + height < lines.len() { "more ↓  " } else { "" };
        surface.caption(inner, &format!("{more}{}", self.means[0]));
    }

    /// Where room is short, the gaps go first, then the lesson and the lesser news.
    fn lines(&self, width: usize, room: usize) -> Vec<Placed> {
        let unplaced = |lines: Vec<DocLine>| -> Vec<Placed> {
            let written = lines.into_iter().filter(|line| *line != DocLine::default());
            written.map(|line| (styled(line), None)).collect()
        };
        let mut banners: Vec<Placed> =
            self.banners.iter().flat_map(|it| banner_lines(it, width)).collect();
        let mut race = Doc::default();
        for text in &self.means[1..] {
            race.say_in(Tone::Warning, text);
        }
        banners.extend(unplaced(race.lines(width)));
        let question = self.question_lines(width);
        let rows = self.row_lines(width);
        let mut spare = room.saturating_sub(banners.len() + question.len() + rows.len());
        let mut news: Vec<Placed> = Vec::new();
        for item in self.news.iter().map(|item| unplaced(item.lines(width))) {
            if news.is_empty() || news.len() + item.len() <= spare {
                news.extend(item);
            }
        }
        if !self.has_business() {
            news.push((Line::styled("Nothing needs you just now.", theme::FAINT), None));
        }
        spare = spare.saturating_sub(news.len());
        let mut lesson = Doc::default();
        if let Some(text) = &self.lesson {
            lesson.fact_in(Tone::Heading, "New", text);
        }
        let lesson = Some(unplaced(lesson.lines(width)))
            .filter(|lines| lines.len() <= spare)
            .unwrap_or_default();
        spare -= lesson.len();
        let mut lines = Vec::new();
        for part in [banners, news, question, rows, lesson].into_iter().filter(|it| !it.is_empty())
        {
            if !lines.is_empty() && spare > 0 {
                lines.push((Line::default(), None));
                spare -= 1;
            }
            lines.extend(part);
        }
        lines
    }

    fn lead(&self, place: usize, key: char) -> [Span<'static>; 2] {
        [
            Span::raw(marker(place == self.selected).to_string()),
            Span::styled(format!("{key} "), theme::KEY),
        ]
    }

    fn style_of(&self, place: usize, usual: Style) -> Style {
        if place == self.selected { theme::SELECTED } else { usual }
    }

    fn question_lines(&self, width: usize) -> Vec<Placed> {
        let Some(question) = &self.question else { return Vec::new() };
        let title = Line::styled(clipped(&question.situation.title, width), theme::CHART.bold());
        let mut lines = vec![(title, None)];
        lines.extend(question.situation.lines(width).into_iter().map(|line| (styled(line), None)));
        for ((place, choice), key) in question.choices.iter().enumerate().zip('a'..) {
            for (number, part) in textwrap::wrap(&choice.label, width - 3).into_iter().enumerate() {
                let mut line = if number == 0 {
                    Line::from_iter(self.lead(place, key))
                } else {
                    Line::raw("   ")
                };
                line.push_span(Span::styled(part.into_owned(), self.style_of(place, Style::new())));
                lines.push((line, Some(place)));
            }
            for part in
                textwrap::wrap(&choice.note, width - 5).into_iter().filter(|it| !it.is_empty())
            {
                lines.push((Line::styled(format!("     {part}"), theme::FAINT), Some(place)));
            }
        }
        if self.reminded_of == Some(question.item) {
            let reminder = "This wants an answer. Press the key again to go on without one.";
            lines.insert(1, (Line::styled(reminder, theme::tone(Tone::Warning)), None));
        }
        lines
    }

    fn row_lines(&self, width: usize) -> Vec<Placed> {
        let longest = self.rows.iter().map(|row| Line::raw(&row.offer.label).width()).max();
        let subject_width = (longest.unwrap_or(0) + 2).min(WIDEST_SUBJECT);
        let line = |((place, row), key): ((usize, &Row), char)| {
            let subject = clipped(&row.offer.label, subject_width - 1);
            let gap = padding(&subject, subject_width);
            let terms = if row.is_taken && !row.is_open { "done" } else { &row.offer.note };
            let usual = if row.is_open { Style::new() } else { theme::FAINT };
            let mut line = Line::from_iter(self.lead(place, key));
            line.push_span(Span::styled(subject, self.style_of(place, usual)));
            line.push_span(Span::styled(gap + &clipped(terms, width - 3 - subject_width), usual));
            (line, Some(place))
        };
        (self.choices().len()..).zip(&self.rows).zip('1'..).map(line).collect()
    }
}

fn banner_lines(banner: &Banner, width: usize) -> Vec<Placed> {
    let style = theme::tone(banner.tone);
    let headline = format!(" ◆ {} ◆ ", banner.headline);
    let indent = " ".repeat((Line::raw(&headline).width() + 1).min(width / 2));
    let options = textwrap::Options::new(width).initial_indent(&indent);
    let mut lines = Vec::new();
    for (number, part) in textwrap::wrap(&banner.text, options).iter().enumerate() {
        let mut line = Line::default();
        if number == 0 {
            line.push_span(Span::styled(clipped(&headline, width / 2), style.bold().reversed()));
            line.push_span(" ");
        }
        line.push_span(Span::styled(part.trim_start().to_owned(), style));
        lines.push((line, None));
    }
    lines
}

impl Question {
    fn of(view: View, item: &Item) -> Self {
        let choice = |answer: &crate::sim::Answer| {
            let order = Order::Answer { item: item.number, word: answer.word };
            let (price, tone) = inbox::price(view, item, answer);
            let warning = if tone == Tone::Bad { format!("{price}. ") } else { String::new() };
            match &answer.effect {
                Effect::Course(course, tale) => {
                    let terms = warning + &stories::terms(view, *tale, course);
                    Offer::give(stories::told(view, *tale, &course.text), order).note(terms)
                }
                Effect::Buy(lot) => {
                    let facts = warning + &charters::bearing(view, *lot);
                    Offer::give(charters::offer(view, *lot), order).note(facts)
                }
                Effect::Close => Offer::give(inbox::choice(view, answer), order),
                _ => Offer::give(inbox::choice(view, answer), order).note(price),
            }
        };
        let mut situation = Doc::new(inbox::headline(view, item));
        situation.say(inbox::circumstances(view, item));
        Self {
            item: item.number,
            situation,
            choices: view.answers(item).iter().map(choice).collect(),
        }
    }
}

/// Where there is no sum to name, the order is given at once.
fn offer(view: View, business: Business) -> Offer {
    let give = |order: Order| Deed::Give(Act::Order(order));
    let ask = |draft: Draft| Deed::Ask(FormName::Order(draft, Aim::Give));
    let teams = view.realm.settings.teams_per_face;
    let deed = match business {
        Business::Question(_) => Deed::Press(Action::Inbox),
        Business::Finish => ask(Draft::Finish),
        Business::Chores => give(Order::Standing(Standing::Usual)),
        Business::Foreman => give(Order::Standing(Standing::Foreman(true))),
        Business::IdleVein(mine) => give(Order::Auto { mine, kind: None }),
        Business::LosingVein(mine) => give(Order::Teams { mine, teams: 0, kind: None }),
        Business::IdleSurveyor => Deed::Press(Action::Survey),
        Business::Approach(mine) if view.is_labour_scarce() => {
            give(Order::Teams { mine, teams, kind: None })
        }
        Business::Approach(mine) => give(Order::Auto { mine, kind: None }),
        Business::Teams => ask(Draft::Recruit),
        Business::Race(mine) => {
            give(Order::Teams { mine, teams: view.room(&view[mine]), kind: None })
        }
        Business::Lease(hex) => {
            ask(Draft::Bid { hex, amount: view.bid_for(hex).unwrap_or(view.reserve_on(hex)) })
        }
        Business::Opinion(mine) => give(Order::Opinion { mine, by: None }),
        Business::Shaft(hex) => give(Order::Shaft { hex, to: None, teams, kind: None }),
        Business::Sinkers(hex) => ask(Draft::Sinkers { hex }),
        Business::Smelter(size) => give(Order::Build { size, count: 1 }),
        Business::Road(hex, to) => ask(Draft::Road { hex, to: Some(to) }),
        Business::Surveyor => ask(Draft::Hire),
        Business::Cutters => {
            ask(Draft::Cutters { count: advice::cutters_kept_busy(view) as usize })
        }
        Business::Guards => give(Order::Standing(Standing::Guards(true))),
        Business::Borrow => ask(Draft::Borrow),
        Business::Repay => give(Order::Repay { amount: view.principal() }),
    };
    let more = if matches!(deed, Deed::Give(_)) { "" } else { "..." };
    Offer::new(agenda::subject(view, business) + more, deed).note(agenda::terms(view, business))
}
