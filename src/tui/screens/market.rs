//! What is competed for: towns' prices, labour and leases.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::country_offers;
use super::pictures::{self, Filler};
use super::screen::Screen;
use crate::game::language::Draft;
use crate::report::{Doc, Tone, charters, labour, leases, market, palette, roads, words};
use crate::sim::{Mart, Price, View};
use crate::tui::action::Action;
use crate::tui::offer::{Offer, PageName};
use crate::tui::scene::{Focus, Scene};
use crate::tui::widgets::chart::{self, Series};
use crate::tui::widgets::layout::{columns, fitting, fitting_doc, is_wide, stack};
use crate::tui::widgets::{List, Row, Rows, Surface, bars, clipped};
use crate::units::{Key, Money, Week};

/// Of the list of prices: its borders, and the names of the goods.
const BESIDE_THE_TOWNS: u16 = 15;

/// With its signs, and the gaps about it.
const PRICE_WIDTH: usize = 10;
const MOST_SPARKS: usize = 12;
/// Towns that do not fit are listed below the rest.
const COLUMNS_A_TOWN: u16 = 32;
const FEWEST_TOWNS: usize = 3;

pub struct Market;

impl Market {
    fn goods(&self, scene: &Scene) -> Key {
        scene.view.goods().nth(self.rows(scene).selected).unwrap_or(Key::GEMSTONE)
    }
}

impl Screen for Market {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let view = scene.view;
        if !view.has_towns() {
            return draw_without_towns(scene, surface, area);
        }
        let rows = self.rows(scene);
        let goods = self.goods(scene);
        let marts = market::towns(view);
        let most = usize::from(area.width / COLUMNS_A_TOWN).max(FEWEST_TOWNS);
        let nearest = &marts[..marts.len().min(most)];
        let netbacks = market::netbacks(view, nearest, goods);
        let prices_height = fitting(rows.count + 1, area.height * 2 / 3);
        if !is_wide(area) {
            let [above, below] = stack(area, [prices_height, Fill(1)]);
            let [prices, chart] = columns(above, [Fill(1), Length(area.width * 3 / 8)]);

            draw_prices(view, nearest, surface, prices, rows);
            draw_chart(view, nearest, goods, surface, chart);
            let mut doc = Doc::new("Trade and rivalry");
            doc.section(netbacks);
            doc.section(leases::auctions(view));
            doc.section(talk(view, goods));
            doc.section(leases::standings(view));
            doc.section(charters::in_force(view));
            doc.section(labour::fair(view));
            if nearest.len() < marts.len() {
                doc.section(market::prices(view));
            }
            return surface.details(below, &doc, scene.focus.scroll);
        }
        let [left, right] = columns(area, [Fill(1), Fill(1)]);
        let netbacks_height = fitting_doc(&netbacks, left.width, area.height * 2 / 5);
        let [prices, mines, news] = stack(left, [prices_height, netbacks_height, Fill(1)]);
        draw_prices(view, nearest, surface, prices, rows);
        surface.doc(mines, &netbacks);
        let talk = talk(view, goods);
        let news = pictures::fill_below(scene, surface, news, &talk, Filler::Cutaway);
        surface.doc(news, &talk);
        let mut contests = contests(view);
        if nearest.len() < marts.len() {
            contests.section(market::prices(view));
        }
        let contests_height = if contests.is_empty() {
            Length(0)
        } else {
            fitting_doc(&contests, right.width, area.height * 2 / 5)
        };
        let standings = view.realm.standings.len();
        let standings_height = if standings > 1 { fitting(standings, 10) } else { Length(0) };
        let [chart, standings, below] = stack(right, [Fill(1), standings_height, contests_height]);
        bars::standings(surface, standings, view);
        let has_past = view.realm.week > Week::ZERO;
        let chart = if has_past {
            chart
        } else {
            pictures::fill_spare(scene, surface, chart, 0, Filler::Map)
        };
        draw_chart(view, nearest, goods, surface, chart);
        surface.details(below, &contests, scene.focus.scroll);
    }

    fn rows(&self, scene: &Scene) -> Rows {
        let count = if scene.view.has_towns() { scene.view.goods().count() } else { 0 };
        Rows::new(count, scene.focus.chosen_row().unwrap_or_else(|| chief_goods(scene.view)))
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let view = scene.view;
        let mut offers = Vec::new();
        if view.has_towns() {
            let goods = self.goods(scene);
            let metal = view.rules.metals.find(goods).map(|metal| metal.name);
            offers.extend([
                Offer::read("Show the sums", PageName::PriceSums { goods })
                    .footer(Action::Sums, "sums"),
                Offer::draft("Sell from the store", Draft::Sell { metal }).key(Action::Sell),
                Offer::draft("Choose a town to sell in, or hold metal", Draft::Metal),
            ]);
            if scene.is_judge() && view.realm.towns().next().is_some() {
                offers.push(Offer::draft("Judge: set a town's demand", Draft::Demand { goods }));
            }
        }
        offers.extend(country_offers::recruit(view));
        offers.push(Offer::draft("Hire a surveyor", Draft::Hire).key(Action::Hire));
        let auctions = view.realm.auctions.iter();
        let mut bids = auctions.filter_map(|auction| country_offers::bid(view, auction.hex));
        offers.extend(bids.next());
        offers.extend(bids.map(|offer| Offer::new(offer.label, offer.deed)));
        offers
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        self.scroll_or_move(scene, action, focus)
    }
}

