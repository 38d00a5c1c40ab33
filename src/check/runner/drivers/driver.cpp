// Calls Solution::snakesAndLadders on the matrix from standard input, and writes the answer to the
// file that the first argument names.

#include "headers.h"

// The work is defined before the student's code, so that their macros cannot change it.
namespace snl_tui {

// The matrix is read before any of the student's global objects can take the input.
const std::string input(std::istreambuf_iterator<char>(std::cin), {});

std::vector<std::vector<int>> read_board() {
    std::vector<std::vector<int>> board;
    std::istringstream text(input);
    char symbol;
    text >> symbol;
    while (text >> symbol) {
        if (symbol != '[') continue;
        board.emplace_back();
        int square;
        while (symbol != ']' && text >> square >> symbol) board.back().push_back(square);
    }
    return board;
}

template <class StudentClass>
int run(char** arguments) {
    auto board = read_board();
    // The object is on the heap because it may hold large arrays.
    auto answer = (new StudentClass())->snakesAndLadders(board);
    std::ofstream(arguments[1]) << answer;
    return 0;
}

}  // namespace snl_tui

using namespace std;

// A `main` of the student's own is renamed, and never called.
#define main student_main
#include "student_code.cpp"
#undef main
#undef int

int main(int, char** snl_tui_arguments) { return snl_tui::run<Solution>(snl_tui_arguments); }
