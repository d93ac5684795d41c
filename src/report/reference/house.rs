//! The optional rules that are Adit's own.

use super::page::Page;
use super::source::Source::House;
use crate::report::words::{self, list};
use crate::rules::{Choice, Deliveries, Play, Rules, Stories, Timber};

pub fn rules(page: &mut Page, rules: &Rules) {
    let Play { champions, champions_win, situations, .. } = &rules.play;
    let worth = rules.market.smelter_worth_percent;

    timber(page, &rules.timber);
    page.add(House, "Heat", format!("{} for a hex", rules.heat.cooling));
    page.add(House, "Champions", format!("{champions}, and win {champions_win} in 6"));
    page.add(House, "Buyers", buyers(&rules.deliveries));
    page.add(House, "Net worth", format!("smelters count for {worth}% of their cost"));
    if let Some(stories) = &rules.stories {
        return tales(page, stories);
    }
    for situation in situations {
        let moods = list(situation.moods.iter().copied().map(words::mood));
        page.add(House, moods, list(situation.choices.iter().map(choice)));
    }
}

fn tales(page: &mut Page, stories: &Stories) {
    let Stories { weeks_between, stake_a_team, least_stake, guards_percent, brush, .. } = stories;
    let count = stories.tales.len();
    let moods = list(brush.moods.iter().copied().map(words::mood));
    let loss = format!("{}% of their stake and {} weeks", -brush.lose.cash, brush.lose.idle_weeks);
    page.add(
        House,
        "Stories",
        format!(
            "{count}, at least {weeks_between} weeks apart, and a third as many at the ends of tunnels"
        ),
    );
    page.add(House, "Stake", format!("{stake_a_team} for each team, and at least {least_stake}"));
    let weeks = stories.turn_weeks;
    page.add(House, "A turn of fortune", format!("stakes {weeks} weeks of the best mine's net"));

    page.add(
        House,
        "Others met",
        format!("if {moods}, seen off {} in 6, or cost {loss}", brush.odds),
    );
    page.add(
        House,
        "Guards",
        format!("{guards_percent}% of teams' wages; see them off {} in 6", brush.guarded),
    );
}

fn timber(page: &mut Page, timber: &Timber) {
    let Timber { depth_step, warn_at, new_brace, braces_a_miner_week, rubble, .. } = timber;
    let percent = |tenths: u32| f64::from(tenths) / 10.0;
    let usual = percent(timber.wear);
    let wet = percent(timber.wet_wear);
    let deep = percent(timber.deep_wear);
    let wear = format!("{usual}% a week, {wet}% more if wet, {deep}% more each {depth_step}");
    let risks =
        list(timber.falls.iter().map(|(soundness, odds)| format!("{odds}% at {soundness}")));
    let braces = format!("{new_brace} a brace, or {braces_a_miner_week} a miner-week");

    page.add(House, "Wear", wear);
    page.add(House, "Falls", format!("a warning at {warn_at}% sound; then each week {risks}"));
    page.add(House, "Repairs", format!("{braces}; a fall is {rubble} miner-weeks"));
}

fn buyers(deliveries: &Deliveries) -> String {
    let Deliveries { buyer_in_six, weeks, bonus_percent, deposit_percent, .. } = deliveries;
    format!(
        "{buyer_in_six} in 6 a month; {weeks} weeks; bonus {bonus_percent}%, deposit \
         {deposit_percent}%"
    )
}

fn choice(Choice { word, cost, odds, .. }: &Choice) -> String {
    format!("{word} ({cost}% of the stake, {odds} in 6)")
}
