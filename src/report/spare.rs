//! Teams that were ordered to a site with no room for them.

use super::words::{self, capital};
use crate::sim::{Act, Crew, Dig, Order, Place, Site, View};
use crate::units::plural;

pub struct Spare {
    pub place: Place,
    pub teams: u32,
    pub room: u32,
    /// The mine, or the digging.
    name: String,
    /// Of those that it has room for, the teams that are not employed.
    lacking: u32,
}

impl Spare {
    /// As things stand after these orders.
    pub fn after(view: View, acts: &[Act]) -> Vec<Self> {
        let staffed = acts.iter().filter_map(|act| match act {
            Act::Order(order) => Self::at_site_of(view, order),
            Act::Ruling(_) => None,
        });
        staffed.filter(|site| site.teams > site.room || site.lacking > 0).collect()
    }

    fn at_site_of(view: View, order: &Order) -> Option<Self> {
        let place = order.place()?;
        if let Order::Teams { mine, .. } = *order {
            let mine = &view[mine];
            let name = mine.name.to_string();
            let halted = view.is_halted_next_week(mine);
            return Some(Self::of(place, name, mine.crew, view.room(mine), halted));
        }
        let dig = view.domain.underground.digs.iter().find(|dig| is_staffed_by(dig.site, order))?;
        let name = capital(words::site(view, dig.site));
        let full = Dig { crew: Crew { teams: dig.crew.asked(), ..dig.crew }, ..*dig };
        Some(Self::of(place, name, dig.crew, view.at_work_on(&full), false))
    }

    fn of(place: Place, name: String, crew: Crew, room: u32, halted: bool) -> Self {
        let teams = crew.asked();
        let lacking = if halted { 0 } else { teams.min(room).saturating_sub(crew.teams) };
        Self { place, teams, room, name, lacking }
    }

    pub fn sentence(&self) -> String {
        if self.lacking > 0 {
            let lacking = plural(self.lacking, "team");
            return format!("{} is {lacking} short. Sign more with `recruit`.", self.name);
        }
        let room = plural(self.room, "team");
        format!("{} has room for {room} now. The rest stand by, unpaid.", self.name)
    }
}

fn is_staffed_by(site: Site, order: &Order) -> bool {
    match site {
        Site::Shaft { hex, .. } => matches!(*order, Order::Shaft { hex: to, .. } if to == hex),
        Site::Clear { tunnel, .. } => {
            matches!(*order, Order::Clear { tunnel: to, .. } if to == tunnel)
        }
        Site::Shore { tunnel, .. } => {
            matches!(*order, Order::Shore { tunnel: to, .. } if to == tunnel)
        }
    }
}
