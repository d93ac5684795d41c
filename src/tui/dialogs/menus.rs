//! The menus of an open campaign.

use super::menu::{Menu, MenuKind};
use crate::advice::loan_to_afford;
use crate::game::language::{self, Draft};
use crate::report::{counsel, inbox, words};
use crate::sim::{Answer, Chore, Item, Matter, Order, Place, Standing, View};
use crate::tui::action::Action;
use crate::tui::keymap::Keymap;
use crate::tui::offer::{Aim, Deed, Exit, FileDeed, FormName, MenuName, Offer, PageName};
use crate::tui::scene::{Past, Scene, When};

pub fn named(name: MenuName, scene: &Scene) -> Menu {
    match name {
        MenuName::Campaign => campaign(scene),
        MenuName::History => history(scene.past),
        MenuName::Amend => super::amending::steps(scene),
        MenuName::StandingOrders => standing_orders(scene.view),
        MenuName::Orders(aim) => orders(scene.view, aim),
        MenuName::Rulings(aim) => rulings(scene.view, aim),
        MenuName::Decision { item } => match scene.view.inbox.item(item) {
            Some(item) => decision(scene.view, item),
            None => Menu::of("Inbox", []),
        },
        MenuName::ConfirmJudge => confirm_judge(scene.keymap),
    }
}

fn listed(order: &language::Listed, aim: Aim) -> Offer {
    let label = format!("{:<19}{}", order.verbs, order.about);
    Offer::ask(label, FormName::Order(Draft::of(order), aim))
}

fn offered(view: View) -> impl Iterator<Item = language::Listed> {
    language::catalogue().into_iter().filter(move |order| language::is_offered(view, &order.verbs))
}

fn orders(view: View, aim: Aim) -> Menu {
    let title = match aim {
        Aim::Give | Aim::GiveFor(_) => "Orders",
        Aim::Try => "Try an order",
    };
    let orders = offered(view).filter(|order| !order.is_ruling);
    Menu::of(title, orders.map(|order| listed(&order, aim)))
}

fn rulings(view: View, aim: Aim) -> Menu {
    let rulings = offered(view).filter(|order| order.is_ruling);
    Menu::of("The judge's orders", rulings.map(|ruling| listed(&ruling, aim)))
}

fn press(label: &str, action: Action) -> Offer {
    Offer::new(label, Deed::Press(action)).key(action)
}

fn campaign(scene: &Scene) -> Menu {
    let judges_view = if scene.is_judge() { "Hide the judge's view" } else { "The judge's view" };
    let in_a_domain = |offer: Offer| scene.is_seated().then_some(offer);
    let mut offers = vec![press("Pass a span of time", Action::Advance)];
    offers.extend(in_a_domain(Offer::read("Briefing and house rules", PageName::Briefing)));
    offers.extend(in_a_domain(press("What needs you", Action::Sitting)));
    offers.extend(in_a_domain(Offer::draft("Hand chores to the steward", Draft::Steward)));
    offers.extend([
        Offer::choose("History: rewind, or return to a checkpoint", MenuName::History),
        Offer::ask("Name a checkpoint", FormName::Checkpoint),
    ]);
    let export =
        Offer::ask("Write a handout, notes, the ledger or a map to a file", FormName::Export);
    offers.extend((scene.is_seated() || scene.is_judge()).then_some(export));
    offers.extend([
        Offer::ask("Save a copy", FormName::SaveCopy),
        press("Undo", Action::Undo),
        press("Redo", Action::Redo),
        press(judges_view, Action::Judge),
    ]);
    offers.extend(scene.is_judge().then(|| Offer::ask("Import a map", FormName::Import)));
    offers.extend(scene.is_judge().then(|| Offer::choose("Amend an old step", MenuName::Amend)));
    offers.extend(changing_seats(scene));
    offers.push(press("Free the mouse to select text, or take it back", Action::Mouse));
    if let Some(medal) = scene.view.safe_medal() {
        offers.push(Offer::draft(
            format_args!("Finish now, with {}", words::medal(medal)),
            Draft::Finish,
        ));
    }
    if scene.view.running_scenario().is_some() {
        offers.push(Offer::draft("Retire, and see the ending", Draft::Retire));
    }
    offers.push(Offer::file("Title screen", FileDeed::Leave(Exit::ToTitle)));
    offers.push(press("Quit", Action::Quit));
    Menu::of("Campaign", offers)
}

fn changing_seats(scene: &Scene) -> Vec<Offer> {
    if !scene.can_change_seats() || !scene.is_seated() {
        return Vec::new();
    }
    if !scene.is_judge() {
        return vec![press("End my turn", Action::EndTurn)];
    }
    vec![
        press("View all owners", Action::Owners),
        press("Go to the next owner", Action::NextOwner),
        press("Go to the previous owner", Action::PreviousOwner),
    ]
}

