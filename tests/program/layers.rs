//! Which folder of `src/` may import which.

use std::fs;
use std::path::Path;

use regex::regex;
use walkdir::WalkDir;

/// Each module may import only those before it.
const LAYERS: [&str; 15] = [
    "board", "cancel", "words", "search", "playback", "analysis", "formats", "store", "picture",
    "graphics", "report", "check", "exercise", "lesson", "explorer",
];

/// The same for the parts of the explorer.
const EXPLORER_FLOORS: [&str; 10] = [
    "editor", "disk", "ui", "session", "popups", "files", "screens", "app", "term", "headless",
];

/// The modules that a file imports, outside its tests. Their paths start with `prefix`.
fn imports_of(file: &Path, prefix: &str) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let paths = lines.flat_map(|line| line.split(prefix).skip(1));
    let first_name = |path: &str| regex!(r"^\w*").find(path).unwrap().as_str().to_owned();
    paths.map(first_name).collect()
}

/// The modules in `on_top` may import anything, and nothing may import them.
fn check_floors(folder: &str, prefix: &str, floors: &[&str], on_top: &[&str]) {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    for entry in WalkDir::new(&source) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&source).unwrap().to_str().unwrap();
        if !name.ends_with(".rs") || name.contains("test") {
            continue;
        }
        let module = name.split(['/', '\\', '.']).next().unwrap();
        let Some(floor) = floors.iter().position(|&floor| floor == module) else {
            assert!(on_top.contains(&module), "{name} has no floor");
            continue;
        };
        // `crate::{a, b}` would hide its imports from this test.
        let forbidden = [&floors[floor + 1..], on_top, &[""]].concat();
        for import in imports_of(&path, prefix) {
            assert!(!forbidden.contains(&&*import), "{name} imports {import}");
        }
    }
}

#[test]
fn a_module_imports_only_those_below_it() {
    check_floors("src", "crate::", &LAYERS, &["cli", "lib", "main"]);
}

#[test]
fn a_part_of_the_explorer_imports_only_those_below_it() {
    check_floors(
        "src/explorer",
        "crate::explorer::",
        &EXPLORER_FLOORS,
        &["mod"],
    );
}
