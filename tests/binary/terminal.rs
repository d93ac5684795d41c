//! The dashboard in a real pseudo-terminal.

use std::io::{Read, Write};
use std::process::Command;
use std::time::Duration;

use vt100::{Color, MouseProtocolMode, Screen};

use crate::home::{ADIT, Home};
use crate::pty::{Pty, parser, spawn};

pub fn play(home: &Home) -> Pty {
    let mut pty = Pty::start(home.path(), &[ADIT, "play", "crow"]);
    pty.wait_for("Space week");
    pty
}

pub fn kill(process: u32, signal: &str) {
    let kill = format!("kill -{signal} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn signal(pty: &Pty, name: &str) {
    kill(pty.child.process_id().unwrap(), name);
}

pub fn is_restored(screen: &Screen) -> bool {
    !screen.alternate_screen()
        && !screen.bracketed_paste()
        && !screen.hide_cursor()
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

#[test]
fn from_a_new_campaign_to_a_first_sale_and_back_again() {
    let home = Home::new();
    let mut pty = Pty::start(home.path(), &[ADIT]);
    pty.wait_for("New game")
        .send("\r")
        .wait_for("first-claim")
        .send("Gk\r")
        .wait_for("New game: sandbox");
    pty.send("crow\t3\t\toff\t\t\t\t\t\toff\toff\r").wait_for("No mines yet");
    let mut week = 0;
    let mut pass_until = |pty: &mut Pty, seen: &dyn Fn(&serde_json::Value) -> bool, keys: &str| {
        while !seen(&home.json("status crow")) {
            week += 1;
            pty.send(keys).wait_for(&format!("Week {week} "));
            while home.week() < week {}
            assert!(week < 100);
        }
    };
    pty.send(":standing retry on\rs").wait_for("Takes 4 weeks").send("\r");
    pass_until(&mut pty, &|status| status["mines"][0].is_object(), " ");
    pty.send("+++");
    pass_until(
        &mut pty,
        &|status| status["mines"][0]["miner_weeks_worked"].as_u64() > Some(0),
        " ",
    );
    assert!(pty.send("q").child.wait().unwrap().success());

    let ledger = home.json("ledger crow");
    assert!(
        ledger["lines"].as_array().unwrap().iter().any(|line| line["amount_cp"].as_i64() > Some(0))
    );
    let name = home.json("status crow")["mines"][0]["name"].as_str().unwrap().to_owned();
    Pty::start(home.path(), &[ADIT])
        .wait_for("Continue crow")
        .send("\r")
        .wait_for(&format!("Week {week} "))
        .wait_for(&name[..5]);
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    let home = Home::with_crow();
    for (week, way) in (1..).zip(["q", "\u{3}", "TERM", "HUP", "INT", "QUIT"]) {
        let mut pty = play(&home);
        pty.send(" ").wait_for(&format!("Week {week} "));
        if way.len() == 1 {
            pty.send(way).text()
        } else {
            signal(&pty, way);
            pty.text()
        };
        pty.until("the shell's screen", is_restored);
        assert!(pty.child.wait().unwrap().success(), "{way}");
        assert_eq!(home.week(), week);
    }
}

#[test]
fn a_closed_terminal_ends_it_even_when_sighup_is_ignored() {
    let home = Home::with_crow();
    for (week, script) in [(1, "exec \"$0\" play crow"), (2, "trap '' HUP; \"$0\" play crow; true")]
    {
        let (master, mut child) = spawn(home.path(), &["sh", "-c", script, ADIT]);
        let (mut reader, mut writer) =
            (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
        let (mut screen, mut bytes) = (parser(), [0; 4096]);
        for (keys, sign) in [("", "Space week".to_owned()), (" ", format!("Week {week} "))] {
            writer.write_all(keys.as_bytes()).unwrap();
            while !screen.screen().contents().contains(&sign) {
                let count = reader.read(&mut bytes).unwrap();
                screen.process(&bytes[..count]);
            }
        }
        drop((reader, writer, master));
        child.wait().unwrap();
        assert_eq!(home.week(), week);
        home.ok("do crow 'teams crow 1'");
    }
}

#[test]
fn an_open_dashboard_holds_the_lock_until_it_is_killed() {
    let home = Home::with_crow();
    let mut pty = play(&home);
    home.fails("advance crow 1", 3, "in use");
    assert_eq!(home.week(), 0);
    signal(&pty, "KILL");
    pty.child.wait().unwrap();
    home.ok("advance crow 1");
}

#[test]
fn an_edit_by_hand_is_noticed_before_it_is_overwritten() {
    let home = Home::with_crow();
    let mut pty = play(&home);
    let edited = std::fs::read_to_string(home.save()).unwrap().replace("The Delvings", "By Hand");
    std::fs::write(home.save(), &edited).unwrap();
    pty.send(" ").wait_for("The save has changed");
    assert_eq!(std::fs::read_to_string(home.save()).unwrap(), edited);
    pty.send("j\r").wait_for("By Hand").wait_for("Week 0 ");
}

#[test]
fn a_failed_save_is_shown_and_quitting_warns() {
    let home = Home::with_crow();
    let mut pty =
        Pty::start(home.path(), &["sh", "-c", "ulimit -f 8; exec \"$0\" play crow", ADIT]);
    pty.wait_for("Space week")
        .send(" ")
        .wait_for("NOT SAVED")
        .send(" ")
        .wait_for("Week 2 ")
        .send("q")
        .wait_for("lose the latest play");
    assert_eq!(pty.send("jj\r").child.wait().unwrap().exit_code(), 1);
    assert_eq!(home.week(), 0);
}

#[test]
fn a_damaged_save_offers_its_backup() {
    let home = Home::with_crow();
    home.ok("advance crow 5");
    std::fs::write(home.save(), "").unwrap();
    Pty::start(home.path(), &[ADIT])
        .wait_for("Continue")
        .send("\r")
        .wait_for("backup, from week 5")
        .send("\r")
        .wait_for("Week 5 ");
    assert_eq!(std::fs::read(home.save()).unwrap(), b"");
}

#[test]
fn a_second_campaign_leaves_the_first_alone_and_its_name_is_guarded() {
    let home = Home::with_crow();
    let (before, mut pty) = (std::fs::read(home.save()).unwrap(), play(&home));
    pty.send("mGk\r")
        .wait_for("Continue crow")
        .send("j\rjjjjj\r")
        .wait_for("New game: inheritance")
        .send("crow\r")
        .wait_for("Replace crow?");
    pty.send("\r2\r")
        .wait_for("Aunt Maud")
        .send(" ")
        .wait_for("Week 1 ")
        .send("q")
        .child
        .wait()
        .unwrap();
    assert_eq!(
        (std::fs::read(home.save()).unwrap(), home.json("status crow2")["week"].as_u64()),
        (before, Some(1))
    );
}

#[test]
fn no_color_keeps_the_selection_and_idling_writes_nothing() {
    let home = Home::with_crow();
    let mut pty = Pty::start(home.path(), &["env", "NO_COLOR=1", ADIT, "play", "crow"]);
    pty.wait_for("? help").until("the frame's end", |screen| screen.cursor_position() == (13, 1));
    let screen = pty.parser.screen();
    assert!(screen.hide_cursor());
    assert!(pty.text().contains("> crow") && screen.cell(13, 3).unwrap().inverse());
    assert!((0..24).all(|row| {
        (0..80).all(|column| screen.cell(row, column).unwrap().fgcolor() == Color::Default)
    }));
    assert_eq!(pty.listen(Duration::from_millis(400)), None);
}

#[test]
fn an_interrupted_advance_keeps_whole_weeks() {
    let home = Home::with_crow();
    let mut pty =
        Pty::start(home.path(), &["env", "TERM=xterm", ADIT, "advance", "crow", "10000y"]);
    pty.wait_for("/480000").send("\u{3}").wait_for("interrupted after").child.wait().unwrap();
    assert!((1..480_000).contains(&home.week()));
    assert_eq!(home.json("status crow")["cash_cp"], 500_000 + 11_000 * home.week());
}
