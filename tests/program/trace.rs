//! `trace` with costs, Dijkstra and brute force.

use serde_json::Value;

use super::{Run, output, run};

fn rows(arguments: &str) -> Vec<Value> {
    let lines = output(&format!("trace {arguments} --json"), "");
    let parse = |line| serde_json::from_str(line).unwrap();
    lines.lines().map(parse).collect()
}

fn last_cost(rows: &[Value]) -> u64 {
    rows.last().unwrap()["cost"].as_u64().unwrap()
}

#[test]
fn each_rule_gives_bfs_and_dijkstra_their_costs() {
    for (board, rule, bfs_cost, least_cost, settled) in [
        ("tiny", "throws", 2, 2, Some(12)),
        ("tiny", "free-ladders", 1, 1, Some(9)),
        ("tiny", "pips", 6, 6, Some(9)),
        ("layers", "throws", 4, 4, Some(27)),
        ("layers", "free-ladders", 2, 2, Some(26)),
        ("layers", "pips", 5, 5, Some(12)),
        ("classic", "throws", 7, 7, Some(78)),
        ("classic", "free-ladders", 4, 3, Some(65)),
        ("classic", "pips", 27, 27, Some(77)),
        ("costs", "free-ladders", 2, 1, None),
        ("costs", "pips", 15, 12, None),
    ] {
        let bfs = rows(&format!("{board} --cost {rule}"));
        let dijkstra = rows(&format!("{board} --cost {rule} --variant dijkstra"));
        assert_eq!(last_cost(&bfs), bfs_cost, "{board} {rule}");
        assert_eq!(last_cost(&dijkstra), least_cost, "{board} {rule}");
        if let Some(settled) = settled {
            assert_eq!(dijkstra.len(), settled, "{board} {rule}");
        }
    }
}

#[test]
fn brute_force_is_the_search_that_compare_counts() {
    for (board, rolls) in [("layers", "353"), ("classic", "71,757")] {
        let Run { err, .. } = run(&format!("trace {board} --variant brute-force"), "");
        assert!(err.contains(&format!(" {rolls} rolls tried. BFS")), "{err}");

        let compared = output(&format!("compare {board} --json"), "");
        let counted: Value = serde_json::from_str(compared.lines().last().unwrap()).unwrap();
        assert_eq!(counted["rolls_tried"].to_string(), rolls.replace(',', ""));
        // The last row is the last square, which is not expanded.
        let expanded = rows(&format!("{board} --variant brute-force")).len() - 1;
        assert_eq!(counted["squares_expanded"], expanded);
    }
}

#[test]
fn each_table_has_its_own_columns_and_verdict() {
    let mut text = String::new();
    for arguments in [
        "costs --variant dijkstra --cost free-ladders",
        "tiny --variant brute-force",
        "costs --cost pips",
    ] {
        let Run { out, err, .. } = run(&format!("trace {arguments}"), "");
        text.push_str(&format!("{arguments}\n{out}{err}\n"));
    }
    insta::assert_snapshot!(text);
}
