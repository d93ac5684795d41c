//! What an order is for, told in its form to someone who has not met it before.

use super::words;
use crate::sim::{Order, Standing, View};
use crate::units::plural;

/// None, where the form's own figures say it all.
pub fn purpose(view: View, order: &Order) -> Option<String> {
    let rules = view.rules;
    Some(match *order {
        Order::Cutters { .. } => cutters(view),
        Order::Opinion { .. } => {
            "A second surveyor names the metal, with no word of what the first \
            said. Two reports that agree are seldom wrong. A vein gets only one."
                .into()
        }
        Order::Explore { .. } => {
            "A surveyor sees a stage a week, until the way is blocked. The end \
            may be a cache, an open vein, a way down, or a lair."
                .into()
        }
        Order::Recall { .. } => "The weeks that they have spent on the job are lost.".into(),
        Order::Hire { .. } => "Each surveyor works on one layer at a time, so more of them find \
            veins sooner. They are paid whether or not they have work."
            .into(),
        Order::Dismiss { .. } => "Their wage stops, and any job of theirs is dropped.".into(),
        Order::Shaft { .. } => "A shaft yields no ore. It opens a deeper layer to survey, where \
            veins are more often precious and approaches are short."
            .into(),
        Order::Clear { .. } => format!(
            "{} open a blocked stage, so that it can be explored. It may cave in again.",
            rules.tunnels.clearing
        ),
        Order::Shore { .. } => "A shored stage never caves in, under a surveyor or a pick.".into(),
        Order::Wall { .. } => {
            "Nothing comes out, and nobody goes in. It cannot be opened again.".into()
        }
        Order::Champions { .. } => format!(
            "They destroy the horror {} times in 6, and are paid either way.",
            rules.play.champions_win
        ),
        Order::Sinkers { .. } => format!(
            "They bring their own teams, and find every vein in the layer. You dig the approaches. They charge by the foot, and {} more each time that you hire them, wherever that is.",
            rules.sinkers.fee
        ),
        Order::Cool { .. } => {
            format!("Air shafts and pumps let this hex be worked below {}.", rules.heat.limit)
        }
        Order::Repair { .. } => "Worn braces let the roof fall. Pay for new ones at once, or have \
            the teams stop mining to renew them."
            .into(),
        Order::DigOut { .. } => {
            "The mine's own teams clear the rubble before they dig again.".into()
        }
        Order::Metal { .. } => "Held metal waits in store for a better price, and still counts \
            toward net worth. It pays no wages."
            .into(),
        Order::Sell { .. } => "Only metal that is held in store needs selling by hand.".into(),
        Order::Build { size, .. } => format!(
            "It smelts {} of any ore a week, for far less than a hired one. That is several teams' \
             gold, and little of one team's iron.",
            rules.smelters[size].capacity
        ),
        Order::Steward { on: true, .. } => "The steward gives these orders for you each week, \
            knowing only what you know. The journal has its reasons."
            .into(),
        Order::Standing(standing) => standing_order(view, standing)?,
        Order::Retire => "It ends with no medal. You can still play on afterwards.".into(),
        Order::Finish => format!(
            "It ends now, with {}. Any dues that are left come off your net worth.",
            view.safe_medal().map(words::medal)?
        ),
        Order::Survey { .. }
        | Order::Teams { .. }
        | Order::Auto { .. }
        | Order::Recruit { .. }
        | Order::Bid { .. }
        | Order::Road { .. }
        | Order::Ore { .. }
        | Order::Steward { on: false, .. }
        | Order::Answer { .. }
        | Order::Rename { .. }
        | Order::Title { .. }
        | Order::Hints { .. }
        | Order::Partner { .. }
        | Order::Dividend { .. }
        | Order::Pay { .. }
        | Order::Tell { .. }
        | Order::Borrow { .. }
        | Order::Repay { .. } => return None,
    })
}

fn cutters(view: View) -> String {
    let uncut = view.rules.gems.uncut_percent;
    let wage = view.cutter_wage();
    let output = view.cutter_output();
    format!(
        "Uncut stones fetch {uncut}% of their worth. A cutter costs {wage} a week, and finishes \
         {output} of stones. Your mines would keep {} busy.",
        plural(crate::advice::cutters_kept_busy(view), "cutter")
    )
}

fn standing_order(view: View, standing: Standing) -> Option<String> {
    Some(match standing {
        Standing::Reserve(_) => {
            "Approaches and shafts stop rather than take the purse below this. \
            Veins that pay go on."
                .into()
        }
        Standing::Repairs(_) => {
            "Worn timber is renewed, and falls are dug out, without asking.".into()
        }
        Standing::Roam(_) => {
            "A surveyor who has finished explores any open tunnel, or else goes to \
            the deepest and nearest ground that is left."
                .into()
        }
        Standing::Trifles(_) => "Tunnels, timber, and whatever risks less than a twentieth of the \
            purse are answered for you, and journalled. Where ground is leased, a rumoured vein is \
            begun as soon as its lease is won, and a prize is raced for if that is cheap."
            .into(),
        Standing::Foreman(_) => {
            "A team or a smelter that repays in five weeks is bought, if the purse can spare it; or in \
            fourteen, if it costs a trifle. Idle teams start on a good, cheap approach. A bid for a rumour that is \
            denied is withdrawn."
                .into()
        }
        Standing::Race(_) => {
            "While the race is on, teams on auto are dealt as if ore for the prize also paid this \
            percentage of what it adds to your tally."
                .into()
        }
        Standing::Guards(_) => {
            let stories = view.stories()?;
            format!(
                "They cost {}% of the teams' wages. Raiders are seen off {} times in 6, not {}, and \
                 some stories go better.",
                stories.guards_percent, stories.brush.guarded, stories.brush.odds
            )
        }
        Standing::Retry(_)
        | Standing::NextApproach(_)
        | Standing::StopLoss(_)
        | Standing::Auto(_)
        | Standing::Crew(_)
        | Standing::Usual => return None,
    })
}
