//! Choosing a search and its costs, and the rule that makes a search right.

use std::collections::BTreeSet;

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
        .keys("b<Right>i")
        .shows("Holds: the square taken out")
        .keys("if")
        .shows("The rule holds at every step,");
    driver
        .keys("af")
        .shows("Broken: 13 was taken out,")
        .shows("14 missed")
        .shows("13 is taken out at 2 throws, while 14 waits at 1")
        .keys("<End>i")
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
        .shows("Which squares does 12 add?");
    driver.keys("<Esc>s<Down><Enter>y").shows("nothing to ask");
}

#[test]
fn the_work_is_counted_as_compare_counts_it() {
    let mut driver = Driver::open("classic");
    driver
        .keys("b<Right><Right><Right>i")
        .shows("1 taken out, 2")
        .keys("i<End>")
        .shows("78 taken out, 457")
        .shows("≤ 6×100")
        .keys("s<Up><Enter><End>")
        .shows("71,757 rolls tried");
    assert!(!driver.screen().contains('≤'));
}

#[test]
fn dist_and_parent_fill_in() {
    let mut driver = Driver::open("tiny");
    driver
        .keys("bd<Tab><Right>")
        .shows("14  → 15 16              1      1")
        .shows("16  none                 ·      ·")
        .keys("<End>")
        .shows("16  none                 2      14");
}

#[test]
fn the_heap_shows_a_lowered_cost_and_then_skips_the_stale_entry() {
    Driver::open("costs")
        .keys("2 3<Enter>bs<Up><Up><Left><Enter><Tab><Right>")
        .shows("cheapest   3 $1   4 $3")
        .keys("<Right>")
        .shows("×4 $3")
        .keys("<Right><Right>")
        .shows("Take 4 at cost 3. It is stale");
}

#[test]
fn edges_show_their_costs_and_the_cheaper_square_is_marked() {
    let mut driver = Driver::open("costs");
    let plain = driver.keys("b<Tab><Right>").screen();
    assert!(!plain.contains('$'), "{plain}");
    insta::assert_snapshot!(driver.keys("s<Right><Enter><Right><Right>").screen());
}

#[test]
fn brute_force_shows_its_sequence_and_how_often_it_expands_each_square() {
    let mut driver = Driver::open("layers");
    insta::assert_snapshot!(driver.keys("bs<Up><Enter><End><Left><Left>").screen());
}

#[test]
fn dijkstras_route_has_costs_on_its_badges() {
    let mut driver = Driver::open("costs");
    let picture = driver
        .keys("bs<Up><Up><Left><Enter><End>")
        .picture()
        .unwrap();
    let badges = picture
        .lines()
        .filter(|line| line.contains(r#"class="badge""#));
    let numeral = |badge: &str| {
        let (before, _) = badge.rsplit_once("</text>").unwrap();
        before.rsplit('>').next().unwrap().to_owned()
    };
    assert_eq!(
        badges.map(numeral).collect::<BTreeSet<_>>(),
        ["$5", "$10", "$12"].map(String::from).into()
    );
}

#[test]
fn small_squares_keep_their_counts_and_costs_readable() {
    let mut driver = Driver::open("classic");
    let count = driver.keys("bs<Up><Enter><End>").style_of("225×");
    assert_ne!(count.fg, count.bg);
    assert!(!driver.screen().contains("35×5"));
    driver
        .keys("s<Up><Left><Enter><Tab><Right><Right><Right><Right>")
        .shows("($3)");
}
