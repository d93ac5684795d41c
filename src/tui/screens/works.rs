//! Smelters, the store and its prices, staff and standing orders.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::screen::Screen;
use super::{country_offers, shared_offers};
use crate::game::language::Draft;
use crate::paint;
use crate::report::{self, Doc, Tone, words, works};
use crate::rules::Metal;
use crate::sim::{Mine, Price, Prices, View};
use crate::tui::action::Action;
use crate::tui::offer::{MenuName, Offer};
use crate::tui::scene::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::chart::{self, Series};
use crate::tui::widgets::layout::{columns, fitting, fitting_doc, stack};
use crate::tui::widgets::{List, Row, Rows, Surface};
use crate::units::{Stone, Tenths};

const MOST_STOCKPILES: usize = 60;

pub struct Works;

fn metal_at<'a>(view: View<'a>, row: usize) -> &'a Metal {
    &view.rules.metals.as_slice()[row]
}

impl Screen for Works {
    fn draw(&self, scene: &Scene, surface: &mut Surface, mut area: Rect) {
        let view = scene.view;
        let rows = self.rows(scene);
        if let Some(hex) = scene.hex().filter(|_| area.height >= 34) {
            let [above, below] = stack(area, [Length((area.height - 25).min(14)), Fill(1)]);
            let yard = surface.frame(above, "The yard");
            surface.picture(yard, |cells| paint::yard(view, hex.id, cells));
            area = below;
        }
        let [left, right] = columns(area, [Fill(1), Fill(1)]);
        let [store, below] = stack(right, [fitting(rows.count + 1, area.height - 7), Fill(1)]);
        surface.details(left, &details(view), scene.focus.scroll);
        draw_store(view, surface, store, rows);

        // A short window has room for just one panel more.
        let piles = stockpiles(view);
        let piles_height = fitting_doc(&piles, below.width, below.height / 3);
        // Each town has a price of its own, and those are on the Market screen.
        let is_market = view.realm.settings.prices == Prices::Market && !view.has_towns();
        let heights = match (is_market, below.height) {
            (true, ..=16) => [Fill(1), Length(0), Length(0)],
            (true, _) => [Fill(1), piles_height, Fill(1)],
            (false, ..=12) => [Length(0), Fill(1), Length(0)],
            (false, _) => [Length(0), piles_height, Fill(1)],
        };
        let [prices, stock, profits] = stack(below, heights);
        if is_market {
            draw_prices(view, metal_at(view, rows.selected), surface, prices);
        }
        surface.doc(stock, &piles);
        surface.doc(profits, &works::team_weeks(view, profits.height.saturating_sub(3).into()));
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.rules.metals.len(), scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let metal = metal_at(scene.view, self.rows(scene).selected).name;
        let count = scene.view.works.cutters.len();
        let sell = Offer::draft(format_args!("Sell {metal}"), Draft::Sell { metal: Some(metal) });
        let standing = Offer::choose("Standing orders...", MenuName::StandingOrders);
        let mut offers = vec![
            shared_offers::build(),
            sell.footer(Action::Sell, "sell"),
            Offer::draft("Sell metal each week, or hold it", Draft::Metal),
            standing.footer(Action::Standing, "standing"),
            Offer::draft("Hand chores to the steward", Draft::Steward),
            Offer::draft("Hire a surveyor", Draft::Hire),
            Offer::draft("Recall a surveyor", Draft::Recall),
            Offer::draft("Dismiss a surveyor", Draft::Dismiss),
            Offer::draft("Employ gem cutters", Draft::Cutters { count }),
        ];
        offers.extend(country_offers::recruit(scene.view));
        if scene.is_judge() {
            offers.extend([
                Offer::draft("Judge: give smelters", Draft::AddSmelter),
                Offer::draft("Judge: set the store", Draft::Stock { metal }),
            ]);
        }
        offers
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.scroll_or_move(scene, action, focus)
    }
}

fn details(view: View) -> Doc {
    let mut doc = works::smelters(view);
    doc.heading("One more would bring");
    for smelter in view.rules.smelters.iter() {
        doc.fact(smelter.name, report::counsel::payback(view, smelter, 1));
    }
    doc.section(report::charters::in_force(view));
    doc.section(works::staff(view));
    doc.section(works::standing_orders(view));
    doc.section(works::contracts(view));
    doc
}

fn draw_store(view: View, surface: &mut Surface, area: Rect, rows: Rows) {
    let shown = if area.width < 52 { 4 } else { 5 };
    let list = List { title: "Store and prices", columns: &works::STORE_COLUMNS[..shown], rows };
    list.draw(surface, area, |place| {
        let metal = metal_at(view, place);
        let is_held = view.works.metal.of(metal.name) > Tenths::ZERO;
        let tone = if is_held { Tone::Good } else { Tone::Plain };
        Row { cells: works::store_row(view, metal).into(), tone }
    });
}

fn stockpiles(view: View) -> Doc {
    let has_stock = |mine: &&Mine| mine.stock > Stone::ZERO || mine.stones() > 0;
    let mut mines: Vec<&Mine> = view.mines.iter().filter(has_stock).collect();
    mines.sort_by_key(|mine| Reverse(mine.stock));
    let mut doc = Doc::new("Stockpiles");
    let Some(fullest) = mines.first() else {
        doc.say_in(Tone::Faint, "Empty: all that was dug has been smelted or sold.");
        return doc;
    };
    for mine in mines.iter().take(MOST_STOCKPILES) {
        let bar = words::bar(mine.stock.0, fullest.stock.0, 8);
        doc.fact(&mine.name, format_args!("{bar} {}", report::mine::stock(mine)));
    }
    doc
}

fn draw_prices(view: View, metal: &Metal, surface: &mut Surface, area: Rect) {
    let present = view.realm.prices.find(metal.name);
    let past = view.realm.past_prices.iter().rev().filter(|past| past.metal == metal.name);
    let past = past.map(|past| Price { percent: past.percent, since: past.since });
    let weeks = chart::first_week(view)..=view.realm.week;
    let series =
        Series::of_prices(weeks, metal.price, present.into_iter().chain(past), theme::CHART);
    let title = format!("Price of {}, gp a stone", metal.name);
    chart::draw(surface, area, &title, &[series]);
}
