//! A program in a pseudo-terminal. It waits on what the screen shows, and never on the clock.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    output: Receiver<Vec<u8>>,
    input: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
}

pub fn spawn(
    home: &Path,
    program: &[&str],
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>) {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::from_argv(program.iter().map(Into::into).collect());
    command.env("ADIT_HOME", home);
    command.env_remove("NO_COLOR");
    command.env("TERM", "xterm-256color");
    command.cwd(home);
    let child = pair.slave.spawn_command(command).unwrap();
    (pair.master, child)
}

pub fn parser() -> vt100::Parser {
    vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)
}

impl Pty {
    pub fn start(home: &Path, program: &[&str]) -> Self {
        let ((master, child), (sender, output)) = (spawn(home, program), mpsc::channel());
        let (mut reader, input) =
            (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
        std::thread::spawn(move || {
            let mut bytes = [0; 65_536];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        Self { child, parser: parser(), output, input, master }
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.input.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Takes in output, and returns it, or nothing if there is none for `time`.
    pub fn listen(&mut self, time: Duration) -> Option<Vec<u8>> {
        self.output.recv_timeout(time).ok().inspect(|bytes| self.parser.process(bytes))
    }

    pub fn until(&mut self, what: &str, done: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !done(self.parser.screen()) {
            let heard = self.listen(deadline.saturating_duration_since(Instant::now()));
            assert!(heard.is_some(), "never saw {what}:\n{}", self.text());
        }
        self
    }

    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}
