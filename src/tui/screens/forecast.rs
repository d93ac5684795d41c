//! The forecast: it runs in the background while this screen is in front.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};

use ratatui::layout::Constraint::Fill;
use ratatui::prelude::*;

use super::{Screen, fitting_doc, stack};
use crate::advice::{self, Forecast, Progress, Spread, Start};
use crate::report::{self, words};
use crate::sim::{Act, Campaign};
use crate::tui::action::Action;
use crate::tui::app::Message;
use crate::tui::dialogs::Form;
use crate::tui::offer::{Deed, Offer};
use crate::tui::play::Scene;
use crate::tui::widgets::{Series, Surface};
use crate::tui::{menus, theme};
use crate::units::{Money, Week};

const TRIALS: u32 = 2_000;

pub struct Odds;

#[derive(Default)]
pub struct Outlook {
    /// A year, if not chosen.
    weeks: Option<u32>,
    plan: Vec<(Act, String)>,
    /// The campaign and the view that the latest run was for, and its number.
    asked: (Weak<Campaign>, bool),
    run: u64,
    running: Option<Arc<Progress>>,
    result: Option<(Forecast, Option<Forecast>)>,
}

impl Outlook {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    fn cancel(&mut self) {
        self.running
            .take()
            .into_iter()
            .for_each(|progress| progress.cancelled.store(true, Relaxed));
        (self.asked, self.result, self.run) = (Default::default(), None, self.run + 1);
    }

    /// Adds an order to the plan, or with none, clears it.
    pub fn plan(&mut self, order: Option<(Act, String)>) {
        self.cancel();
        match order {
            Some(order) => self.plan.push(order),
            None => self.plan.clear(),
        }
    }

    pub fn look_ahead(&mut self, weeks: u32) {
        self.cancel();
        self.weeks = Some(weeks);
    }

    pub fn receive(&mut self, run: u64, result: &(Forecast, Option<Forecast>)) {
        if run == self.run {
            (self.running, self.result) = (None, Some(result.clone()));
        }
    }

    /// Starts a run if the screen is in front and its figures are stale. Leaving cancels one.
    pub fn keep_up(
        &mut self,
        campaign: &Arc<Campaign>,
        actor: crate::sim::Actor,
        in_front: bool,
        sender: &Sender<Message>,
    ) {
        let judge = actor.is_judge();
        let changed = self.asked.0.as_ptr() != Arc::as_ptr(campaign);
        // A plan names mines by id, so it belongs to the campaign that it was made for.
        if changed && !self.asked.0.ptr_eq(&Weak::new()) {
            self.plan.clear();
        }
        let stale = changed || self.asked.1 != judge;
        if !in_front && self.is_running() {
            self.plan(None);
        } else if stale {
            self.cancel();
        }
        if !in_front || !stale {
            return;
        }
        let (progress, sender, run) = (Arc::new(Progress::default()), sender.clone(), self.run);
        (self.asked, self.running) =
            ((Arc::downgrade(campaign), judge), Some(Arc::clone(&progress)));
        let (campaign, weeks) = (
            Arc::clone(campaign),
            self.weeks.unwrap_or(campaign.view().rules.calendar.weeks_a_year()),
        );
        let plan: Vec<Act> = self.plan.iter().map(|(act, _)| act.clone()).collect();
        std::thread::spawn(move || {
            let start = Start::of(&campaign, actor);
            if let Some(result) = advice::compare(&start, weeks, TRIALS, &plan, &progress) {
                sender.send(Message::Forecast(run, Box::new(result))).ok();
            }
        });
    }
}

impl Drop for Outlook {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn fan(forecast: &Forecast, style: Style) -> [Series; 3] {
    let line = |pick: fn(&Spread) -> Money, style| Series {
        points: forecast.fan.iter().map(|(week, it)| (*week, pick(it))).collect::<Vec<(Week, _)>>(),
        style,
    };
    [line(|it| it.low, style), line(|it| it.high, style), line(|it| it.middle, style.bold())]
}

impl Screen for Odds {
    fn draw(&self, scene: &Scene, surface: &mut Surface, area: Rect) {
        let outlook = scene.outlook;
        let Some((usual, tried)) = &outlook.result else {
            let all = u64::from(TRIALS) * if outlook.plan.is_empty() { 1 } else { 2 };
            let done = outlook.running.as_ref().map_or(0, |progress| progress.done.load(Relaxed));
            return surface.empty(
                area,
                "Forecast",
                &scene.keymap.fill(&format!(
                    "{}\n{done} of {all} trials. {{back}} cancels.",
                    words::bar(done, all, 40)
                )),
            );
        };
        let mut doc = report::advice::forecast(usual, tried.as_ref());
        match outlook.plan.is_empty() {
            true => doc.fact(
                "A plan",
                scene.keymap.fill("{plan} tries an order beside this, on the same luck"),
            ),
            false => doc.fact("Orders", words::list(outlook.plan.iter().map(|(_, line)| line))),
        }
        let [chart, figures] = stack(area, [Fill(1), fitting_doc(&doc, area.width, 12)]);
        let series: Vec<Series> = fan(usual, theme::CHART)
            .into_iter()
            .chain(tried.iter().flat_map(|it| fan(it, theme::KEY.not_bold())))
            .collect();
        let basis = if scene.is_judge() { "from the truth" } else { "from what you know" };
        let colours = if tried.is_some() {
            "; as now in amber, the plan in blue"
        } else {
            ": unlucky, middling and lucky"
        };
        surface.chart(chart, &format!("Cash {basis}{colours}"), &series);
        surface.doc(figures, &doc);
    }

    fn offers(&self, scene: &Scene) -> Vec<Offer> {
        let mut offers = vec![
            Offer::new(
                "Try an order",
                Deed::Choose(|_| menus::orders("Try an order", false, Deed::DraftPlan)),
            )
            .key(Action::Plan, "try an order"),
            Offer::new("Try a smelter", Deed::DraftPlan("build".into())).key(Action::Build, ""),
            Offer::new("Look further ahead, or less far", Deed::Ask(Form::forecast_span)),
        ];
        offers.extend(
            (!scene.outlook.plan.is_empty())
                .then(|| Offer::new("Clear the plan", Deed::Plan(None))),
        );
        offers
    }
}
