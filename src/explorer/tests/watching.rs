//! The tree, the broken variants, taking part, and asking what if.

use crate::testing::Driver;

#[test]
fn a_breaks_the_search_and_the_last_step_says_how() {
    let mut driver = Driver::open("tiny");
    driver
        .keys("bca")
        .shows("!  s = queue.pop_back()")
        .shows("Stack (1)");
    assert!(
        driver
            .keys("<End>")
            .status()
            .starts_with("stack: 3 throws, 4 taken out. BFS: 2 throws, 12 taken out. Wrong")
    );
    driver.keys("a").shows("!  dist[s] = d");
    assert!(
        driver
            .keys("<End>")
            .status()
            .starts_with("mark-late: 2 throws, 27 taken out.")
    );
    assert!(
        !driver
            .keys("a")
            .shows("BFS, by roll")
            .screen()
            .contains('!')
    );

    assert!(
        Driver::open("blank")
            .keys("baa<End>")
            .status()
            .contains("gave up after taking out 100,000")
    );
    assert!(
        Driver::open("blank")
            .keys("ba<End>")
            .status()
            .contains("only by luck")
    );
}

#[test]
fn stepping_back_undoes_stepping_forward_on_the_screen() {
    for variant in ["", "a", "aa", "s<Up><Up><Left><Enter>", "s<Up><Enter>"] {
        for view in ["", "t", "<Tab>", "t<Tab><Tab>"] {
            let mut driver = Driver::open("layers");
            driver.keys("b").keys(variant).keys(view);
            let mut screens = vec![driver.buffer()];
            while screens.len() < 40
                && driver.keys("<Right>").buffer() != screens[screens.len() - 1]
            {
                screens.push(driver.buffer());
            }
            while let Some(screen) = screens.pop() {
                assert_eq!(
                    driver.buffer(),
                    screen,
                    "{variant} {view} step {}",
                    screens.len()
                );
                driver.keys("<Left>");
            }
        }
    }
}

#[test]
fn the_tree_is_at_the_same_step_as_the_board() {
    let mut driver = Driver::open("layers");
    let on_board = driver.keys("b<Tab><Right><Right>").status();
    driver
        .keys("t")
        .shows("2 throws")
        .shows("[15]")
        .shows("roll 2▼")
        .shows("(13)");
    assert_eq!(driver.status(), on_board);
}

#[test]
fn the_tree_follows_the_walk_back() {
    let mut driver = Driver::open("classic");
    driver
        .keys("bt<End><Left>")
        .shows("the parent of 39 is 38")
        .shows("38 ┫");
}

#[test]
fn the_finished_tree_lights_the_route_and_can_be_walked() {
    let mut driver = Driver::open("classic");
    driver
        .keys("t")
        .shows("7 throws")
        .shows("━+6▲ 100")
        .shows("more below");
    driver
        .keys("<Left>")
        .shows("74 is 6 throws away")
        .keys("<Down>")
        .shows("75 is 6 throws away");
    driver
        .keys("<Right>")
        .shows("81 is 7 throws away")
        .keys("t")
        .shows("Route 1 of 438");
}

#[test]
fn your_turn_names_the_first_throw_that_lost_time() {
    let mut driver = Driver::open("tiny");
    driver
        .keys("y7")
        .shows("The die has faces 1 to 6")
        .keys("4")
        .shows("Shortest: ?");
    driver
        .keys("3")
        .shows("a roll of 3 goes past 16")
        .keys("u663")
        .shows("Shortest: 2 throws");
    assert_eq!(
        driver.status(),
        "You took 3 throws; the best is 2. Throw 1 lost time: from 1, roll 4 to 14 beats your 6 to 7."
    );
    assert_eq!(
        driver.keys("uuu42").status(),
        "You took 2 throws, and that is the best there is."
    );
}

#[test]
fn your_turn_keeps_a_hidden_answer_hidden_and_takes_rolls_of_two_digits() {
    let mut driver = Driver::open("tiny");
    driver
        .keys("Hy663")
        .shows("Shortest: ?")
        .shows("H compares")
        .keys("H")
        .shows("the best is 2");
    Driver::open("tiny")
        .keys(":die 20<Enter>y15<Enter>")
        .shows("You took 1 throw, and that is the best");
}

#[test]
fn the_quiz_says_what_is_wrong_with_each_square_and_keeps_a_score() {
    let mut driver = Driver::open("layers");
    driver
        .keys("by")
        .shows("Which squares does 1 add?")
        .keys("3 4 5, 6 7 15<Enter>")
        .shows("Score: 1 of 1");
    assert_eq!(
        driver.keys("16 17 18 19<Enter>").status(),
        "17 is a snake's head, so 13 is queued instead. You missed 20 and 21, which are one roll away and not yet seen. Score: 1 of 2. Which squares does 3 add?"
    );
    driver
        .keys("4 eight<Enter>")
        .shows("`eight` is not a square's number")
        .keys("<Esc>");
    assert_eq!(
        driver.keys("y4 8 9 30<Enter>").status(),
        "4 has been seen already. No roll from 3 ends on 30. Score: 1 of 3. Which squares does 4 add?"
    );
    driver.keys("<Esc><End>y").shows("No square is left");
}

#[test]
fn the_quiz_goes_on_asking_so_that_no_answer_is_taken_for_an_edit() {
    let mut driver = Driver::open("tiny");
    let before = driver.board().clone();
    driver
        .keys(":step 3<Enter>y10<Enter>15 16<Enter>")
        .shows("Score: 2 of 2");
    // So many faults get a sheet, and closing that goes on too.
    driver
        .keys("1 2 3 4 5 6 7 8<Enter>")
        .shows("Not quite")
        .keys("<Esc>")
        .shows("Which squares does 7 add?")
        .keys("13<Enter><Enter><Enter><Enter><Enter>")
        .shows("Score: 7 of 8");
    assert!(driver.status().ends_with("That was the last question."));
    assert_eq!(*driver.board(), before);
}

