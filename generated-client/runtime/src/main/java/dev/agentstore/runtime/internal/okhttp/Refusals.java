package dev.agentstore.runtime.internal.okhttp;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.link.WireErrors;
import java.io.IOException;
import java.util.Objects;
import java.util.function.UnaryOperator;
import okhttp3.Response;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Turns an HTTP answer that is not a success into the exception that fits it. */
public final class Refusals {
    private static final int SWITCHING_PROTOCOLS = 101;
    private static final long MAX_BODY_BYTES = 256 * 1024;
    private static final int MAX_QUOTED_CHARS = 200;
    /** What the server calls a bad param wherever its own code, and not its web framework, finds it. */
    private static final String BAD_PARAMS_CODE = "invalid_request";

    private Refusals() {}

    /**
     * An {@link AppServerException} if the server said no, a {@link TransportException} if the failure may pass, and a
     * {@link ProtocolException} if the request did not reach an App Server's API.
     */
    public static AgentStoreException explain(Response response, Endpoint endpoint, UnaryOperator<String> mask) {
        int status = response.code();
        String body;
        try {
            // OkHttp lets nobody read the body of an upgrade, even of one that it went on to reject.
            body = status == SWITCHING_PROTOCOLS
                    ? ""
                    : endpoint.secrets().mask(response.peekBody(MAX_BODY_BYTES).string());
        } catch (IOException e) {
            return new TransportException(Phase.RECEIVE, true, "an HTTP " + status + " answer was cut off", e);
        }
        JsonNode json = parse(body);
        AppServerException error = WireErrors.read(json);
        if (error != null) {
            return error;
        }
        boolean denied = status == 401 || status == 403;
        if (json.path("error").isString() && json.path("code").isString()) {
            String advice = denied ? "; " + endpoint.tokenAdvice() : status == 404 ? "; " + endpoint.pathAdvice() : "";
            return new AppServerException(
                    json.path("code").stringValue(),
                    json.path("error").stringValue() + advice,
                    status >= 500,
                    json.get("details"));
        }
        String type = Objects.requireNonNullElse(response.header("Content-Type"), "");
        if (status == 400 && type.startsWith("text/plain")) {
            return new AppServerException(BAD_PARAMS_CODE, excerpt(mask.apply(body)), false);
        }
        String answer =
                response.request().method() + " " + response.request().url().encodedPath() + " got HTTP " + status
                        + (body.isBlank() ? "" : " (" + excerpt(mask.apply(body)) + ")");
        if (status >= 500 || status == 408 || status == 429) {
            return new TransportException(Phase.RECEIVE, true, answer, null);
        }
        String advice = response.isRedirect()
                ? "redirects are not followed, so use the server's own URL"
                : denied ? endpoint.tokenAdvice() : endpoint.pathAdvice();
        return new ProtocolException(Kind.UNEXPECTED_RESPONSE, answer + "; " + advice);
    }

    private static JsonNode parse(String body) {
        try {
            return Codecs.JSON.fromJson(body);
        } catch (ProtocolException notJson) {
            return JsonNodeFactory.instance.missingNode();
        }
    }

    private static String excerpt(String body) {
        String line = body.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return line.length() <= MAX_QUOTED_CHARS ? line : line.substring(0, MAX_QUOTED_CHARS) + "…";
    }
}
