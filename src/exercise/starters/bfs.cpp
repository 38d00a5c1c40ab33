// Snakes and Ladders: write your own breadth-first search (BFS)
//
// You start on square 1, and you choose every roll of the die, from 1 to 6.
// What is the fewest throws that reach the last square?
//
//     +-------+-------+-------+-------+
//     | 16    | 15    | 14    | 13    |    A ladder goes from 5 up to 14.
//     +-------+-------+-------+-------+    A snake goes from 11 down to 2.
//     |  9    | 10    | 11 v2 | 12    |
//     +-------+-------+-------+-------+    This board takes 2 throws:
//     |  8    |  7    |  6    | 5 ^14 |    roll 4 and climb to 14,
//     +-------+-------+-------+-------+    then roll 2.
//     |  1    |  2    |  3    |  4    |
//     +-------+-------+-------+-------+
//
// Write the three functions below, one at a time. Keep their names and their
// parameters. You may add functions of your own, and print what you like.
//
//     c++ -std=c++17 search.cpp && ./a.out    tries the examples at the end
//     snl-tui check search.cpp                tries many boards, and explains a bug
//     snl-tui check --open search.cpp         shows your search on the board

#include <algorithm>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

// Part 1. Return the squares where one throw from `square` can end.
//
// `last` is the last square. A roll that would go past it is not allowed.
// `jumps` holds the ladders and the snakes: {{5, 14}, {11, 2}} for the board
// above. A throw that lands where one starts ends at its other end, and stays
// there even if another starts on that square. Order and repeats do not matter.
//
//     On the board above, one_throw(1, 16, jumps) is {2, 3, 4, 14, 6, 7}
vector<int> one_throw(int square, int last, map<int, int> jumps) {
    throw logic_error("not started");  // Replace this line with your code.
}

// Part 2. Return the fewest edges from `start` to `goal`, or -1 if there is no
// route.
//
// A board is a graph: each square is a vertex, and each throw is an edge.
// Call neighbours(s) to get the vertices that are one edge from s.
// It is given to you, so this part does not need part 1.
//
// Your search will also be tried on a bus map and a maze. Every vertex is a
// whole number, but the goal is not always the highest.
//
//     On the board above, fewest_edges(1, 16, neighbours) is 2
int fewest_edges(int start, int goal, function<vector<int>(int)> neighbours) {
    throw logic_error("not started");  // Replace this line with your code.
}

// Part 3. Return the vertices on a shortest route, from `start` to `goal`, or
// {} if there is no route. If several are as short, any will do.
//
//     On the board above, shortest_route(1, 16, neighbours) is {1, 14, 16}
vector<int> shortest_route(int start, int goal, function<vector<int>(int)> neighbours) {
    throw logic_error("not started");  // Replace this line with your code.
}

// ---- The examples. You need not change anything below, but you may. ----

int example_calls = 0;

// The board above, as a graph. Nobody rests on 5 or 11.
vector<int> example_neighbours(int vertex) {
    if (++example_calls > 10000) throw runtime_error("10,000 calls: is the search going in circles?");
    switch (vertex) {
        case 1: return {2, 3, 4, 14, 6, 7};
        case 2: return {3, 4, 14, 6, 7, 8};
        case 3: return {4, 14, 6, 7, 8, 9};
        case 4: return {14, 6, 7, 8, 9, 10};
        case 6: return {7, 8, 9, 10, 2, 12};
        case 7: return {8, 9, 10, 2, 12, 13};
        case 8: return {9, 10, 2, 12, 13, 14};
        case 9: return {10, 2, 12, 13, 14, 15};
        case 10: return {2, 12, 13, 14, 15, 16};
        case 12: return {13, 14, 15, 16};
        case 13: return {14, 15, 16};
        case 14: return {15, 16};
        case 15: return {16};
        default: return {};
    }
}

template <class Numbers>
string example_text(Numbers numbers) {
    string text;
    for (int number : numbers) text += (text.empty() ? "" : ", ") + to_string(number);
    return "{" + text + "}";
}

void example(string name, int first, int second, string expected) {
    string call = name + "(" + to_string(first) + ", " + to_string(second) + ", ...)";
    string result;
    example_calls = 0;
    try {
        if (name == "one_throw") {
            vector<int> ends = one_throw(first, second, {{5, 14}, {11, 2}});
            result = example_text(set<int>(ends.begin(), ends.end()));
        } else if (name == "fewest_edges") {
            result = to_string(fewest_edges(first, second, example_neighbours));
        } else {
            result = example_text(shortest_route(first, second, example_neighbours));
        }
    } catch (const exception& error) {
        if (error.what() == string("not started")) {
            cout << "not started  " << call << endl;
            return;
        }
        result = string("an error: ") + error.what();
    }
    if (result == expected) {
        cout << "passed       " << call << " is " << expected << endl;
    } else {
        cout << "WRONG        " << call << " should be " << expected << ", not " << result << endl;
    }
}

int main() {
    example("one_throw", 1, 16, "{2, 3, 4, 6, 7, 14}");
    example("one_throw", 7, 16, "{2, 8, 9, 10, 12, 13}");
    example("one_throw", 14, 16, "{15, 16}");
    example("fewest_edges", 1, 16, "2");
    example("fewest_edges", 7, 3, "2");  // Down the snake.
    example("fewest_edges", 4, 4, "0");
    example("fewest_edges", 3, 1, "-1");  // Nothing leads back to 1.
    example("shortest_route", 1, 16, "{1, 14, 16}");
    example("shortest_route", 7, 3, "{7, 2, 3}");
    example("shortest_route", 4, 4, "{4}");
    example("shortest_route", 3, 1, "{}");
    return 0;
}
