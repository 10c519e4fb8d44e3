package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.codegen.emit.JavaEmitter;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.problem.Location;
import dev.agentstore.codegen.problem.Problem;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProblemsTest {
    @TempDir
    Path dir;

    @Test
    void reportsEveryProblemOfEveryFileAtOnceWithFileLineAndPointer() {
        Path types = Schemas.write(dir, "types/a.json", Schemas.json("""
                {'definitions': {
                  'A': {'type': 'strng'},
                  'B': {'propertys': {}}}}
                """));
        Path root = Schemas.write(dir, Schemas.withMethods("""
                {'name': 'a', 'params': [], 'result': {'name': 'r', 'schema': {'$ref': 'types/a.json#/definitions/A'}}},
                {'name': 'b', 'params': [], 'result': {'name': 'r', 'schema': {'$ref': 'missing.json'}},
                 'servers': 5}
                """));

        assertThat(Schemas.problems(root))
                .extracting(Problem::location)
                .containsExactly(
                        new Location(root.toString(), 3, "/methods/1/result/schema/$ref"),
                        new Location(root.toString(), 4, "/methods/1/servers"),
                        new Location(types.toString(), 2, "/definitions/A/type"),
                        new Location(types.toString(), 3, "/definitions/B/propertys"));
        assertThatThrownBy(() -> Schemas.read(root))
                .hasMessageContainingAll("The schema has 4 problems:", types + ":2 at /definitions/A/type: \"strng\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type': 'strng'}                                  | /type           | Did you mean "string"?
            {'type': 'string', 'maxlength': 3}                 | /maxlength      | Did you mean "maxLength"?
            {'type': 'string', 'x-sensitve': true}             | /x-sensitve     | Did you mean "x-sensitive"?
            {'type': 'string', 'sensitive': true}              | /sensitive      | Did you mean "x-sensitive"?
            {'type': 'string', 'x-sensitive': 'yes'}           | /x-sensitive    | boolean
            {'type': 'string', 'nullable': true}               | /nullable       | "nullable" is not a keyword
            {'properties': {'id': {}}, 'required': ['ids']}    | /required/0     | Did you mean "id"?
            {'enum': ['a'], 'x-values': {'A': {}}}             | /x-values/A     | Did you mean "a"?
            {'properties': {}, 'x-since': '2'}                 | /x-since        | is not listed in "x-revisions"
            {'$ref': '#/components/schemas/t'}                 | /$ref           | Did you mean "T"?
            {'$ref': 'http://127.0.0.1:1/a.json'}              | /$ref           | nothing is ever fetched
            {'$ref': '//127.0.0.1/share/a.json'}               | /$ref           | nothing is ever fetched
            {'$ref': '#anchor'}                                | /$ref           | is not a JSON pointer
            {'$ref': 'a%zz'}                                   | /$ref           | is not a usable reference
            {'not': {'type': 'string'}}                        | /not            | "not" cannot be turned into a Java type
            {'patternProperties': {}}                          | /patternProperties | cannot be turned into a Java type
            {'items': [{}, {}]}                                | /items          | A tuple
            {'items': {'$ref': '#/components/schemas/T'}}      | /items          | Recursion must pass through an object
            {'oneOf': [{'$ref': '#/components/schemas/T'}, {}]} | /oneOf         | one of its own branches
            {'allOf': [{'type': 'string'}, {'type': 'array'}]} | ``              | No value can meet this schema
            {'allOf': [{'enum': ['a']}, {'const': 'b'}], 'type': 'string'} | `` | No value can meet this schema
            {'const': 'a\\u2028b'}                             | /const          | invisible line separator
            {'enum': [{'a': 1}]}                               | /enum/0         | not arrays or objects
            {'type': 'string', 'pattern': '('}                 | /pattern        | regular expression
            {'properties': {'a_b': {}, 'aB': {}}}              | /properties/aB  | The Java name aB is taken
            {'properties': {}, 'x-java-name': '../Up'}         | /x-java-name    | cannot be this Java name
            {'properties': {'b': {'x-renamed-from': 'a'}}}     | /properties/b/x-renamed-from | is not a member
            """)
    void namesWhatIsWrongWithAType(String schema, String pointer, String message) {
        assertOneProblem(Schemas.withTypes("'T': " + schema), "/components/schemas/T" + pointer, message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'x-slwo': true                                           | /x-slwo         | Did you mean "x-slow"?
            'x-replay': 'raed'                                       | /x-replay       | Did you mean "read"?
            'x-replay': 'keyed'                                      | /x-replay       | exactly one param
            'paramStructure': 'by-position'                          | /paramStructure | "by-position" params are not supported
            'x-http': {'verb': 'GET', 'path': '/a'}                  | /x-http         | would drop the params [id]
            'x-http': {'verb': 'GET', 'path': '/{ib}', 'params': 'query'}   | /x-http/path   | Did you mean "id"?
            'x-http': {'verb': 'GET', 'path': '/../{id}'}            | /x-http/path    | neither a plain path segment
            'x-http': {'verb': 'GET', 'path': '/a', 'params': 'body'} | /x-http/params | A GET request has no body
            """)
    void namesWhatIsWrongWithAMethod(String member, String pointer, String message) {
        String method = "{'name': 'm', 'params': [{'name': 'id', 'required': true, 'schema': {'type': 'string'}}],"
                + " 'result': {'name': 'r', 'schema': {}}, " + member + "}";
        assertOneProblem(Schemas.withMethods(method), "/methods/0" + pointer, message);
    }

    @Test
    void namesAMethodWithoutAResult() {
        assertOneProblem(Schemas.withMethods("{'name': 'm', 'params': []}"), "/methods/0", "without \"result\"");
    }

    @Test
    void namesBothTypesThatWouldShareAFileName() {
        assertOneProblem(
                Schemas.withTypes("'Url': {'properties': {}}, 'URL': {'properties': {}}"),
                "/components/schemas/URL",
                "/components/schemas/Url");
    }

    @Test
    void namesAMemberThatWouldHideAPackageWhichItsFileNeeds() {
        Protocol harmless = Schemas.read(Schemas.write(dir, Schemas.withTypes("'T': {'properties': {'dev': {}}}")));
        Protocol hiding =
                Schemas.read(Schemas.write(dir, Schemas.withTypes("'Immutable': {'properties': {'dev': {}}}")));

        assertThat(JavaEmitter.emit(harmless, "dev.mine")).isNotEmpty();
        assertThatThrownBy(() -> JavaEmitter.emit(hiding, "a"))
                .hasMessageContaining("/properties/dev: The Java name dev would hide the package");
    }

    @Test
    void namesEveryMemberThatWouldHideAPackage() {
        Protocol hiding = Schemas.read(Schemas.write(
                dir,
                Schemas.withTypes("'Immutable': {'properties': {'dev': {}}}, 'Codec': {'properties': {'dev': {}}}")));

        assertThatThrownBy(() -> JavaEmitter.emit(hiding, "a"))
                .hasMessageContainingAll("2 problems", "/Immutable/properties/dev", "/Codec/properties/dev");
    }

    @Test
    void checksAFileThatOnlyASharedParamLeadsTo() {
        Path types = Schemas.write(dir, "types.json", Schemas.json("{'definitions': {'Tags': {'examples': 1}}}"));
        Path root = Schemas.write(dir, Schemas.document("""
                'methods': [], 'components': {'contentDescriptors': {
                  'tags': {'name': 'tags', 'schema': {'$ref': 'types.json#/definitions/Tags'}}}}
                """));

        assertThat(Schemas.problems(root))
                .extracting(Problem::location)
                .containsExactly(new Location(types.toString(), 1, "/definitions/Tags/examples"));
    }

    @Test
    void locatesBrokenJsonAndDuplicateKeys() {
        assertOneProblem(Schemas.withTypes("'T': {}, 'T': {}"), "/components/schemas/T", "Duplicate");
        assertOneProblem(
                Schemas.withTypes("'T': {'type': string}"), "/components/schemas/T/type", "cannot be read as JSON");
    }

    @Test
    void saysThatTheRootDocumentIsMissing() {
        assertThatThrownBy(() -> Schemas.read(dir.resolve("gone.json")))
                .hasMessageContaining("There is no file " + dir.resolve("gone.json"));
    }

    private void assertOneProblem(String document, String pointer, String message) {
        Path file = Schemas.write(dir, document);

        assertThat(Schemas.problems(file)).singleElement().satisfies(problem -> {
            assertThat(problem.location()).isEqualTo(new Location(file.toString(), 2, pointer));
            assertThat(problem.message()).contains(message);
        });
    }
}
