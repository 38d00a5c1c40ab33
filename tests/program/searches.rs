//! `solve --algorithm` and `trace --variant` take the same names.

use super::{output, run};

#[test]
fn every_search_has_the_same_name_in_both_commands() {
    for (name, throws, rows) in [
        ("bfs", "2\n", 12),
        ("stack", "3\n", 4),
        ("mark-late", "2\n", 27),
        ("dijkstra", "2\n", 12),
        ("brute-force", "2\n", 7),
        ("dfs", "2\n", 7),
    ] {
        let solved = run(&format!("solve tiny --algorithm {name}"), "");
        assert_eq!(solved.out, throws, "{name}");
        assert_eq!(solved.err.contains("broken"), name == "stack");
        let traced = output(&format!("trace tiny --json --variant {name}"), "");
        assert_eq!(traced.lines().count(), rows, "{name}");
    }
}

#[test]
fn compare_calls_brute_force_dfs_in_its_json() {
    let json = output("compare tiny --json", "");
    assert!(
        json.lines()
            .last()
            .unwrap()
            .starts_with(r#"{"algorithm":"dfs","#)
    );
}
