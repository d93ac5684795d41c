//! A folder of Markdown notes that Adit shares with the judge.
//!
//! Adit's part of a note lies between two marks, the second of which holds its fingerprint. Nothing
//! outside them is ever changed, an edit between them is kept, and no file is deleted.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use atomic_write_file::OpenOptions;

use super::paths::{FORBIDDEN, is_windows_device};
use super::whole::{Fingerprint, write_whole};
use super::{Error, read_text};
use crate::units::limits;

const BEGIN: &str = "<!-- adit begin: write above this line, or below its end -->";
const END: &str = "<!-- adit end ";
const READER_FILE: &str = ".adit";
const KEPT: &str = "## Kept from an edited version of the above";
/// They mean something in a link.
const IN_LINKS: &str = "#^[]%`";
const LONGEST_BYTES: usize = 180;

pub struct Leaf {
    /// Inside the notebook's own; empty for that.
    pub folder: &'static str,
    /// As `NoteNames` gave it.
    pub name: String,
    pub text: String,
}

#[derive(Default)]
pub struct Notebook {
    pub leaves: Vec<Leaf>,
    /// Each is written only over a note that Adit wrote before.
    pub forwardings: Vec<Leaf>,
    /// For any other note of Adit's that is found in `folders`.
    pub when_gone: String,
    pub folders: &'static [&'static str],
    /// Whose copy it is. A folder holds only one, so that no secret is left in a player's.
    pub reader: String,
}

/// What came of writing a notebook.
#[derive(Default)]
pub struct Leaves {
    pub all: usize,
    pub changed: usize,
    pub edited: Vec<String>,
}

/// Gives each note a name of its own, which any system can keep and any link can hold.
#[derive(Default)]
pub struct NoteNames(BTreeSet<String>);

impl NoteNames {
    pub fn name(&mut self, wanted: &str) -> String {
        let stem = Self::plain(wanted);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let mut names = [stem.clone()].into_iter().chain(numbered);
        names.find(|name| self.0.insert(name.to_lowercase())).unwrap_or_default()
    }

    pub fn plain(wanted: &str) -> String {
        let is_barred = |letter: char| FORBIDDEN.contains(letter) || IN_LINKS.contains(letter);
        let stem = wanted[..wanted.floor_char_boundary(LONGEST_BYTES)].replace(is_barred, "-");
        let stem = stem.trim_matches(['.', ' ']);
        let first_part = stem.split('.').next().unwrap_or_default().trim_end().to_uppercase();
        if stem.is_empty() || is_windows_device(&first_part) {
            format!("-{stem}")
        } else {
            stem.into()
        }
    }
}

impl Leaf {
    fn path(&self, root: &Path) -> PathBuf {
        root.join(self.folder).join(format!("{}.md", self.name))
    }
}

impl Notebook {
    /// Every note is read before any is written, so one that cannot be read changes nothing.
    pub fn write(&self, root: &Path) -> Result<Leaves, Error> {
        let is_claimed = self.check_reader(root)?;
        let mut notes = Vec::new();
        for leaf in &self.leaves {
            notes.push(Note::read(leaf.path(root), &leaf.text)?);
        }
        notes.extend(self.left_behind(root));

        if !is_claimed {
            fs::create_dir_all(root).map_err(Error::io(root))?;
            write_whole(&OpenOptions::new(), &root.join(READER_FILE), &[&self.reader])?;
        }
        let mut leaves = Leaves { all: self.leaves.len(), ..Leaves::default() };
        for note in notes {
            let (new, was_edited) = note.rewritten();
            if was_edited {
                leaves
                    .edited
                    .push(note.path.strip_prefix(root).unwrap_or(&note.path).display().to_string());
            }
            if new != note.old {
                let folder = note.path.parent().unwrap_or(root);
                fs::create_dir_all(folder).map_err(Error::io(folder))?;
                write_whole(&OpenOptions::new(), &note.path, &[new])?;
                leaves.changed += 1;
            }
        }
        Ok(leaves)
    }

    /// Returns whether the folder has been written before.
    fn check_reader(&self, root: &Path) -> Result<bool, Error> {
        match read_text(&root.join(READER_FILE), limits::FILE_BYTES) {
            Ok(reader) if reader.trim() == self.reader => Ok(true),
            Ok(reader) => {
                Err(Error::AnothersNotes { folder: root.to_owned(), reader: reader.trim().into() })
            }
            Err(error) if error.is_missing() => Ok(false),
            Err(error) => Err(error),
        }
    }

    /// Notes that Adit wrote for things that are gone, or have other names now.
    fn left_behind<'a>(&'a self, root: &Path) -> Vec<Note<'a>> {
        let folded = |path: &Path| path.to_string_lossy().to_lowercase();
        let current: BTreeSet<String> =
            self.leaves.iter().map(|it| folded(&it.path(root))).collect();
        let entries = self.folders.iter().flat_map(|folder| root.join(folder).read_dir()).flatten();
        let paths = entries.flatten().map(|entry| entry.path());
        let strays = paths.filter(|path| {
            path.extension().is_some_and(|it| it == "md") && !current.contains(&folded(path))
        });
        let notes = strays.filter_map(|path| {
            let forwarding = self.forwardings.iter().find(|leaf| leaf.path(root) == path);
            Note::read(path, forwarding.map_or(&self.when_gone, |leaf| &leaf.text)).ok()
        });
        notes.filter(|note| Parts::of(&note.old).is_some()).collect()
    }
}

struct Note<'a> {
    path: PathBuf,
    old: String,
    text: &'a str,
}

/// A note that Adit has written in.
struct Parts<'a> {
    above: &'a str,
    ours: &'a str,
    fingerprint: &'a str,
    below: &'a str,
}

impl<'a> Parts<'a> {
    fn of(note: &'a str) -> Option<Self> {
        let start = note.rfind(BEGIN)?;
        let (ours, rest) = note[start + BEGIN.len()..].split_once(END)?;
        let (fingerprint, below) = rest.split_once(" -->")?;
        let is_whole = fingerprint.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_whole.then_some(Self { above: &note[..start], ours, fingerprint, below })
    }
}

/// Editors change the ends of lines, and that is no edit.
fn fingerprint(text: &str) -> String {
    Fingerprint::of(&Vec::from_iter(text.lines().map(str::trim_end))).to_string()
}

impl<'a> Note<'a> {
    fn read(path: PathBuf, text: &'a str) -> Result<Self, Error> {
        let old = match read_text(&path, limits::FILE_BYTES) {
            Err(error) if error.is_missing() => String::new(),
            read => read?,
        };
        Ok(Self { path, old, text })
    }

    /// And whether Adit's part had been edited.
    fn rewritten(&self) -> (String, bool) {
        let ours = format!("\n\n{}\n", self.text);
        let marked = format!("{BEGIN}{ours}{END}{} -->", fingerprint(&ours));
        let Some(old) = Parts::of(&self.old) else {
            let gap = if self.old.is_empty() { "" } else { "\n\n" };
            return (format!("{}{gap}{marked}\n", self.old), false);
        };
        let is_edited = fingerprint(old.ours) != old.fingerprint;
        let mut kept = String::new();
        if is_edited {
            let new_lines: BTreeSet<&str> = ours.lines().collect();
            let edits = Vec::from_iter(old.ours.lines().filter(|line| !new_lines.contains(line)));
            if !edits.is_empty() {
                kept = format!("\n\n{KEPT}\n\n{}\n", edits.join("\n"));
            }
        }
        (format!("{}{marked}{kept}{}", old.above, old.below), !kept.is_empty())
    }
}