/// The row of what this owner's best open vein yields.
fn chief_goods(view: View) -> usize {
    let open = view.mines.iter().filter(|mine| mine.is_open());
    let best = open.max_by_key(|mine| mine.last_week.value).and_then(|mine| mine.ore);
    view.goods().position(|goods| best.is_some_and(|ore| ore.metal() == goods)).unwrap_or(0)
}

fn draw_without_towns(scene: &Scene, surface: &mut Surface, area: Rect) {
    let mut doc = Doc::new("Market");
    doc.section(labour::fair(scene.view));
    doc.section(leases::all(scene.view));
    doc.section(charters::in_force(scene.view));
    if doc.is_empty() {
        return surface.empty(area, "Market", "Nothing is scarce in this campaign.");
    }
    surface.details(area, &doc, scene.focus.scroll);
}

fn talk(view: View, goods: Key) -> Doc {
    let mut doc = market::sellers(view, goods);
    doc.section(market::sales(view));
    doc.section(market::news(view));
    doc.section(roads::being_built(view));
    doc
}

fn contests(view: View) -> Doc {
    let mut doc = Doc::new("Rivalry");
    doc.section(leases::auctions(view));
    doc.section(charters::in_force(view));
    doc.section(labour::fair(view));
    doc
}

fn draw_prices(view: View, marts: &[Mart], surface: &mut Surface, area: Rect, rows: Rows) {
    let room = usize::from(area.width.saturating_sub(BESIDE_THE_TOWNS)) / marts.len().max(1);
    let names = market::price_columns(view, marts);
    let names: Vec<String> = names.iter().map(|name| clipped(name, room.max(6))).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let goods: Vec<Key> = view.goods().collect();
    let list = List { title: "Prices", columns: &names, rows };
    let spark = room.saturating_sub(PRICE_WIDTH).min(MOST_SPARKS) as u32;
    list.draw(surface, area, |place| {
        let mut cells = market::price_row(view, marts, goods[place]);
        for (cell, mart) in cells[1..].iter_mut().zip(marts).filter(|_| spark >= 4) {
            *cell = format!("{} {cell:>6}", sparkline(view, *mart, goods[place], spark));
        }
        Row { cells, tone: Tone::Plain }
    });
    surface.caption(area.inner(Margin::new(2, 1)), market::PRICE_KEY);
}

/// A sign for each of the last so many months.
fn sparkline(view: View, mart: Mart, goods: Key, months: u32) -> String {
    let past = view.stall(mart, goods).map_or(&[][..], |stall| &stall.past);
    let today = view.town_slope(mart, goods).percent_now();
    let percent = |ago: u32| {
        let week = view.realm.week - Week(ago * view.rules.calendar.weeks_a_month);
        let then = past.iter().rfind(|price| price.since <= week).or(past.first());
        then.filter(|_| ago > 0).map_or(today, |price| price.percent)
    };
    bars::sparkline((0..months).rev().map(percent), 40, 160)
}

fn draw_chart(view: View, marts: &[Mart], goods: Key, surface: &mut Surface, area: Rect) {
    let (usual, unit) = match view.rules.metals.find(goods) {
        Some(metal) => (metal.price, "gp a stone"),
        None => (Money::gp(100), "% of usual"),
    };
    // A town's prices are kept for a year.
    let first = view.realm.week - Week(view.rules.calendar.weeks_a_year());
    let line = |(place, mart): (usize, &Mart)| {
        let past = view.stall(*mart, goods).map_or(&[][..], |stall| &stall.past);
        // With no past, the price has never moved.
        let since = if past.is_empty() { first } else { view.realm.week };
        let today = Price { percent: view.town_slope(*mart, goods).percent_now(), since };
        let prices = [today].into_iter().chain(past.iter().rev().copied());
        let style = Style::new().fg(palette::nth(place));
        let series = Series::of_prices(first..=view.realm.week, usual, prices, style);
        (view.mart_name(*mart).to_string(), series)
    };
    let title = format!("{}, {unit}", words::capital(words::goods(goods)));
    chart::draw_named(surface, area, &title, marts.iter().enumerate().map(line).collect());
}
