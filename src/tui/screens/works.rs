//! Smelters, the store and its prices, staff and standing orders.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::prelude::*;

use super::{Screen, columns, fitting, scroll_details, stack};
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
        if left.width > 70 {
            doc.heading("A team-week in each open mine, after wages");
            let open = view.mines.iter().filter(|mine| mine.is_open()).take(30);
            doc.table(
                ["Mine", "Order", "gp by each route"],
                open.map(|mine| {
                    [
                        mine.name.to_string(),
                        crate::sim::word(mine.plan),
                        report::mine::routes(view, mine).unwrap_or_default(),
                    ]
                }),
            );
        }
        surface.details(left, &doc, scene.focus.scroll);

        let [store, below] =
            stack(right, [fitting(view.rules.metals.len() + 1, area.height - 7), Fill(1)]);
        let narrow = store.width < 52;
        let kept = |cells: Vec<String>| {
            cells
                .into_iter()
                .enumerate()
                .filter(|(column, _)| !narrow || *column != 4)
                .map(|(_, cell)| cell)
                .collect()
        };
        let columns = &works::STORE_COLUMNS[..if narrow { 4 } else { 5 }];
        surface.list(
            store,
            List { title: "Store and prices", columns, rows: self.rows(scene) },
            |place| {
                let metal = &view.rules.metals.as_slice()[place];
                (
                    kept(works::store_row(view, metal).into()),
                    if view.works.metal.of(metal.name) > Tenths::ZERO {
                        Tone::Good
                    } else {
                        Tone::Plain
                    },
                )
            },
        );
        match (view.settings.prices, below.height > 16) {
            (Prices::Fixed, _) => surface.doc(below, &stockpiles(view)),
            (Prices::Market, tall) => {
                let [chart, piles] =
                    stack(below, [Fill(1), Length(if tall { below.height / 2 } else { 0 })]);
                draw_prices(view, metal(scene), surface, chart);
                surface.doc(piles, &stockpiles(view));
            }
        }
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
    let switch = |label: &str, verb: &str, on: bool| {
        Offer::give(
            format_args!("[{}] {label}", if on { 'x' } else { ' ' }),
            &[&"standing", &verb, &words::on_off(!on)],
        )
    };
    Menu::of(
        "Standing orders",
        [
            switch("Try a failed survey again", "retry", policy.retry_surveys),
            switch("Go on to a layer's next approach", "next", policy.next_approach),
            switch("Stop work on a strike that would lose money", "stop-loss", policy.stop_loss),
            Offer::draft(
                "Keep a cash reserve",
                "standing reserve",
                &[("amount", &policy.reserve.figure())],
            ),
            Offer::draft("Repair timber when it is worn", "standing repairs", &[]),
            Offer::draft("Hand chores to the steward", "steward", &[]),
        ],
    )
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
        .filter(|(key, ..)| *key == metal.name)
        .map(|(_, percent, since)| (*percent, *since));
    let (mut points, mut until) = (Vec::new(), view.week);
    for (percent, since) in view.market.prices.find(metal.name).into_iter().chain(past) {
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
