//! The one place where events are put into words.

use super::tunnel::summary;
use super::words::{self, capital, compass, hex_layer, list_or, nth, on_off};
use super::{commissions, stories};
use crate::sim::{Delivery, Event, GONE, MineId, Place, Reason, Standing, View, word};
use crate::units::{Key, Money, plural};

pub fn sentence(view: View, event: &Event) -> String {
    let name = |mine: &MineId| &view.domain[*mine].name;
    let surveyor = |who| words::surveyor(view, who);
    match event {
        Event::Sent { who, job, weeks } => {
            format!(
                "{} sets about {}: {}",
                surveyor(who),
                words::job(view, *job),
                plural(*weeks, "week")
            )
        }
        Event::Recalled { who } => format!("{} is recalled", surveyor(who)),
        Event::Hired { who } => format!("{who} is hired as a surveyor"),
        Event::Dismissed { who } => format!("{who} is let go"),
        Event::FoundNothing { who, hex, layer, retrying } => {
            let next = if *retrying { ", and tries again" } else { "; another try may do better" };
            format!("{} found nothing in {}{next}", surveyor(who), hex_layer(view, *hex, *layer))
        }
        Event::Counted { who, hex, layer, veins: 0 } => {
            format!(
                "{} is sure there are no veins in {}",
                surveyor(who),
                hex_layer(view, *hex, *layer)
            )
        }
        Event::Counted { who, hex, layer, veins } => {
            format!(
                "{} counts {} in {}",
                surveyor(who),
                plural(*veins, "vein"),
                hex_layer(view, *hex, *layer)
            )
        }
        Event::Found { who, mine, report } => {
            let approach = view[*mine].approach();
            format!(
                "{} finds {}, said to be {report}, behind {approach} of rock",
                surveyor(who),
                name(mine)
            )
        }
        Event::Opinion { who, mine, report } => {
            let is_far = !view.may_dig(view[*mine].hex);
            let hex = view.realm[view[*mine].hex].called();
            let place = if is_far { format!(", in {hex},") } else { String::new() };
            format!("{} says that {}{place} holds {report}", surveyor(who), name(mine))
        }

        Event::Staffed { mine, teams, kind } => {
            format!("{} now has {}", name(mine), crew(view, *teams, *kind))
        }
        Event::DigStaffed { site, teams, kind } => {
            let site = capital(words::site(view, *site));
            format!("{site}: {}", crew(view, *teams, *kind))
        }
        Event::DigFinished { site } => {
            format!("The teams have finished {}", words::site(view, *site))
        }
        Event::Unpaid { teams, staff, for_reserve, .. } => {
            let why = if *for_reserve { "to keep the cash reserve" } else { "for want of wages" };
            format!("{} stood down {why}", unpaid(*teams, *staff))
        }
        Event::Struck { mine, ore, reported: None } => {
            format!("An old mine lies open: {}, {ore}", name(mine))
        }
        Event::Struck { mine, ore, reported: Some(reported) } if *reported != ore.metal() => {
            format!("{} strikes {ore}, not the {reported} that was reported", name(mine))
        }
        Event::Struck { mine, ore, .. } => format!("{} strikes {ore}", name(mine)),
        Event::StoppedAtLoss { mine, loss } => {
            format!("Work stops at {}, which would lose {loss} a team-week", name(mine))
        }
        Event::Section { mine, face, turn: Some(turn), heading } => {
            let bearing = format!("{} {heading}°", compass(*heading));
            format!("{}, face {} ({bearing}): {}", name(mine), nth(*face), words::turn(*turn))
        }
        Event::Section { mine, face, turn: None, .. } => {
            format!("{}, face {}: the last section is dug", name(mine), nth(*face))
        }
        Event::FaceClosed { mine, face, why } => {
            format!("Face {} of {} is closed: {}", nth(*face), name(mine), words::closed(*why))
        }
        Event::VeinRegained { mine, face } => {
            format!("Face {} of {} meets the vein again", nth(*face), name(mine))
        }
        Event::PlayedOut { mine } => format!("{} is played out", name(mine)),
        Event::LayerReached { hex, layer } => {
            format!("{} can now be surveyed", capital(hex_layer(view, *hex, *layer)))
        }
        Event::TooHot { hex } => {
            format!(
                "Below {} hex {} is too hot to work",
                view.rules.heat.limit,
                view.realm[*hex].called()
            )
        }
        Event::Cooled { hex } => {
            format!("The heat in hex {} is dealt with", view.realm[*hex].called())
        }

        Event::Rotting { mine, soundness } => {
            format!("The timber in {} is only {soundness}% sound", name(mine))
        }
        Event::Fell { mine, fall } => {
            format!("The roof falls in {}, {}", name(mine), words::fall(*fall))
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

        Event::BrokeThrough { tunnel, stage } => {
            let opening = match view[*tunnel].after {
                Some(before) => format!("Beyond {before} lies"),
                None => format!("{} breaks into", name(&view[*tunnel].mine)),
            };
            format!("{opening} tunnel {tunnel}: {}", summary(view.rules, *stage))
        }
        Event::Explored { tunnel, number, stage } => {
            format!("{tunnel}, stage {}: {}", nth(*number), summary(view.rules, *stage))
        }
        Event::Arrived { tunnel, destination } => {
            let text = stories::tunnels_end(view, &view[*tunnel], *destination);
            format!("The end of {tunnel}. {}", text.trim_end_matches('.'))
        }
        Event::Treasure { tunnel, amount } => format!("{amount} is carried out of {tunnel}"),
        Event::CaveIn { tunnel, stage } => {
            format!("Stage {} of {tunnel} caves in; everyone gets back", nth(*stage))
        }
        Event::RoofHeld { tunnel, stage } => {
            format!("The roof holds in stage {} of {tunnel}", nth(*stage))
        }
        Event::Walled { tunnel } => format!("{tunnel} is walled off"),
        Event::Champions { tunnel, won: true } => {
            format!("The champions destroy the horror in {tunnel}")
        }
        Event::Champions { tunnel, won: false } => {
            format!("The champions flee from the horror in {tunnel}")
        }
        Event::Quiet { place } => format!("All is quiet in {}", words::place(view, *place)),
        Event::Met(meeting) => words::meeting(view, meeting),
        Event::Answered { item, word, unasked: false } => {
            format!("Inbox #{item} is settled with '{word}'")
        }
        Event::Answered { item, word, unasked: true } => {
            format!("Nobody answered inbox #{item}, so: {word}")
        }
        Event::Gambled { place, won: false, cash, consequence } if view.stories().is_some() => {
            let whom = if matches!(place, Place::Hex(_)) { "the survey of " } else { "" };
            let place = words::place(view, *place);
            format!("Raiders fall on {whom}{place}: {}", words::consequence(*consequence, *cash))
        }
        Event::Gambled { place, won, cash, consequence } => {
            let how = if *won { "well" } else { "badly" };
            let place = words::place(view, *place);
            format!("It goes {how} at {place}: {}", words::consequence(*consequence, *cash))
        }

        Event::StoryBegan(tale) => stories::headline(view, **tale),
        Event::StoryEnded { tale, word, won } => stories::ending(view, **tale, *word, *won),
        Event::Planned { mine, plan } => {
            format!("The order for ore at {} is now {}", name(mine), word(*plan))
        }
        Event::MetalOrder { hold, floor } => {
            format!("Metal is now {}", words::metal_order(*hold, *floor))
        }
        Event::Sold { metal, amount, price } => format!("{amount} of {metal} is sold for {price}"),
        Event::Built { size, count } => {
            let smelter = format!("{size} smelter");
            format!("Built: {}", plural(*count, &smelter))
        }
        Event::Cutters { count } => format!("The domain now has {}", plural(*count, "gem cutter")),
        Event::Contracted { capacity } => {
            format!("Smelters for hire will take {capacity} this month")
        }
        Event::PriceSet { metal, percent, .. } => {
            format!("{} now sells at {percent}% of its usual price", capital(metal))
        }
        Event::Offered(Delivery { metal, amount, due, .. }) => {
            format!("A buyer wants {amount} of {metal} by {due}")
        }
        Event::Delivered(Delivery { metal, bonus, .. }) => {
            format!("The {metal} is delivered, for a bonus of {bonus}")
        }
        Event::Undelivered(delivery) => {
            let Delivery { metal, amount, .. } = delivery;
            format!("The {metal} is {amount} short, and {} is lost", commissions::loss(*delivery))
        }

        Event::Standing(order) => format!("Standing order: {}", standing(*order)),
        Event::StewardGiven { chores } => {
            let chores = list_or(chores.iter().copied().map(word), "none");
            format!("The steward's chores: {chores}")
        }
        Event::Steward(reason @ (Reason::Trifle | Reason::Roaming)) => {
            format!("By standing order: {}", steward(*reason))
        }
        Event::Steward(reason) => format!("Steward: {}", steward(*reason)),
        Event::Renamed { mine, old } => format!("{old} is renamed {}", name(mine)),
        Event::DuePaid { amount, reason, forced_sale } => {
            let how = if *forced_sale { ", after a forced sale of all stock" } else { "" };
            format!("Paid {amount}: {reason}{how}")
        }
        Event::Ended(outcome) => words::verdict(*outcome),

        Event::Taken { mine, by } => format!("The vein of {} is taken by {by}", name(mine)),
        Event::Freed { mine } => format!("The vein of {} is free again", name(mine)),
        Event::Lapsed { mine } => {
            let idle = plural(view.rules.owners.idle_weeks, "week");
            format!("{} has lain idle for {idle}, and others may now dig its vein", name(mine))
        }
        Event::Paid { to, amount, reason } => format!("Paid {amount} to {to}{}", because(reason)),
        Event::Received { from, amount, reason } => {
            format!("{from} pays you {amount}{}", because(reason))
        }
        Event::Told { to, hex } => format!("{to} is told of hex {}", view.realm[*hex].called()),
        Event::Heard { from, hex, new_veins } => {
            let label = view.realm[*hex].called();
            format!("Word comes from {from} of hex {label}: {}", plural(*new_veins, "new vein"))
        }
        Event::MineGiven { mine, to, price } => {
            format!("{} passes to {to}{}", name(mine), at_price(*price))
        }
        Event::MineGained { mine, from, price } => {
            format!("{} comes to you from {from}{}", name(mine), at_price(*price))
        }

        Event::Partnered { name, shares: 0, .. } => format!("{name} is a partner no longer"),
        Event::Partnered { name, shares, level, henchman } => {
            let rank = if *henchman { " henchman" } else { "" };
            format!("{name} (level {level}{rank}) now holds {}", plural(*shares, "share"))
        }
        Event::Dividend { to, amount } => format!("A dividend of {amount} is paid to {to}"),
        Event::Borrowed { amount, rate } => format!("{amount} is borrowed, at {rate} a month"),
        Event::Repaid { amount } => format!("{amount} of debt is repaid"),
        Event::WrittenOff { amount } => format!("{amount} of debt is written off"),
        Event::InterestUnpaid { amount } => {
            format!("{amount} of interest cannot be paid, and is added to the debt")
        }

        Event::Affair(affair) => super::affairs::sentence(view, affair),

        Event::Cash { amount, reason } => format!("{} gp: {reason}", amount.signed()),
        Event::Edited { subject, new, .. } if **new == *GONE => {
            format!("The judge removes {subject}")
        }
        Event::Edited { subject, old, new } if old.is_empty() => {
            format!("The judge adds {subject}: {new}")
        }
        Event::Edited { subject, old, new } => {
            format!("The judge sets {subject}: {new} (was {old})")
        }
        Event::Note(text) => format!("Note: {text}"),
        Event::NoteOn { place, text } => format!("Note on {}: {text}", words::place(view, *place)),
        Event::Stocked { tunnel, stretch, text } if text.is_empty() => {
            format!("{tunnel}, {stretch}, loses the judge's text")
        }
        Event::Stocked { tunnel, stretch, text } => format!("{tunnel}, {stretch}: {text}"),
        Event::Revealed { mine, ore, life: None } => {
            format!("{} is known to hold {ore}", name(mine))
        }
        Event::Revealed { mine, ore, life: Some(life) } => {
            format!("{} is known to hold {ore}, with {life} left", name(mine))
        }

        Event::VeinsRolled { hex, layer, veins } => {
            let ground = capital(hex_layer(view, *hex, *layer));
            format!("{ground} holds {}", plural(*veins, "vein"))
        }
        Event::VeinRolled { hex, ore, life, .. } => {
            format!("A vein in hex {} is {ore}, good for {life}", view.realm[*hex].called())
        }
        Event::Identified { mine, correctly } => {
            let worth = if *correctly { "sound" } else { "a guess" };
            format!("The report on {} is {worth}", name(mine))
        }
        Event::Raced { mine, winner } => {
            format!("Owners reach {} in the same week, and the throw goes to {winner}", name(mine))
        }
        Event::TunnelRolled { tunnel } => format!("{tunnel} is rolled"),
    }
}

fn because(reason: &str) -> String {
    if reason.is_empty() { String::new() } else { format!(": {reason}") }
}

fn at_price(price: Money) -> String {
    if price == Money::ZERO { String::new() } else { format!(", for {price}") }
}

fn crew(view: View, teams: u32, kind: Key) -> String {
    if teams == 0 {
        "no teams".into()
    } else if kind == view.rules.crews.usual().name || kind == view.usual_crew() {
        plural(teams, "team")
    } else {
        format!("{} of {kind} (a house rule)", plural(teams, "team"))
    }
}

fn unpaid(teams: u32, staff: u32) -> String {
    let mut idle = Vec::new();
    if teams > 0 {
        idle.push(plural(teams, "team"));
    }
    if staff > 0 {
        idle.push(plural(staff, "hired hand"));
    }
    words::list(idle)
}

fn standing(order: Standing) -> String {
    match order {
        Standing::Retry(on) => format!("retrying failed surveys is {}", on_off(on)),
        Standing::NextApproach(on) => format!("going on to the next approach is {}", on_off(on)),
        Standing::Auto(on) => format!("putting each strike on auto is {}", on_off(on)),
        Standing::StopLoss(on) => format!("stopping on a losing strike is {}", on_off(on)),
        Standing::Roam(on) => format!("sending free surveyors on is {}", on_off(on)),
        Standing::Foreman(true) => "the foreman buys and digs what is cheap and obvious".into(),
        Standing::Foreman(false) => "the foreman spends nothing unasked".into(),
        Standing::Trifles(on) => format!("settling trifles is {}", on_off(on)),
        Standing::Guards(on) => format!("keeping guards is {}", on_off(on)),
        Standing::Crew(kind) => format!("new sites get {kind}"),
        Standing::Usual => "surveyors carry on, strikes go on auto, and trifles are settled".into(),
        Standing::Race(0) => "teams go where they pay best, whatever the prize".into(),
        Standing::Race(_) => "the teams are dealt anew, with the prize in mind".into(),
        Standing::Reserve(cash) => format!("keep {cash} in reserve"),
        Standing::Repairs(how) => format!("repairs: {}", how.map_or("off".into(), word)),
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
        Reason::NeedsTeams(profit) => {
            format!("another team would be worth about {} a week", profit.rounded())
        }
        Reason::PrizeIsOpen => "the race for the prize has moved on".into(),
        Reason::TeamsFollowPrices => "teams should go where they pay best that week".into(),
        Reason::GroundPromises(gain) => {
            format!("that ground should clear about {}", gain.rounded())
        }
        Reason::RoadPays(gain) => format!("a road would add about {} a week", gain.rounded()),
        Reason::CashIsShort => "the work in hand will earn more than the interest".into(),
        Reason::Trifle => "this is a trifle, too small or too plain to ask about".into(),
        Reason::Roaming => "a surveyor is free, and this promises most".into(),
        Reason::CashIsIdle => "idle cash is better off repaid".into(),
    }
}
