// Calls a function in the student's file. runner/call.rs describes the input and the output, and
// languages/c_and_cpp.rs fills in the two names in capitals. This file has to be valid C++14.

#include <fstream>
#include <iostream>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

// The work is defined before the student's code, so that their macros cannot change it.
namespace snl_tui {

using Rows = std::vector<std::vector<int>>;
using Call = std::vector<Rows>;

std::vector<Call> read_calls() {
    std::vector<Call> calls;
    for (int count; std::cin >> count;) {
        calls.emplace_back(count);
        for (Rows& rows : calls.back()) {
            int height, width;
            std::cin >> height >> width;
            rows.assign(height, std::vector<int>(width));
            for (auto& row : rows)
                for (int& cell : row) std::cin >> cell;
        }
    }
    return calls;
}

// The calls are read before any of the student's global objects can take the input.
std::vector<Call> calls = read_calls();
std::ofstream answers("output.txt");

// Each of these turns into whichever of its types the student's function takes.
struct List {
    std::vector<int>& cells;
    operator std::vector<int>&() { return cells; }
    operator int*() { return cells.data(); }
};

struct Table {
    Rows& rows;
    std::vector<std::pair<int, int>> pairs;
    operator Rows&() { return rows; }
    operator std::vector<std::pair<int, int>>&() {
        for (auto& row : rows) pairs.emplace_back(row[0], row[1]);
        return pairs;
    }
};

struct Map {
    std::map<int, int> ordered;
    std::unordered_map<int, int> unordered;
    operator std::map<int, int>&() { return ordered; }
    operator std::unordered_map<int, int>&() { return unordered; }
};

int& as_number(Rows& rows) { return rows[0][0]; }
List as_list(Rows& rows) { return {rows[0]}; }
Table as_table(Rows& rows) { return {rows, {}}; }
Map as_map(Rows& rows) {
    Map map;
    for (auto& row : rows) map.ordered[row[0]] = map.unordered[row[0]] = row[1];
    return map;
}

template <class Function>
int answer_each_call(Function function) {
    for (Call& call : calls) answers << function(call) << std::endl;
    return 0;
}

}  // namespace snl_tui

#ifndef SNL_TUI_NO_IMPORTS
#include "headers.h"
using namespace std;
#endif

THE_DECLARATION

// A `main` of the student's own is renamed, and never called.
#define main student_main
#include "student_code.cpp"
#undef main
#undef int

int main() {
    return snl_tui::answer_each_call([](snl_tui::Call& snl_tui_call) {
        return +THE_CALL;
    });
}
