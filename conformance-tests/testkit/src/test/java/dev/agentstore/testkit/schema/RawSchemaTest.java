package dev.agentstore.testkit.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RawSchemaTest {
    private static final String ROOT = """
            {"info": {"version": "1"},
             "x-revisions": [{"id": "old", "released": true}, {"id": "new"}],
             "methods": [
              {"name": "pet/get",
               "params": [{"name": "id", "required": true, "schema": {"type": "string", "minLength": 3}},
                          {"name": "deep", "x-since": "new", "schema": {"type": "boolean"}}],
               "result": {"name": "pet", "schema": {"$ref": "my%20types/pets.json#/definitions/Pet"}}},
              {"name": "pet/watch", "x-since": "new", "params": [],
               "result": {"name": "event", "schema": {"$ref": "my%20types/pets.json#/definitions/Event"}}}]}
            """;
    private static final String TYPES = """
            {"definitions": {
              "Pet": {"type": "object", "required": ["kind"], "properties": {
                "kind": {"type": "string", "x-known-values": ["cat", "eel"], "x-values": {"eel": {"x-since": "new"}}},
                "nick": {"type": "string", "x-until": "new", "x-required": true},
                "alias": {"type": "string", "x-since": "new", "x-required": true, "x-renamed-from": "nick"},
                "age": {"type": "integer", "x-since": "new"},
                "young": {"type": "array", "items": {"$ref": "#/definitions/Pet"}}}},
              "Event": {"type": "object", "required": ["at"], "properties": {"at": {"type": "integer", "minimum": 1}},
                "oneOf": [{"required": ["is"], "properties": {"is": {"const": "fed"}, "food": {"type": "string"}}},
                          {"required": ["is"], "properties": {"is": {"const": "slept"}}}]}}}
            """;

    @TempDir
    Path dir;

    private RawSchema schema;

    @BeforeEach
    void saveWithBomAndCrlf() throws IOException {
        String types = Files.createDirectory(dir.resolve("my types")) + "/pets.json";
        Files.writeString(Path.of(types), "\uFEFF" + TYPES.replace("\n", "\r\n"));
        schema = load(ROOT);
    }

    @Test
    void aRevisionLacksWhatCameLater() {
        assertThat(schema.releasedRevisions()).containsExactly("old");
        assertThat(schema.at("old").methods()).extracting(MethodSchema::name).containsExactly("pet/get");
        JsonNode params = json("{'id': 'abc', 'deep': true}");
        assertThat(get("old").paramsSchema().validate(params)).hasSize(1);
        assertThat(get("new").paramsSchema().validate(params)).isEmpty();
    }

    @Test
    void problemsSayWhereTheyAre() {
        JsonNode pet = json("{'kind': 'cat', 'nick': 'a', 'young': [{'kind': 7, 'nick': 'b'}, {'kind': 'cat'}]}");
        assertThat(get("old").resultSchema().validate(pet))
                .extracting(problem -> problem.path().toString())
                .containsExactlyInAnyOrder("/young/0/kind", "/young/1");
    }

    @Test
    void anIntegerTooLargeForTheValidatorIsAProblem() {
        assertThat(schema.newest().type("Event").orElseThrow().validate(json("{'at': 1e300, 'is': 'fed'}")))
                .singleElement()
                .asString()
                .contains("1.0E300");
    }

    @Test
    void undeclaredMembersValuesAndTagsAreListed() {
        assertThat(get("old").resultSchema().undeclared(json("{'kind': 'eel', 'nick': 'a', 'age': 1}")))
                .map(Problem::toString)
                .containsExactlyInAnyOrder("at /age: undeclared member", "at /kind: undeclared value \"eel\"");
        ValueSchema event = schema.newest().type("Event").orElseThrow();
        assertThat(event.undeclared(json("{'at': 1, 'is': 'slept', 'food': 'x'}")))
                .map(Problem::toString)
                .containsExactly("at /food: undeclared member");
        assertThat(event.undeclared(json("{'at': 1, 'is': 'ran'}")))
                .map(Problem::toString)
                .containsExactly("at /is: undeclared value \"ran\"");
    }

    @Test
    void projectionDropsAndRenamesInBothDirections() {
        assertThat(get("old").resultSchema().project(json("{'alias': 'a', 'age': 1, 'young': [{'age': 2}], 'z': 0}")))
                .isEqualTo(json("{'nick': 'a', 'young': [{}], 'z': 0}"));
        assertThat(get("new").resultSchema().project(json("{'nick': 'a'}"))).isEqualTo(json("{'alias': 'a'}"));
    }

    @Test
    void minimalValuesKeepToConstraints() {
        assertThat(get("old").paramsSchema().minimalValue()).isEqualTo(json("{'id': 'xxx'}"));
        assertThat(schema.newest().type("Event").orElseThrow().minimalValue())
                .isEqualTo(json("{'at': 1, 'is': 'fed'}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://127.0.0.1:1/pets.json", "//127.0.0.1/pets.json", "%2F%2F127.0.0.1/pets.json"})
    void aReferenceNeverLeavesTheDisk(String target) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(ROOT.replace("my%20types/pets.json", target)))
                .withMessageContaining("is not a relative file path");
    }

    @Test
    void aDanglingReferenceIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(ROOT.replace("/Event", "/Evnet")))
                .withMessageContainingAll("api.json", "Evnet");
    }

    @Test
    void everyBundledMethodHasValidMinimalValues() {
        RawSchema bundled = RawSchema.bundled();
        assertThat(Stream.of(bundled.at(bundled.revisions().get(0)), bundled.newest())
                        .flatMap(revision -> revision.methods().stream())
                        .flatMap(method -> Stream.of(method.paramsSchema(), method.resultSchema())))
                .isNotEmpty()
                .allSatisfy(value ->
                        assertThat(value.validate(value.minimalValue())).isEmpty());
    }

    private RawSchema load(String root) throws IOException {
        return RawSchema.load(Files.writeString(dir.resolve("api.json"), root));
    }

    private MethodSchema get(String revision) {
        return schema.at(revision).method("pet/get").orElseThrow();
    }

    private static JsonNode json(String singleQuoted) {
        return JsonMapper.shared().readTree(singleQuoted.replace('\'', '"'));
    }
}
