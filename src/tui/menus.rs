//! The offers and menus that belong to no one screen.

use std::cmp::Reverse;

use super::action::Action;
use super::dialogs::{Form, Menu};
use super::keymap::Keymap;
use super::offer::{Deed, FileDeed, Offer};
use super::play::Scene;
use super::screens::{self, Tab};
use crate::game::language;
use crate::report::{self, inbox};
use crate::sim::{Hex, Item, Matter, Order, Place, View};

/// What a key does when the screen in front has no use for it.
pub fn shortcut(scene: &Scene, action: Action) -> Option<Offer> {
    let view = scene.view;
    let hints = view
        .running_scenario()
        .map(|it| Offer::give("", &[&"hints", &if it.hints_shown { "off" } else { "on" }]));
    let others = [
        Offer::new(
            "",
            if view.inbox.items.is_empty() {
                Deed::Go(Tab::Inbox)
            } else {
                Deed::Choose(first_decision)
            },
        )
        .key(Action::Inbox, ""),
        Offer::new("", Deed::Ask(Form::advance)).key(Action::Advance, ""),
        Offer::new("", Deed::Go(Tab::Forecast)).key(Action::Plan, ""),
        Offer::new("", Deed::Go(Tab::Tunnels)).key(Action::Explore, ""),
        Offer::draft("", "sell", &[]).key(Action::Sell, ""),
    ];
    let all = growth(scene)
        .into_iter()
        .chain(screens::mine_offers(scene))
        .chain(others)
        .chain(hints.map(|it| it.key(Action::Hints, "")));
    all.into_iter().find(|offer| offer.shortcut.is_some_and(|(key, _)| key == action))
}

/// The deepest layer with anything left to find, since deep veins are the richest.
fn best_layer(view: View, hex: &Hex) -> Option<u32> {
    let open = |layer: &u32| {
        view.survey_job(hex.id, Some(view.survey_depth(hex.id, *layer)))
            .is_ok_and(|job| !view.is_doing(job))
    };
    (0..=view.deepest_layer(hex.id)).rev().find(open)
}

pub fn survey(view: View, hex: &Hex) -> Offer {
    let top = best_layer(view, hex)
        .filter(|layer| *layer > 0)
        .map(|layer| view.rules.survey.top_of(layer).0.to_string());
    Offer::draft(
        "Survey a hex",
        "survey",
        &[("hex", &hex.label), ("depth", &top.unwrap_or_default())],
    )
    .key(Action::Survey, "survey")
}

/// Surveying, sinking and building, each starting from a likely choice.
pub fn growth(scene: &Scene) -> Vec<Offer> {
    let view = scene.view;
    let promise = |hex: &Hex| {
        let layer = best_layer(view, hex)?;
        let veins = view.rules.terrains[hex.terrain].veins;
        Some((
            layer > 0,
            hex.survey(layer).veins.is_some(),
            veins.least() + veins.most(),
            Reverse(hex.id),
        ))
    };
    let to_survey = view.hexes.iter().max_by_key(|hex| promise(hex));
    let to_sink = view
        .hexes
        .iter()
        .min_by_key(|hex| view.rules.survey.top_of(view.deepest_layer(hex.id) + 1) - hex.deepest);
    let offers = [
        to_survey.map(|hex| survey(view, hex)),
        Some(Offer::draft("Build a smelter", "build", &[]).key(Action::Build, "build")),
        to_sink.map(|hex| {
            Offer::draft("Sink a shaft", "shaft", &[("hex", &hex.label)])
                .key(Action::Shaft, "shaft")
        }),
        Some(Offer::draft("Hire another surveyor", "hire", &[]).key(Action::Hire, "")),
        Some(
            Offer::new("Standing orders...", Deed::Choose(screens::standing_orders))
                .key(Action::Standing, ""),
        ),
    ];
    offers.into_iter().flatten().collect()
}

/// The way to everything else, at the foot of each screen's menu.
pub fn always(scene: &Scene) -> Vec<Offer> {
    let rulings = [
        Offer::draft("Judge: pay or charge the players", "cash", &[]),
        Offer::draft("Judge: write a note", "note", &[]),
        Offer::new(
            "The judge's orders...",
            Deed::Choose(|_| orders("The judge's orders", true, draft)),
        ),
    ];
    let others = [
        Offer::new("Every order...", Deed::Choose(|_| orders("Orders", false, draft)))
            .key(Action::Orders, ""),
        Offer::new("Campaign...", Deed::Choose(campaign)).key(Action::Menu, "menu"),
    ];
    rulings.into_iter().filter(|_| scene.is_judge()).chain(others).collect()
}

