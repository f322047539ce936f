import java.io.*;
import java.lang.module.ModuleDescriptor;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.*;
import java.util.zip.*;

/**
 * Prints the class library for kolo-jvm, from the jmods of the JDK that runs this. Usage: PackLibrary HELPERS, a
 * folder with the compiled classes of jvm/java.
 *
 * <p>The archive is an index, a zero byte, and the class files, unchanged and in the index's order. Each line of the
 * index is a package: its place (see library.ts), its name, and each class's name and size. A stub's size is 0.
 */
public class PackLibrary {
    /** What solutions use, with what that and javac need. */
    private static final Pattern KEPT = Pattern.compile(String.join("|",
            "java/(io|lang|math|text|time|util|nio(?!/channels/spi))/",
            "java/net/UR[IL]",
            "java/security/(Access|Privileged|Permission|BasicPermission|Guard|ProtectionDomain|CodeSource)",
            "jdk/internal/(access|misc|util|math|reflect|ref|vm|javac|loader|event)/",
            "sun/(nio/cs|nio/ch/Interruptible|util|text|security/action|reflect|invoke/util)",
            "javax/(tools|lang|annotation)/",
            "com/sun/(source|tools/javac(?!/launcher))/",
            // Contest code takes it for a pair of numbers.
            "java/awt/(Point$|geom/Point2D)"));
    private static final Pattern TRANSLATION = Pattern.compile("_(ja|zh_CN|de)$");
    private static final Set<String> KEPT_MODULES = Set.of("java.base", "java.compiler", "jdk.compiler");

    /** By place and package, then by class. */
    private static final Map<String, Map<String, byte[]>> PACKAGES = new TreeMap<>();

    public static void main(String[] args) throws IOException {
        for (Path jmod : list(Path.of(System.getProperty("java.home"), "jmods"))) {
            try (ZipFile zip = new ZipFile(jmod.toFile())) {
                addModule(zip);
            }
        }
        for (Path file : list(Path.of(args[0], "kolo"))) {
            add("hidden", "kolo/" + file.getFileName().toString().replace(".class", ""), Files.readAllBytes(file));
        }
        StringBuilder index = new StringBuilder();
        ByteArrayOutputStream files = new ByteArrayOutputStream();
        PACKAGES.forEach((heading, classes) -> {
            index.append(heading);
            classes.forEach((name, bytes) -> index.append(' ').append(name).append(' ').append(bytes.length));
            classes.values().forEach(files::writeBytes);
            index.append('\n');
        });
        System.out.write(index.append('\0').toString().getBytes(StandardCharsets.UTF_8));
        files.writeTo(System.out);
        System.out.flush();
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static void addModule(ZipFile zip) throws IOException {
        byte[] moduleInfo = zip.getInputStream(zip.getEntry("classes/module-info.class")).readAllBytes();
        ModuleDescriptor module = ModuleDescriptor.read(ByteBuffer.wrap(moduleInfo));
        boolean isBase = module.name().equals("java.base");
        if (isBase) add("base", "module-info", moduleInfo);
        Set<String> exported = module.exports().stream()
                .filter(export -> !export.isQualified())
                .map(export -> export.source().replace('.', '/'))
                .collect(Collectors.toSet());
        for (ZipEntry entry : Collections.list(zip.entries())) {
            if (!entry.getName().matches("classes/.*/.*\\.class")) continue;
            String name = entry.getName().replaceAll("^classes/|\\.class$", "");
            boolean isExported = exported.contains(folderOf(name));
            String place = isBase ? "base" : isExported ? "path" : "hidden";
            boolean mayBeKept = KEPT_MODULES.contains(module.name()) || name.startsWith("java/awt/");
            if (mayBeKept && KEPT.matcher(name).lookingAt() && !TRANSLATION.matcher(name).find()) {
                add(place, name, zip.getInputStream(entry).readAllBytes());
            } else if (isExported && !name.contains("$") && isPublic(name)) {
                add(place, name, new byte[0]);
            }
        }
    }

    /** False too for the classes of a module that a program does not get by default. */
    private static boolean isPublic(String name) {
        try {
            Class<?> type = Class.forName(name.replace('/', '.'), false, ClassLoader.getSystemClassLoader());
            return java.lang.reflect.Modifier.isPublic(type.getModifiers());
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static String folderOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    private static void add(String place, String name, byte[] bytes) {
        String simpleName = name.substring(name.lastIndexOf('/') + 1);
        PACKAGES.computeIfAbsent(place + " " + folderOf(name), heading -> new TreeMap<>()).put(simpleName, bytes);
    }
}