fn history(past: Past) -> Menu {
    let mut offers = Vec::new();
    for (checkpoint, name) in past.checkpoints() {
        let label = format!("Checkpoint {name}, {}", checkpoint.week);
        offers.push(Offer::new(label, Deed::ReturnTo(checkpoint.name.clone())));
    }
    for step in past.steps().into_iter().rev() {
        let when = match step.when {
            When::Earlier => "",
            When::Now => "now",
            When::Undone => "undone",
        };
        let label = format!("{when:<7}week {:<5}{}", step.week.0, step.label);
        offers.push(Offer::new(label, Deed::Rewind(step.place)));
    }
    Menu::of("History", offers)
        .saying("Going back rerolls nothing: the same orders bring the same luck.")
}

fn confirm_judge(keymap: &Keymap) -> Menu {
    let warning = "It shows every secret. Make sure that no player can see the screen. \
        {hide} hides it again at once.";
    let offers = [
        Offer::new("No, stay in the players' view", Deed::Nothing),
        Offer::new("Yes, show the secrets", Deed::ShowSecrets),
    ];
    Menu::of("Show the judge's view?", offers).saying(keymap.fill(warning))
}

/// For an order that the purse cannot meet, and the lender would.
pub fn offer_of_a_loan(view: View, order: &Order) -> Option<Menu> {
    let loan = loan_to_afford(view, order)?;
    let offers = [
        Offer::new("Borrow, and go ahead", Deed::GiveOnCredit { loan, order: order.clone() }),
        Offer::new("Leave it", Deed::Nothing),
    ];
    Some(Menu::of("The purse is short", offers).saying(counsel::price_on_credit(view, order, loan)))
}

pub fn standing_orders(view: View) -> Menu {
    let policy = &view.policy;
    let mut offers = Vec::new();
    let mut switch = |label: &str, is_on: bool, order: fn(bool) -> Standing| {
        let mark = if is_on { 'x' } else { ' ' };
        let deed = Deed::Switch { standing: order(!is_on), row: offers.len() };
        offers.push(Offer::new(format_args!("[{mark}] {label}"), deed));
    };
    switch("Try a failed survey again", policy.retry_surveys, Standing::Retry);
    switch("Go on to a layer's next approach", policy.next_approach, Standing::NextApproach);
    switch("Stop work on a strike that would lose money", policy.stop_loss, Standing::StopLoss);
    switch("Put each strike on auto", policy.auto_strikes, Standing::Auto);
    switch("Send free surveyors to the likeliest ground", policy.roam, Standing::Roam);
    switch("Settle trifles in the inbox", policy.trifles, Standing::Trifles);
    switch(
        "Let the foreman buy and dig what is cheap and obvious",
        policy.foreman,
        Standing::Foreman,
    );
    if let Some(stories) = view.stories() {
        let label = format!("Keep guards, for {}% of the teams' wages", stories.guards_percent);
        switch(&label, policy.guards, Standing::Guards);
    }
    if view.realm.contest.is_some() {
        offers.push(Offer::draft("Race for the prize", Draft::Race { percent: policy.race }));
    }
    offers.extend([
        Offer::draft("Keep a cash reserve", Draft::Reserve { amount: policy.reserve }),
        Offer::draft("Repair timber when it is worn", Draft::Repairs),
        Offer::draft("Hand chores to the steward", Draft::Steward),
    ]);
    Menu::of("Standing orders", offers)
}

pub fn decision(view: View, item: &Item) -> Menu {
    let answers = view.answers(item);
    let order = |answer: &Answer| Order::Answer { item: item.number, word: answer.word };
    let mut offers = Vec::new();
    for answer in &answers {
        let (price, _) = inbox::price(view, item, answer);
        offers.push(Offer::give(inbox::choice(view, answer), order(answer)).note(price));
    }
    if let Matter::Breakthrough(tunnel) | Matter::Horror(tunnel) = item.matter {
        offers.push(Offer::show("Look at the tunnel first", Place::Tunnel(tunnel)));
    }
    if matches!(item.matter, Matter::Encounter(_)) && answers.len() > 1 && item.number > 2 {
        let delegate = Order::Steward { chores: vec![Chore::Inbox], on: true };
        offers.push(Offer::give("From now on, leave the inbox to the steward", delegate));
    }
    // The last answer is always free, so a hasty Enter never pays for a second best.
    let selected = if view.check(&order(&answers[0])).is_ok() { 0 } else { answers.len() - 1 };
    Menu::about(inbox::situation(view, item), offers).at(selected).kind(MenuKind::Decision)
}
