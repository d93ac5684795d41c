//! Terminals that are slow, or plain, or whose mouse is wanted for other things.

use std::time::Duration;

use vt100::{MouseProtocolMode, Screen};

use crate::home::{ADIT, Home};
use crate::pty::{Pty, parser};
use crate::terminal::play;

fn has_mouse(screen: &Screen) -> bool {
    screen.mouse_protocol_mode() != MouseProtocolMode::None
}

#[test]
fn no_secret_stays_on_a_terminal_with_no_alternate_screen() {
    let home = Home::with_crow();
    let mut pty = Pty::start(home.path(), &[ADIT, "play", "crow", "--judge"]);
    let mut output = Vec::new();
    while !pty.text().contains("JUDGE'S VIEW") {
        output.extend(pty.listen(Duration::from_secs(60)).unwrap());
    }
    pty.send("q");
    while let Some(bytes) = pty.listen(Duration::from_secs(60)) {
        output.extend(bytes);
    }
    let output = String::from_utf8(output).unwrap();
    let mut plain = parser();
    plain.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(plain.screen().contents().trim(), "");
}

#[test]
fn f2_hides_the_secrets_though_a_slow_link_splits_it() {
    let home = Home::with_crow();
    let mut pty = Pty::start(home.path(), &[ADIT, "play", "crow", "--judge"]);
    pty.wait_for("JUDGE'S VIEW").send("\x1b");
    std::thread::sleep(Duration::from_millis(30));
    pty.send("OQ").wait_for("The Delvings");
}

#[test]
fn the_mouse_can_be_freed_and_stays_free_through_a_repaint() {
    let home = Home::with_crow();
    let mut pty = play(&home);
    assert!(has_mouse(pty.parser.screen()));
    pty.send("\x1bOR").wait_for("selects text").parser.process(b"\x1b[2J");
    pty.send("\u{c}").wait_for("Space week");
    assert!(!has_mouse(pty.parser.screen()));
    pty.send("\x1bOR").until("the mouse taken back", has_mouse);
}

#[test]
fn the_environment_can_free_the_mouse_from_the_start() {
    let home = Home::with_crow();
    let mut pty = Pty::start(home.path(), &["env", "ADIT_MOUSE=off", ADIT, "play", "crow"]);
    assert!(!has_mouse(pty.wait_for("Space week").parser.screen()));
}

#[test]
fn a_form_takes_a_tilde_for_the_home_folder_and_marks_its_csv() {
    let home = Home::with_crow();
    let user = tempfile::tempdir().unwrap();
    let variable = format!("HOME={}", user.path().display());
    let mut pty = Pty::start(home.path(), &["env", &variable, ADIT, "play", "crow"]);
    pty.wait_for("Space week").send("mjjjjjjj\r~/copy.ron\r").wait_for("A copy is kept");
    pty.send("mjjjjjj\rcsv\t\t~/books.csv\r").wait_for("Written to");
    assert!(user.path().join("copy.ron").is_file());
    let ledger = std::fs::read_to_string(user.path().join("books.csv")).unwrap();
    assert!(ledger.starts_with('\u{feff}'));
    assert!(!home.path().join("~").exists());
}

#[test]
fn motion_ends_by_itself_and_can_be_turned_off() {
    use std::time::Duration;

    // The cursor is hidden once in each frame.
    let frames_after_a_week = |environment: &str, look: &str| {
        let home = Home::with_crow();
        std::fs::create_dir(home.path().join("config")).unwrap();
        std::fs::write(home.path().join("config/look.ron"), look).unwrap();
        let mut pty = Pty::start(home.path(), &["env", environment, ADIT, "play", "crow"]);
        pty.wait_for("? help").resize(120, 40).wait_for("What needs you");
        while pty.listen(Duration::from_millis(300)).is_some() {}
        pty.send(" ");
        let mut output = pty.listen(Duration::from_secs(60)).unwrap();
        while let Some(more) = pty.listen(Duration::from_millis(1_500)) {
            output.extend(more);
        }
        pty.wait_for("5,110 gp").send("q").child.wait().unwrap();
        String::from_utf8_lossy(&output).matches("\x1b[?25l").count()
    };
    // One for the key, and one when the save is written.
    assert!(frames_after_a_week("ADIT_MOTION=off", "()") <= 2);
    assert!(frames_after_a_week("ADIT_MOTION=on", "(motion: false)") <= 2);
    assert!(frames_after_a_week("ADIT_MOTION=on", "()") > 2);
}
