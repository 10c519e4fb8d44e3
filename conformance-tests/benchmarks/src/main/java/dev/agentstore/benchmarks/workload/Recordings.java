package dev.agentstore.benchmarks.workload;

import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The results that the real server gave, so that payloads have its members, its key order and its kind of text. */
record Recordings(List<JsonNode> lines) {

    static Recordings read(Lab lab) throws IOException {
        return new Recordings(
                Files.readAllLines(lab.module().resolveSibling("real-server/recordings/websocket.jsonl")).stream()
                        .map(Payloads.JSON::readTree)
                        .toList());
    }

    /** A copy of the longest result of a method. */
    JsonNode result(MethodDescriptor<?, ?> method) {
        return lines.stream()
                .filter(line -> line.path("method").asString("").equals(method.name()))
                .map(line -> line.at("/response/result"))
                .filter(JsonNode::isContainer)
                .max(Comparator.comparingInt(result -> result.toString().length()))
                .orElseThrow(() -> new IllegalArgumentException("No result of " + method + " was recorded"))
                .deepCopy();
    }

    Reply reply(MethodDescriptor<?, ?> method) {
        return Reply.to(method, result(method));
    }
}
