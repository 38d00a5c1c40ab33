package snltui;

import java.io.BufferedReader;
import java.io.FileWriter;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.StringTokenizer;

/** Calls snakesAndLadders on the matrix from standard input: Driver CLASS ANSWER_FILE. */
final class Driver {
    public static void main(String[] arguments) throws Exception {
        int[][] board = parse(new BufferedReader(new InputStreamReader(System.in)).readLine());
        // Debug prints are dropped here, which is quicker than a system call for each one.
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int oneByte) {}
            @Override public void write(byte[] bytes, int offset, int length) {}
        }));
        try {
            Object answer = solve(Class.forName(arguments[0]), board);
            try (Writer file = new FileWriter(arguments[1])) {
                file.write(String.valueOf(answer));
            }
        } catch (InvocationTargetException wrapper) {
            printError(wrapper.getCause());
            System.exit(1);
        }
        System.exit(0);
    }

    /** The matrix is square, so the count of its numbers gives its side. */
    private static int[][] parse(String line) {
        StringTokenizer numbers = new StringTokenizer(line, "[], \t");
        int side = (int) Math.round(Math.sqrt(numbers.countTokens()));
        int[][] board = new int[side][side];
        for (int[] row : board) {
            for (int column = 0; column < side; column++) {
                row[column] = Integer.parseInt(numbers.nextToken());
            }
        }
        return board;
    }

    /** Reflection reaches the class even when it is nested or its method is not public. */
    private static Object solve(Class<?> solution, int[][] board) throws Exception {
        Constructor<?> constructor = solution.getDeclaredConstructor();
        Method method = solution.getDeclaredMethod("snakesAndLadders", int[][].class);
        constructor.setAccessible(true);
        method.setAccessible(true);
        return method.invoke(constructor.newInstance(), (Object) board);
    }

    /** Prints an exception with only the steps that are in the student's file. */
    private static void printError(Throwable error) {
        System.err.println(error);
        for (StackTraceElement step : error.getStackTrace()) {
            if ("StudentCode.java".equals(step.getFileName())) {
                System.err.println("    at " + step);
            }
        }
    }
}
