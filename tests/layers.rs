//! Keeps the shape of the code: which way imports run, and who may reach the secrets.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// From the bottom up. A part may import only from the rows before its own.
const FOLDERS: &[&[&str]] = &[
    &["units"],
    &["dice"],
    &["rules"],
    &["sim"],
    &["store", "advice"],
    &["game", "report"],
    &["paint"],
    &["tui"],
    &["cli"],
];

const DASHBOARD: &[&[&str]] = &[
    &["action", "key", "message", "tab", "theme"],
    &["keymap", "offer"],
    &["scene", "widgets"],
    &["screens", "dialogs"],
    &["chrome"],
    &["perform"],
    &["app", "config", "terminal"],
];

/// Where a user says that they are the judge, a scenario is set up, or a save is read or written.
const MAY_ADMIT_A_JUDGE: [&str; 5] =
    ["cli", "game::create", "store::format", "store::reconcile", "tui::perform"];

/// Each module's code by its path, such as `tui::app`, without comments or tests.
struct Source(BTreeMap<String, String>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        source
    }

    fn read_folder(&mut self, folder: &Path, module: &str) {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let is_rust = path.extension().is_some_and(|extension| extension == "rs");
            match name {
                "tests" | "lib" | "main" => {}
                _ if path.is_dir() => self.read_folder(&path, &joined(module, name)),
                "mod" => self.read_file(&path, module.to_owned()),
                _ if is_rust => self.read_file(&path, joined(module, name)),
                _ => {}
            }
        }
    }

    fn read_file(&mut self, path: &Path, module: String) {
        let text = std::fs::read_to_string(path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
        self.0.insert(module, code.join("\n"));
    }

    /// The modules that `module` names by `crate::`, by `super::`, or by its own folder's name.
    fn imports(&self, module: &str) -> BTreeSet<&str> {
        let code = &self.0[module];
        let folder = part_of("", module).unwrap();
        let mut paths = paths_from(code, folder);
        for root in ["crate", "super"] {
            paths.extend(paths_from(code, root).iter().map(|path| absolute(module, path)));
        }
        paths.retain(|path| path != folder);
        paths.iter().filter_map(|path| self.home_of(path)).collect()
    }

    /// The module that defines what is at `path`, past any `pub use` of it.
    fn home_of(&self, path: &str) -> Option<&str> {
        if let Some((module, _)) = self.0.get_key_value(path) {
            return Some(module);
        }
        let (owner, name) = path.rsplit_once("::")?;
        let Some(code) = self.0.get(owner) else { return self.home_of(owner) };
        let mut exports = code.split("pub use ").skip(1).flat_map(|mut tree| paths_in(&mut tree));
        match exports.find(|export| export.ends_with(&format!("::{name}"))) {
            Some(export) => self.home_of(&absolute(owner, &export)),
            None => self.home_of(owner),
        }
    }

    fn within<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.keys().map(String::as_str).filter(move |module| part_of(folder, module).is_some())
    }

    fn naming(&self, word: &str) -> BTreeSet<&str> {
        let is_named =
            |code: &str| code.split(|letter: char| !is_in_name(letter)).any(|name| name == word);
        self.0.iter().filter(|(_, code)| is_named(code)).map(|(module, _)| &**module).collect()
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn joined(module: &str, name: &str) -> String {
    if module.is_empty() { name.to_owned() } else { format!("{module}::{name}") }
}

fn parent(module: &str) -> &str {
    module.rsplit_once("::").map_or("", |(parent, _)| parent)
}

/// The name just below `folder` in a module's path.
fn part_of<'a>(folder: &str, module: &'a str) -> Option<&'a str> {
    module.strip_prefix(&joined(folder, ""))?.split("::").next()
}

fn absolute(module: &str, path: &str) -> String {
    path.split("::").fold(module.to_owned(), |so_far, step| match step {
        "crate" => String::new(),
        "super" => parent(&so_far).to_owned(),
        "self" | "" => so_far,
        name => joined(&so_far, name),
    })
}

/// Every path in `code` whose first step is `root`.
fn paths_from(code: &str, root: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for (at, _) in code.match_indices(&format!("{root}::")) {
        if !code[..at].ends_with(|letter| is_in_name(letter) || letter == ':') {
            paths.extend(paths_in(&mut &code[at..]));
        }
    }
    paths
}

