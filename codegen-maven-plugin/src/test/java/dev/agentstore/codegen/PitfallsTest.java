package dev.agentstore.codegen;

import static dev.agentstore.codegen.fixture.Schemas.withTypes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.fixture.Compiled;
import dev.agentstore.codegen.fixture.Schemas;
import dev.agentstore.codegen.problem.Problem;
import dev.agentstore.runtime.codec.Tristate;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inputs on which other generators are known to fail. Those about builds are in {@link GenerationTest}. */
class PitfallsTest {
    @TempDir
    Path dir;

    @Test
    void enumValuesThatCollapseToOneNameAreALocatedErrorThatSaysHowToRename() {
        List<Problem> problems =
                Schemas.problems(Schemas.write(dir, withTypes("'Plan': {'enum': ['tier', 'tier+', 'Tier', '<']}")));

        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.location().pointer()).isEqualTo("/components/schemas/Plan/enum/2");
            assertThat(problem.message())
                    .contains("TIER is taken", "/enum/0", "\"x-values\": {\"Tier\": {\"x-java-name\"");
        });
    }

    @Test
    void enumValuesThatLookAlikeBecomeDistinctConstantsOnceRenamed() throws Exception {
        Compiled code = compile(
                "'Plan': {'enum': ['tier', 'tier+', 'Tier', '<'], 'x-values': {'Tier': {'x-java-name': 'BIG_TIER'}}}",
                "return Codecs.listOf(Plan.CODEC).toJson(java.util.List.of(Plan.TIER, Plan.TIER_PLUS, Plan.BIG_TIER, Plan.LESS));");

        assertThat(code.run()).isEqualTo(Schemas.json("['tier','tier+','Tier','<']"));
    }

    @Test
    void descriptionTextCannotBreakTheSourceFile() {
        Compiled code = compile(
                "'Log': {'description': 'Reads C:\\\\users\\\\me and logs/*/out, costs $5 <each> @once', 'properties': {}}");

        assertThat(code.source("model/Log"))
                .contains(" * Reads C:&#92;users&#92;me and logs/*&#47;out, costs $5 &lt;each&gt; &#64;once\n");
    }

    @Test
    void schemasNamedAfterJdkTypesKeepTheirOwnTypes() {
        Compiled code = compile("""
                'Object': {'properties': {}}, 'List': {'properties': {}}, 'Override': {'enum': ['a']},
                'String': {'properties': {}},
                'Holder': {'properties': {
                  'names': {'type': 'array', 'items': {'type': 'string'}},
                  'object': {'$ref': '#/components/schemas/Object'},
                  'list': {'$ref': '#/components/schemas/List'},
                  'notify': {'$ref': '#/components/schemas/Override'},
                  'hashCode': {'$ref': '#/components/schemas/String'}}}
                """);

        assertThat(Stream.of(code.type("Holder").getRecordComponents()).map(PitfallsTest::declaration))
                .startsWith(
                        "java.util.List<java.lang.String> names",
                        "com.example.model.Object object",
                        "com.example.model.List list",
                        "com.example.model.Override notifyValue",
                        "com.example.model.String hashCodeValue");
        assertThat(code.rewrite("Holder", "{'notify':'a','hashCode':{}}")).isEqualTo("{'notify':'a','hashCode':{}}");
    }

    @Test
    void theCasesThatARecordInheritsHideNoTypeThatItNames() {
        Compiled code = compile("""
                'Dog': {'properties': {'name': {'type': 'string'}}},
                'Cat': {'required': ['t'], 'properties': {
                  't': {'const': 'tom'}, 'foes': {'items': {'$ref': '#/components/schemas/Dog'}}}},
                'Pet': {'oneOf': [
                  {'required': ['t'], 'properties': {'t': {'const': 'dog'}}},
                  {'required': ['t'], 'properties': {'t': {'const': 'cat'}}},
                  {'required': ['t'], 'properties': {'t': {'const': 'list'}}},
                  {'$ref': '#/components/schemas/Cat'}]}
                """);
        String tom = "{'t':'tom','foes':[{'name':'Rex'}]}";

        assertThat(code.rewrite("Pet", tom)).isEqualTo(tom);
        assertThat(code.read("Pet", "{'t':'dog'}")).isInstanceOf(code.type("Pet$Dog2"));
    }

    @Test
    void aMethodsConstantHidesNoTypeOfTheSameName() {
        Compiled code = Compiled.of(Schemas.write(dir, Schemas.withMethods("""
                {'name': 'a/url', 'params': [], 'result': {'name': 'r', 'schema': {'title': 'URL', 'properties': {}}}}
                """)));

        assertThat(code.method("AMethods", "URL").resultCodec()).isSameAs(code.codec("URL"));
    }

    @Test
    void checksInsideChecksHaveVariablesOfTheirOwn() {
        Compiled code = compile("""
                'T': {'properties': {'m': {'additionalProperties': {'minProperties': 1, 'additionalProperties': {
                  'minItems': 1, 'items': {'minLength': 1}}}}}}
                """);

        assertThat(code.source("model/T")).contains("(writer, item)", "(writer2, item2)", "(writer3, item3)");
    }

    @Test
    void recursionThroughAnArrayIsOneRecursiveRecord() {
        Compiled code = compile(
                "'Steps': {'type': 'array', 'items': {'properties': {'then': {'$ref': '#/components/schemas/Steps'}}}}");

        assertThat(declaration(code.type("StepsItem").getRecordComponents()[0]))
                .isEqualTo("java.util.List<com.example.model.StepsItem> then");
        assertThat(code.rewrite("StepsItem", "{'then':[{'then':[{}]}]}")).isEqualTo("{'then':[{'then':[{}]}]}");
    }

    @Test
    void aCycleOfBareReferencesIsALocatedError() {
        Path schema = Schemas.write(
                dir, withTypes("'A': {'$ref': '#/components/schemas/B'},\n'B': {'$ref': '#/components/schemas/A'}"));

        assertThat(Schemas.problems(schema))
                .allMatch(problem -> problem.message().contains("go round in a circle"))
                .extracting(problem -> problem.location().line())
                .containsExactly(2, 3);
    }

    @Test
    void aNewEnumValueIsVisiblyUnknownAndIsWrittenBack() throws Exception {
        Compiled code = compile("'State': {'enum': ['queued', 'done']}", """
                var rows = Codecs.listOf(State.CODEC).fromJson("[\\"done\\",\\"paused\\"]");
                return java.util.List.of(rows.get(0) == State.DONE, rows.get(1).isKnown(), rows.get(1).known().name(),
                        Codecs.listOf(State.CODEC).toJson(rows));
                """);

        assertThat(code.run()).isEqualTo(List.of(true, false, "UNKNOWN", "[\"done\",\"paused\"]"));
    }

    @Test
    void anExplicitNullCanBeSentAndReadsDifferentlyFromAbsence() throws Exception {
        Compiled code = compile("'Update': {'properties': {'note': {'type': ['string', 'null']}}}", """
                return java.util.stream.Stream.of(Update.builder(), Update.builder().note(Tristate.ofNull()), Update.builder().note("hi"))
                        .map(update -> Update.CODEC.toJson(update.build()))
                        .map(json -> java.util.List.of(json, Update.CODEC.fromJson(json).note()))
                        .toList();
                """);

        assertThat(code.run())
                .isEqualTo(List.of(
                        List.of("{}", Tristate.absent()),
                        List.of("{\"note\":null}", Tristate.ofNull()),
                        List.of("{\"note\":\"hi\"}", Tristate.of("hi"))));
    }

    @Test
    void theDiscriminatorIsWrittenOnceAsTheUnionAndAsTheBranch() throws Exception {
        Compiled code = compile("""
                'Source': {'oneOf': [{'$ref': '#/components/schemas/GitSource'}, {'$ref': '#/components/schemas/ZipSource'}]},
                'GitSource': {'required': ['kind', 'url'], 'properties': {'kind': {'const': 'git'}, 'url': {'type': 'string'}}},
                'ZipSource': {'required': ['kind'], 'properties': {'kind': {'const': 'zip'}}}
                """, """
                GitSource git = (GitSource) Source.CODEC.fromJson("{\\"url\\":\\"u\\",\\"kind\\":\\"git\\"}");
                return java.util.List.of(Source.CODEC.toJson(git), GitSource.CODEC.toJson(git));
                """);

        String once = "{\"kind\":\"git\",\"url\":\"u\"}";
        assertThat(code.run()).isEqualTo(List.of(once, once));
    }

    private Compiled compile(String types) {
        return compile(types, "return null;");
    }

    private Compiled compile(String types, String userCode) {
        return Compiled.of(Schemas.read(Schemas.write(dir, withTypes(types))), userCode);
    }

    private static String declaration(RecordComponent component) {
        return component.getGenericType().getTypeName() + " " + component.getName();
    }
}
