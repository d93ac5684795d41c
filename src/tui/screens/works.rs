//! Smelters, the store and its prices, staff and standing orders.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, columns, fitting, fitting_doc, scroll_details, stack};
use crate::report::{self, Doc, Tone, words, works};
use crate::rules::Metal;
use crate::sim::{Prices, View};
use crate::tui::action::Action;
use crate::tui::dialogs::Menu;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::{Focus, Scene};
use crate::tui::theme;
use crate::tui::widgets::{List, Rows, Series, Surface};
use crate::units::{Stone, Tenths, Week};

pub struct Works;

fn metal<'a>(scene: &Scene<'a>) -> &'a Metal {
    &scene.view.rules.metals.as_slice()[Works.rows(scene).selected]
}

impl Screen for Works {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let view = scene.view;
        let [left, right] = columns(area, [Fill(1), Fill(1)]);
        let mut doc = works::smelters(view);
        doc.heading("One more would bring");
        view.rules
            .smelters
            .iter()
            .for_each(|it| doc.fact(it.name, report::advice::smelter_case(view, it)));
        for part in [works::staff(view), works::standing_orders(view), works::contracts(view)] {
            doc.section(part);
        }
        surface.details(left, &doc, scene.focus.scroll);

        let [store, below] =
            stack(right, [fitting(view.rules.metals.len() + 1, area.height - 7), Fill(1)]);
        let columns = &works::STORE_COLUMNS[..if store.width < 52 { 4 } else { 5 }];
        let list = List { title: "Store and prices", columns, rows: self.rows(scene) };
        surface.list(store, list, |place| {
            let metal = &view.rules.metals.as_slice()[place];
            let held = view.works.metal.of(metal.name) > Tenths::ZERO;
            let cells = works::store_row(view, metal)[..columns.len()].to_vec();
            (cells, if held { Tone::Good } else { Tone::Plain })
        });

        // A short window has room for just one panel more.
        let (piles, is_market) = (stockpiles(view), view.settings.prices == Prices::Market);
        let pile_room = fitting_doc(&piles, below.width, below.height / 3);
        let [chart, stock, profits] = stack(
            below,
            match (is_market, below.height) {
                (true, ..=16) => [Fill(1), Length(0), Length(0)],
                (false, ..=12) => [Length(0), Fill(1), Length(0)],
                _ => [Fill(is_market.into()), pile_room, Fill(1)],
            },
        );
        if is_market {
            draw_prices(view, metal(scene), surface, chart);
        }
        surface.doc(stock, &piles);
        surface.doc(profits, &works::team_weeks(view, profits.height.saturating_sub(3).into()));
    }

    fn rows(&self, scene: &Scene) -> Rows {
        Rows::new(scene.view.rules.metals.len(), scene.focus.row())
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let (view, metal) = (scene.view, metal(scene).name);
        let mut offers = vec![
            Offer::draft("Build a smelter", "build", &[]).key(Action::Build, "build"),
            Offer::draft(format_args!("Sell {metal}"), "sell", &[("metal", &metal)])
                .key(Action::Sell, "sell"),
            Offer::draft("Sell metal each week, or hold it", "metal", &[]),
            Offer::new("Standing orders...", Deed::Choose(standing_orders))
                .key(Action::Standing, "standing"),
            Offer::draft("Hand chores to the steward", "steward", &[]),
            Offer::draft("Hire a surveyor", "hire", &[]),
            Offer::draft("Recall a surveyor", "recall", &[]),
            Offer::draft("Dismiss a surveyor", "dismiss", &[]),
            Offer::draft("Employ gem cutters", "cutters", &[("count", &view.works.cutters.len())]),
        ];
        if scene.is_judge() {
            offers.extend([
                Offer::draft("Judge: give smelters", "smelter add", &[]),
                Offer::draft("Judge: set the store", "stock", &[("metal", &metal)]),
            ]);
        }
        offers
    }

    fn steer(&self, scene: &Scene, action: Action, focus: &mut Focus) -> bool {
        scroll_details(action, focus) || self.move_selection(scene, action, focus)
    }
}

pub fn standing_orders(scene: &Scene) -> Menu {
    let policy = &scene.view.policy;
    let switches = [
        ("Try a failed survey again", "retry", policy.retry_surveys),
        ("Go on to a layer's next approach", "next", policy.next_approach),
        ("Stop work on a strike that would lose money", "stop-loss", policy.stop_loss),
    ];
    let switches = switches.into_iter().enumerate().map(|(row, (label, verb, on))| {
        let order = ["standing", verb, words::on_off(!on)].map(String::from).into();
        let label = format!("[{}] {label}", if on { 'x' } else { ' ' });
        Offer::new(label, Deed::Switch(order, standing_orders, row))
    });
    let reserve = policy.reserve.figure();
    let forms = [
        Offer::draft("Keep a cash reserve", "standing reserve", &[("amount", &reserve)]),
        Offer::draft("Repair timber when it is worn", "standing repairs", &[]),
        Offer::draft("Hand chores to the steward", "steward", &[]),
    ];
    Menu::of("Standing orders", switches.chain(forms))
}

fn stockpiles(view: View) -> Doc {
    let mut doc = Doc::new("Stockpiles");
    let mut piles: Vec<_> =
        view.mines.iter().filter(|mine| mine.stock > Stone::ZERO || mine.stones() > 0).collect();
    piles.sort_by_key(|mine| std::cmp::Reverse(mine.stock));
    for mine in piles.iter().take(60) {
        doc.fact(
            &mine.name,
            format_args!(
                "{} {}",
                words::bar(mine.stock.0, piles[0].stock.0, 8),
                report::mine::stock(mine)
            ),
        );
    }
    if piles.is_empty() {
        doc.say_in(Tone::Faint, "Empty: all that was dug has been smelted or sold.");
    }
    doc
}

fn draw_prices(view: View, metal: &Metal, surface: &mut Surface, area: Rect) {
    let first = view.week - Week(view.rules.calendar.weeks_a_year() * 2);
    let past = view
        .market
        .past_prices
        .iter()
        .rev()
        .filter(|past| past.metal == metal.name)
        .map(|past| crate::sim::Price { percent: past.percent, since: past.since });
    let (mut points, mut until) = (Vec::new(), view.week);
    for crate::sim::Price { percent, since } in
        view.market.prices.find(metal.name).into_iter().chain(past)
    {
        points.extend(
            [until, since.max(first)].map(|week| (week, metal.price.share(percent.into(), 100))),
        );
        until = since;
        if since <= first {
            break;
        }
    }
    surface.chart(
        area,
        &format!("Price of {}, gp a stone", metal.name),
        &[Series { points, style: theme::CHART }],
    );
}