/// Takes one tree such as `a::{b, c::d}` from the front of `code`, and spells out its paths.
fn paths_in(code: &mut &str) -> Vec<String> {
    let end = code.find(|letter| !is_in_name(letter) && letter != ':').unwrap_or(code.len());
    let (stem, rest) = code.split_at(end);
    *code = rest;
    if !code.starts_with('{') {
        return vec![stem.to_owned()];
    }
    let mut paths = Vec::new();
    while !code.starts_with('}') {
        *code = code[1..].trim_start();
        if !code.starts_with('}') {
            paths.extend(paths_in(code).iter().map(|path| format!("{stem}{path}")));
            *code = &code[code.find([',', '}']).unwrap()..];
        }
    }
    *code = &code[1..];
    paths
}

fn assert_stacked(folder: &str, stack: &[&[&str]]) {
    let source = Source::read();
    let row = |part: &str| {
        let row = stack.iter().position(|row| row.contains(&part));
        row.unwrap_or_else(|| panic!("give {part} a place in the stack"))
    };
    for module in source.within(folder) {
        let from = part_of(folder, module).unwrap();
        for import in source.imports(module) {
            if let Some(to) = part_of(folder, import) {
                assert!(to == from || row(to) < row(from), "{module} must not import {import}");
            }
        }
    }
}

/// `trail` holds the modules that led here, and `cleared` those known to lead to no circle.
fn assert_no_circle<'a>(
    source: &'a Source,
    module: &'a str,
    trail: &mut Vec<&'a str>,
    cleared: &mut BTreeSet<&'a str>,
) {
    assert!(!trail.contains(&module), "a circle of imports: {} > {module}", trail.join(" > "));
    if !cleared.insert(module) {
        return;
    }
    let folder = part_of("", module);
    let imports = source.imports(module).into_iter();
    let near = imports.filter(|import| *import != module && part_of("", import) == folder);
    trail.push(module);
    for next in near.chain(source.within(module)) {
        assert_no_circle(source, next, trail, cleared);
    }
    trail.pop();
}

#[test]
fn imports_between_folders_run_one_way() {
    assert_stacked("", FOLDERS);
}

#[test]
fn the_dashboard_is_a_stack() {
    assert_stacked("tui", DASHBOARD);
}

#[test]
fn no_files_of_the_dashboard_or_the_reports_import_each_other() {
    let source = Source::read();
    for folder in ["tui", "paint", "report"] {
        assert_no_circle(&source, folder, &mut Vec::new(), &mut BTreeSet::new());
    }
}

#[test]
fn few_places_admit_a_judge() {
    let source = Source::read();
    let admitting = source.0.iter().filter(|(_, code)| code.contains("::admit"));
    for (module, _) in admitting {
        assert!(MAY_ADMIT_A_JUDGE.contains(&module.as_str()), "{module} must not admit a judge");
    }
}

#[test]
fn screens_and_dialogs_open_no_campaign_of_their_own() {
    let source = Source::read();
    for word in ["Session", "Truth", "Vault", "read_campaign", "newest_backup", "truth_for"] {
        for module in source.naming(word) {
            let draws = matches!(part_of("tui", module), Some("screens" | "dialogs" | "widgets"));
            let paints = part_of("paint", module).is_some();
            assert!(!draws && !paints, "{module} must not name {word}");
        }
    }
}

#[test]
fn an_import_is_traced_to_the_file_that_defines_it() {
    let modules = [
        ("a", "use crate::b::{self,\n c::{Item as Other}, Doc,\n};\nfn f() { super::d::g() }"),
        ("b", "pub use doc::{Doc, Tone};"),
        ("b::c", "use crate::b;\nfn f() { b::doc::g() }"),
        ("b::doc", ""),
        ("b::unused", ""),
        ("d", ""),
    ];
    let source = Source(modules.map(|(name, code)| (name.to_owned(), code.to_owned())).into());
    assert_eq!(source.imports("a"), ["b", "b::c", "b::doc", "d"].into());
    assert_eq!(source.imports("b::c"), ["b::doc"].into());
}
