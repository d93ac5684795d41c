//! The forecast: it runs in the background while this screen is in front.

use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;

use super::screen::Screen;
use crate::advice::{Forecast, Spread};
use crate::game::language::Draft;
use crate::report::{self, Tone, words};
use crate::tui::action::Action;
use crate::tui::offer::{Aim, Deed, FormName, MenuName, Offer};
use crate::tui::scene::{Figures, Scene};
use crate::tui::theme;
use crate::tui::widgets::Surface;
use crate::tui::widgets::chart::{self, Point, Series};
use crate::tui::widgets::layout::{fitting_doc, stack};
use crate::units::Money;

pub struct Odds;

impl Screen for Odds {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let advice = match scene.outlook.figures {
            Figures::Ready { usual, tried, is_rough } => {
                draw_odds(scene, surface, area, usual, tried);
                if is_rough {
                    surface.caption(
                        area.inner(Margin::new(2, 1)),
                        "a first answer; more trials are on their way",
                    );
                }
                return;
            }
            Figures::Coming { trials_done, trials } => {
                let bar = words::bar(trials_done, trials, 40);
                format!("{bar}\n{trials_done} of {trials} trials. {{back}} cancels.")
            }
            Figures::Lost => {
                "This forecast could not be finished. Try another plan or span.".into()
            }
        };
        surface.empty(area, "Forecast", &scene.keymap.fill(&advice));
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let any_order = Offer::choose("Try an order", MenuName::Orders(Aim::Try));
        let smelter = Offer::ask("Try a smelter", FormName::Order(Draft::Build, Aim::Try));
        let mut offers = vec![
            any_order.footer(Action::Plan, "try an order"),
            smelter.key(Action::Build),
            Offer::ask("Look further ahead, or less far", FormName::LookAhead),
        ];
        if !scene.outlook.plan.is_empty() {
            offers.push(Offer::new("Clear the plan", Deed::ClearPlan));
        }
        offers
    }
}

fn draw_odds(
    scene: &Scene,
    surface: &mut Surface,
    area: Rect,
    usual: &Forecast,
    tried: Option<&Forecast>,
) {
    let mut doc = report::advice::forecast(scene.view, usual, tried);
    let mut series = Vec::from(fan(usual, theme::CHART));
    let basis = if scene.is_judge() { "from the truth" } else { "from what you know" };
    let title = match tried {
        Some(tried) => {
            doc.fact("Orders", words::list(scene.outlook.plan.iter().map(|order| &order.words)));
            series.extend(fan(tried, theme::KEY.not_bold()));
            format!("Cash {basis}; as now in amber, the plan in blue")
        }
        None => {
            let advice = scene.keymap.fill("{plan} tries an order beside this, on the same luck");
            doc.fact("A plan", advice);
            series[0].style = theme::tone(Tone::Bad);
            series[1].style = theme::tone(Tone::Good);
            format!("Cash {basis}: lucky at the top, middling, and unlucky")
        }
    };
    let [lines, figures] = stack(area, [Fill(1), fitting_doc(&doc, area.width, 14)]);
    chart::draw(surface, lines, &title, &series);
    surface.doc(figures, &doc);
}

fn fan(forecast: &Forecast, style: Style) -> [Series; 3] {
    let line = |pick: fn(&Spread) -> Money, style: Style| {
        let steps = forecast.fan.iter();
        let points = steps.map(|(week, spread)| Point { week: *week, sum: pick(spread) });
        Series { points: points.collect(), style }
    };
    [line(|it| it.low, style), line(|it| it.high, style), line(|it| it.middle, style.bold())]
}
