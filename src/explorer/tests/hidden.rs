//! A hidden answer shows in no view.

use crate::picture::palette::DARK;
use crate::testing::Driver;

/// Two boards that differ only out of view must look the same while the answer is hidden.
#[test]
fn a_hidden_answer_appears_nowhere() {
    let boards = ["10000 10001", "10000 39999"].map(|ladder| format!("grid 200x200\n{ladder}"));
    for keys in [
        "",
        "3 9<Enter>",
        "3 9<Enter>u",
        "<Enter><Up>",
        "n",
        "t",
        "y",
        "y66",
        "bt<Right><Right>",
        "by",
        "bs",
        "m",
        "m3 9<Enter>",
        "bf",
        "baf",
        "bs<Up><Up><Left><Enter><Tab><Right><Right>",
        "bs<Up><Enter><Tab><Right><Right>",
        "ba<Right>",
        "baa<Tab><Right>t",
        "b<Right>3 9<Enter>",
        " ",
        "<Tab>",
        "d",
        "c",
        "p",
        "e",
        "o",
        "b<Right>",
        "H3 9<Enter>dH",
        "H3 9<Enter>H",
    ] {
        let [near, far] = boards.each_ref().map(|board| {
            let (mut driver, _folder) = Driver::on_file(board);
            driver.keys("H").keys(keys);
            let picture = driver.picture();
            // The matrix is text in every painter.
            assert!(picture.is_some() || keys.starts_with('m'), "{keys}");
            (driver.buffer(), picture)
        });
        assert_eq!(near, far, "{keys}");
    }
    let screen = Driver::open("classic")
        .keys("H2 99<Enter>")
        .shows("Shortest: ?")
        .screen();
    assert!(
        !screen.contains("throw") && !screen.contains('#'),
        "{screen}"
    );
}

#[test]
fn a_hidden_answer_leaves_no_route_in_the_picture() {
    let has_route = |keys| {
        let picture = Driver::open("classic").keys(keys).picture().unwrap();
        picture.contains(&DARK.route.to_string())
    };
    assert!(has_route(""));
    for keys in ["H", "Hd", "Hn", "H3 77<Enter>", "H<Enter><Up>"] {
        assert!(!has_route(keys), "{keys}");
    }
}

#[test]
fn a_search_stops_short_of_a_hidden_answer() {
    let screen = Driver::open("tiny")
        .keys("Hb<End><Right>")
        .shows("H reveals it")
        .screen();
    assert!(
        !screen.contains("Shortest") && !screen.contains(" 16\n"),
        "{screen}"
    );
    for keys in [
        "Hb<End>t",
        "Hba<End>t",
        "Hbaa<End>t",
        "Hb<End>y",
        "Hbs<Left><Enter>f<End>t",
        "Hbs<Up><Up><Enter><End>t",
        "Hbs<Up><Enter><End>t",
        "b<End>t<Esc>Hb",
    ] {
        let screen = Driver::open("tiny")
            .keys(keys)
            .shows("H reveals it")
            .screen();
        assert!(
            !screen.contains("(16)") && !screen.contains(" 16\n"),
            "{keys}\n{screen}"
        );
    }
    Driver::open("tiny")
        .keys("Hb<End>H<Right>")
        .shows("lands on 16. New, so queue it at 2 throws");
}
