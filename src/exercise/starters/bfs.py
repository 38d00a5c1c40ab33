# Snakes and Ladders: write your own breadth-first search (BFS)
#
# You start on square 1, and you choose every roll of the die, from 1 to 6.
# What is the fewest throws that reach the last square?
#
#     +-------+-------+-------+-------+
#     | 16    | 15    | 14    | 13    |    A ladder goes from 5 up to 14.
#     +-------+-------+-------+-------+    A snake goes from 11 down to 2.
#     |  9    | 10    | 11 v2 | 12    |
#     +-------+-------+-------+-------+    This board takes 2 throws:
#     |  8    |  7    |  6    | 5 ^14 |    roll 4 and climb to 14,
#     +-------+-------+-------+-------+    then roll 2.
#     |  1    |  2    |  3    |  4    |
#     +-------+-------+-------+-------+
#
# Write the three functions below, one at a time. Keep their names and their
# parameters. You may add functions of your own, and print what you like.
#
#     python3 search.py                 tries the examples at the end
#     snl-tui check search.py           tries many boards, and explains a bug
#     snl-tui check --open search.py    shows your search on the board

from collections import deque


# Part 1. Return a list of the squares where one throw from `square` can end.
#
# `last` is the last square. A roll that would go past it is not allowed.
# `jumps` holds the ladders and the snakes: {5: 14, 11: 2} for the board above.
# A throw that lands where one starts ends at its other end, and stays there
# even if another starts on that square. Order and repeats do not matter.
#
#     one_throw(1, 16, {5: 14, 11: 2}) is [2, 3, 4, 14, 6, 7]
def one_throw(square, last, jumps):
    raise NotImplementedError  # Replace this line with your code.


# Part 2. Return the fewest edges from `start` to `goal`, or -1 if there is no
# route.
#
# A board is a graph: each square is a vertex, and each throw is an edge.
# Call neighbours(s) to get a list of the vertices that are one edge from s.
# It is given to you, so this part does not need part 1.
#
# Your search will also be tried on a bus map and a maze. Every vertex is a
# whole number, but the goal is not always the highest.
#
#     On the board above, fewest_edges(1, 16, neighbours) is 2
def fewest_edges(start, goal, neighbours):
    raise NotImplementedError  # Replace this line with your code.


# Part 3. Return a list of the vertices on a shortest route, from `start` to
# `goal`, or [] if there is no route. If several are as short, any will do.
#
#     On the board above, shortest_route(1, 16, neighbours) is [1, 14, 16]
def shortest_route(start, goal, neighbours):
    raise NotImplementedError  # Replace this line with your code.


# ---- The examples. You need not change anything below, but you may. ----

# The board above, as a graph. Nobody rests on 5 or 11.
GRAPH = {
    1: [2, 3, 4, 14, 6, 7],
    2: [3, 4, 14, 6, 7, 8],
    3: [4, 14, 6, 7, 8, 9],
    4: [14, 6, 7, 8, 9, 10],
    6: [7, 8, 9, 10, 2, 12],
    7: [8, 9, 10, 2, 12, 13],
    8: [9, 10, 2, 12, 13, 14],
    9: [10, 2, 12, 13, 14, 15],
    10: [2, 12, 13, 14, 15, 16],
    12: [13, 14, 15, 16],
    13: [14, 15, 16],
    14: [15, 16],
    15: [16],
}


def example_neighbours():
    calls = []

    def neighbours(vertex):
        calls.append(vertex)
        if len(calls) > 10_000:
            raise RuntimeError("10,000 calls: is the search going in circles?")
        return list(GRAPH.get(vertex, []))

    return neighbours


def example(function, first, second, expected):
    call = f"{function.__name__}({first}, {second}, ...)"
    try:
        if function is one_throw:
            result = function(first, second, {5: 14, 11: 2})
            is_right = result is not None and set(result) == set(expected)
        else:
            result = function(first, second, example_neighbours())
            if isinstance(result, (deque, tuple)):
                result = list(result)
            is_right = result == expected
    except NotImplementedError:
        print(f"not started  {call}")
        return
    if is_right:
        print(f"passed       {call} is {expected}")
    else:
        print(f"WRONG        {call} should be {expected}, not {result}")


if __name__ == "__main__":
    example(one_throw, 1, 16, [2, 3, 4, 14, 6, 7])
    example(one_throw, 7, 16, [8, 9, 10, 2, 12, 13])
    example(one_throw, 14, 16, [15, 16])
    example(fewest_edges, 1, 16, 2)
    example(fewest_edges, 7, 3, 2)  # Down the snake.
    example(fewest_edges, 4, 4, 0)
    example(fewest_edges, 3, 1, -1)  # Nothing leads back to 1.
    example(shortest_route, 1, 16, [1, 14, 16])
    example(shortest_route, 7, 3, [7, 2, 3])
    example(shortest_route, 4, 4, [4])
    example(shortest_route, 3, 1, [])
