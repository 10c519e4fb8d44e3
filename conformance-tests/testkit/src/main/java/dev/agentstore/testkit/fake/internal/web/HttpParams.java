package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.internal.LoopbackServer;
import dev.agentstore.testkit.schema.Member;
import dev.agentstore.testkit.schema.Problem;
import dev.agentstore.testkit.schema.ValueSchema;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import mockwebserver3.RecordedRequest;
import okhttp3.HttpUrl;
import okio.ByteString;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Puts a method's params back together from an HTTP request's path, query and body. */
final class HttpParams {

    /** The real server's framework refuses a query in plain text, before the protocol has a say. */
    static final class BadQuery extends RuntimeException {
        private static final long serialVersionUID = 1L;

        BadQuery(String name, String problem) {
            super("Failed to deserialize query string: " + name + ": " + problem);
        }
    }

    private HttpParams() {}

    static JsonNode of(Routes.Match match, RecordedRequest request) {
        Map<String, Member> declared =
                match.method().paramsSchema().shapes().get(0).members();
        ObjectNode params = switch (match.route().params()) {
            case "body" -> body(request);
            case "query" -> query(request.getUrl(), declared, match.pathParams().keySet());
            default -> Json.object();
        };
        match.pathParams().forEach((name, text) -> {
            if (params.has(name) && match.method().unknownParams().equals("deny")) {
                throw Refusal.invalid("Bad request: unknown field `" + name + "` in the body; the path carries it");
            }
            params.set(
                    name,
                    typed(text, Objects.requireNonNull(declared.get(name), name).schema()));
        });
        return params;
    }

    private static ObjectNode body(RecordedRequest request) {
        String type = Objects.requireNonNullElse(request.getHeaders().get("Content-Type"), "");
        if (!type.toLowerCase(Locale.ROOT).startsWith("application/json")) {
            throw Refusal.invalid("Bad request: Expected request with `Content-Type: application/json`");
        }
        if (request.getBodySize() > LoopbackServer.BODY_LIMIT) {
            throw Refusal.invalid("Bad request: Failed to buffer the request body: length limit exceeded");
        }
        try {
            String text = Objects.requireNonNullElse(request.getBody(), ByteString.EMPTY)
                    .utf8();
            if (Json.parse(text) instanceof ObjectNode object) {
                return object;
            }
            throw Refusal.invalid("Bad request: the body must be a JSON object");
        } catch (JacksonException e) {
            throw Refusal.invalid("Bad request: Failed to parse the request body as JSON: " + e.getOriginalMessage());
        }
    }

    private static ObjectNode query(HttpUrl url, Map<String, Member> declared, Set<String> inPath) {
        ObjectNode params = Json.object();
        for (String name : url.queryParameterNames()) {
            Member member = declared.get(name);
            if (member == null || inPath.contains(name)) {
                throw new BadQuery(name, "unknown field `" + name + "`");
            }
            JsonNode value = typed(Objects.requireNonNullElse(url.queryParameter(name), ""), member.schema());
            List<Problem> problems = member.schema().validate(value);
            if (!problems.isEmpty()) {
                throw new BadQuery(name, problems.get(0).message());
            }
            params.set(name, value);
        }
        return params;
    }

    /** Text stays text if the schema takes text, or if it is not JSON; validation then says what is wrong. */
    private static JsonNode typed(String text, ValueSchema schema) {
        JsonNode asText = StringNode.valueOf(text);
        boolean takesText =
                schema.shapes().stream().anyMatch(shape -> shape.type().includes(asText));
        return takesText ? asText : Json.parseOrText(text);
    }
}