fn draft(verbs: String) -> Deed {
    Deed::Draft(verbs, Vec::new())
}

pub fn orders(title: &str, rulings: bool, deed: fn(String) -> Deed) -> Menu {
    let listed = language::catalogue().into_iter().filter(|order| order.is_ruling == rulings);
    Menu::of(
        title,
        listed.map(|order| {
            Offer::new(format!("{:<19}{}", order.verbs, order.about), deed(order.verbs))
        }),
    )
}

fn campaign(scene: &Scene) -> Menu {
    let press =
        |label: &str, action: Action| Offer::new(label, Deed::Press(action)).key(action, "");
    let mut offers = vec![
        press("Pass a span of time", Action::Advance),
        Offer::new(
            "Briefing and house rules",
            Deed::Read(|scene| {
                let mut doc = report::scenario::briefing(scene.view);
                doc.append(report::status::purse(scene.view));
                doc
            }),
        ),
        Offer::draft("Hand chores to the steward", "steward", &[]),
        Offer::new("History: rewind, or return to a checkpoint", Deed::Choose(history)),
        Offer::new("Name a checkpoint", Deed::Ask(Form::checkpoint)),
        Offer::new("Write a handout, the ledger or a map to a file", Deed::Ask(Form::export)),
        Offer::new("Save a copy", Deed::Ask(Form::save_copy)),
        press("Undo", Action::Undo),
        press("Redo", Action::Redo),
        press(
            if scene.is_judge() { "Hide the judge's view" } else { "The judge's view" },
            Action::Judge,
        ),
    ];
    offers.extend(
        scene
            .view
            .running_scenario()
            .map(|_| Offer::draft("Retire, and see the ending", "retire", &[])),
    );
    offers.push(Offer::file("Title screen", FileDeed::Leave { quit: false, anyway: false }));
    offers.push(press("Quit", Action::Quit));
    Menu::of("Campaign", offers)
}

fn history(scene: &Scene) -> Menu {
    let (history, judge) = (scene.history, scene.actor);
    let checkpoints = history.checkpoints_for(judge).map(|it| {
        Offer::new(
            format_args!("Checkpoint {}, {}", it.name, it.week),
            Deed::ReturnTo(it.name.clone()),
        )
    });
    let mut steps: Vec<Offer> = history
        .steps_for(judge)
        .map(|(place, week, label)| {
            let when = ["undone", "now", ""][(history.present.cmp(&place) as i8 + 1) as usize];
            Offer::new(format_args!("{when:<7}week {:<5}{label}", week.0), Deed::Rewind(place))
        })
        .collect();
    steps.reverse();
    Menu::of("History", checkpoints.chain(steps))
        .saying("Going back rerolls nothing: the same orders bring the same luck.")
}

pub fn confirm_judge(keymap: &Keymap) -> Menu {
    let choices = [
        Offer::new("No, stay in the players' view", Deed::Nothing),
        Offer::new("Yes, show the secrets", Deed::ShowSecrets),
    ];
    Menu::of("Show the judge's view?", choices).saying(&keymap.fill("It shows every secret. Make sure that no player can see the screen. {hide} hides it again at once."))
}

fn first_decision(scene: &Scene) -> Menu {
    let items = &scene.view.inbox.items;
    let pressing = items.iter().find(|item| scene.view.is_halting(item)).or(items.back());
    pressing.map_or_else(|| Menu::of("Inbox", []), |item| decision(scene.view, item))
}

pub fn decision(view: View, item: &Item) -> Menu {
    let answers = view.answers(item);
    let order = |word| Order::Answer { item: item.number, word };
    // The last answer is always free, so a hasty Enter never pays for a second best.
    let selected = if view.check(&order(answers[0].word)).is_ok() { 0 } else { answers.len() - 1 };
    let mut offers: Vec<Offer> = answers
        .iter()
        .map(|answer| {
            Offer::give(inbox::choice(view, answer), &[&"answer", &item.number, &answer.word])
                .note(inbox::price(view, item, answer).0)
        })
        .collect();
    if let Matter::Breakthrough(tunnel) | Matter::Horror(tunnel) = item.matter {
        offers.push(Offer::new("Look at the tunnel first", Deed::Show(Place::Tunnel(tunnel))));
    }
    if matches!(item.matter, Matter::Encounter(_)) && answers.len() > 1 && item.number > 2 {
        offers.push(Offer::give(
            "From now on, leave the inbox to the steward",
            &[&"steward", &"on", &"inbox"],
        ));
    }
    Menu::decision(inbox::situation(view, item), offers, selected)
}
