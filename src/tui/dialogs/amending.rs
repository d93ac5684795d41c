//! Amending the past: choosing the step, giving its new orders, and keeping the result.

use super::field::{Field, choice};
use super::form::{Form, Outcome};
use super::menu::Menu;
use super::reply::Objection;
use crate::game::{Amend, language};
use crate::tui::offer::{Deed, FormName, Offer};
use crate::tui::scene::{Scene, When};

pub fn steps(scene: &Scene) -> Menu {
    let past =
        scene.past.steps().into_iter().skip(1).filter(|step| !matches!(step.when, When::Undone));
    let offers = past.rev().enumerate().map(|(back, step)| {
        Offer::ask(
            format_args!("{back:>3}  week {:<5}{}", step.week.0, step.label),
            FormName::Amend { back },
        )
    });
    Menu::of("Amend which step?", offers)
        .saying("You will see what differs before anything is kept.")
}

pub fn form(scene: &Scene, back: usize) -> Form {
    let old = scene.past.orders(back);
    let mut ways = vec![choice("before", "give these first, and let the step stand")];
    if !old.is_empty() {
        ways.insert(0, choice("instead", "give these in place of the step's own"));
        ways.push(choice("drop", "take the step's orders out"));
    }
    let fields = vec![
        Field::typed("orders", "with ; between them", old.join("; ")),
        Field::listed("how", ways),
        Field::typed("owner", "whose they are; whoever took the step if blank", ""),
    ];
    Form::new(format!("Amend step {back}"), fields, move |mut values, scene| {
        let scene = scene.ok_or(Objection::NoCampaign)?;
        let typed = values.take();
        let how = values.take();
        let orders = match how {
            "drop" => Vec::new(),
            _ if typed.is_empty() => return Err(Objection::Unfilled { field: "orders".into() }),
            _ => language::parted(typed),
        };
        let owner = Some(values.take()).filter(|name| !name.is_empty());
        let owner = owner.map(|name| language::find_owner(scene.view.realm, name)).transpose()?;
        let amend = Amend { back, orders, ahead: how == "before", owner };
        Ok(Outcome::saying(
            "Plays everything since again, and shows what differs.",
            Deed::TryAmending(amend),
        ))
    })
}

pub fn confirm(amend: Amend) -> Menu {
    let offers = [
        Offer::new("Leave the past as it was", Deed::Nothing),
        Offer::new("Keep the amendment; it is one step to undo", Deed::Amend(amend)),
    ];
    Menu::of("Amend the past?", offers)
}
