package liftgui;

import java.io.*;

public class Hooks {
    public static class Exit extends Error {}

    public static volatile boolean isCancelled;
    private static BufferedReader reader;

    public static void reset() {
        isCancelled = false;
        reader = new BufferedReader(new InputStreamReader(System.in));
    }

    public static void exit(int status) {
        throw new Exit();
    }

    public static String readln() {
        try {
            return reader.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }
}
