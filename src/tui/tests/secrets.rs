//! No secret reaches a player.

use super::Desk;
use super::looks::SCREENS;
use super::owners::table;
use crate::advice::{Progress, Start, compare};
use crate::game::language::{self, Draft};
use crate::report::{self, Format};
use crate::rules::Omen;
use crate::sim::{Actor, Behind, Campaign, Ore, OwnerId, Vein, View, World};
use crate::tests::Game;
use crate::tests::random::{Random, seeds};
use crate::tui::offer::{Aim, Deed, FormName};
use crate::units::{Key, MinerWeeks, Week};

/// The same campaign to the players, with a whole new world behind it.
fn with_other_secrets(campaign: &Campaign, random: &mut Random) -> Campaign {
    let mut other = Game(campaign.clone());
    other.0.tamper(|realm, domain, world| {
        let behind = Behind { veins: world.behind[0].veins.clone(), ..Behind::default() };
        let veins = std::mem::take(&mut world.veins);
        *world = World { veins, behind: vec![behind], ..World::new(world.seed ^ 0xadd1) };
        world.omens = realm.hexes.iter().map(|hex| (hex.id, Omen::Cursed)).collect();
        for (charted, mine) in world.veins.iter_mut().zip(&domain.mines) {
            charted.life += MinerWeeks(1 + random.below(500) as u64);
            if mine.ore.is_none() {
                let heading = (charted.vein.heading + 45) % 360;
                charted.vein = Vein { ore: Ore::Gems(Key::literal("brilliant")), heading };
            }
        }
    });
    let view = campaign.view(OwnerId::FIRST);
    for mine in view.listed_mines() {
        other.give(&format!(r#"note --on "{}" it is haunted"#, mine.name));
        other.give(&format!(r#"note --on "hex {}" it is sacred"#, view.realm[mine.hex].label));
    }
    for tunnel in view.listed_tunnels().filter(|tunnel| tunnel.destination.is_none()) {
        other.give(&format!("tunnel text {} end a sleeping king", tunnel.id));
    }
    other.give("note the mayor is a vampire").0.clone()
}

/// What a handout leaves out: routine events, maps and the ledger.
fn rest_of_the_json(view: View) -> String {
    use report::json::{Entry, Ledger, MineMap};
    let entries = view.journal.entries.iter().map(|entry| Entry::of(view, entry));
    let maps = view.mines.iter().map(|mine| MineMap::of(view, None, mine));
    let all = (Vec::from_iter(entries), Vec::from_iter(maps), Ledger::of(view));
    serde_json::to_string(&all).unwrap()
}

fn all_that_players_see(campaign: Campaign, orders: &[String]) -> Vec<String> {
    let view = campaign.view(OwnerId::FIRST);
    let forecast =
        compare(&Start::from_knowledge(view), 8, 8, &[], &Progress::default()).unwrap().0;
    let mut seen = vec![
        report::status::status(view).text(),
        serde_json::to_string(&report::json::Handout::of(view, None, Week::ZERO, view.realm.week))
            .unwrap(),
        report::map::Sheet::of_country(view, None).svg(),
        report::obsidian::notebook(view, None).leaves.into_iter().map(|leaf| leaf.text).collect(),
        view.mines.iter().map(|mine| report::map::Sheet::of_plan(view, None, mine).svg()).collect(),
        report::handout::handout(view, None, Week::ZERO, true).export(Format::Html),
        serde_json::to_string(&report::json::Forecast::of(&forecast, None)).unwrap(),
        Game(campaign.clone()).story(),
        rest_of_the_json(view),
    ];
    for order in orders {
        let lines = [(String::new(), order.as_str())].into_iter();
        let given = language::apply(&mut campaign.clone(), lines, Actor::Player);
        let but_last_word = order.trim_end_matches(|letter| letter != ' ');
        let completions = language::completions(view, but_last_word, Actor::Player);
        seen.push(format!("{given:?} {completions:?}"));
    }
    let mut desk = Desk::with(campaign).in_colour();
    desk.size = (130, 40);
    for screen in SCREENS.into_iter().chain(["M"]) {
        for keys in [screen, "Down", "End", "Enter", "Esc"] {
            seen.push(format!("{:?}", desk.press(keys).buffer()));
        }
    }
    seen
}

#[test]
fn changing_every_secret_changes_nothing_that_players_see() {
    for (seed, mut random) in seeds(4) {
        let game = random.played(seed, 25, crate::tests::judge());
        let other = Game(with_other_secrets(&game.0, &mut random));
        let secrets =
            |game: &Game| report::truth::secrets(game.truth(), report::truth::Scope::EveryHex);
        assert_ne!(secrets(&game), secrets(&other));
        let orders: Vec<String> =
            (0..60).map(|_| random.order(game.view(), Actor::Player)).collect();
        let seen = all_that_players_see(game.0, &orders);
        let seen_otherwise = all_that_players_see(other.0, &orders);
        for (one, two) in seen.iter().zip(seen_otherwise) {
            assert_eq!(*one, two, "seed {seed}");
        }
    }
}

/// Every screen, menu, form and completion that Thora can open, once Wren has had her turn.
fn all_that_thora_sees(game: &Game, wrens_turn: &[&str]) -> Vec<String> {
    let mut desk = Desk::with(game.0.clone()).in_colour();
    desk.size = (120, 30);
    desk.press("Enter").order("teams crow 2").press("F4 Down Enter");
    for line in wrens_turn {
        desk.order(line).hides("Order");
    }
    desk.press("F4");
    let mut seen = Vec::new();
    let mut look = |desk: &mut Desk, keys: &str| {
        seen.push(format!("{:?}", desk.press(keys).settle().buffer()))
    };
    look(&mut desk, "F4");
    look(&mut desk, "Enter");
    for screen in SCREENS.into_iter().chain(["9"]) {
        for keys in [screen, "End", "Enter", "Esc"] {
            look(&mut desk, keys);
        }
    }
    for keys in ["b Enter", "1 m Down Down Down Enter", "Esc : Up", "Esc ?", "Esc"] {
        look(&mut desk, keys);
    }
    for order in language::catalogue().iter().filter(|order| !order.is_ruling) {
        desk.app.attempt(Deed::Ask(FormName::Order(Draft::of(order), Aim::Give)));
        look(&mut desk, "Down");
        desk.press("Esc :").write(&format!("{} ", order.verbs));
        look(&mut desk, "Tab");
        desk.press("Esc");
    }
    seen
}

#[test]
fn changing_all_that_is_private_to_another_owner_changes_nothing_that_i_see() {
    let mut plain = table("credit=on");
    let mut other = table("credit=on");
    for order in [
        "cash 9000 legacy",
        "loan 700",
        "partner Marcus 3",
        "surveyor Owner survey 1",
        "survey 0412",
        "mine add Rook --hex 0412 --metal gold --life 900",
        "teams Rook 2",
        "breakthrough Gull",
        "standing retry on",
        "steward on repair",
        "note whispers --public",
    ] {
        other.give(&format!("as Wren {order}"));
    }
    plain.weeks(5);
    other.weeks(5);
    assert!(other.of("Wren").mines.len() > 2 && !other.of("Wren").inbox.items.is_empty());
    let seen = all_that_thora_sees(&plain, &[]);
    let seen_otherwise = all_that_thora_sees(&other, &["hire", "dividend 30", "repay 5"]);
    for (one, two) in seen.iter().zip(seen_otherwise) {
        assert!(*one == two, "{one}\n{two}");
    }
}

#[test]
fn the_judges_view_asks_first_and_one_key_hides_it_from_anywhere() {
    let mut desk = Desk::with(Game::with_mine("", "--metal mithril --believed tin --dug 0").0);
    let before = desk.screen();
    assert_eq!(desk.press("J Enter").screen(), before);
    desk.press("J Down Enter").shows("JUDGE'S VIEW").shows("mithril Q5");
    desk.press(":").write("note it is mithril").press("Enter : Up").shows(":note it is mithril");
    assert_eq!(desk.press("F2").screen(), before);
    assert!(!desk.press(": Up").screen().contains("mithril"));
    assert!(
        !desk.press("Esc m Down Down Down Down Enter").shows("History").screen().contains("note")
    );
}
