package dev.agentstore.suite.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The repository's own files. Maven runs tests in the module's folder. */
final class Checkout {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");

    private Checkout() {}

    /** README.md and the pages under docs/. */
    static List<Path> pages() {
        return Stream.concat(
                        Stream.of(ROOT.resolve("README.md")).filter(Files::exists),
                        files(ROOT.resolve("docs"), ".md").stream())
                .toList();
    }

    /** The folder of each hand-written package outside tests, in every module. */
    static List<Path> packageFolders() {
        return Pattern.compile("<module>(.+)</module>")
                .matcher(read(ROOT.resolve("pom.xml")))
                .results()
                .map(module -> ROOT.resolve(module.group(1)).resolve("src/main/java"))
                .filter(Files::isDirectory)
                .flatMap(sources ->
                        files(sources, ".java").stream().map(Path::getParent).filter(folder -> !folder.equals(sources)))
                .distinct()
                .toList();
    }

    static String packageName(Path folder) {
        return folder.toString().replaceAll("[/\\\\]", ".").replaceFirst(".*\\.src\\.main\\.java\\.", "");
    }

    /** What the named modules export, and all of the test kit. */
    static List<String> publicPackages() {
        Stream<String> exported = Stream.of("schema", "generated-client/runtime", "generated-client/client")
                .map(module -> read(ROOT.resolve(module).resolve("src/main/java/module-info.java")))
                .flatMap(descriptor -> EXPORT.matcher(descriptor).results())
                .map(export -> export.group(1));
        Stream<String> ofTestKit = packageFolders().stream()
                .map(Checkout::packageName)
                .filter(name -> name.startsWith("dev.agentstore.testkit."))
                .filter(name -> !name.contains(".internal"));
        return Stream.concat(exported, ofTestKit).toList();
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Path> files(Path folder, String suffix) {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> path.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