#[test]
fn an_edit_keeps_the_step_unless_the_search_differs_earlier() {
    let mut driver = Driver::open("layers");
    let step = driver.keys("b<Tab><Right><Right><Right>").status();
    assert_eq!(
        driver.keys("30 33<Enter>").status(),
        "Added ladder 30 → 33. The search is the same up to this step."
    );
    assert_eq!(driver.keys("<Right><Left>").status(), step);
    let status = driver.keys("8 30<Enter>").status();
    assert!(
        status.contains("first differs here. From 3, roll 5: lands on 8, ladder up to 30"),
        "{status}"
    );
    assert!(
        driver
            .keys("u")
            .status()
            .ends_with("From 3, roll 5: lands on 8. New, so queue it at 2 throws.")
    );
}

#[test]
fn a_search_is_taken_up_where_it_was_but_only_on_the_same_board() {
    let mut driver = Driver::open("layers");
    let before = driver.keys("ba<Tab><Right><Right>t").buffer();
    assert_eq!(driver.keys("<Esc>b").buffer(), before);
    driver
        .keys("<Esc>3 30<Enter>b")
        .shows("The board has changed. The search first differs");
    driver
        .keys("<Esc>uotiny<Enter>b")
        .shows("The queue starts with square 1");
}

#[test]
fn an_old_search_is_not_shown_on_an_edited_board() {
    let mut driver = Driver::open("layers");
    let screen = driver
        .keys("b<End>")
        .hold_jobs()
        .keys("2 36<Enter>")
        .screen();
    assert!(
        screen.contains("Shortest: ?") && !screen.contains("4 throws"),
        "{screen}"
    );
}

#[test]
fn a_clicker_steps_as_the_arrows_do() {
    let by_arrows = Driver::open("tiny")
        .keys("b<Right><Right><Right><Left>")
        .buffer();
    let by_clicker = Driver::open("tiny")
        .keys("b<PageDown><PageDown><PageDown><PageUp>")
        .buffer();
    assert_eq!(by_arrows, by_clicker);
}

#[test]
fn a_step_can_be_typed_and_the_total_is_hidden_with_the_answer() {
    let mut driver = Driver::open("tiny");
    driver.keys(":step 7<Enter>").shows("Step 7 of 12");
    driver
        .keys(":step 13<Enter>")
        .shows("the last step is 12")
        .shows("Step 7 of 12");
    driver
        .keys("a:step 2<Enter>")
        .shows("Step 2 of 4")
        .shows("Stack");
    driver
        .keys("aaH:step 9<Enter>")
        .shows("is not shown while the answer is hidden");
    assert!(!driver.screen().contains(" of 12"));
}

#[test]
fn the_terminals_cursor_is_on_the_chosen_square() {
    let mut driver = Driver::open("classic");
    let screen = driver.keys("55<Enter>").screen();
    let cursor = driver.terminal_cursor();
    let row = screen.lines().nth(cursor.y.into()).unwrap();
    assert!(
        String::from_iter(row.chars().take(cursor.x.into())).ends_with("[55"),
        "{screen}"
    );
}

#[test]
fn the_edge_of_a_ladder_ends_at_its_top() {
    let mut driver = Driver::open("tiny");
    let screen = driver.keys("b").keys(&"<Right>".repeat(5)).screen();
    driver
        .shows("▸ 4    5 ▲14    new")
        .shows("14 new")
        .shows("front")
        .shows("back");
    let row_of = |text| screen.lines().position(|line| line.contains(text)).unwrap();
    assert!(
        (row_of("14 new")..row_of("11 ▼2")).contains(&row_of("►")),
        "{screen}"
    );
    assert!(
        !screen.contains("Holds") && !screen.contains('≤'),
        "{screen}"
    );
}

#[test]
fn the_graph_is_drawn_in_pixels_and_listed_in_characters() {
    let mut driver = Driver::open("tiny");
    driver
        .keys(":step 1<Enter>g")
        .shows("▸     1  → 2 3 4 14 6 7");
    let svg = driver.picture().unwrap();
    assert_eq!(svg.matches(r#"class="vertex""#).count(), 14);
    assert!(driver.keys("d").picture().is_none());
    assert!(!driver.keys("d").screen().contains("neighbours"));
}

#[test]
fn the_arrows_reach_every_row_of_a_long_table() {
    let mut driver = Driver::open("classic");
    driver.keys("bd").shows("more rows below");
    driver.keys(&"<Down>".repeat(100)).shows("▸   100  none");
    driver.shows("more rows above");
}

#[test]
fn with_the_code_showing_the_arrows_run_it_a_line_at_a_time_and_back() {
    let mut driver = Driver::open("tiny");
    driver
        .keys("Hbc<Down>")
        .shows("▸ while queue is not empty:");
    let mut screens = vec![driver.screen()];
    while screens.last() != Some(&driver.keys("<Down>").screen()) {
        screens.push(driver.screen());
    }
    // The answer is hidden, so it stops before the roll that reaches the last square.
    driver.shows("Step 5");
    assert!(screens.iter().all(|screen| !screen.contains("t = 16")));
    while let Some(screen) = screens.pop() {
        assert_eq!(driver.screen(), screen);
        driver.keys("<Up>");
    }
}
