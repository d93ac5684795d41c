//! The books: cash over time, each month's income and who had it, and the loans.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::pictures::{self, Filler};
use super::screen::Screen;
use crate::game::language::Draft;
use crate::report::books::{MONTH_COLUMNS, Month, partner_row};
use crate::report::{Doc, Tone, dealings};
use crate::sim::{Switch, View};
use crate::tui::action::Action;
use crate::tui::offer::{FormName, Offer, PageName};
use crate::tui::scene::Scene;
use crate::tui::theme;
use crate::tui::widgets::layout::{columns, fitting, fitting_doc, is_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface, bars, chart};
use crate::units::{Money, Week};

/// Lines for the list of months, with its frame.
const LEAST_FOR_MONTHS: u16 = 6;
const WIDTH_FOR_MONTHS: u16 = 78;
const MONTHS_CHARTED: u32 = 12;
/// In the menu.
const MOST_PARTNERS: usize = 8;

pub struct Books;

/// Rows count back from this month.
fn month_at(view: View, row: usize) -> u32 {
    view.last_month() - row as u32
}

impl Screen for Books {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let view = scene.view;
        let rows = self.rows(scene);
        let month = Month::of(view, month_at(view, rows.selected));
        let debts = dealings::debts(view);
        let is_company = !month.portions(view).is_empty() || !view.partners().is_empty();
        if is_company || !debts.is_empty() || scene.has_several_owners() {
            let debts_height =
                if debts.is_empty() { Length(0) } else { fitting_doc(&debts, area.width, 5) };
            let [above, below] = stack(area, [Fill(1), debts_height]);
            draw_with_shares(scene, surface, above, rows, &month);
            return surface.doc(below, &debts);
        }
        if is_wide(area) {
            return draw_wide(scene, surface, area, rows, &month);
        }
        let [cash, months] = stack(area, [Fill(1), Fill(1)]);
        draw_charts(view, surface, cash);
        draw_months(view, surface, months, rows);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        let this_month = scene.view.last_month();
        Rows::new(this_month as usize + 1, scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let month = PageName::Month { number: month_at(scene.view, self.rows(scene).selected) };
        let mut offers = vec![
            Offer::read("Show this month's lines", month).footer(Action::Sums, "lines"),
            Offer::ask("Write a handout or the ledger to a file", FormName::Export),
        ];
        offers.extend(partnership(scene.view));
        offers.extend(payments(scene.view));
        if scene.is_judge() {
            offers.push(Offer::draft("Judge: lend, or write debt off", Draft::Loan));
            offers.push(Offer::draft("Judge: stop a recurring sum", Draft::StopCash));
        }
        offers
    }
}

/// Cash, and beside it each month's net if there is room.
fn draw_charts(view: View, surface: &mut Surface, area: Rect) {
    if area.width < 76 || area.height < 8 || view.last_month() == 0 {
        return chart::cash(surface, area, view);
    }
    let [cash, income] = columns(area, [Fill(3), Fill(2)]);
    chart::cash(surface, cash, view);
    let months = view.last_month().saturating_sub(MONTHS_CHARTED - 1)..=view.last_month();
    let nets: Vec<Money> = months.map(|number| Month::of(view, number).net()).collect();
    let inner = surface.panel(income, "Each month's net, gp");
    bars::upright(surface, inner, &nets, theme::tone(Tone::Good), true);
    surface.caption(inner, &format!("the last {}", nets.len()));
}

fn draw_months(view: View, surface: &mut Surface, area: Rect, rows: Rows) {
    let list = List { title: "Months, in gp", columns: &MONTH_COLUMNS, rows };
    list.draw(surface, area, |row| {
        let month = Month::of(view, month_at(view, row));
        let tone = if month.net() < Money::ZERO { Tone::Bad } else { Tone::Plain };
        Row { cells: month.row().into(), tone }
    });
}

