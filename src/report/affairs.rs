//! The living country's events, in words.

use super::words::{self, capital};
use super::{charters, commissions};
use crate::rules::NewsKind;
use crate::sim::{Affair, HexId, News, Part, View};
use crate::units::{Key, Money, Name, Week, plural};

pub fn sentence(view: View, affair: &Affair) -> String {
    let label = |hex: &HexId| view.realm[*hex].called();
    match affair {
        Affair::Recruited { teams, fee, employed } => {
            format!("Signed: {} for {fee}, making {employed} in all", plural(*teams, "team"))
        }
        Affair::Automated { mine, kind } => {
            let usual = *kind == view.rules.crews.usual().name || *kind == view.usual_crew();
            let crew = if usual { String::new() } else { format!(" of {kind} (a house rule)") };
            format!("{} now has teams{crew} while they pay best there", view[*mine].name)
        }
        Affair::SellingTo { town: Some(town) } => {
            format!("Goods now go to {town}, where it is in reach")
        }
        Affair::SellingTo { town: None } => "Goods now go wherever they net most".into(),
        Affair::WayOut { tunnel, to, buried: true } => {
            format!("{tunnel} is a sound road to the buried town of {to}, which buys")
        }
        Affair::WayOut { tunnel, to, buried: false } => {
            let town = view.realm.hexes.labelled(to).and_then(|hex| view.realm.town_in(hex.id));
            let town = town.map(|(_, town)| format!(", at {}", town.name)).unwrap_or_default();
            format!("{tunnel} is a sound road, and comes out in hex {to}{town}")
        }
        Affair::Bid { hex, amount: Money::ZERO, .. } => {
            format!("The bid for hex {} is withdrawn, and its cash comes back", label(hex))
        }
        Affair::Bid { hex, amount, closes } => {
            format!(
                "A sealed bid of {amount} is made for hex {}, to be opened in {closes}",
                label(hex)
            )
        }

        Affair::SinkersHired { hex, to, cost, done } => {
            format!("Sinkers are paid {cost} to take hex {} down to {to}, by {done}", label(hex))
        }
        Affair::Overrun { hex, until } => {
            format!(
                "The sinkers have woken something. It has the run of hex {} through {until}",
                label(hex)
            )
        }
        Affair::AditFound { by, hex, town } => {
            format!("{by} finds the old way from hex {} to {town}", label(hex))
        }
        Affair::Commissioned { patron, offer } => commissions::taken(view, patron.as_ref(), *offer),
        Affair::Valued { sum: Money::ZERO, .. } => {
            "The valuer finds nothing worth paying for".into()
        }
        Affair::Valued { weeks, sum, .. } => {
            format!(
                "The valuer pays {} for {} more of your veins",
                sum.rounded(),
                plural(*weeks, "week")
            )
        }
        Affair::TownPrice { town, goods, percent } => {
            format!(
                "In {town}, {} now starts from {percent}% of its usual price",
                words::goods(*goods)
            )
        }
        Affair::News { kind, town, from, until } => {
            tidings(view, *kind, town.as_ref(), *from, *until)
        }
        Affair::Selling { by, goods, town } => {
            format!("{by} is selling {} in {town}", words::goods(*goods))
        }
        Affair::RoadBegun { by, hex, town, weeks, cost, gaps } => {
            let unpaved = match *gaps {
                0 => String::new(),
                gaps => format!(", leaving {} in the map unpaved", plural(gaps, "gap")),
            };
            format!(
                "{by} begins a road from hex {} to {town}{unpaved}: {cost}, {}",
                label(hex),
                plural(*weeks, "week")
            )
        }
        Affair::RoadOpened { by, hex, town } => {
            format!("The road that {by} built from hex {} to {town} is open to all", label(hex))
        }
        Affair::Candidates { names } => {
            format!("Surveyors seeking work: {}", words::list_or(names, "none"))
        }
        Affair::Seen { who, hex } => format!("Surveyors for {who} are seen in hex {}", label(hex)),
        Affair::Standings { worths } => {
            let each = worths.iter().map(|(name, worth)| format!("{name} {}", worth.figure()));
            format!("The standings, in gp: {}", words::joined(each, "; "))
        }
        Affair::AuctionOpened { by, hex, closes, part } => {
            let yours = match part {
                Part::Interested => ", where you know of ore",
                Part::Neighbour => ", next to yours",
                Part::Bystander | Part::Principal | Part::Outbid(_) => "",
            };
            format!("{by} bids for hex {}{yours}; the auction closes in {closes}", label(hex))
        }
        Affair::Paved { hex, road: true } => format!("Hex {} has a road now", label(hex)),
        Affair::Paved { hex, road: false } => format!("The road in hex {} is lost", label(hex)),
        Affair::Deeded { holder, hex, gained } => {
            let verb = if *gained { "is granted" } else { "gives up" };
            format!("{holder} {verb} the lease of hex {}", label(hex))
        }
        Affair::ContestOpened { name, metals, prize, until } => format!(
            "{} is proclaimed: {prize} to whoever raises most {} by {until}",
            capital(name),
            words::any_of(metals)
        ),
        Affair::Rush { source, hex, metal } => {
            format!(
                "{} has seen {metal} in hex {}, and has told everybody",
                capital(source),
                label(hex)
            )
        }
        Affair::CharterSale { charters } => {
            let titles = charters.iter().map(|charter| charters::title(view, *charter));
            format!("The county offers {}", words::list(titles))
        }
        Affair::Chartered { by, charter, .. } => charters::bought(view, by, *charter),
        Affair::CharterLapsed { holder, charter } => {
            format!("{holder} no longer has {}", charters::title(view, *charter))
        }
        Affair::ContestWon { name, by, prize, .. } => format!("{by} wins {name}, and {prize}"),
        Affair::AuctionVoid { hex } => format!("No bid is left for hex {}", label(hex)),
        Affair::LeaseSold { hex, price, part: Part::Principal, .. } => {
            format!("You win the lease of hex {}, for {price}", label(hex))
        }
        Affair::LeaseSold { to, hex, price, part: Part::Outbid(bid) } if price < bid => {
            format!(
                "{to} wins hex {} for only {price}, by charter; your {bid} comes back",
                label(hex)
            )
        }
        // To name the price would make it read as a tie.
        Affair::LeaseSold { to, hex, price, part: Part::Outbid(bid) } if price == bid => {
            format!("{to} outbids you for hex {}; your {bid} comes back", label(hex))
        }
        // The price may be a third bid, the winner's reserve, or what a charter made this one count for.
        Affair::LeaseSold { to, hex, price, part: Part::Outbid(bid) } => {
            format!(
                "{to} outbids you for hex {}, and pays {price}; your {bid} comes back",
                label(hex)
            )
        }
        Affair::LeaseSold { to, hex, price, .. } => {
            format!("{to} takes the lease of hex {}, for {price}", label(hex))
        }
        Affair::LeaseLapsed { hex, part: Part::Principal, .. } => {
            format!("Your lease of hex {} lapses, and its workings go with the ground", label(hex))
        }
        Affair::LeaseLapsed { holder, hex, .. } => {
            format!("{holder} has let the lease of hex {} lapse", label(hex))
        }
    }
}

pub fn news(view: View, news: &News) -> String {
    let town = news.town.map(|town| &view.realm[town].name);
    tidings(view, news.kind, town, news.from, news.until)
}

/// A journal may speak of news that has since been edited out of the rules.
fn tidings(view: View, kind: Key, town: Option<&Name>, from: Week, until: Week) -> String {
    let weeks = format!("weeks {} to {}", from.0.saturating_add(1), until.0);
    let Some(kind) = view.rules.towns.news.find(kind) else {
        return format!("News: {kind}, {weeks}");
    };
    let text = capital(kind.text.replace(NewsKind::TOWN, town.map_or("the market", |town| town)));
    let goods = words::list_or(kind.goods.iter().copied().map(words::goods), "all prices");
    format!("{text}: {goods} {:+}%, {weeks}", kind.percent)
}
