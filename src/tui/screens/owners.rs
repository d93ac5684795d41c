//! The judge's view of every owner at once, from nobody's seat.

use clap::ValueEnum;
use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;

use super::screen::Screen;
use crate::game::language::Draft;
use crate::report::books::Month;
use crate::report::{self, Doc, Tone, digest, inbox};
use crate::sim::{Act, Chore, Heading, Order, OwnerId, View};
use crate::tui::action::Action;
use crate::tui::offer::{Aim, Deed, FormName, MenuName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::tab::Tab;
use crate::tui::widgets::layout::{columns, fitting, is_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface, chart};
use crate::units::Money;

const COLUMNS: [&str; 8] =
    ["Owner", "Run by", ">Cash", ">Net worth", ">Debt", ">Last week", ">Mines", ">Inbox"];
const MOST_ITEMS: usize = 6;
const MOST_MINES: usize = 40;
const MOST_EVENTS: usize = 6;
/// How far back the journal is searched for news.
const RECENT_ENTRIES: usize = 40;

pub struct Owners;

impl Screen for Owners {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let seats = scene.table.seats();
        let rows = self.rows(scene);
        let [above, mut below] = stack(area, [fitting(rows.count + 1, area.height / 2), Fill(1)]);
        let list = List { title: "Owners, in gp", columns: &COLUMNS, rows };
        list.draw(surface, above, |place| row(scene.table.domain(seats[place])));

        let view = scene.table.domain(seats[rows.selected]);
        if is_wide(area) {
            let [left, right] = columns(below, [Fill(1), Fill(1)]);
            let [cash, month] = stack(right, [Fill(1), Fill(1)]);
            chart::cash(surface, cash, view);
            surface.doc(month, &Month::of(view, view.last_month()).details(view));
            below = left;
        }
        surface.details(below, &details(view), scene.focus.scroll);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.table.seats().len(), scene.focus.row())
    }

    fn subject(&self, _: &Scene) -> String {
        "Owners".into()
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = scene.owner().map(|owner| for_one(scene, owner)).unwrap_or_default();
        offers.extend([
            Offer::draft("Add an owner", Draft::AddOwner),
            Offer::draft("Write a note to all", Draft::PublicNote),
        ]);
        if let Some(hex) = scene.hex() {
            offers.push(Offer::draft("Set a hex's tithe", Draft::Tithe { hex: hex.id }));
        }
        offers.extend([
            Offer::ask("Pass a span of time", FormName::Advance).key(Action::Advance),
            Offer::choose("Campaign...", MenuName::Campaign).key(Action::Menu),
        ]);
        offers
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.scroll_or_move(scene, action, focus)
    }
}

fn for_one(scene: &Scene, owner: OwnerId) -> Vec<Offer> {
    let view = scene.table.domain(owner);
    let name = view.title();
    let aim = Aim::GiveFor(owner);
    let ask = |label: String, draft| Offer::ask(label, FormName::Order(draft, aim));
    let mut offers = vec![
        Offer::new(format_args!("Go to {name}"), Deed::Sit(owner, Tab::Overview))
            .key(Action::Select),
        Offer::new("Go to their inbox", Deed::Sit(owner, Tab::Inbox)).key(Action::Inbox),
        ask(format!("Pay or charge {name}"), Draft::Cash),
        ask(format!("Lend to {name}, or write debt off"), Draft::Loan),
    ];
    if scene.has_several_owners()
        && let Some(mine) = view.mines.iter().find(|mine| !mine.is_over())
    {
        offers.push(ask(
            "Move one of their mines to another owner".into(),
            Draft::Transfer { mine: mine.id },
        ));
    }
    offers.push(stewardship(view));
    if scene.has_several_owners() {
        offers.push(Offer::draft(format_args!("Remove {name}"), Draft::RemoveOwner { owner }));
    }
    offers.push(Offer::choose(
        format_args!("The judge's orders, for {name}..."),
        MenuName::Rulings(aim),
    ));
    offers
}

fn stewardship(view: View) -> Offer {
    let name = view.title();
    let on = !view.policy.delegates_all();
    let label = if on {
        format!("Hand {name} to the steward")
    } else {
        format!("Take {name} back from the steward")
    };
    let order = Order::Steward { chores: Chore::value_variants().to_vec(), on };
    Offer::new(label, Deed::GiveFor(view.owner, Act::Order(order)))
}

/// Its net income.
fn last_week(view: View) -> Money {
    let lines = view.lines_in(view.realm.week..=view.realm.week);
    let income = lines.filter(|line| !matches!(line.account.heading(), Heading::Other));
    income.map(|line| line.amount).sum()
}

fn row(view: View) -> Row {
    let run_by = match view.policy.style {
        _ if !view.policy.delegates_all() => "player".into(),
        Some(style) => format!("rival, {style}"),
        None => "steward".into(),
    };
    let is_halted = view.inbox.items.iter().any(|item| view.is_halting(item));
    let cells = vec![
        view.title().to_string(),
        run_by,
        view.cash().rounded().figure(),
        view.net_worth().rounded().figure(),
        view.debt().rounded().figure(),
        last_week(view).rounded().signed(),
        view.mines.iter().filter(|mine| !mine.is_over()).count().to_string(),
        view.inbox.items.len().to_string(),
    ];
    Row { cells, tone: if is_halted { Tone::Warning } else { Tone::Plain } }
}

fn details(view: View) -> Doc {
    let mut doc = Doc::new(view.title());
    let mines = view.mines.iter().filter(|mine| !mine.is_over()).take(MOST_MINES);
    doc.table(report::mine::COLUMNS, mines.map(|mine| report::mine::row(view, mine)));
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "No mine to work.");
    }
    doc.section(inbox::waiting(view, MOST_ITEMS));
    doc.section(report::advice::warnings(view));
    let recent = view.entries_after(view.journal.entries.len().saturating_sub(RECENT_ENTRIES));
    doc.section(digest::happenings(view, recent, MOST_EVENTS));
    doc
}
