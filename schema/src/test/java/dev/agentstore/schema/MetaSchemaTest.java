package dev.agentstore.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.NodePath;
import com.networknt.schema.path.PathType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class MetaSchemaTest {
    private static final Schema DOCUMENT =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(BundledSchema.metaSchema());
    private static final Schema TYPES_FILE = DOCUMENT.getSubSchema(
            new NodePath(PathType.JSON_POINTER).append("definitions").append("typesFile"));

    @Test
    void acceptsTheBundledSchema() {
        assertThat(DOCUMENT.validate(Json.ROOT)).isEmpty();
        assertThat(Json.typeFiles())
                .allSatisfy(
                        file -> assertThat(TYPES_FILE.validate(Json.file(file))).isEmpty());
    }

    @Test
    void refersToNothingOutsideItself() {
        assertThat(Json.MAPPER.readTree(BundledSchema.metaSchema()).findValues("$ref"))
                .filteredOn(JsonNode::isString)
                .isNotEmpty()
                .allSatisfy(reference -> assertThat(reference.asString()).startsWith("#/definitions/"));
    }

    @Test
    void acceptsSomebodyElsesDocument() {
        JsonNode document = Json.MAPPER.readTree("""
                {"openrpc": "1.0.0-rc1", "x-logo": {"url": "logo.png"},
                 "info": {"title": "Library", "version": "", "license": {"name": "MIT"}, "x-team": 7},
                 "servers": [{"url": "http://localhost:8080"}],
                 "methods": [
                   {"$ref": "more.json#/lend"},
                   {"name": "forget", "params": []},
                   {"name": "find", "summary": "Finds books", "tags": [{"name": "books"}], "x-cost": 3,
                    "paramStructure": "by-position", "errors": [{"code": -32001, "message": "Closed"}],
                    "params": [{"$ref": "#/components/contentDescriptors/Title"}],
                    "result": {"name": "books", "x-page": true, "schema": true},
                    "examples": [{"name": "one", "params": []}], "links": []}],
                 "components": {
                   "contentDescriptors": {"Title": {"name": "title", "schema": {"type": "string", "nullable": true}}},
                   "schemas": {"Pair": {"items": [{"type": ["string", "null"]}, false], "x-go-type": "Pair"}}}}
                """);

        assertThat(DOCUMENT.validate(document)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/methods/2/x-replay | \"sometimes\"",
                "/methods/2/x-slow | \"yes\"",
                "/methods/2/x-http/verb | \"get\"",
                "/methods/2/x-http/path | \"ping\"",
                "/methods/0/params/0/required | 1",
                "/methods/0/params/0/schema/type | \"text\"",
                "/methods/0/params/0/schema/minLength | -1",
                "/methods/0/params/0/schema/x-known-values | \"a\"",
                "/x-revisions/0/released | \"no\"",
                "/x-errors/0/httpStatus | 400",
                "/x-notifications/0/params | []",
                "/x-connection/probe | \"\""
            })
    void pointsAtAWrongValue(String pointer, String value) {
        JsonPointer place = JsonPointer.compile(pointer);
        JsonNode document = Json.ROOT.deepCopy();
        ((ObjectNode) document.at(place.head())).set(place.last().getMatchingProperty(), Json.MAPPER.readTree(value));

        assertThat(DOCUMENT.validate(document))
                .extracting(error -> error.getInstanceLocation().toString())
                .containsOnly(pointer);
    }
}
