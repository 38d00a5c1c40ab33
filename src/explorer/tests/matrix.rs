//! The board as LeetCode's matrix.

use crate::testing::Driver;

#[test]
fn m_works_out_the_cursors_cell() {
    let mut driver = Driver::open("layers");
    let screen = driver.keys("m8<Enter>").screen();
    insta::assert_snapshot!(screen);
    driver
        .shows("board[4][4] = -1")
        .keys("<Down>")
        .shows("Row 0 is even: not reversed")
        .keys("14<Enter>")
        .shows("board[3][1] = 35");
    for way_back in ["m", "<Esc>", "d"] {
        let screen = Driver::open("layers").keys("m").keys(way_back).screen();
        assert!(!screen.contains("c=0"), "{way_back}\n{screen}");
    }
}

#[test]
fn the_matrix_can_be_edited() {
    Driver::open("layers")
        .keys("m3<Enter><Enter><Up>")
        .shows("r=4")
        .keys("<Enter>3<Enter>")
        .shows("board[5][2] = 10")
        .keys("x")
        .shows("board[5][2] = -1")
        .keys("3 36<Enter>")
        .shows("Shortest: 1 throw");
}

#[test]
fn only_a_square_board_has_a_matrix() {
    Driver::open("thirty").keys("m").shows("is not square");
    let mut driver = Driver::open("layers");
    let screen = driver.keys("m:grid 6x7<Enter>").screen();
    assert!(!screen.contains("c=0"), "{screen}");
    driver.keys("u").shows("c=0");
}

#[test]
fn a_large_matrix_scrolls_with_the_cursor() {
    let (mut driver, _folder) = Driver::on_file("grid 1000x1000");
    driver
        .keys("m")
        .shows("r=999")
        .keys("999001<Enter>")
        .shows("c=999")
        .shows("board[0][999] = -1");
}
