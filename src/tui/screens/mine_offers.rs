//! What can be done with the selected mine, on whichever screen.

use crate::advice::team_loss;
use crate::game::language::Draft;
use crate::sim::{Mine, Order, Plan, Timbering, View};
use crate::tui::action::Action;
use crate::tui::offer::{Offer, PageName};
use crate::tui::scene::Scene;
use crate::units::plural;

pub fn all(scene: &Scene) -> Vec<Offer> {
    let Some(mine) = scene.mine() else { return Vec::new() };
    let mut offers = Vec::new();
    if !mine.is_over() {
        offers.extend(staffing(scene.view, mine));
    }
    if mine.taken_by.is_none() {
        offers.extend(upkeep(scene.view, mine));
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
    let teams = mine.crew.teams;
    let room = view.room(mine);
    let set = |teams: u32| Order::Teams { mine: mine.id, teams, kind: None };

    let wage = view.rules.crews[mine.crew.kind].wage;
    let more = Offer::give(format_args!("One more team, at {wage} a week"), set(teams + 1));
    let fewer = Offer::give("One team fewer", set(teams.saturating_sub(1)));

    let is_losing = team_loss(view, mine).is_some();
    let fill = if teams > 0 && (is_losing || teams >= room) {
        Offer::give("Stop work", set(0)).footer(Action::Fill, "stop")
    } else {
        let label = format!("Fill it: {}", plural(room, "team"));
        Offer::give(label, set(room)).footer(Action::Fill, if room == 0 { "stop" } else { "fill" })
    };

    let likely = if teams == 0 { room } else { teams };
    let form = Offer::draft("Set its teams", Draft::Teams { mine: mine.id, teams: likely });
    [more.key(Action::MoreTeams), fill, fewer.key(Action::FewerTeams), form.key(Action::Teams)]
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
    ];
    if is_struck {
        offers.push(Offer::draft("Judge: force a breakthrough", Draft::Breakthrough { mine }));
    }
    if has_closed_face {
        offers.push(Offer::draft("Judge: pick a closed face up again", Draft::PickUp { mine }));
    }
    offers
}
