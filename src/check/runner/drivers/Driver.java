package snltui;

import java.io.BufferedReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.io.Writer;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Calls a method in the student's file: Driver CLASS METHOD KINDS [--look].
 * runner/call.rs describes the input and the output.
 *
 * <p>With --look, it only prints "found" if the method can take those kinds of argument.
 * Reflection reaches the method even when its class is nested or it is not public.
 */
final class Driver {
    public static void main(String[] arguments) throws Exception {
        Class<?> owner = Class.forName(arguments[0], false, Driver.class.getClassLoader());
        String[] kinds = arguments[2].split(",");
        Method method = findMethod(owner, arguments[1], kinds);
        if (arguments.length == 4) {
            System.out.println(method == null ? "missing" : "found");
            return;
        }
        List<Object[]> calls = readCalls(method, kinds);
        // Debug prints are dropped here, which is quicker than a system call for each one.
        System.setOut(new PrintStream(new OutputStream() {
            @Override public void write(int oneByte) {}
            @Override public void write(byte[] bytes, int offset, int length) {}
        }));
        method.setAccessible(true);
        try (Writer answers = new FileWriter("output.txt")) {
            for (Object[] call : calls) {
                Object receiver = isStatic(method) ? null : newInstance(owner);
                answers.write(String.valueOf(method.invoke(receiver, call)).replace('\n', ' ') + "\n");
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            printError(wrapper.getCause());
            System.exit(1);
        }
        System.exit(0);
    }

    private static Method findMethod(Class<?> owner, String name, String[] kinds) {
        for (Method method : owner.getDeclaredMethods()) {
            if (!method.getName().equals(name) || method.getParameterCount() != kinds.length) continue;
            try {
                if (!isStatic(method)) constructorOf(owner);
                for (int index = 0; index < kinds.length; index++) {
                    convert(new int[][] {{1, 2}}, kinds[index], method.getGenericParameterTypes()[index]);
                }
                if (method.getReturnType() != void.class) return method;
            } catch (IllegalArgumentException | NoSuchMethodException mismatch) {
                // Another method of the same name may fit.
            }
        }
        return null;
    }

    private static boolean isStatic(Method method) {
        return Modifier.isStatic(method.getModifiers());
    }

    /** An inner class that is not static is made from an object of the class around it. */
    private static Constructor<?> constructorOf(Class<?> type) throws NoSuchMethodException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        return isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    }

    private static Object newInstance(Class<?> type) throws Exception {
        Constructor<?> constructor = constructorOf(type);
        constructor.setAccessible(true);
        if (constructor.getParameterCount() == 0) return constructor.newInstance();
        return constructor.newInstance(newInstance(type.getEnclosingClass()));
    }

    private static List<Object[]> readCalls(Method method, String[] kinds) throws IOException {
        StreamTokenizer input = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        List<Object[]> calls = new ArrayList<>();
        while (input.nextToken() != StreamTokenizer.TT_EOF) {
            Object[] call = new Object[kinds.length];
            for (int index = 0; index < call.length; index++) {
                int[][] rows = new int[readNumber(input)][readNumber(input)];
                for (int[] row : rows) {
                    for (int column = 0; column < row.length; column++) row[column] = readNumber(input);
                }
                call[index] = convert(rows, kinds[index], method.getGenericParameterTypes()[index]);
            }
            calls.add(call);
        }
        return calls;
    }

    private static int readNumber(StreamTokenizer input) throws IOException {
        input.nextToken();
        return (int) input.nval;
    }

    /** Throws IllegalArgumentException if the type cannot hold an argument of this kind. */
    private static Object convert(int[][] rows, String kind, Type type) {
        if (kind.equals("number")) return convert(rows[0][0], type);
        if (kind.equals("list")) return convert(rows[0], type);
        if (kind.equals("table")) return convert(rows, type);
        require(classOf(type).isAssignableFrom(HashMap.class));
        Map<Integer, Integer> map = new HashMap<>();
        for (int[] row : rows) map.put(row[0], row[1]);
        return map;
    }

    /** The value is a number, or an array of values. An array becomes an array or a list. */
    private static Object convert(Object value, Type type) {
        Class<?> wanted = classOf(type);
        if (value instanceof Integer) {
            require(wanted == int.class || wanted == long.class || wanted == Integer.class);
            return value;
        }
        int length = Array.getLength(value);
        if (wanted.isArray()) {
            Object array = Array.newInstance(wanted.getComponentType(), length);
            for (int index = 0; index < length; index++) {
                Array.set(array, index, convert(Array.get(value, index), wanted.getComponentType()));
            }
            return array;
        }
        require(wanted.isAssignableFrom(ArrayList.class) && type instanceof ParameterizedType);
        Type itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
        List<Object> list = new ArrayList<>();
        for (int index = 0; index < length; index++) list.add(convert(Array.get(value, index), itemType));
        return list;
    }

    private static Class<?> classOf(Type type) {
        Type raw = type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type;
        require(raw instanceof Class);
        return (Class<?>) raw;
    }

    private static void require(boolean fits) {
        if (!fits) throw new IllegalArgumentException();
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
