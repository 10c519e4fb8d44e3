package dev.agentstore.codegen.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.SchemaReader;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.load.SchemaSource;
import dev.agentstore.codegen.model.Protocol;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReferenceTest {
    private static final Protocol PROTOCOL =
            SchemaReader.read(SchemaSource.bundled()).upTo("fp-21");
    private static final Reference REFERENCE = new Reference(PROTOCOL);

    @TempDir
    Path temp;

    @Test
    void saysOfEachMethodWhetherItWasVerified() throws IOException {
        REFERENCE.writeTo(temp);

        List<String> verdicts = Files.readAllLines(temp.resolve("methods.md")).stream()
                .filter(line -> line.startsWith("- Verified on a real server: "))
                .toList();
        assertThat(verdicts).hasSize(83);
        assertThat(verdicts)
                .filteredOn(line -> line.contains("yes"))
                .hasSize(56)
                .allMatch(line -> line.endsWith("`2026-08-26`"));
    }

    @Test
    void showsRoutesErrorsAndWhatEachRevisionBroke() throws IOException {
        REFERENCE.writeTo(temp);

        assertThat(temp.resolve("routes.md"))
                .content()
                .contains("| POST | `/markets/{marketplace_id}/remove` | JSON body |");
        assertThat(temp.resolve("errors.md")).content().contains("| `workspace_denied` | 400, 403, 503 | no, yes |");
        assertThat(temp.resolve("revisions.md"))
                .content()
                .contains("| [`2026-09-18`](#2026-09-18) | no | 68 | 46 |")
                .contains("| member-renamed | `ConnectorSummary.auth_mode` | the wire |");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'x-evidence': 'observed'                                  | methods.md | real server: yes, at `1`
            'x-evidence': 'observed'                                  | README.md  | 1, of which 1 verified
            'x-evidence': 'source'                                    | methods.md | real server: no, read in the server's source
            'x-evidence': 'inferred'                                  | methods.md | real server: no, inferred
            'x-replay': 'same'                                        | methods.md | Sent again: it ends in the same state
            'deprecated': true                                        | methods.md | **Deprecated.**
            'x-slow': false                                           | methods.md | HTTP: no route
            'x-slow': false                                           | routes.md  | ## Methods without a route
            'x-http': {'verb': 'GET', 'path': '/a', 'params': 'query'} | routes.md  | query
            """)
    void saysWhatAMethodsKeywordMeans(String keyword, String page, String words) throws IOException {
        String method = "{'name': 'm', 'params': [], 'result': {'name': 'r', 'schema': {}}, " + keyword + "}";

        new Reference(Schemas.read(Schemas.write(temp, Schemas.withMethods(method)))).writeTo(temp);

        assertThat(temp.resolve(page)).content().contains(words);
    }

    @Test
    void everyLinkLeadsToAHeading() throws IOException {
        Set<String> targets = new HashSet<>();
        Set<String> links = new HashSet<>();
        for (Path page : REFERENCE.writeTo(temp)) {
            String name = page.getFileName().toString();
            targets.add(name);
            for (String line : Files.readAllLines(page)) {
                if (line.startsWith("#")) {
                    targets.add(name + "#" + line.replaceAll("^#+ |[`/]", "").toLowerCase(Locale.ROOT));
                }
                Pattern.compile("]\\(([^)]+)\\)")
                        .matcher(line)
                        .results()
                        .forEach(link -> links.add((link.group(1).startsWith("#") ? name : "") + link.group(1)));
            }
        }

        assertThat(links).hasSizeGreaterThan(200).isSubsetOf(targets);
    }

    @Test
    void textFromASchemaStaysText() throws IOException {
        Path schema = Files.writeString(temp.resolve("odd.json"), """
                {"openrpc": "1.3.2", "info": {"title": "Odd <b>", "version": "1"}, "methods": [
                  {"name": "odd", "description": "# One\\n[two](x) *three* snake_case _four_",
                   "params": [{"name": "a|`b", "description": "x | y <img>", "schema": {"type": "string"}}],
                   "result": {"name": "result", "schema": {}}}]}
                """);

        new Reference(SchemaReader.read(SchemaSource.of(schema))).writeTo(temp);

        assertThat(temp.resolve("README.md")).content().contains("# Odd \\<b\\>");
        assertThat(temp.resolve("methods.md"))
                .content()
                .contains("\n\\# One \\[two\\](x) \\*three\\* snake_case \\_four\\_\n")
                .contains("| `` a\\|`b `` | string | no | x \\| y \\<img\\> |\n");
    }

    @Test
    void rewritesOnlyWhatIsStale() throws IOException {
        REFERENCE.writeTo(temp);
        Path types = temp.resolve("types.md");
        Files.writeString(types, "\uFEFF" + Files.readString(types).replace("\n", "\r\n"));
        Path errors = Files.writeString(temp.resolve("errors.md"), Page.MARK);

        assertThat(REFERENCE.stalePages(temp)).containsExactly(errors);
        assertThat(REFERENCE.writeTo(temp)).containsExactly(errors);
        assertThat(REFERENCE.stalePages(temp)).isEmpty();
    }

    @Test
    void leavesAPersonsOwnPageAlone() throws IOException {
        Path mine = Files.writeString(temp.resolve("types.md"), "# My types");

        assertThatThrownBy(() -> REFERENCE.writeTo(temp))
                .isInstanceOf(FileAlreadyExistsException.class)
                .hasMessageContaining("types.md");
        assertThat(mine).hasContent("# My types");
        assertThat(temp.resolve("README.md")).doesNotExist();
    }
}
