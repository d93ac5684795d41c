//! The one place where events are put into words.

use super::words::{self, capital, compass, hex_layer, list_or, on_off, spelt};
use super::{inbox, scenario, tunnel};
use crate::sim::{Event, MineId, Reason, Standing, View, word};
use crate::units::{Money, plural};

pub fn sentence(view: View, event: &Event) -> String {
    let name = |mine: &MineId| &view.domain[*mine].name;
    let crew = |teams: u32, kind| match (teams, kind == view.rules.crews.usual().name) {
        (0, _) => "no teams".into(),
        (_, true) => plural(teams, "team"),
        (_, false) => format!("{} of {kind} (a house rule)", plural(teams, "team")),
    };
    match event {
        Event::Sent { who, job, weeks } => {
            format!("{who} sets about {}: {}", words::job(view, *job), plural(*weeks, "week"))
        }
        Event::Recalled { who } => format!("{who} is recalled"),
        Event::Hired { who } => format!("{who} is hired as a surveyor"),
        Event::Dismissed { who } => format!("{who} is let go"),
        Event::FoundNothing { who, hex, layer, retrying } => {
            let next = if *retrying { ", and tries again" } else { "; another try may do better" };
            format!("{who} found nothing in {}{next}", hex_layer(view, *hex, *layer))
        }
        Event::Counted { who, hex, layer, veins: 0 } => {
            format!("{who} is sure there are no veins in {}", hex_layer(view, *hex, *layer))
        }
        Event::Counted { who, hex, layer, veins } => {
            format!("{who} counts {} in {}", plural(*veins, "vein"), hex_layer(view, *hex, *layer))
        }
        Event::Found { who, mine, report } => {
            format!(
                "{who} finds {}, said to be {report}, behind {} of rock",
                name(mine),
                view[*mine].approach()
            )
        }
        Event::Opinion { who, mine, report } => format!("{who} takes {} for {report}", name(mine)),

        Event::Staffed { mine, teams, kind } => {
            format!("{} now has {}", name(mine), crew(*teams, *kind))
        }
        Event::DigStaffed { site, teams, kind } => {
            format!("{}: {}", capital(words::site(view, *site)), crew(*teams, *kind))
        }
        Event::DigFinished { site } => {
            format!("The teams have finished {}", words::site(view, *site))
        }
        Event::Unpaid { teams, staff, for_reserve, .. } => {
            let idle = [(*teams, "team"), (*staff, "hired hand")]
                .into_iter()
                .filter(|(count, _)| *count > 0);
            format!(
                "{} stood down {}",
                words::list(idle.map(|(count, noun)| plural(count, noun))),
                if *for_reserve { "to keep the cash reserve" } else { "for want of wages" }
            )
        }
        Event::Struck { mine, ore, reported: None } => {
            format!("An old mine lies open: {}, {ore}", name(mine))
        }
        Event::Struck { mine, ore, reported } => {
            match reported.filter(|metal| *metal != ore.metal()) {
                Some(reported) => {
                    format!("{} strikes {ore}, not the {reported} that was reported", name(mine))
                }
                None => format!("{} strikes {ore}", name(mine)),
            }
        }
        Event::StoppedAtLoss { mine, loss } => {
            format!("Work stops at {}, which would lose {loss} a team-week", name(mine))
        }
        Event::Section { mine, face, turn: Some(turn), heading } => {
            format!(
                "{}, face {} ({} {heading}°): {}",
                name(mine),
                face + 1,
                compass(*heading),
                words::turn(*turn)
            )
        }
        Event::Section { mine, face, turn: None, .. } => {
            format!("{}, face {}: the last section is dug", name(mine), face + 1)
        }
        Event::FaceClosed { mine, face, why } => {
            format!("Face {} of {} is closed: {}", face + 1, name(mine), words::closed(*why))
        }
        Event::VeinRegained { mine, face } => {
            format!("Face {} of {} meets the vein again", face + 1, name(mine))
        }
        Event::PlayedOut { mine } => format!("{} is played out", name(mine)),
        Event::LayerReached { hex, layer } => {
            format!("{} can now be surveyed", capital(hex_layer(view, *hex, *layer)))
        }
        Event::TooHot { hex } => {
            format!("Below {} hex {} is too hot to work", view.rules.heat.limit, view[*hex].label)
        }
        Event::Cooled { hex } => format!("The heat in hex {} is dealt with", view[*hex].label),

        Event::Rotting { mine, soundness } => {
            format!("The timber in {} is only {soundness}% sound", name(mine))
        }
        Event::Fell { mine, fall } => {
            format!("The roof falls in {}, {}", name(mine), super::mine::fall(*fall))
        }
        Event::RepairOrdered { mine, work } => {
            format!("{} will renew its timber: {work}", name(mine))
        }
        Event::Repaired { mine, cost: Money::ZERO } => {
            format!("The teams have renewed the timber in {}", name(mine))
        }
        Event::Repaired { mine, cost } => {
            format!("The timber in {} is renewed for {cost}", name(mine))
        }
        Event::DigOutOrdered { mine } => format!("{} starts digging out its fall", name(mine)),
        Event::DugOut { mine } => format!("{} is dug out", name(mine)),

        Event::BrokeThrough { tunnel: id, stage } => {
            let from = view[*id].after.map_or_else(
                || format!("{} breaks into", name(&view[*id].mine)),
                |it| format!("Beyond {it} lies"),
            );
            format!("{from} tunnel {id}: {}", tunnel::summary(view.rules, *stage))
        }
        Event::Explored { tunnel: id, number, stage } => format!(
            "{id}, stage {}: {}",
            number.saturating_add(1),
            tunnel::summary(view.rules, *stage)
        ),
        Event::Arrived { tunnel, destination } => {
            let text = view.rules.tunnels.destinations.find(*destination).map_or("", |it| &it.text);
            format!("The end of {tunnel}. {}", text.trim_end_matches('.'))
        }
        Event::Treasure { tunnel, amount } => format!("{amount} is carried out of {tunnel}"),
        Event::CaveIn { tunnel, stage } => {
            format!("Stage {} of {tunnel} caves in; everyone gets back", stage.saturating_add(1))
        }
        Event::RoofHeld { tunnel, stage } => {
            format!("The roof holds in stage {} of {tunnel}", stage.saturating_add(1))
        }
        Event::Walled { tunnel } => format!("{tunnel} is walled off"),
        Event::Champions { tunnel, won: true } => {
            format!("The champions destroy the horror in {tunnel}")
        }
        Event::Champions { tunnel, won: false } => {
            format!("The champions flee from the horror in {tunnel}")
        }
        Event::Quiet { place } => format!("All is quiet in {}", words::place(view, *place)),
        Event::Met(meeting) => inbox::meeting(view, meeting),
        Event::Answered { item, word, unasked: false } => {
            format!("Inbox #{item} is settled with '{word}'")
        }
        Event::Answered { item, word, unasked: true } => {
            format!("Nobody answered inbox #{item}, so: {word}")
        }
        Event::Gambled { place, won, cash, consequence } => {
            let how = if *won { "well" } else { "badly" };
            format!(
                "It goes {how} at {}: {}",
                words::place(view, *place),
                words::consequence(*consequence, *cash)
            )
        }

        Event::Planned { mine, plan } => {
            format!("The order for ore at {} is now {}", name(mine), word(*plan))
        }
        Event::MetalOrder { hold, floor } => format!("Metal is now {}", metal_order(*hold, *floor)),
        Event::Sold { metal, amount, price } => format!("{amount} of {metal} is sold for {price}"),
        Event::Built { size, count } => {
            format!("Built: {}", plural(*count, &format!("{size} smelter")))
        }
        Event::Cutters { count } => format!("The domain now has {}", plural(*count, "gem cutter")),
        Event::Contracted { capacity } => {
            format!("Smelters for hire will take {capacity} this month")
        }
        Event::PriceSet { metal, percent, .. } => {
            format!("{} now sells at {percent}% of its usual price", capital(metal))
        }
        Event::Offered(offer) => {
            format!("A buyer wants {} of {} by {}", offer.amount, offer.metal, offer.due)
        }
        Event::Delivered(it) => {
            format!("The {} is delivered, for a bonus of {}", it.metal, it.bonus)
        }
        Event::Undelivered(it) => format!(
            "The {} is {} short, and the deposit of {} is lost",
            it.metal, it.amount, it.deposit
        ),

        Event::Standing(order) => format!("Standing order: {}", standing(*order)),
        Event::StewardGiven { chores } => {
            format!("The steward's chores: {}", list_or(chores.iter().copied().map(word), "none"))
        }
        Event::Steward(reason) => format!("Steward: {}", steward(*reason)),
        Event::Renamed { mine, old } => format!("{old} is renamed {}", name(mine)),
        Event::DuePaid { amount, reason, forced_sale } => {
            format!(
                "Paid {amount}: {reason}{}",
                if *forced_sale { ", after a forced sale of all stock" } else { "" }
            )
        }
        Event::Ended(outcome) => scenario::verdict(*outcome),

        Event::Cash { amount, reason } => format!("{} gp: {reason}", amount.signed()),
        Event::Edited { subject, old, new } if old.is_empty() => {
            format!("The judge adds {subject}: {new}")
        }
        Event::Edited { subject, old, new } => {
            format!("The judge sets {subject}: {new} (was {old})")
        }
        Event::Note(text) => format!("Note: {text}"),
        Event::Revealed { mine, ore, life } => {
            format!(
                "{} is known to hold {ore}{}",
                name(mine),
                life.map(|life| format!(", with {life} left")).unwrap_or_default()
            )
        }

        Event::VeinsRolled { hex, layer, veins } => {
            format!("{} holds {}", capital(hex_layer(view, *hex, *layer)), plural(*veins, "vein"))
        }
        Event::VeinRolled { hex, ore, life, .. } => {
            format!("A vein in hex {} is {ore}, good for {life}", view[*hex].label)
        }
        Event::Identified { mine, correctly } => {
            format!(
                "The report on {} is {}",
                name(mine),
                if *correctly { "sound" } else { "a guess" }
            )
        }
        Event::TunnelRolled { tunnel } => format!("{tunnel} is rolled"),
    }
}

