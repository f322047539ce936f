package kolo;

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

/** The parts of starting a JVM that are easier to say in Java. launcher.ts calls them. */
final class Start {
    /** Stands for the loader of the program's classes. It never loads any. */
    static final class Loader extends ClassLoader {}

    private static final String[][] PROPERTIES = {
        {"java.version", "17"},
        {"java.specification.version", "17"},
        {"java.class.version", "61.0"},
        {"java.home", "/"},
        {"java.io.tmpdir", "."},
        {"sun.boot.library.path", ""},
        {"os.name", "Linux"},
        {"user.name", "user"},
        {"user.home", "/"},
        {"user.dir", "/"},
        {"user.language", "en"},
        {"file.encoding", "UTF-8"},
        {"native.encoding", "UTF-8"},
        {"sun.jnu.encoding", "UTF-8"},
        {"file.separator", "/"},
        {"path.separator", ":"},
        {"line.separator", "\n"},
        // Contest code tests these, to choose between a file and the standard input.
        {"ONLINE_JUDGE", "1"},
        {"BOJ", "1"},
    };

    static Properties saveProperties() {
        Map<String, String> saved = new HashMap<>();
        for (String[] property : PROPERTIES) saved.put(property[0], property[1]);
        jdk.internal.misc.VM.saveProperties(saved);
        return properties();
    }

    static void restart() {
        System.setProperties(properties());
        Locale.setDefault(Locale.ENGLISH);
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(printer(FileDescriptor.out));
        System.setErr(printer(FileDescriptor.err));
    }

    private static Properties properties() {
        Properties properties = new Properties();
        for (String[] property : PROPERTIES) properties.put(property[0], property[1]);
        return properties;
    }

    private static PrintStream printer(FileDescriptor descriptor) {
        OutputStream buffered = new BufferedOutputStream(new FileOutputStream(descriptor), 8192);
        return new PrintStream(buffered, true, StandardCharsets.UTF_8);
    }
}
