//! Whole programs, which are often pasted in place of their boards.

use super::*;
use crate::testing::board;

#[test]
fn a_program_that_cannot_be_read_is_called_a_program() {
    for text in [
        "def link(board, start, end):\n    board[start] = end\n\nlink(cells, 4, 40)",
        "snakes = {60: 7}\nwhile square < 100:\n    dice = randrange(1, 7)",
        "ladders = {4: 40}\nfor turn in range(1, 50):\n    print('Turn', turn)",
        "class Solution:\n    def fewest(self, grid):\n        n = len(grid)",
        "type Game struct {\n\tJumps []Jump `yaml:\"jumps\"`\n}\nvar size = 10 * 10",
        "public class Game\n{\n  Die die = new Die(2);\n}",
        "#include <stdio.h>\nint main(void)\n{\n  int n = 0;\n  snakes(60, 7);\n}",
        "export function roll() {\n  const dice = 1 + pick(6);\n}",
        "pub fn roll(seed: u64) -> u64 {\n    seed % 6 + 1\n}",
    ] {
        let error = read(text).unwrap_err();
        let said = error.to_string();
        assert!(said.starts_with("this is a program"), "{text}: {said}");
        assert_eq!(error.pairs_found(), None, "{text}");
    }
}

#[test]
fn what_the_refusal_says_to_paste_is_a_board() {
    let said = read("def main():\n    pass").unwrap_err().to_string();
    let examples: Vec<&str> = said.split('`').skip(1).step_by(2).take(2).collect();
    assert_eq!(
        boards(examples.join("\n")),
        [board(100, &[(4, 14), (17, 7)])]
    );
}

#[test]
fn data_with_a_mistake_is_not_called_a_program() {
    for text in [
        "import numpy as np\nboard = np.array([[-1,-1],[-1]])",
        "class 7B\nfor use in week 3\nsnake 4 40",
        "if you land on a snake, go down:\nsnake 4 40",
        "/* def old():\n   if (x) */\nsnakes = {4: 40}",
    ] {
        let said = read(text).unwrap_err().to_string();
        assert!(!said.contains("program"), "{text}: {said}");
    }
}
