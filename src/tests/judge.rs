//! The judge's rulings, the order language and real dice.

use super::{Game, gp, judge};
use crate::dice::Purpose;
use crate::game::language;
use crate::game::{Attempt, Stop, Work};
use crate::report::journal::Pages;
use crate::sim::Actor;

#[test]
fn secret_edits_stay_out_of_the_players_journal_and_keep_their_old_value() {
    let mut game = Game::with_mine("", "--dug 0");
    let before = game.view().domain.clone();
    game.give("set crow life 7; set crow quality 9; set crow metal gold; hex veins 0412 5; note the mayor lies");
    assert_eq!(*game, before);
    let secrets: String = Pages::of(game.view(), Some(game.truth()))
        .iter()
        .map(|page| page.line(game.view()))
        .collect();
    assert!(
        secrets.contains("7 miner-weeks (was 5,000 miner-weeks)")
            && secrets.contains("the mayor lies")
    );
    assert!(
        game.give("set crow dug 80; set crow quality 7").story().contains("gold Q7 (was gold Q9)")
    );
}

#[test]
fn a_worked_mine_is_rolled_to_have_lasted() {
    for seed in 0..60 {
        let mut game = Game::scenario("blank", seed, "");
        game.give("hex add Moor; mine add crow --hex Moor --worked 150");
        assert!(
            game.crow().is_open()
                && game.truth().lode(game.crow().id).life.0 > 0
                && game.crow().faces[0].length().0 == 300
        );
    }
}

#[test]
fn a_mine_is_entered_with_its_teams_or_the_digest_says_why_it_stood_idle() {
    assert_eq!(Game::with_mine("", "--teams 2").weeks(3).gain(), gp(3.0 * 2.0 * 110.0));
    let mut idle = Game::with_mine("", "");
    let before = idle.clone();
    let digest = crate::report::digest::digest(before.view(), idle.weeks(3).view());
    assert!(digest.text().contains("no mine has any teams"));
    assert!(idle.refusal("mine add meg --hex 0412 --life 0 --teams 1").contains("played out"));
}

#[test]
fn recurring_sums_fall_due_until_stopped() {
    let mut game = Game::quiet("");
    assert_eq!(game.give("cash -100 rent --every 1m").weeks(11).gain(), gp(-200.0));
    assert_eq!(game.give("stop-cash 1").weeks(8).gain(), gp(-200.0));
}

#[test]
fn orders_are_read_as_people_type_them() {
    let mut game = Game::quiet("");
    game.give(
        r#"mine add "King's Lode" --hex 0412 --life 9; mine add "Kingfisher\Hole" --hex 0412"#,
    );
    for typed in
        ["teams King's 2", "  TEAMS   king’s 2 ", "teams “King's Lode” 2", "teams King's Lode 2"]
    {
        assert_eq!(game.clone().give(typed).crow().crew.teams, 2, "{typed}");
    }
    assert_eq!(game.give(r"teams kingfisher\h 1").mines[1].crew.teams, 1);
    for (typed, said) in [
        ("teams King 2", "ambiguous"),
        ("taems King's 2", "teams"),
        ("cash 12,5 toll", "ambiguous"),
        ("cash 1 500 toll", "ambiguous"),
        ("cash 50 sp toll", "ambiguous"),
        ("build 2 small", "build SIZE [COUNT]"),
        ("teams \"King 2", "never closed"),
        ("teams King's 1001", "limit"),
    ] {
        assert!(game.refusal(typed).contains(said), "{typed}: {}", game.refusal(typed));
    }
    assert_eq!(game.give("cash 1,500 gp prize").gain(), gp(1500.0));
    assert!(
        language::read(game.view(), "CASH 500 gift", Actor::Player)
            .unwrap_err()
            .to_string()
            .contains("judge's order")
    );
}

#[test]
fn players_are_asked_for_the_same_dice_whatever_the_secrets() {
    let asked = |veins: u32, actor: Actor| {
        let mut game = Game::quiet("dice=all");
        game.give(&format!("hex veins 0412 {veins}; survey 0412"));
        let (mut attempt, mut asked) =
            (Attempt::new(game.0, Work::Weeks(4, Stop::AtTheEnd), actor), Vec::new());
        while let Err(wanted) = attempt.run(|| true) {
            asked.push(wanted.purpose);
            attempt.supply((wanted.purpose == Purpose::Survey).then_some(20));
        }
        asked
    };
    assert_eq!(
        [asked(1, Actor::Player), asked(8, Actor::Player)],
        [[Purpose::Survey, Purpose::Approach]; 2]
    );
    assert!(asked(1, judge()).contains(&Purpose::Identify));
}
