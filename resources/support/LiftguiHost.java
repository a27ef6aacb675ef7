import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import liftgui.Hooks;

public class LiftguiHost {
    static volatile boolean hasCrashed;
    static double seconds, warmUp = 0.12;
    static String inputName, outputName;
    static final ThreadGroup group = new ThreadGroup("program") {
        public void uncaughtException(Thread thread, Throwable error) {
            hasCrashed |= !(error instanceof Hooks.Exit);
        }
    };

    public static void main(String[] arguments) throws Exception {
        Scanner fields = new Scanner(System.in, "UTF-8").useDelimiter("\0");
        fields.next();
        inputName = fields.next();
        outputName = fields.next();
        String[][] tests = new String[Integer.parseInt(fields.next())][];
        for (int i = 0; i < tests.length; i++)
            tests[i] = new String[] {fields.next(), fields.next(), fields.next()};
        PrintStream answers = System.out;
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        while (fields.hasNext()) {
            String name = fields.next();
            int first = fields.nextInt(), stop = fields.nextInt(), passed = 0;
            while (first + passed < stop && passes(name, tests[first + passed])) passed++;
            answers.println(passed + " " + seconds);
            answers.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    static boolean passes(String name, String[] test) throws Exception {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(test[0].getBytes()));
        System.setOut(new PrintStream(output));
        if (!inputName.isEmpty()) Files.write(Paths.get(inputName), test[0].getBytes());
        if (!outputName.isEmpty()) Files.write(Paths.get(outputName), new byte[0]);
        Class<?> program = loadFreshClass(name);
        Hooks.reset();
        hasCrashed = false;
        new Thread(group, () -> {
            try {
                invokeMain(program);
            } catch (ReflectiveOperationException error) {
                group.uncaughtException(null, error.getCause() == null ? error : error.getCause());
            }
        }).start();
        boolean hasEnded = endsWithin(Double.parseDouble(test[2]) + warmUp);
        warmUp /= 2;
        if (!outputName.isEmpty()) output.write(Files.readAllBytes(Paths.get(outputName)));
        return hasEnded && !hasCrashed && lines(output.toString()).equals(lines(test[1]));
    }

    /** Loads the class with a new loader, which resets its static fields. Hooks are shared. */
    static Class<?> loadFreshClass(String name) throws ClassNotFoundException {
        URL[] classPath = {LiftguiHost.class.getProtectionDomain().getCodeSource().getLocation()};
        ClassLoader hostLoader = ClassLoader.getSystemClassLoader();
        return new URLClassLoader(classPath, hostLoader.getParent()) {
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                boolean isHook = name.startsWith(Hooks.class.getName());
                return isHook ? hostLoader.loadClass(name) : super.findClass(name);
            }
        }.loadClass(name);
    }

    /** From Java 25 on, main may be an instance method, and may have no parameter. */
    static void invokeMain(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException error) {
            main = program.getDeclaredMethod("main");
        }
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.setAccessible(true);
        if (main.getParameterCount() == 0) main.invoke(instance);
        else main.invoke(instance, (Object) new String[0]);
    }

    static List<String> lines(String text) {
        return Arrays.asList((text + "\n").split("[ \t\r]*\n"));  // Empty last lines are dropped.
    }

    static long collectingTime() {
        long milliseconds = 0;
        for (GarbageCollectorMXBean each : ManagementFactory.getGarbageCollectorMXBeans())
            milliseconds += each.getCollectionTime();
        return milliseconds;
    }

    static boolean endsWithin(double limit) throws Exception {
        Thread[] running = new Thread[1];
        long collected = collectingTime();
        seconds = 0;
        for (int waits = 0; group.enumerate(running) > 0; waits++) {
            long used = ManagementFactory.getThreadMXBean().getThreadCpuTime(running[0].getId());
            seconds = Math.max(seconds, used / 1e9);
            boolean fillsHeap = collectingTime() - collected > 200 + 200 * limit;
            if (seconds > limit || fillsHeap || waits > 10000 * limit) {
                Hooks.isCancelled = true;
                running[0].join(500);
                if (group.activeCount() > 0) Runtime.getRuntime().halt(1);
                return false;
            }
            running[0].join(2);
        }
        return true;
    }
}
