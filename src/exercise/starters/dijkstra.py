# Snakes and Ladders with costs: write your own Dijkstra's algorithm
#
# You start on square 1, and you choose every roll of the die. Now each throw
# has a cost. What is the least that it can cost to reach the last square?
#
#     +------+------+------+    Ladders go from 2 to 3, and from 5 to 8.
#     | 7 v4 | 8    | 9    |    A snake goes from 7 down to 4.
#     +------+------+------+    Here the die has three sides, and a throw
#     | 6    | 5 ^8 | 4    |    costs its roll.
#     +------+------+------+
#     | 1    | 2 ^3 | 3    |    The least cost is 4: roll 1 and climb to 3,
#     +------+------+------+    roll 2 and climb to 8, then roll 1.
#
# Write the function below. Keep its name and its parameters. You may add
# functions of your own, and print what you like.
#
#     python3 search.py                 tries the examples at the end
#     snl-tui check search.py           tries many boards, and explains a bug
#     snl-tui check --open search.py    shows your search on the board

import heapq


# Return the least cost of a route from `start` to `goal`, or -1 if there is no
# route.
#
# Call edges(s) to get a list of the edges that leave s. Each is a pair: the
# vertex where it ends, and its cost. A cost is a whole number, 0 or more, and
# two edges may end on the same vertex.
#
# Your search will also be tried on maps that are not boards. Every vertex is a
# whole number, but the goal is not always the highest.
#
# A list can be a heap: heapq.heappush(heap, item) adds an item, and
# heapq.heappop(heap) takes out the smallest.
#
#     On the board above, edges(3) is [(4, 1), (8, 2), (6, 3)],
#     and least_cost(1, 9, edges) is 4
def least_cost(start, goal, edges):
    raise NotImplementedError  # Replace this line with your code.


# ---- The examples. You need not change anything below, but you may. ----

# The board above, as a graph. Nobody rests on 2, 5 or 7.
GRAPH = {
    1: [(3, 1), (3, 2), (4, 3)],
    3: [(4, 1), (8, 2), (6, 3)],
    4: [(8, 1), (6, 2), (4, 3)],
    6: [(4, 1), (8, 2), (9, 3)],
    8: [(9, 1)],
}


def example(start, goal, expected):
    calls = []

    def edges(vertex):
        calls.append(vertex)
        if len(calls) > 10_000:
            raise RuntimeError("10,000 calls: is the search going in circles?")
        return list(GRAPH.get(vertex, []))

    call = f"least_cost({start}, {goal}, ...)"
    try:
        result = least_cost(start, goal, edges)
    except NotImplementedError:
        print(f"not started  {call}")
        return
    if result == expected:
        print(f"passed       {call} is {expected}")
    else:
        print(f"WRONG        {call} should be {expected}, not {result}")


if __name__ == "__main__":
    example(1, 9, 4)
    example(1, 4, 2)  # Two throws are cheaper than one.
    example(4, 4, 0)
    example(3, 1, -1)  # Nothing leads back to 1.