fn draw_wide(scene: &Scene, surface: &mut Surface, area: Rect, rows: Rows, month: &Month) {
    let view = scene.view;
    let lines_width = (area.width * 2 / 5).min(area.width - WIDTH_FOR_MONTHS);
    let [left, lines] = columns(area, [Fill(1), Length(lines_width)]);
    let [mut cash, months] = stack(left, [Fill(1), fitting(rows.count + 1, left.height / 2)]);
    if view.realm.week == Week::ZERO {
        cash = pictures::fill_spare(scene, surface, cash, 0, Filler::Cutaway);
    }
    draw_charts(view, surface, cash);
    draw_months(view, surface, months, rows);
    let details = month.details(view);
    let lines = pictures::fill_below(scene, surface, lines, &details, Filler::Map);
    surface.doc(lines, &details);
}

/// What the month brought each partner and each mine comes before the chart.
fn draw_with_shares(scene: &Scene, surface: &mut Surface, area: Rect, rows: Rows, month: &Month) {
    let view = scene.view;
    if is_wide(area) {
        return draw_wide(scene, surface, area, rows, month);
    }
    let partners = partners_of(view, month);
    let mines = mines_of(view, month);
    let longest = month.portions(view).len().max(month.mine_nets(view).len()).max(1);
    let shares_height = fitting(longest + 1, area.height - LEAST_FOR_MONTHS);
    let [mut months, shares] = stack(area, [Fill(1), shares_height]);
    let has_chart_above = months.height >= 2 * LEAST_FOR_MONTHS;
    if has_chart_above {
        let [cash, rest] = stack(months, [Fill(1), Fill(1)]);
        chart::cash(surface, cash, view);
        months = rest;
    }
    draw_months(view, surface, months, rows);
    let [left, right] = columns(shares, [Fill(1), Length(area.width * 2 / 5)]);
    if !has_chart_above && month.portions(view).is_empty() && view.partners().is_empty() {
        chart::cash(surface, left, view);
    } else {
        surface.doc(left, &partners);
    }
    surface.doc(right, &mines);
    if longest + 3 > shares.height.into() {
        surface.caption(right.inner(Margin::new(2, 1)), "Enter lists all");
    }
}

fn partners_of(view: View, month: &Month) -> Doc {
    let mut doc = Doc::new(format_args!("Experience: {}", month.name));
    let row = |portion| {
        let [name, shares, level, income, _threshold, experience] = partner_row(portion);
        [name, shares, level, income, experience]
    };
    let columns = ["Partner", ">Shares", ">Level", ">Income", ">XP"];
    doc.table(columns, month.portions(view).into_iter().map(row));
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "No partners had shares in this month.");
    }
    doc
}

/// The largest gain or loss first.
fn mines_of(view: View, month: &Month) -> Doc {
    let mut nets = month.mine_nets(view);
    nets.sort_by_key(|(_, net)| Reverse(net.0.unsigned_abs()));
    let mut doc = Doc::new("By mine");
    let rows = nets.into_iter().map(|(mine, net)| [mine.name.to_string(), net.column()]);
    doc.table(["Mine", ">Net gp"], rows);
    if doc.is_empty() {
        doc.say_in(Tone::Faint, "None was worked.");
    }
    doc
}

fn partnership(view: View) -> Vec<Offer> {
    let partners = view.partners();
    let mut offers = vec![Offer::draft("Take a partner", Draft::Partner)];
    for stake in partners.iter().take(MOST_PARTNERS) {
        let shares = Draft::Shares { name: stake.name.clone(), shares: stake.shares };
        offers.push(Offer::draft(format_args!("Change {}'s shares or level", stake.name), shares));
    }
    if !partners.is_empty() {
        offers.push(Offer::draft("Pay a dividend", Draft::Dividend));
    }
    offers
}

fn payments(view: View) -> Vec<Offer> {
    let mut offers = Vec::new();
    if view.realm.has_several_owners() {
        offers.push(Offer::draft("Pay another owner", Draft::Pay));
    }
    if view.realm.settings.credit == Switch::On {
        offers.push(Offer::draft("Borrow", Draft::Borrow));
    }
    if view.principal() > Money::ZERO {
        let amount = view.principal().min(view.cash().max(Money::ZERO));
        offers.push(Offer::draft("Repay debt", Draft::Repay { amount }));
    }
    offers
}
