package dev.agentstore.testkit.conformance;

import dev.agentstore.testkit.schema.Route;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mockwebserver3.RecordedRequest;
import okhttp3.HttpUrl;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The HTTP request that the schema's route prescribes for some params. */
record HttpExpectation(JsonNode rules, Route route) {
    /** No escaping keeps these as a path segment, so they would reach another route. */
    private static final Set<String> NOT_SEGMENTS = Set.of("", ".", "..");

    List<String> unfitForPath(JsonNode params) {
        return route.pathParams().stream()
                .filter(name -> NOT_SEGMENTS.contains(params.path(name).asString()))
                .toList();
    }

    void verify(JsonNode params, RecordedRequest request) {
        ObjectNode rest = ((ObjectNode) params).deepCopy().remove(route.pathParams());
        Expect.equal("the verb", route.verb(), request.getMethod());
        Expect.equal("the path's segments", segments(params), request.getUrl().pathSegments());
        ObjectNode query = route.params().equals("query") ? rest.deepCopy().removeNulls() : rest.objectNode();
        Expect.sameJson("the query", query, queryOf(request.getUrl(), query));
        Expect.equal(
                "the connection header",
                ScriptedServer.CONNECTION_ID,
                request.getHeaders().get(rules.path("connectionHeader").asString()));
        String body = request.getBody() == null ? "" : request.getBody().utf8();
        if (route.params().equals("body")) {
            String type = String.valueOf(request.getHeaders().get("Content-Type"));
            Expect.equal("the content type", "application/json", type.split(";", -1)[0]);
            Expect.sameJson("the body", rest, Expect.parse(body));
        } else {
            Expect.equal("the body", "", body);
        }
    }

    private List<String> segments(JsonNode params) {
        return Stream.of((rules.path("basePath").asString() + route.path())
                        .substring(1)
                        .split("/", -1))
                .map(segment -> segment.startsWith("{")
                        ? params.path(segment.substring(1, segment.length() - 1))
                                .asString()
                        : segment)
                .toList();
    }

    /** A query is all text, so each value is read as JSON where the params hold a number or a boolean. */
    private static JsonNode queryOf(HttpUrl url, ObjectNode expected) {
        ObjectNode query = expected.objectNode();
        for (int i = 0; i < url.querySize(); i++) {
            String name = url.queryParameterName(i);
            String text = String.valueOf(url.queryParameterValue(i));
            Expect.that(!query.has(name), () -> "the query repeats " + name);
            boolean typed =
                    expected.path(name).isNumber() || expected.path(name).isBoolean();
            query.set(name, typed ? Expect.parse(text) : query.stringNode(text));
        }
        return query;
    }
}
