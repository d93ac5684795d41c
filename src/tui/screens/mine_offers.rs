//! What can be done with the selected mine, on whichever screen.

use super::country_offers;
use crate::advice::team_loss;
use crate::game::language::Draft;
use crate::sim::{Mine, Order, Place, Plan, Timbering, View};
use crate::tui::action::Action;
use crate::tui::offer::{Offer, PageName};
use crate::tui::scene::Scene;
use crate::units::plural;

pub fn all(scene: &Scene) -> Vec<Offer> {
    let Some(mine) = scene.mine() else { return Vec::new() };
    let mut offers = Vec::new();
    if !mine.is_over() {
        offers.extend(country_offers::bid(scene.view, mine.hex));
        offers.extend(staffing(scene.view, mine));
    }
    if mine.taken_by.is_none() {
        offers.extend(upkeep(scene.view, mine));
    }
    if mine.is_open() {
        offers.extend(country_offers::road(scene.view, mine.hex).map(Offer::out_of_footer));
    }
    offers.push(Offer::read("Show the sums", PageName::Sums(mine.id)).key(Action::Sums));
    offers.push(Offer::draft("Rename it", Draft::Rename { mine: mine.id }));
    if scene.is_judge() {
        offers.extend(rulings(mine));
        if scene.has_several_owners() && mine.taken_by.is_none() {
            offers.push(Offer::draft(
                "Judge: move it to another owner",
                Draft::Transfer { mine: mine.id },
            ));
        }
    }
    offers
}

fn staffing(view: View, mine: &Mine) -> [Offer; 4] {
    let teams = mine.crew.asked();
    let wage = view.rules.crews[mine.crew.kind].wage;
    let more = Offer::give(format_args!("One more team, at {wage} a week"), set(mine, teams + 1));
    let fewer = Offer::give("One team fewer", set(mine, teams.saturating_sub(1)));
    let likely = if teams == 0 { view.room(mine) } else { teams };
    let form = Offer::draft("Set its teams", Draft::Teams { mine: mine.id, teams: likely });
    [
        more.key(Action::MoreTeams),
        fill(view, mine),
        fewer.key(Action::FewerTeams),
        form.key(Action::Teams),
    ]
}

fn set(mine: &Mine, teams: u32) -> Order {
    Order::Teams { mine: mine.id, teams, kind: None }
}

/// Where prices sag or teams are few, a full vein is seldom right, so the key puts it on auto.
fn fill(view: View, mine: &Mine) -> Offer {
    let stop = Offer::give("Stop work", set(mine, 0)).footer(Action::Fill, "stop");
    if mine.crew.is_auto() {
        return stop;
    }
    if mine.is_open() && (view.has_towns() || view.is_labour_scarce()) {
        let order = Order::Auto { mine: mine.id, kind: None };
        return Offer::give("Put it on auto: teams for as long as they pay", order)
            .footer(Action::Fill, "auto");
    }
    let teams = mine.crew.asked();
    let room = view.room(mine);
    if teams > 0 && (team_loss(view, mine).is_some() || teams >= room) {
        return stop;
    }
    if mine.ore.is_none() && room > 0 && !view.is_labour_scarce() {
        let label = format!("Dig it with {}, and work it if it pays", plural(room, "team"));
        return Offer::give(label, Order::Auto { mine: mine.id, kind: None })
            .footer(Action::Fill, "dig");
    }
    let label = format!("Fill it: {}", plural(room, "team"));
    Offer::give(label, set(mine, room))
        .footer(Action::Fill, if room == 0 { "stop" } else { "fill" })
}

fn upkeep(view: View, mine: &Mine) -> Vec<Offer> {
    let plan = if mine.plan == Plan::Hold { Plan::Best } else { mine.plan };
    let ore = Offer::draft("Say what is done with its ore", Draft::Ore { mine: mine.id, plan });
    let mut offers = vec![ore.footer(Action::Ore, "ore")];
    if !mine.shoring.falls.is_empty() {
        let dig_out = Offer::draft("Dig out the fall", Draft::DigOut { mine: mine.id });
        offers.push(dig_out.footer(Action::Repair, "dig out"));
    } else if view.realm.settings.timber == Timbering::Rots {
        let renew = Offer::draft("Renew its timber", Draft::Repair { mine: mine.id });
        offers.push(renew.key(Action::Repair));
    }
    if mine.ore.is_none() {
        offers.push(Offer::draft("Get a second opinion", Draft::Opinion { mine: mine.id }));
    }
    offers
}

fn rulings(mine: &Mine) -> Vec<Offer> {
    let is_struck = mine.ore.is_some();
    let has_closed_face = mine.faces.iter().any(|face| face.closed.is_some());
    let mine = mine.id;
    let mut offers = vec![
        Offer::draft("Judge: choose or reroll something", Draft::SetMine { mine }),
        Offer::draft("Judge: reveal its truth", Draft::Reveal { mine }),
        Offer::draft("Judge: place an encounter", Draft::Encounter { place: Place::Mine(mine) }),
        Offer::draft("Judge: attach a note", Draft::NoteOn { place: Place::Mine(mine) }),
        Offer::draft("Judge: pause it until a date", Draft::Pause { mine }),
        Offer::draft("Judge: remove it", Draft::RemoveMine { mine }),
    ];
    if is_struck {
        offers.push(Offer::draft("Judge: force a breakthrough", Draft::Breakthrough { mine }));
    }
    if has_closed_face {
        offers.push(Offer::draft("Judge: pick a closed face up again", Draft::PickUp { mine }));
    }
    offers
}
