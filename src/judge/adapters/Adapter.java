package snakeline;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Speaks the judge's line protocol for the classes in the folder args[0], made from args[1]. */
public class Adapter {
    private static final List<Class<?>> PARAMETERS =
            Arrays.<Class<?>>asList(int.class, int.class, int[][].class);

    private final Constructor<?> constructor;
    private final Method move;

    private Adapter(Constructor<?> constructor, Method move) {
        this.constructor = constructor;
        this.move = move;
        constructor.setAccessible(true);
        move.setAccessible(true);
    }

    public static void main(String[] args) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        System.setOut(answers);
        System.setErr(answers);
        List<Adapter> found = solutionsIn(new File(args[0]));
        if (found.size() != 1) {
            answers.println("@unusable " + args[1] + (found.isEmpty()
                    ? " defines no class with SnakeGame(int, int, int[][]) and move(String)"
                    : " holds several solutions: name just one of them SnakeGame"));
            return;
        }
        for (String request; (request = requests.readLine()) != null; ) {
            answers.println(found.get(0).answer(request.split(" "), args[1]));
        }
    }

    /** The classes with the problem's constructor and method: those named SnakeGame, if any are. */
    private static List<Adapter> solutionsIn(File folder) throws ClassNotFoundException {
        List<Adapter> named = new ArrayList<>();
        List<Adapter> others = new ArrayList<>();
        for (String file : folder.list()) {
            if (!file.endsWith(".class")) continue;
            String name = file.substring(0, file.length() - ".class".length());
            Class<?> type = Class.forName(name, false, Adapter.class.getClassLoader());
            Method move = moveOf(type);
            if (move == null || Modifier.isAbstract(type.getModifiers())) continue;
            for (Constructor<?> constructor : type.getDeclaredConstructors()) {
                List<Class<?>> given = Arrays.asList(constructor.getParameterTypes());
                if (!given.subList(isInner(type) ? 1 : 0, given.size()).equals(PARAMETERS)) continue;
                List<Adapter> list = type.getSimpleName().equals("SnakeGame") ? named : others;
                list.add(new Adapter(constructor, move));
            }
        }
        return named.isEmpty() ? others : named;
    }

    private static Method moveOf(Class<?> type) {
        if (type == null) return null;
        for (Class<?> direction : new Class<?>[] {String.class, char.class}) {
            for (Method method : type.getDeclaredMethods()) {
                boolean takesIt = Arrays.equals(method.getParameterTypes(), new Class<?>[] {direction});
                if (takesIt && method.getName().equals("move")) return method;
            }
        }
        return moveOf(type.getSuperclass());
    }

    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    /** An inner class takes an object of its outer class first. */
    private static Object[] withOuter(Class<?> type, Object... values) throws Exception {
        List<Object> all = new ArrayList<>(Arrays.asList(values));
        if (isInner(type)) {
            Class<?> outer = type.getEnclosingClass();
            Constructor<?> plain = isInner(outer)
                    ? outer.getDeclaredConstructor(outer.getEnclosingClass())
                    : outer.getDeclaredConstructor();
            plain.setAccessible(true);
            all.add(0, plain.newInstance(withOuter(outer)));
        }
        return all.toArray();
    }

    private String answer(String[] words, String fileName) {
        StringBuilder answer = new StringBuilder("@scores");
        try {
            play(words, answer);
        } catch (Throwable error) {
            answer.append(" ! ").append(describe(error, fileName).replaceAll("\\s+", " "));
        }
        return answer.toString();
    }

    private void play(String[] words, StringBuilder answer) throws Exception {
        int[] numbers = new int[words.length - 1];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(words[i]);
        int[][] food = new int[numbers[2]][];
        for (int i = 0; i < food.length; i++) food[i] = Arrays.copyOfRange(numbers, 3 + 2 * i, 5 + 2 * i);
        Object[] values = withOuter(constructor.getDeclaringClass(), numbers[0], numbers[1], food);
        Object game = constructor.newInstance(values);
        boolean takesChar = move.getParameterTypes()[0] == char.class;
        for (char letter : words[numbers.length].toCharArray()) {
            // A new string each time, as on LeetCode, where direction == "U" is false too.
            Object score = move.invoke(game, takesChar ? (Object) letter : String.valueOf(letter));
            answer.append(' ').append(score);
        }
    }

    private static String describe(Throwable error, String fileName) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError) {
            error = error.getCause();
        }
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!"Solution.java".equals(frame.getFileName())) continue;
            return error + " (" + fileName + ", line " + frame.getLineNumber() + ")";
        }
        return error.toString();
    }
}
