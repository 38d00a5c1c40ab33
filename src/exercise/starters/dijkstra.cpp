// Snakes and Ladders with costs: write your own Dijkstra's algorithm
//
// You start on square 1, and you choose every roll of the die. Now each throw
// has a cost. What is the least that it can cost to reach the last square?
//
//     +------+------+------+    Ladders go from 2 to 3, and from 5 to 8.
//     | 7 v4 | 8    | 9    |    A snake goes from 7 down to 4.
//     +------+------+------+    Here the die has three sides, and a throw
//     | 6    | 5 ^8 | 4    |    costs its roll.
//     +------+------+------+
//     | 1    | 2 ^3 | 3    |    The least cost is 4: roll 1 and climb to 3,
//     +------+------+------+    roll 2 and climb to 8, then roll 1.
//
// Write the function below. Keep its name and its parameters. You may add
// functions of your own, and print what you like.
//
//     c++ -std=c++17 search.cpp && ./a.out    tries the examples at the end
//     snl-tui check search.cpp                tries many boards, and explains a bug
//     snl-tui check --open search.cpp         shows your search on the board

#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>
using namespace std;

// Return the least cost of a route from `start` to `goal`, or -1 if there is no
// route.
//
// Call edges(s) to get the edges that leave s. Each is a pair: the vertex where
// it ends, and its cost. A cost is 0 or more, and two edges may end on the same
// vertex.
//
// Your search will also be tried on maps that are not boards. Every vertex is a
// whole number, but the goal is not always the highest.
//
// A plain priority_queue gives back its largest item. This one gives its smallest:
// priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
//
//     On the board above, edges(3) is {{4, 1}, {8, 2}, {6, 3}},
//     and least_cost(1, 9, edges) is 4
int least_cost(int start, int goal, function<vector<pair<int, int>>(int)> edges) {
    throw logic_error("not started");  // Replace this line with your code.
}

// ---- The examples. You need not change anything below, but you may. ----

int example_calls = 0;

// The board above, as a graph. Nobody rests on 2, 5 or 7.
vector<pair<int, int>> example_edges(int vertex) {
    if (++example_calls > 10000) throw runtime_error("10,000 calls: is the search going in circles?");
    switch (vertex) {
        case 1: return {{3, 1}, {3, 2}, {4, 3}};
        case 3: return {{4, 1}, {8, 2}, {6, 3}};
        case 4: return {{8, 1}, {6, 2}, {4, 3}};
        case 6: return {{4, 1}, {8, 2}, {9, 3}};
        case 8: return {{9, 1}};
        default: return {};
    }
}

void example(int start, int goal, int expected) {
    string call = "least_cost(" + to_string(start) + ", " + to_string(goal) + ", ...)";
    string result;
    example_calls = 0;
    try {
        result = to_string(least_cost(start, goal, example_edges));
    } catch (const exception& error) {
        if (error.what() == string("not started")) {
            cout << "not started  " << call << endl;
            return;
        }
        result = string("an error: ") + error.what();
    }
    if (result == to_string(expected)) {
        cout << "passed       " << call << " is " << expected << endl;
    } else {
        cout << "WRONG        " << call << " should be " << expected << ", not " << result << endl;
    }
}

int main() {
    example(1, 9, 4);
    example(1, 4, 2);  // Two throws are cheaper than one.
    example(4, 4, 0);
    example(3, 1, -1);  // Nothing leads back to 1.
    return 0;
}
