package dev.agentstore.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** Holds past revisions to what the vendor recorded of them. A new revision needs no edit here. */
class ProtocolFactsTest {
    private static final List<String> REVISIONS = Json.entries("x-revisions").stream()
            .map(revision -> revision.get("id").asString())
            .toList();

    static final List<String> TYPE_FILES = Json.typeFiles();

    @ParameterizedTest
    @CsvSource({
        "2026-08-26, 56, 43, true",
        "2026-09-11, 64, 45, false",
        "2026-09-12, 65, 46, false",
        "2026-09-13, 65, 46, false",
        "2026-09-14, 65, 46, false",
        "2026-09-15, 65, 46, false",
        "2026-09-16, 65, 46, false",
        "2026-09-17, 67, 46, false",
        "2026-09-18, 68, 46, false",
        "2026-09-19, 68, 46, false",
        "2026-09-20, 70, 47, false",
        "2026-09-21, 71, 48, false",
        "fp-1, 71, 48, true",
        "fp-2, 71, 48, false",
        "fp-3, 71, 48, false",
        "fp-4, 71, 48, false",
        "fp-5, 71, 48, false",
        "fp-6, 71, 48, false",
        "fp-7, 71, 48, true",
        "fp-8, 73, 48, true",
        "fp-9, 76, 51, false",
        "fp-10, 76, 51, false",
        "fp-11, 77, 52, false",
        "fp-12, 78, 53, true",
        "fp-13, 80, 55, true",
        "fp-14, 82, 55, true",
        "fp-15, 83, 56, false",
        "fp-16, 83, 56, true",
        "fp-17, 83, 56, false",
        "fp-18, 83, 56, true",
        "fp-19, 83, 56, false",
        "fp-20, 83, 56, false",
        "fp-21, 83, 56, false",
    })
    void hasTheVendorsCounts(String revision, int methods, int routes, boolean released) {
        assertThat(at(revision, "methods")).hasSize(methods);
        assertThat(at(revision, "methods").filter(method -> method.has("x-http")))
                .hasSize(routes);
        assertThat(Json.entries("x-revisions")
                        .get(REVISIONS.indexOf(revision))
                        .get("released")
                        .asBoolean())
                .isEqualTo(released);
    }

    @Test
    void hasAllOfTheGuidesRevision() {
        assertThat(at("2026-09-18", "x-notifications")).hasSize(4);
        assertThat(at("2026-09-18", "x-errors")).hasSize(31);
        assertThat(at("2026-09-18", "methods").filter(method -> method.has("x-host")))
                .hasSize(9);
    }

    @Test
    void claimsToHaveObservedOnlyWhatTheOneRunnableServerHas() {
        assertThat(at("fp-21", "methods")
                        .filter(method -> method.path("x-evidence").asString("").equals("observed")))
                .containsExactlyElementsOf(at("2026-08-26", "methods").toList());
    }

    @Test
    void givesTheLongTimeoutToReadsThatWaitForTheFirstDownload() {
        assertThat(at("2026-08-26", "methods")
                        .filter(method -> method.path("x-slow").asBoolean(false))
                        .map(method -> method.get("name").asString()))
                .contains("store/list", "market/list", "market/get");
    }

    @Test
    void describesEveryMethodAndParam() {
        assertThat(Json.entries("methods")).allSatisfy(method -> {
            assertDescribed(method);
            method.get("params").forEach(ProtocolFactsTest::assertDescribed);
        });
    }

    @ParameterizedTest
    @FieldSource("TYPE_FILES")
    void describesEveryTypeAndMember(String file) {
        JsonNode definitions = Json.file(file).get("definitions");
        definitions.forEach(ProtocolFactsTest::assertDescribed);
        definitions.forEach(ProtocolFactsTest::assertMembersDescribed);
    }

    private static void assertMembersDescribed(JsonNode schema) {
        schema.path("properties")
                .valueStream()
                .filter(member -> !member.has("const"))
                .forEach(ProtocolFactsTest::assertDescribed);
        schema.path("allOf").forEach(ProtocolFactsTest::assertMembersDescribed);
        schema.path("oneOf").forEach(ProtocolFactsTest::assertMembersDescribed);
    }

    private static void assertDescribed(JsonNode element) {
        assertThat(element.path("description").asString(""))
                .as("description of %s", element)
                .isNotBlank();
    }

    private static Stream<JsonNode> at(String revision, String list) {
        int position = REVISIONS.indexOf(revision);
        assertThat(position).as("position of %s", revision).isNotNegative();
        return Json.entries(list).stream()
                .filter(entry -> REVISIONS.indexOf(entry.path("x-since").asString("")) <= position)
                .filter(entry -> !entry.has("x-until")
                        || REVISIONS.indexOf(entry.get("x-until").asString()) > position);
    }
}
