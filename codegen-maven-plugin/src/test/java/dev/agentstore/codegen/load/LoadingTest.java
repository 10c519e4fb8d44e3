package dev.agentstore.codegen.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.problem.Problems;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files, references and typed members, with no validator in front to catch a fault first. */
class LoadingTest {
    private final Problems problems = new Problems();

    @TempDir
    Path dir;

    private SchemaFiles load(String document) {
        return SchemaFiles.load(SchemaSource.of(Schemas.write(dir, Schemas.json(document))), problems);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                  | The file is empty
            {} {}               | more text after the end
            {'n': 1e401}        | a number is out of range
            {'\\u2029': 1}      | invisible line separator
            {'a': '\\u2028'}    | invisible line separator
            {'$ref': 1}         | "$ref" must be a string
            {'$ref': '#/a/b'}   | leads nowhere: there is no "a"
            """)
    void saysWhatIsWrongWithAFile(String document, String message) {
        load(document);

        assertThat(problems.toException()).hasMessageContaining(message);
    }

    @Test
    void readsNumbersAsJsonSchemaDoes() {
        assertThat(load("[1.0, 0.50, 1e400]").root().children())
                .map(number -> number.json().isIntegralNumber())
                .containsExactly(true, false, true);
    }

    @Test
    void followsReferencesInSchemasButNotInSampleData() {
        List.of("a", "b", "c", "d").forEach(name -> Schemas.write(dir, name + ".json", "{}"));

        SchemaFiles files = load("""
                {'default': {'$ref': 'a.json'}, 'x-other': {'$ref': 'b.json'},
                 'properties': {'default': {'$ref': 'c.json'}}, 'x-notifications': [{'$ref': 'd.json'}]}
                """);

        assertThat(files.contents()).containsOnlyKeys("api.json", "c.json", "d.json");
        assertThat(files.all()).map(Node::fileName).containsExactly("api.json", "c.json", "d.json");
    }

    @Test
    void followsAChainOfEscapedReferencesButNotACircle() {
        SchemaFiles files = load("""
                {'start': {'$ref': '#/a~1b+%20c'}, 'a/b+ c': {'$ref': '#/end'}, 'end': {}, 'loop': {'$ref': '#/loop'}}
                """);
        Node root = files.root();

        assertThat(files.dereference(root.get("start"))).isSameAs(root.get("end"));
        assertThat(files.dereference(root.get("loop"))).isNull();
        assertThat(problems.toException().problems()).hasSize(1);
        assertThat(problems.toException()).hasMessageContaining("at /loop: This chain of references never reaches");
    }

    @Test
    void theSizeLimitIsForAllFilesTogether() {
        String root = "{'$ref': 'big.json'}";
        String rest = "{}" + " ".repeat(SchemaLimits.MAX_BYTES - root.length() - 2);
        Schemas.write(dir, "big.json", rest);

        assertThat(load(root).all()).hasSize(2);
        assertThatThrownBy(() -> load(root + " ")).hasMessageContainingAll("big.json", "limit of 4 MiB");
    }

    @Test
    void aMemberOfTheWrongTypeIsReportedAndThenAbsent() {
        Node root = load("{'a': 1, 'b': 1, 'c': 1, 'd': 1, 'e': 1}").root();

        assertThat(root.text("a")).isNull();
        assertThat(root.flag("b")).isFalse();
        assertThat(root.items("c")).isEmpty();
        assertThat(root.members("d")).isEmpty();
        assertThat(root.get("e").text()).isEmpty();
        assertThat(root.requiredText("f")).isEmpty();
        assertThat(problems.toException())
                .hasMessageContainingAll(
                        "\"a\" must be a string",
                        "\"b\" must be true or false",
                        "\"c\" must be an array",
                        "\"d\" must be an object",
                        "/e: This must be a string",
                        "\"f\" is missing");
    }

    @Test
    void aNodeIsWithinItselfAndItsParents() {
        Node root = load("{'a': {'b': 1}}").root();
        Node parent = root.get("a");
        Node leaf = parent.get("b");

        assertThat(List.of(leaf.isWithin(leaf), leaf.isWithin(parent), leaf.isWithin(root), root.isWithin(leaf)))
                .containsExactly(true, true, true, false);
    }
}
