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
// Write the method below. Keep its name and its parameters. You may add
// methods of your own, and print what you like.
//
//     java search.java                    tries the examples at the end
//     snl-tui check search.java           tries many boards, and explains a bug
//     snl-tui check --open search.java    shows your search on the board

import java.util.*;
import java.util.function.*;

// The class is not public, so that the file may have any name.
class Dijkstra {
    // Return the least cost of a route from `start` to `goal`, or -1 if there
    // is no route.
    //
    // Call edges.apply(s) to get the edges that leave s. Each is an array of two
    // numbers: the vertex where it ends, and its cost. A cost is 0 or more, and
    // two edges may end on the same vertex.
    //
    // Your search will also be tried on maps that are not boards. Every vertex
    // is a whole number, but the goal is not always the highest.
    //
    // This makes a heap of arrays, which gives back the one with the smallest
    // first number: new PriorityQueue<int[]>((a, b) -> Integer.compare(a[0], b[0]))
    //
    //     On the board above, edges.apply(3) is [{4, 1}, {8, 2}, {6, 3}],
    //     and leastCost(1, 9, edges) is 4
    static int leastCost(int start, int goal, Function<Integer, List<int[]>> edges) {
        throw new UnsupportedOperationException("not started"); // Replace this line.
    }

    // ---- The examples. You need not change anything below, but you may. ----

    public static void main(String[] arguments) {
        example(1, 9, 4);
        example(1, 4, 2); // Two throws are cheaper than one.
        example(4, 4, 0);
        example(3, 1, -1); // Nothing leads back to 1.
    }

    static int exampleCalls = 0;

    // The board above, as a graph. Nobody rests on 2, 5 or 7.
    static List<int[]> exampleEdges(int vertex) {
        if (++exampleCalls > 10_000) {
            throw new IllegalStateException("10,000 calls: is the search going in circles?");
        }
        Map<Integer, int[][]> graph = Map.of(
            1, new int[][] {{3, 1}, {3, 2}, {4, 3}},
            3, new int[][] {{4, 1}, {8, 2}, {6, 3}},
            4, new int[][] {{8, 1}, {6, 2}, {4, 3}},
            6, new int[][] {{4, 1}, {8, 2}, {9, 3}},
            8, new int[][] {{9, 1}});
        return new ArrayList<>(Arrays.asList(graph.getOrDefault(vertex, new int[0][])));
    }

    static void example(int start, int goal, int expected) {
        String call = "leastCost(" + start + ", " + goal + ", ...)";
        exampleCalls = 0;
        try {
            int result = leastCost(start, goal, vertex -> exampleEdges(vertex));
            if (result == expected) {
                System.out.println("passed       " + call + " is " + expected);
            } else {
                System.out.println("WRONG        " + call + " should be " + expected + ", not " + result);
            }
        } catch (UnsupportedOperationException error) {
            if (!"not started".equals(error.getMessage())) throw error;
            System.out.println("not started  " + call);
        }
    }
}
