package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.workload.Payloads.JSON;

import dev.agentstore.benchmarks.harness.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Our schema as input for the generators. */
final class Schemas {
    private static final String ROOT = "app-server.openrpc.json";

    private final ObjectNode root;
    private final List<Path> typeFiles;

    Schemas(Lab lab) throws IOException {
        Path directory = lab.module().resolve("../../schema");
        root = JSON.readTree(directory.resolve(ROOT)).asObject();
        try (Stream<Path> files = Files.list(directory.resolve("types"))) {
            typeFiles = files.sorted().toList();
        }
    }

    /** Writes a schema that has each method and type this many times, and returns its root document. */
    Path write(Path directory, int copies) throws IOException {
        Files.createDirectories(directory.resolve("types"));
        for (Path file : typeFiles) {
            ObjectNode types = JSON.readTree(file).asObject();
            ObjectNode originals = types.withObjectProperty("definitions").deepCopy();
            for (int copy = 2; copy <= copies; copy++) {
                for (var type : originals.properties()) {
                    types.withObjectProperty("definitions").set(type.getKey() + copy, copyOf(type.getValue(), copy));
                }
            }
            JSON.writerWithDefaultPrettyPrinter()
                    .writeValue(directory.resolve("types").resolve(file.getFileName()), types);
        }
        ObjectNode document = root.deepCopy();
        ArrayNode methods = document.withArrayProperty("methods");
        for (int copy = 2; copy <= copies; copy++) {
            for (JsonNode original : root.required("methods")) {
                ObjectNode method = copyOf(original, copy);
                method.remove(List.of("x-client", "x-host", "x-java-name"));
                methods.add(method.put(
                        "name", "copy" + copy + "/" + original.required("name").stringValue()));
                if (method.get("x-http") instanceof ObjectNode route) {
                    route.put("path", "/copy" + copy + route.required("path").stringValue());
                }
            }
        }
        JSON.writerWithDefaultPrettyPrinter().writeValue(directory.resolve(ROOT), document);
        return directory.resolve(ROOT);
    }

    /** Writes a plain JSON Schema that reaches every named type and each method's params, for jsonschema2pojo. */
    void writePlain(Path directory) throws IOException {
        write(directory, 1);
        ObjectNode all = JSON.createObjectNode().put("type", "object");
        ObjectNode members = all.putObject("properties");
        for (Path file : typeFiles) {
            for (String name : JSON.readTree(file).required("definitions").propertyNames()) {
                members.putObject(name).put("$ref", "types/" + file.getFileName() + "#/definitions/" + name);
            }
        }
        for (JsonNode method : root.required("methods")) {
            for (JsonNode param : method.required("params")) {
                members.withObjectProperty(method.required("name").stringValue().replace('/', '_') + "_params")
                        .put("type", "object")
                        .put("additionalProperties", false)
                        .withObjectProperty("properties")
                        .set(param.required("name").stringValue(), param.required("schema"));
            }
        }
        JSON.writeValue(directory.resolve("all-types.json"), all);
    }

    private static ObjectNode copyOf(JsonNode original, int copy) {
        return JSON.readTree(original.toString().replaceAll("(#/definitions/\\w+)", "$1" + copy))
                .asObject();
    }
}
