//! Plans of several orders on the Forecast screen.

use super::Desk;
use crate::game::language;
use crate::sim::{Actor, OwnerId};
use crate::tests::random::seeds;
use crate::tests::{Game, judge};
use crate::tui::offer::Aim;
use crate::tui::offer::Deed;
use crate::tui::scene::Figures;

impl Desk {
    fn forecasting(&mut self) -> &mut Self {
        self.app.attempt(Deed::LookAhead { weeks: 6 });
        self.press("9").settle()
    }

    fn plan(&self) -> Vec<&str> {
        self.scene().outlook.plan.iter().map(|order| order.words.as_str()).collect()
    }

    /// Opens the form of the order that starts with `verb`.
    fn trying(&mut self, verb: &str) -> &mut Self {
        self.press("p");
        for _ in language::catalogue() {
            if self.at_cursor().starts_with(&format!("> {verb} ")) {
                return self.press("Enter");
            }
            self.press("Down");
        }
        panic!("no order starts with {verb}");
    }
}

#[test]
fn a_surveyor_cannot_be_dismissed_twice() {
    let mut game = Game::with_mine("", "");
    game.give("hire Bob");
    let mut desk = Desk::with(game.0);
    desk.forecasting().trying("dismiss").write("Bob").press("Enter").settle();
    desk.trying("dismiss").write("Bob").press("Enter").shows("no surveyor 'Bob'");
    desk.press("Esc").settle().shows("Cash, the plan");
    assert_eq!(desk.plan(), ["dismiss Bob"]);
}

#[test]
fn a_later_order_may_rely_on_an_earlier_one() {
    let mut desk = Desk::with(Game::with_mine("", "").0);
    desk.forecasting().trying("hire").write("Bob").press("Enter");
    desk.trying("dismiss").write("Bob").press("Enter");
    desk.trying("rename").press("Down").write("Wren").press("Enter");
    desk.trying("teams").press("Down 2 Enter").settle().shows("Cash, the plan");
    assert_eq!(desk.plan(), ["hire Bob", "dismiss Bob", "rename crow Wren", "teams Wren 2"]);
    assert_eq!(desk.campaign().view(OwnerId::FIRST).surveyors.len(), 1);
}

#[test]
fn clearing_a_plan_shows_the_figures_as_now_without_a_new_run() {
    let mut desk = Desk::with(Game::with_mine("", "").0);
    desk.forecasting().press("b Enter");
    desk.app.attempt(Deed::ClearPlan);
    assert!(!desk.press("9").app.is_busy());
    desk.shows("Middling");
}

#[test]
fn random_plans_of_several_orders_are_all_forecast() {
    for (seed, mut random) in seeds(4) {
        let mut desk = Desk::with(random.played(seed, 12, judge()).0);
        if seed % 2 == 1 {
            desk.app.attempt(Deed::ShowSecrets);
        }
        desk.forecasting();
        while desk.plan().len() < 12 {
            // As it was before the plan, an order may name what the plan has done away with.
            let scene = random.pick(&[desk.scene(), desk.scene().aimed(Aim::Try)]);
            let typed = random.order(scene.view, Actor::Player);
            let Ok(Some(act)) = language::read(scene.view, &typed, scene.actor) else { continue };
            desk.app.attempt(Deed::Try(act.clone()));
            desk.app.attempt(Deed::Try(act));
        }
        desk.press("9").settle();
        let figures = desk.scene().outlook.figures;
        let is_ready = matches!(figures, Figures::Ready { tried: Some(_), .. });
        assert!(is_ready, "seed {seed}: {:?}", desk.plan());
    }
}
