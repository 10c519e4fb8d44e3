package dev.agentstore.suite.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnippetsTest {
    @TempDir
    Path classes;

    @Test
    void everyJavaBlockInTheManualCompiles() {
        List<Snippet> snippets = Checkout.pages().stream()
                .flatMap(page -> Snippet.in(name(page), Checkout.read(page)).stream())
                .toList();

        assertThat(snippets).isNotEmpty();
        assertThat(errors(snippets)).isEmpty();
    }

    /** A block in tildes needs a user's generated package, so the downstream project that follows the page compiles it. */
    @Test
    void noOtherBlockEscapesTheCompiler() {
        assertThat(Checkout.pages().stream()
                        .flatMap(page -> Checkout.read(page)
                                .lines()
                                .filter(line -> line.strip().equals("~~~java"))
                                .map(line -> name(page))))
                .containsExactly("docs/protocol-bumps.md");
    }

    @Test
    void aMistakeIsNamedByPageAndLine() {
        String page = """
                # Skills

                ```java
                import java.io.File;

                client.skills().list();
                client.skills().lsit();
                ```

                ```java
                public class Skills {
                    int count = "three";
                }
                ```
                """;

        assertThat(errors(Snippet.in("docs/skills.md", page)))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("docs/skills.md:7: cannot find symbol"),
                        second -> assertThat(second).startsWith("docs/skills.md:12: incompatible types"));
    }

    private List<String> errors(List<Snippet> snippets) {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        List<String> options = List.of("--release", "17", "-proc:none", "-d", classes.toString());
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, found, options, null, snippets)
                .call();
        return compiled
                ? List.of()
                : found.getDiagnostics().stream()
                        .filter(problem -> problem.getKind() == Diagnostic.Kind.ERROR)
                        .map(problem -> "%s:%d: %s"
                                .formatted(
                                        problem.getSource().getName(),
                                        problem.getLineNumber(),
                                        problem.getMessage(Locale.ROOT)))
                        .toList();
    }

    private static String name(Path page) {
        return Checkout.ROOT.relativize(page).toString().replace('\\', '/');
    }
}
