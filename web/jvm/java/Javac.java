package kolo;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.*;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.*;
import javax.tools.*;
import javax.tools.JavaFileObject.Kind;

/** Gives javac its files: the library is the very one that the machine runs. javac.ts has the native methods. */
final class Javac implements JavaFileManager {
    private static native String[] classesIn(String folder, boolean isInBase);

    private static native byte[] read(String name);

    private static native void write(String name, byte[] bytes);

    private static final URI NOWHERE = URI.create("/nowhere");

    /** The only module. Classes of the others are on the class path. */
    private static final Location BASE = new Location() {
        public String getName() { return "java.base"; }
        public boolean isOutputLocation() { return false; }
    };

    /** Each place's packages, as far as they have been listed. */
    private static final Map<String, List<JavaFileObject>> IN_BASE = new HashMap<>(), ON_PATH = new HashMap<>();

    /** Returns whether there were no errors. */
    static boolean compile(String name, String text, Writer log) throws Throwable {
        Context context = new Context();
        context.put(Log.errKey, new PrintWriter(log));
        context.put(JavaFileManager.class, new Javac());
        Options.instance(context).put("-proc:none", "-proc:none");
        JavaCompiler compiler = JavaCompiler.instance(context);
        compiler.compile(com.sun.tools.javac.util.List.of(new SourceFile(name, text)));
        return compiler.errorCount() == 0;
    }

    private static final class SourceFile extends SimpleJavaFileObject {
        private final String name, text;

        SourceFile(String name, String text) throws URISyntaxException {
            // A class file's SourceFile attribute is taken from the URI.
            super(new URI(null, null, "/".concat(name), null), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override public String getName() { return name; }
        @Override public CharSequence getCharContent(boolean ignoresErrors) { return text; }
    }

    private static final class ClassFile extends SimpleJavaFileObject {
        private final String name, binaryName;

        ClassFile(String name) {
            super(NOWHERE, Kind.CLASS);
            this.name = name.replace('.', '/');
            this.binaryName = name.replace('/', '.');
        }

        @Override public String getName() { return name; }
        @Override public InputStream openInputStream() { return new ByteArrayInputStream(read(name)); }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override public void close() { Javac.write(name, toByteArray()); }
            };
        }
    }

    @Override
    public Iterable<JavaFileObject> list(Location place, String packageName, Set<Kind> kinds, boolean recurses) {
        if (place != BASE && place != StandardLocation.CLASS_PATH) return List.of();
        return (place == BASE ? IN_BASE : ON_PATH).computeIfAbsent(packageName, key -> {
            List<JavaFileObject> files = new ArrayList<>();
            for (String name : classesIn(key.replace('.', '/'), place == BASE)) files.add(new ClassFile(name));
            return files;
        });
    }

    @Override
    public boolean hasLocation(Location place) {
        return place == BASE
                || place == StandardLocation.SYSTEM_MODULES
                || place == StandardLocation.CLASS_PATH
                || place == StandardLocation.CLASS_OUTPUT;
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location place, String name, Kind kind) {
        return place == BASE && kind == Kind.CLASS && name.equals("module-info") ? new ClassFile(name) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location place, String name, Kind kind, FileObject sibling) {
        return new ClassFile(name);
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location place) {
        return place == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    @Override public String inferBinaryName(Location place, JavaFileObject file) { return ((ClassFile) file).binaryName; }
    @Override public String inferModuleName(Location place) { return place.getName(); }
    @Override public Location getLocationForModule(Location place, String name) { return null; }
    @Override public Location getLocationForModule(Location place, JavaFileObject file) { return null; }
    @Override public boolean contains(Location place, FileObject file) { return true; }
    @Override public ClassLoader getClassLoader(Location place) { return null; }
    @Override public boolean isSameFile(FileObject one, FileObject other) { return one == other; }
    @Override public boolean handleOption(String option, Iterator<String> rest) { return false; }
    @Override public int isSupportedOption(String option) { return -1; }
    @Override public FileObject getFileForInput(Location place, String folder, String name) { return null; }
    @Override public FileObject getFileForOutput(Location place, String folder, String name, FileObject sibling) { return null; }
    @Override public void flush() {}
    @Override public void close() {}
}
