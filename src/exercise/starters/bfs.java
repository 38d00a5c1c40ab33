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
// Write the three methods below, one at a time. Keep their names and their
// parameters. You may add methods of your own, and print what you like.
//
//     java search.java                    tries the examples at the end
//     snl-tui check search.java           tries many boards, and explains a bug
//     snl-tui check --open search.java    shows your search on the board

import java.util.*;
import java.util.function.*;

// The class is not public, so that the file may have any name.
class Bfs {
    // Part 1. Return the squares where one throw from `square` can end.
    //
    // `last` is the last square. A roll that would go past it is not allowed.
    // `jumps` holds the ladders and the snakes: {5=14, 11=2} for the board
    // above. A throw that lands where one starts ends at its other end, and
    // stays there even if another starts on that square. Order and repeats do
    // not matter.
    //
    //     On the board above, oneThrow(1, 16, jumps) is [2, 3, 4, 14, 6, 7]
    static List<Integer> oneThrow(int square, int last, Map<Integer, Integer> jumps) {
        throw new UnsupportedOperationException("not started"); // Replace this line.
    }

    // Part 2. Return the fewest edges from `start` to `goal`, or -1 if there is
    // no route.
    //
    // A board is a graph: each square is a vertex, and each throw is an edge.
    // Call neighbours.apply(s) to get the vertices that are one edge from s.
    // It is given to you, so this part does not need part 1.
    //
    // Your search will also be tried on a bus map and a maze. Every vertex is a
    // whole number, but the goal is not always the highest.
    //
    //     On the board above, fewestEdges(1, 16, neighbours) is 2
    static int fewestEdges(int start, int goal, Function<Integer, List<Integer>> neighbours) {
        throw new UnsupportedOperationException("not started"); // Replace this line.
    }

    // Part 3. Return the vertices on a shortest route, from `start` to `goal`,
    // or an empty list if there is no route. If several are as short, any will do.
    //
    //     On the board above, shortestRoute(1, 16, neighbours) is [1, 14, 16]
    static List<Integer> shortestRoute(int start, int goal, Function<Integer, List<Integer>> neighbours) {
        throw new UnsupportedOperationException("not started"); // Replace this line.
    }

    // ---- The examples. You need not change anything below, but you may. ----

    public static void main(String[] arguments) {
        throwExample(1, List.of(2, 3, 4, 14, 6, 7));
        throwExample(7, List.of(8, 9, 10, 2, 12, 13));
        throwExample(14, List.of(15, 16));
        edgesExample(1, 16, 2);
        edgesExample(7, 3, 2); // Down the snake.
        edgesExample(4, 4, 0);
        edgesExample(3, 1, -1); // Nothing leads back to 1.
        routeExample(1, 16, List.of(1, 14, 16));
        routeExample(7, 3, List.of(7, 2, 3));
        routeExample(4, 4, List.of(4));
        routeExample(3, 1, List.of());
    }

    // The board above, as a graph. Nobody rests on 5 or 11.
    static final Map<Integer, List<Integer>> GRAPH = Map.ofEntries(
        Map.entry(1, List.of(2, 3, 4, 14, 6, 7)),
        Map.entry(2, List.of(3, 4, 14, 6, 7, 8)),
        Map.entry(3, List.of(4, 14, 6, 7, 8, 9)),
        Map.entry(4, List.of(14, 6, 7, 8, 9, 10)),
        Map.entry(6, List.of(7, 8, 9, 10, 2, 12)),
        Map.entry(7, List.of(8, 9, 10, 2, 12, 13)),
        Map.entry(8, List.of(9, 10, 2, 12, 13, 14)),
        Map.entry(9, List.of(10, 2, 12, 13, 14, 15)),
        Map.entry(10, List.of(2, 12, 13, 14, 15, 16)),
        Map.entry(12, List.of(13, 14, 15, 16)),
        Map.entry(13, List.of(14, 15, 16)),
        Map.entry(14, List.of(15, 16)),
        Map.entry(15, List.of(16)));

    static Function<Integer, List<Integer>> exampleNeighbours() {
        List<Integer> calls = new ArrayList<>();
        return vertex -> {
            calls.add(vertex);
            if (calls.size() > 10_000) {
                throw new IllegalStateException("10,000 calls: is the search going in circles?");
            }
            return new ArrayList<>(GRAPH.getOrDefault(vertex, List.of()));
        };
    }

    static void throwExample(int square, List<Integer> expected) {
        Map<Integer, Integer> jumps = new HashMap<>(Map.of(5, 14, 11, 2));
        example("oneThrow(" + square + ", 16, ...)", new TreeSet<>(expected),
            () -> new TreeSet<>(oneThrow(square, 16, jumps)));
    }

    static void edgesExample(int start, int goal, int expected) {
        example("fewestEdges(" + start + ", " + goal + ", ...)", expected,
            () -> fewestEdges(start, goal, exampleNeighbours()));
    }

    static void routeExample(int start, int goal, List<Integer> expected) {
        example("shortestRoute(" + start + ", " + goal + ", ...)", expected,
            () -> shortestRoute(start, goal, exampleNeighbours()));
    }

    static void example(String call, Object expected, Supplier<Object> function) {
        try {
            Object result = function.get();
            if (expected.equals(result)) {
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
