//! Which folder of `src/` may import which.

use std::fs;
use std::path::Path;

use regex::regex;
use walkdir::WalkDir;

/// Each module may import only those before it.
const LAYERS: [&str; 14] = [
    "board", "cancel", "words", "search", "playback", "analysis", "formats", "store", "picture",
    "graphics", "report", "check", "lesson", "explorer",
];

/// The modules that a file imports, outside its tests.
fn imports_of(file: &Path) -> Vec<String> {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let paths = lines.flat_map(|line| regex!(r"\bcrate::(\w*)").captures_iter(line));
    paths.map(|path| path[1].to_owned()).collect()
}

#[test]
fn a_module_imports_only_those_below_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for entry in WalkDir::new(&source) {
        let path = entry.unwrap().into_path();
        let name = path.strip_prefix(&source).unwrap().to_str().unwrap();
        if !name.ends_with(".rs") || name.contains("test") {
            continue;
        }
        let module = name.split(['/', '\\', '.']).next().unwrap();
        let Some(layer) = LAYERS.iter().position(|&layer| layer == module) else {
            assert!(
                ["cli", "lib", "main"].contains(&module),
                "{name} has no layer"
            );
            continue;
        };
        // `crate::{a, b}` would hide its imports from this test.
        let forbidden = [&LAYERS[layer + 1..], &["cli", ""]].concat();
        for import in imports_of(&path) {
            assert!(!forbidden.contains(&&*import), "{name} imports {import}");
        }
    }
}
