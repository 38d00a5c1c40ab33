//! The boards in `boards/`, built into the program so that it works anywhere.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Builtin {
    pub name: &'static str,
    /// What the board is for, in a few words that give no answer away.
    pub purpose: &'static str,
    pub text: &'static str,
}

macro_rules! boards {
    ($($name:literal: $purpose:literal,)*) => {
        [$(Builtin {
            name: $name,
            purpose: $purpose,
            text: include_str!(concat!("../../boards/", $name, ".txt")),
        }),*]
    };
}

/// The default comes first, then the boards in the order of a lesson, and the empty one last.
pub const ALL: [Builtin; 11] = boards![
    "classic": "The board from the shop",
    "tiny": "Small enough to search by hand",
    "layers": "Watch the search go layer by layer",
    "snake-helps": "Is a snake always bad?",
    "greedy-trap": "Is the longest ladder the best?",
    "no-chains": "One ladder ends where another starts",
    "wall": "Six snakes in a row",
    "costs": "When throws have different costs",
    "odd-rows": "Numbering an odd number of rows",
    "thirty": "A board with a short top row",
    "blank": "Empty, for a design of your own",
];

pub fn named(name: &str) -> Option<Builtin> {
    ALL.into_iter().find(|builtin| builtin.name == name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::mistakes::Mistake;
    use crate::board::Board;
    use crate::search::{least_throws, solve};
    use crate::testing::{classic, six_by_six};

    fn board(name: &str) -> Board {
        crate::read(named(name).unwrap().text).unwrap().board(0)
    }

    fn throws_without(name: &str, jump_from: u32) -> Option<usize> {
        let mut board = board(name);
        board.remove_jump(jump_from).unwrap();
        least_throws(&board)
    }

    #[test]
    fn every_file_in_the_folder_is_built_in() {
        assert_eq!(
            std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/boards"))
                .unwrap()
                .count(),
            ALL.len()
        );
    }

    #[test]
    fn each_purpose_is_short_and_gives_no_number() {
        for Builtin { purpose, .. } in ALL {
            assert!((1..=40).contains(&purpose.len()), "{purpose}");
            assert!(!purpose.contains(char::is_numeric), "{purpose}");
        }
    }

    #[test]
    fn each_takes_the_throws_that_its_comment_says() {
        for builtin in ALL.iter().filter(|builtin| builtin.name != "classic") {
            let claim = least_throws(&board(builtin.name)).map_or("the answer is -1".into(), |n| {
                format!("It takes {n} throws")
            });
            assert!(builtin.text.contains(&claim), "{}: {claim}", builtin.name);
        }
    }

    #[test]
    fn each_makes_its_point() {
        assert_eq!(
            (board("classic"), board("layers")),
            (classic(), six_by_six())
        );
        assert!(solve(&board("tiny")).unwrap().rolls().eq([4, 2]));
        assert_eq!(throws_without("snake-helps", 51), Some(9));

        let longest = board("greedy-trap")
            .jumps()
            .max_by_key(|jump| jump.to - jump.from);
        let greedy = Mistake::Greedy.make(&board("greedy-trap"));
        assert_eq!(
            (greedy.answer, greedy.route.unwrap().throws()[0].jump()),
            (4, longest)
        );

        assert_eq!(Mistake::Chains.make(&board("no-chains")).answer, 1);
        assert_eq!(solve(&board("no-chains")).unwrap().throws()[0].to, 22);
        assert!((19..=24).all(|head| throws_without("wall", head).is_some()));
        assert_eq!(board("odd-rows").rules().matrix_index(25), (0, 4));
        assert!(board("thirty").squares() == 30 && !board("thirty").rules().has_full_rows());
        assert_eq!(board("blank"), Board::new(100).unwrap());
    }
}
