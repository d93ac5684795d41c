//! Suspending, hanging up, and a process that is stuck.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::home::{ADIT, Home};
use crate::pty::{Pty, spawn};
use crate::terminal::{is_restored, kill, play};

fn prompts(screen: &vt100::Screen) -> usize {
    screen.contents().matches("shell>").count()
}

/// Starts `command` from a shell with job control, suspends it, and brings it back.
fn suspend_and_resume(command: &str) {
    let home = Home::with_crow();
    let adit = format!("ADIT={ADIT}");
    let mut pty = Pty::start(home.path(), &["env", &adit, "PS1=shell>", "ENV=", "sh", "-i"]);
    pty.wait_for("shell>").send(command).send("\r").wait_for("Space week");
    pty.send("\u{1a}").until("the shell's screen", is_restored).wait_for("Stopped");
    pty.until("a second prompt", |screen| prompts(screen) == 2);
    pty.send("fg\r").wait_for("Space week").send(" ").wait_for("Week 1 ");
    pty.send("q").until("a third prompt", |screen| prompts(screen) == 3);
    pty.send("echo gone $?\r").wait_for("gone 0");
}

#[test]
fn suspending_gives_the_terminal_back_and_resuming_repaints() {
    suspend_and_resume(r#""$ADIT" play crow"#);
}

#[test]
fn suspending_stops_a_wrapper_script_too() {
    suspend_and_resume(r#"sh -c '"$ADIT" play crow; true'"#);
}

#[test]
fn with_no_shell_to_suspend_to_it_says_so_and_plays_on() {
    let home = Home::with_crow();
    play(&home).send("\u{1a}").wait_for("no shell here").send(" ").wait_for("Week 1 ");
}

#[test]
fn an_advance_that_ignores_hang_ups_runs_to_its_end() {
    let home = Home::with_crow();
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"trap '' HUP; echo; exec "$0" advance crow 500y >/dev/null"#, ADIT]);
    shell.env("ADIT_HOME", home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = shell.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    while child.try_wait().unwrap().is_none() {
        kill(child.id(), "HUP");
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(home.week(), 500 * 48);
}

#[test]
fn a_second_signal_ends_a_dashboard_that_is_stuck() {
    let home = Home::with_crow();
    let (master, mut child) = spawn(home.path(), &[ADIT, "play", "crow"]);
    let mut output = master.try_clone_reader().unwrap();
    let mut keys = master.take_writer().unwrap();
    output.read_exact(&mut [0]).unwrap();
    // It is soon stuck in writing all these repaints to a terminal that has stopped reading.
    keys.write_all(&[0x0c; 1000]).unwrap();
    output.read_exact(&mut [0; 40_000]).unwrap();
    for _ in 0..300 {
        if let Some(status) = child.try_wait().unwrap() {
            assert!(status.signal().is_some(), "{status}");
            home.ok("advance crow 1");
            return;
        }
        kill(child.process_id().unwrap(), "TERM");
        std::thread::sleep(Duration::from_millis(200));
    }
    child.kill().unwrap();
    panic!("it never ended");
}
