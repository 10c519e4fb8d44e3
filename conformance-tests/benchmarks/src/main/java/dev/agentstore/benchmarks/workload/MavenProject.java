package dev.agentstore.benchmarks.workload;

import static java.util.Comparator.reverseOrder;
import static java.util.stream.Collectors.toMap;

import dev.agentstore.benchmarks.harness.Child;
import dev.agentstore.benchmarks.harness.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A user's project, built by a fresh Maven each time. */
final class MavenProject {
    private final Lab lab;
    private final Path directory;

    /**
     * @param lastGoalNanos from the line that announces the last goal to the line that reports success
     * @param wholeNanos from the start of Maven's process to that line
     */
    record Timing(double lastGoalNanos, double wholeNanos) {}

    /** Takes the POM of this name from {@code src/main/projects}. */
    MavenProject(Lab lab, String name) throws IOException {
        this.lab = lab;
        directory = lab.work(name);
        String pom = Files.readString(lab.module().resolve("src/main/projects/" + name + ".xml"));
        Files.writeString(directory.resolve("pom.xml"), pom.replace("@version@", lab.version()));
        // Or Maven would go on upwards and take the JVM flags of our own build.
        Files.createDirectories(directory.resolve(".mvn"));
    }

    Path resolve(String path) {
        return directory.resolve(path);
    }

    Timing run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("mvn", "-B", "-f", directory.toString()));
        command.add("-Dmaven.repo.local=" + lab.target().resolve("repository"));
        command.addAll(List.of(arguments));
        StringBuilder log = new StringBuilder();
        long start = System.nanoTime();
        long goalStart = start;
        try (Child maven = new Child("Maven", command)) {
            for (String line = maven.readLine(); !line.endsWith("BUILD SUCCESS"); line = maven.readLine()) {
                log.append(line).append('\n');
                if (line.startsWith("[INFO] --- ")) {
                    goalStart = System.nanoTime();
                }
            }
            long end = System.nanoTime();
            maven.awaitExit();
            return new Timing((double) (end - goalStart), (double) (end - start));
        } catch (IOException e) {
            throw new IOException(command + " failed:\n" + log, e);
        }
    }

    void clean() throws IOException {
        try (Stream<Path> files = Files.walk(Files.createDirectories(resolve("target")))) {
            for (Path file : files.sorted(reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    /** When each file under {@code target} with one of these endings was last written. */
    Map<Path, Long> written(String... endings) throws IOException {
        try (Stream<Path> files = Files.walk(resolve("target"))) {
            return files.filter(file -> Stream.of(endings).anyMatch(file.toString()::endsWith))
                    .collect(toMap(file -> file, file -> file.toFile().lastModified()));
        }
    }
}
