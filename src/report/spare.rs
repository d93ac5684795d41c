//! Teams that were ordered to a site with no room for them.

use super::words::{self, capital};
use crate::sim::{Act, Order, Place, Site, View};
use crate::units::plural;

pub struct Spare {
    pub place: Place,
    pub teams: u32,
    pub room: u32,
    /// The mine, or the digging.
    name: String,
}

impl Spare {
    /// As things stand after these orders.
    pub fn after(view: View, acts: &[Act]) -> Vec<Self> {
        let staffed = acts.iter().filter_map(|act| match act {
            Act::Order(order) => Self::at_site_of(view, order),
            Act::Ruling(_) => None,
        });
        staffed.filter(|site| site.teams > site.room).collect()
    }

    fn at_site_of(view: View, order: &Order) -> Option<Self> {
        let place = order.place()?;
        if let Order::Teams { mine, .. } = *order {
            let mine = &view[mine];
            let name = mine.name.to_string();
            return Some(Self { place, teams: mine.crew.teams, room: view.room(mine), name });
        }
        let dig = view.domain.underground.digs.iter().find(|dig| is_staffed_by(dig.site, order))?;
        let name = capital(words::site(view, dig.site));
        Some(Self { place, teams: dig.crew.teams, room: view.at_work_on(dig), name })
    }

    pub fn sentence(&self) -> String {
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
