//! What the judge records from the table.

use super::{Game, gp};
use crate::report::{self, map::Sheet};
use crate::rules::Condition;
use crate::sim::TunnelId;

const T1: TunnelId = TunnelId(0);

/// Four sound stages, and fresh air at the end.
fn with_tunnel() -> Game {
    let mut game = Game::with_mine("", "");
    game.give("breakthrough crow; tunnel stages T1 4; tunnel destination T1 surface");
    for stage in 1..=4 {
        game.give(&format!("tunnel stage T1 {stage} --element earthy --total 7"));
    }
    game
}

fn players_pages(game: &Game) -> String {
    let view = game.view();
    let handout = report::handout::handout(view, None, Default::default(), true);
    handout.export(report::Format::Html) + &report::tunnel::details(view, &view[T1]).text()
}

#[test]
fn the_judges_text_is_secret_until_its_stage_is_reached() {
    let mut game = with_tunnel();
    game.give("tunnel text T1 2 Bones, and a locked cart; tunnel text T1 4 A well; tunnel text T1 end A king");
    assert!(game.refusal("tunnel text T1 5 x").contains("it has 4"));
    let judges = Sheet::of_mine(game.view(), Some(game.truth()), game.crow()).svg();
    assert!(["JUDGE'S COPY", "1.2", "1.4", "Bones,", "king"].iter().all(|it| judges.contains(it)));
    assert!(!players_pages(&game).contains("Bones"));

    game.give("tunnel explored T1 3");
    assert_eq!((game.view()[T1].stages.len(), game.view().realm.week.0), (3, 0));
    let seen = players_pages(&game);
    assert!(seen.contains("Bones, and a locked cart") && !seen.contains("A well"));
    assert!(game.refusal("tunnel explored T1 2").contains("already seen 3"));

    game.give("explore T1").weeks(1);
    assert!(game.story().contains("T1, stage 4: A well") && !game.story().contains("king"));
    game.give("tunnel explored T1");
    assert!(game.view()[T1].destination.is_some() && game.surveyors[0].task.is_none());
    assert!(game.story().contains("T1, its end: A king") && game.inbox.items.is_empty());
}

#[test]
fn the_party_kills_a_horror_and_clears_the_way() {
    let mut game = with_tunnel();
    assert!(game.refusal("tunnel cleared T1").contains("no known stage"));
    game.give("tunnel stage T1 2 --total -5; tunnel explored T1 2");
    assert!(game.refusal("explore T1").contains("a horror holds stage 2"));
    game.give("tunnel banish T1; clear T1; tunnel cleared T1; explore T1");
    assert_eq!(game.view()[T1].stages[1].condition, Condition::Crumbling);
    assert_eq!((game.underground.digs.len(), game.gain()), (0, gp(0.0)));
    game.give("tunnel stage T1 1 --total 12; tunnel kill T1");
    assert_eq!(game.view()[T1].stages[0].condition, Condition::Travelled);
}

#[test]
fn a_placed_encounter_waits_for_the_table_under_any_setting() {
    for setting in ["encounters=off", "encounters=play"] {
        let mut game = Game::with_mine(setting, "--teams 1");
        game.give(r#"steward on inbox; encounter crow "Orcs at the gate" --halt"#).weeks(9);
        let waiting = report::inbox::waiting(game.view(), 9).text();
        assert!(waiting.contains("#1 At crow: Orcs at the gate; work is stopped (answer: done)"));
        assert_eq!(game.gain(), gp(0.0));
        assert_eq!(game.give("answer 1 done").weeks(1).crow().worked.0, 1);
    }
    let mut game = Game::with_mine("", "--teams 1");
    assert_eq!(game.give("encounter crow a pedlar calls").weeks(1).gain(), gp(110.0));
}

#[test]
fn a_note_stays_with_its_place_and_its_readers() {
    let mut game = with_tunnel();
    game.give("title Thora; owner add Wren; note --on crow haunted; note --on T1 flooded");
    game.give(
        "note --on 0412 --public a shrine; as Wren note --on 0412 --public her uncle's grave",
    );
    let hex = |game: &Game, owner| {
        let view = game.of(owner);
        report::hex::details(view, &view.realm.hexes[0]).text()
    };
    assert!(hex(&game, "Thora").contains("a shrine") && !hex(&game, "Thora").contains("uncle"));
    assert!(hex(&game, "Wren").contains("a shrine") && hex(&game, "Wren").contains("uncle"));
    assert!(!players_pages(&game).contains("haunted"));

    game.give("transfer crow Wren");
    let wren = game.truth().each_owner().nth(1).unwrap();
    let secrets = report::truth::workings(wren, wren.view().mines[0].id).text();
    assert!(secrets.contains("haunted") && secrets.contains("flooded"));
    game.give("erase 0412");
    assert!(!hex(&game, "Wren").contains("Note") && game.refusal("erase 0412").contains("no note"));
}
