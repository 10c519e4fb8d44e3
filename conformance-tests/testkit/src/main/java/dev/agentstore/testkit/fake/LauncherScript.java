package dev.agentstore.testkit.fake;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the script that starts {@link FakeServerProcess}, and the Java argument file beside it. */
final class LauncherScript {
    private static final String NAME = "fake-agent-store";

    private LauncherScript() {}

    /** The class path and the arguments go in a file, where neither a shell nor its length limit can get at them. */
    static Path write(Path directory, List<String> arguments) throws IOException {
        Files.createDirectories(directory);
        Path argumentFile = Files.createTempFile(directory.toAbsolutePath(), NAME + "-", ".args");
        Stream<String> own = Stream.of(
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", classPath(), FakeServerProcess.class.getName());
        List<String> lines = Stream.concat(own, arguments.stream())
                .map(LauncherScript::quotedForJava)
                .toList();
        Files.write(argumentFile, lines, Charset.forName(System.getProperty("native.encoding")));

        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        boolean windows = File.separatorChar == '\\';
        Path script = Path.of(argumentFile.toString().replaceFirst("\\.args$", windows ? ".cmd" : ""));
        Files.writeString(script, windows ? cmd(java) : sh(java, argumentFile.toString()));
        if (!script.toFile().setExecutable(true)) {
            throw new IOException("Cannot make " + script + " executable");
        }
        return script;
    }

    private static String sh(String java, String argumentFile) {
        return "#!/bin/sh\nexec " + quotedForSh(java) + " " + quotedForSh("@" + argumentFile) + " \"$@\"\n";
    }

    static String cmd(String java) {
        return "@echo off\r\n\"" + java.replace("%", "%%") + "\" \"@%~dpn0.args\" %*\r\n";
    }

    private static String quotedForSh(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }

    private static String quotedForJava(String word) {
        String escaped = word.replace("\\", "\\\\")
                .replace("\"", "\\\"")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
        return '"' + escaped + '"';
    }

    /** Build tools load tests and programs through loaders of their own, which the system properties do not show. */
    private static String classPath() {
        Stream<String> loaded = Stream.iterate(
                        LauncherScript.class.getClassLoader(), Objects::nonNull, ClassLoader::getParent)
                .flatMap(loader ->
                        loader instanceof URLClassLoader urls ? Arrays.stream(urls.getURLs()) : Stream.empty())
                .filter(url -> url.getProtocol().equals("file"))
                .map(url ->
                        Path.of(URI.create(url.toString().replace(" ", "%20"))).toString());
        Stream<String> system = Stream.of("java.class.path", "jdk.module.path")
                .flatMap(property ->
                        Arrays.stream(System.getProperty(property, "").split(File.pathSeparator)))
                .filter(entry -> !entry.isEmpty())
                .map(entry -> Path.of(entry).toAbsolutePath().toString());
        return Stream.concat(loaded, system).distinct().collect(Collectors.joining(File.pathSeparator));
    }
}
