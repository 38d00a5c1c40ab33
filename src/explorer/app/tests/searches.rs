//! Choosing a search and its costs, and the rule that makes a search right.

use crate::testing::Driver;

#[test]
fn s_lists_the_searches_and_the_costs() {
    let mut driver = Driver::open("costs");
    driver.keys("bs").shows("▸ BFS").shows("▸ throws");
    driver.keys("<Down><Esc>").shows("BFS, by roll");
    driver
        .keys("s<Up><Up><Left>")
        .shows("▸ Dijkstra")
        .shows("▸ pips")
        .keys("<Enter><End>")
        .shows("Dijkstra: cost 12, 22 settled. BFS's route costs 15.");
    // `a` goes back to BFS, and keeps the costs.
    let status = driver.keys("a<End>").status();
    assert!(
        status.starts_with("BFS: cost 15, rolling 4 6 5. Cheapest: cost 12, rolling 5 5 2."),
        "{status}"
    );
    driver.keys("<Esc>").shows("Shortest: 3 throws");
}

#[test]
fn the_comparison_leads_to_the_same_list() {
    for before in ["", "b<Right><Esc>"] {
        let mut driver = Driver::open("layers");
        let screen = driver.keys(before).keys("c").shows("Press s").screen();
        assert!(!screen.contains("snl-tui"), "{screen}");
        driver.keys("s<Up><Enter><End>").shows("353 rolls tried");
    }
    Driver::open("layers").keys("?s").shows("Keys");
}

#[test]
fn f_goes_to_where_the_rule_first_fails() {
    let mut driver = Driver::open("tiny");
    driver
        .keys("b<Right>")
        .shows("Holds: the square taken out is the nearest one waiting")
        .keys("f")
        .shows("The rule holds at every step,");
    driver
        .keys("af")
        .shows("Broken: 13 was taken out, but 2 is nearer")
        .shows("13 is taken out at 2 throws, while 2 waits at 1")
        .keys("<End>")
        .shows("Broken earlier");
    Driver::open("costs")
        .keys("bs<Right><Enter>f")
        .shows("2 is taken out at cost 1, while 12 waits at cost 0");
}

#[test]
fn the_quiz_follows_dijkstra_and_is_not_for_brute_force() {
    let mut driver = Driver::open("costs");
    driver
        .keys("bs<Up><Up><Right><Enter>y2 3 4 5 12 7<Enter>")
        .shows("Score: 1 of 1")
        .keys("y")
        .shows("Which squares does 12 add?");
    driver.keys("<Esc>s<Down><Enter>y").shows("nothing to ask");
}
