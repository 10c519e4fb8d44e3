package dev.agentstore.benchmarks.harness;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/**
 * The surroundings of one run.
 *
 * @param module the benchmarks' own directory
 * @param quick whether to take few and short rounds
 */
public record Lab(Path module, boolean quick, Report report) {

    public Path target() {
        return module.resolve("target");
    }

    /** The version that the script has just built. */
    public String version() throws IOException {
        Properties build = new Properties();
        build.load(new StringReader(Files.readString(target().resolve("maven-archiver/pom.properties"))));
        return build.getProperty("version");
    }

    /** A directory for inputs that the run makes. */
    public Path work(String name) throws IOException {
        return Files.createDirectories(target().resolve("work").resolve(name));
    }

    /** Writes a value as JSON, for a child to read. */
    public String handOver(String name, Object value) throws IOException {
        Path file = work("inputs").resolve(name + ".json");
        new JsonMapper().writeValue(file, value);
        return file.toString();
    }

    public Rounds rounds(Rounds full) {
        return quick ? new Rounds(full.warmUp() / 3, Math.min(3, (full.measured() + 2) / 4), full.turn()) : full;
    }

    /** A command for a JVM with default flags, whose class path has only the jars with these words in their names. */
    public List<String> java(List<String> libraries, Class<?> main, String... arguments) {
        String classPath = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .filter(entry -> Path.of(entry).equals(target().resolve("classes"))
                        || libraries.stream().anyMatch(new File(entry).getName()::contains))
                .collect(joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(Stream.of(java, "-cp", classPath, main.getName()), Stream.of(arguments))
                .toList();
    }

    public List<String> node(String script, String... arguments) {
        String file = target().resolve("node").resolve(script).toString();
        return Stream.concat(Stream.of("node", file), Stream.of(arguments)).toList();
    }
}
