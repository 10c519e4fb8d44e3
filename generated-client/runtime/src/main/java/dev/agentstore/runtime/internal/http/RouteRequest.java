package dev.agentstore.runtime.internal.http;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.protocol.HttpRoute;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A call's params, spread over the path, the query and the body as its route says.
 *
 * @param body JSON; null if the route takes none
 */
record RouteRequest(String verb, HttpUrl url, @Nullable String body) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^}]+)}");

    /** @throws ProtocolException if a param cannot be put where the route wants it */
    static RouteRequest of(HttpUrl base, HttpRoute route, String paramsJson) {
        boolean hasBody = route.params() == HttpRoute.Params.BODY;
        boolean passesWhole = !route.path().contains("{") && (hasBody || paramsJson.equals("{}"));
        Map<String, JsonNode> rest = new LinkedHashMap<>();
        if (!passesWhole) {
            rest.putAll(Codecs.mapOf(Codecs.JSON).fromJson(paramsJson));
        }
        HttpUrl.Builder url = base.newBuilder();
        for (String template : route.path().substring(1).split("/", -1)) {
            url.addPathSegment(template.contains("{") ? fill(template, rest) : template);
        }
        if (hasBody) {
            return new RouteRequest(
                    route.verb(),
                    url.build(),
                    passesWhole ? paramsJson : Codecs.mapOf(Codecs.JSON).toJson(rest));
        }
        for (Map.Entry<String, JsonNode> param : rest.entrySet()) {
            if (route.params() == HttpRoute.Params.NONE) {
                throw refusal(param.getKey(), "has no place in " + route + "; use a WebSocket");
            }
            addToQuery(url, param.getKey(), param.getValue());
        }
        return new RouteRequest(route.verb(), url.build(), null);
    }

    private static String fill(String template, Map<String, JsonNode> params) {
        return PLACEHOLDER.matcher(template).replaceAll(placeholder -> {
            String name = placeholder.group(1);
            String value = text(name, params.remove(name));
            // URLs have no way to escape these: they would select another route.
            if (value.isEmpty() || value.equals(".") || value.equals("..")) {
                throw refusal(name, "cannot be empty, \".\" or \"..\" in an HTTP path");
            }
            return Matcher.quoteReplacement(value);
        });
    }

    private static void addToQuery(HttpUrl.Builder url, String name, JsonNode value) {
        if (value.isArray()) {
            value.forEach(item -> url.addQueryParameter(name, text(name, item)));
        } else if (!value.isNull()) {
            url.addQueryParameter(name, text(name, value));
        }
    }

    private static String text(String name, @Nullable JsonNode value) {
        if (value == null || value.isNull() || value.isContainer()) {
            throw refusal(name, "must be a string, a number or a boolean, since it goes into the URL");
        }
        return value.asString();
    }

    private static ProtocolException refusal(String name, String problem) {
        return new ProtocolException(Kind.INVALID_PARAMS, "at /" + name + ": " + problem, "/" + name, null);
    }

    @Override
    public String toString() {
        return verb + " " + url.encodedPath();
    }
}
