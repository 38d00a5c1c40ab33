package snltui;

import java.io.BufferedReader;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Calls one method of a student's file on many cases: Driver CLASS...
 * exercise/protocol.rs describes the input and the output.
 *
 * <p>Reflection reaches the method whatever its class is called, and even if it is private.
 */
final class Driver {
    private static final StreamTokenizer input =
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    private static PrintStream output;
    private static String part;
    private static int mostKept;

    public static void main(String[] arguments) throws Exception {
        output = new PrintStream(new FileOutputStream("output.txt"), true, "UTF-8");
        System.setErr(System.out);
        input.nextToken();
        part = input.sval;
        mostKept = readNumber();
        Method method = findMethod(arguments);
        if (method == null) leave("missing");
        method.setAccessible(true);
        while (input.nextToken() != StreamTokenizer.TT_EOF) {
            int first = (int) input.nval;
            int second = readNumber();
            Object last = readLastArgument();
            try {
                reply(describe(method.invoke(receiverFor(method), first, second, last)));
            } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
                leave(describeError(wrapper.getCause()));
            } catch (IllegalArgumentException mismatch) {
                leave("error 0 Its parameters do not have the types that the starter gave them.");
            } catch (NoSuchMethodException noConstructor) {
                leave("error 0 It has to be static, as it was in the starter.");
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** A student may add a method of the same name, so one with our last parameter comes first. */
    private static Method findMethod(String[] classes) throws ClassNotFoundException {
        Method found = null;
        for (String name : classes) {
            Class<?> owner = Class.forName(name, false, Driver.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(part)) continue;
                Class<?>[] types = method.getParameterTypes();
                if (types.length == 3 && (types[2] == Function.class || types[2] == Map.class)) return method;
                found = method;
            }
        }
        return found;
    }

    private static Object receiverFor(Method method) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) return null;
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static int readNumber() throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    private static Object readLastArgument() throws IOException {
        Graph graph = new Graph(readNumber());
        Map<Integer, Integer> jumps = new HashMap<>();
        for (int count = readNumber(); count > 0; count--) {
            int start = readNumber();
            int[] edge = {readNumber(), readNumber()};
            jumps.put(start, edge[0]);
            graph.edges.putIfAbsent(start, new ArrayList<>());
            graph.edges.get(start).add(edge);
        }
        return part.equals("oneThrow") ? jumps : graph;
    }

    private static final class Graph implements Function<Integer, List<Object>> {
        final Map<Integer, List<int[]>> edges = new HashMap<>();
        final int budget;
        int calls = 0;

        Graph(int budget) {
            this.budget = budget;
        }

        @Override
        public List<Object> apply(Integer boxed) {
            if (boxed == null) throw new NullPointerException("it asked about null, which is no vertex");
            if (++calls > budget) leave("runaway");
            if (calls <= mostKept) output.print(boxed + " ");
            List<Object> result = new ArrayList<>();
            for (int[] edge : edges.getOrDefault(boxed, new ArrayList<>())) {
                result.add(part.equals("leastCost") ? edge.clone() : (Object) edge[0]);
            }
            return result;
        }
    }

    private static boolean isWhole(Object value) {
        return value instanceof Integer || value instanceof Long;
    }

    private static String describe(Object value) {
        if (isWhole(value)) return "number " + value;
        if (!(value instanceof Collection)) return "other " + value;
        StringBuilder text = new StringBuilder("list");
        int count = 0;
        for (Object item : (Collection<?>) value) {
            if (!isWhole(item)) return "other " + value;
            if (++count <= mostKept) text.append(' ').append(item);
        }
        return text.toString();
    }

    private static String describeError(Throwable error) {
        if (error instanceof OutOfMemoryError) return "memory";
        if ("not started".equals(error.getMessage())) return "placeholder";
        int line = 0;
        for (StackTraceElement step : error.getStackTrace()) {
            if (line == 0 && "StudentCode.java".equals(step.getFileName())) line = step.getLineNumber();
        }
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        return "error " + line + " " + error.getClass().getSimpleName() + message;
    }

    private static void reply(String text) {
        output.print("= " + text.replace('\n', ' ') + "\n");
    }

    /** No `catch` of the student's can stop this. */
    private static void leave(String lastReply) {
        reply(lastReply);
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }
}
