package dev.agentstore.codegen.link;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.problem.Problem;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each rule of the linker, broken once. */
class RefusalsTest {
    private static final String REVISIONS = "'x-revisions': [{'id': 'a', 'released': true, 'description': 'A.'},"
            + " {'id': 'b', 'released': true, 'description': 'B.'}], ";
    private static final String RESULT = "'result': {'name': 'r', 'schema': {}}";

    @TempDir
    Path dir;

    private static String type(String schema) {
        return Schemas.document(REVISIONS + "'methods': [], 'components': {'schemas': {'T': " + schema + "}}");
    }

    private static String repeat(String pattern, int times) {
        return IntStream.range(0, times).mapToObj(pattern::formatted).collect(joining(","));
    }

    private void assertRefused(String document, String message) {
        assertThat(Schemas.problems(Schemas.write(dir, document)))
                .map(Problem::message)
                .anySatisfy(said -> assertThat(said).contains(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'allOf': [{'pattern': 'a'}, {'pattern': 'b'}]}                       | Two different "pattern" rules
            {'type': 'number', 'allOf': [{'multipleOf': 2}, {'multipleOf': 3}]}   | Two different "multipleOf" rules
            {'type': 'number', 'multipleOf': 0}                                   | a number above 0
            {'pattern': 1}                                                        | "pattern" must be a string
            {'oneOf': []}                                                         | needs at least one branch
            {'enum': ['a'], 'x-values': {'a': {'x-snce': 'b'}}}                   | Did you mean "x-since"?
            {'properties': {'m': {'x-since': 'b', 'x-until': 'b'}}}               | No revision has this
            {'properties': {'m': {'x-until': 'a'}}}                               | No revision has this
            {'properties': {'m': false}}                                          | A schema must be an object or true
            {'oneOf': [{'type': 'null'}, {'const': null}, {'const': null}]}       | no branch but null
            {'allOf': [{'$ref': '#/components/schemas/T'}]}                       | go round in a circle
            {'type': 'string', 'enum': [1], 'allOf': [{'type': 'boolean'}]}       | No value can meet this schema
            {'oneOf': [{'type': 'string', 'x-java-name': 'T'}, {'type': 'array'}]} | The Java name T is taken
            """)
    void aType(String schema, String message) {
        assertRefused(type(schema), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                       | ``                 | ``                  | must take over from "old"
            {'x-until': 'b', 'type': 'string'}       | 'x-since': 'b',    | ``                  | must have the same type
            {'x-until': 'b'}                         | 'x-since': 'b',    | 'required': ['old'], | No revision has both names
            {'x-until': 'b'}                         | 'x-since': 'b',    | 'required': ['new'], | No revision has both names
            """)
    void aRename(String old, String since, String required, String message) {
        String members = "'old': " + old + ", 'new': {" + since + "'x-renamed-from': 'old'}";
        assertRefused(type("{" + required + "'properties': {" + members + "}}"), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x-since", "x-until"})
    void aLifetimeBesideTheReferenceToACase(String keyword) {
        assertRefused(type("""
                {'oneOf': [{'$ref': '#/components/schemas/Cat', '%s': 'b'}]},
                'Cat': {'required': ['t'], 'properties': {'t': {'const': 'cat'}}}
                """.formatted(keyword)), "belong on that type");
    }

    @Test
    void aTagWithTwoJavaNames() {
        assertRefused(type("""
                {'oneOf': [{'required': ['t'], 'properties': {'t': {'const': 'x'}}},
                           {'required': ['t'], 'properties': {'t': {'const': 'y', 'x-java-name': 'kind'}}}]}
                """), "needs the same Java name in every case");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'schema': {'type': 'string'}                             | 'path': '/{p}'                   | must be a required scalar
            'required': true, 'schema': {'type': ['string', 'null']} | 'path': '/{p}'                   | must be a required scalar
            'required': true, 'schema': {'type': 'array'}            | 'path': '/{p}'                   | must be a required scalar
            'schema': {'type': 'object'}                             | 'path': '/a', 'params': 'query'  | a query string cannot hold
            'schema': {'properties': {}}                             | 'path': '/a', 'params': 'query'  | a query string cannot hold
            'required': true, 'schema': {'properties': {}}           | 'path': '/{p}'                   | must be a required scalar
            'schema': {}                                             | 'path': 'a', 'params': 'query'   | must start with "/"
            'schema': {}                                             | 'path': '/a', 'parms': 'query'   | Did you mean "params"?
            'schema': {}, 'x-sensitve': true                         | 'path': '/a', 'params': 'query'  | Did you mean "x-sensitive"?
            'required': true                                         | 'path': '/a', 'params': 'query'  | "schema" is missing
            'schema': {}}, {'name': 'p', 'schema': {}                | 'path': '/a', 'params': 'query'  | "p" is declared twice
            """)
    void aParamOrItsRoute(String param, String route, String message) {
        assertRefused(
                Schemas.withMethods("{'name': 'm', 'params': [{'name': 'p', %s}], %s, 'x-http': {'verb': 'GET', %s}}"
                        .formatted(param, RESULT, route)),
                message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a/go   | a/go       | There is already a method "a/go"
            a/go-b | a/go_b     | The Java name GO_B is taken
            a/go   | a-async/go | Choose another sub-client
            """)
    void twoMethods(String first, String second, String message) {
        String method = "{'name': '%s', 'params': [], " + RESULT + "}";
        assertRefused(Schemas.withMethods(method.formatted(first) + ", " + method.formatted(second)), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'x-erors': []                                                                  | Did you mean "x-errors"?
            'x-errors': [{'code': 'e', 'retriable': []}]                                   | Did you mean "retryable"?
            'x-revisions': [{'id': 'a', 'releasd': true}]                                  | Did you mean "released"?
            'x-revisions': [{'id': 'a'}, {'id': 'a'}]                                      | is listed twice
            'x-notifications': [{'name': 'n', 'params': {}, 'x-snce': '1'}]                | Did you mean "x-since"?
            'x-notifications': [{'name': 'n'}]                                             | "params" is missing
            'x-notifications': [{'name': 'n', 'params': {'type': ['string', 'null']}}]     | cannot be null
            'x-notifications': [{'name': 'n', 'params': {}}, {'name': 'n', 'params': {}}]  | already a notification "n"
            'x-connection': {'probe': 'ping'}                                              | There is no method "ping"
            'x-connection': {'prob': 'ping'}                                               | Did you mean "probe"?
            """)
    void theDocument(String member, String message) {
        assertRefused(Schemas.document("'methods': [], " + member), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'properties': {%s}} | 'm%d': {}        | 125  | room for 125 members
            {'enum': [%s]}       | 'v%d'            | 1000 | limit of 1000 values
            {'oneOf': [%s]}      | {'const': 'v%d'} | 200  | limit of 200 branches
            """)
    void oneMoreThanALimit(String schema, String item, int limit, String message) {
        assertThat(Schemas.read(Schemas.write(dir, type(schema.formatted(repeat(item, limit)))))
                        .definitions())
                .containsOnlyKeys("T");
        assertRefused(type(schema.formatted(repeat(item, limit + 1))), message);
    }

    @Test
    void tooManyMethodsForOneSubClient() {
        Path file =
                Schemas.write(dir, Schemas.withMethods(repeat("{'name': 'a/m%d', 'params': [], " + RESULT + "}", 501)));

        assertThat(Schemas.problems(file))
                .map(problem -> problem.location().pointer())
                .containsExactly("/methods/500");
    }

    @Test
    void aNameTooLongForAFile() {
        String longest = type("{'properties': {}, 'x-java-name': 'N" + "n".repeat(99) + "'}");

        assertThat(Schemas.read(Schemas.write(dir, longest)).definitions()).hasSize(1);
        assertRefused(longest.replace("Nn", "Nnn"), "is longer than 100 characters");
    }

    @Test
    void aSchemaOfTooManyParts() {
        String widest = type("{'allOf': [" + repeat("{'title': 'P%d'}", 499) + "]}");

        assertThat(Schemas.read(Schemas.write(dir, widest)).definitions()).isEmpty();
        assertRefused(widest.replace("\"allOf\": [", "\"allOf\": [{}, "), "500 parts");
    }
}