pub fn metal_order(hold: bool, floor: u32) -> String {
    match (hold, floor) {
        (true, _) => "held in store".into(),
        (_, 0) => "sold each week".into(),
        _ => format!("sold at {floor}% of its usual price or more"),
    }
}

fn standing(order: Standing) -> String {
    match order {
        Standing::Retry(on) => format!("retrying failed surveys is {}", on_off(on)),
        Standing::NextApproach(on) => format!("going on to the next approach is {}", on_off(on)),
        Standing::StopLoss(on) => format!("stopping on a losing strike is {}", on_off(on)),
        Standing::Reserve(cash) => format!("keep {cash} in reserve"),
        Standing::Repairs(how) => format!("repairs: {}", how.map_or("off".into(), spelt)),
    }
}

fn steward(reason: Reason) -> String {
    match reason {
        Reason::BestProspect => "this ground promises most for the time".into(),
        Reason::NeedsSurveyors => "there is cash to dig more than we are finding".into(),
        Reason::WorthDigging(gain) => {
            format!("this vein should clear about {} after its approach", gain.rounded())
        }
        Reason::DeeperIsRicher => "deeper veins are richer, and we need a new layer".into(),
        Reason::Pays(profit) => format!("a team here clears {profit} a week"),
        Reason::Loses(loss) => format!("a team here loses {loss} a week"),
        Reason::SavingCash => "we need the cash".into(),
        Reason::Repays(weeks) => format!("a smelter repays in about {}", plural(weeks, "week")),
        Reason::StonesWaiting => "stones are worth far more cut".into(),
        Reason::NoStones => "there are no stones to cut".into(),
        Reason::TimberUnsound => "repairs cost less than falls".into(),
        Reason::GoodPrices => "we can afford to wait for a fair price".into(),
        Reason::OreWaiting => "ore earns nothing in a heap".into(),
        Reason::CheapestAnswer => "this answer comes out best on average".into(),
    }
}
