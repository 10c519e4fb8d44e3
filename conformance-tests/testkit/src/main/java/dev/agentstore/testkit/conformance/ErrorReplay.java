package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.testkit.conformance.Recording.Line;
import dev.agentstore.testkit.conformance.Wire.Via;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RevisionSchema;
import java.util.Optional;
import mockwebserver3.MockResponse;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Serves a recorded failure to the generated transport, and checks the exception that comes out. */
record ErrorReplay(GeneratedPackage generated, Wire wire) {
    void verify(Line line) {
        JsonNode response = line.response();
        JsonNode error = response.has("error") ? response.path("error") : response.path("body");
        boolean refusedUpgrade = !line.overHttp() && !response.has("error");
        Runnable attempt = refusedUpgrade ? () -> upgrade(response) : () -> call(line);
        if (response.has("error") || error.has("retryable")) {
            String code = error.path("code").asString();
            Expect.that(
                    wire.revision().errors().stream()
                            .anyMatch(declared -> declared.code().equals(code)),
                    () -> "revision " + wire.revision().revision() + " does not declare the error code " + code);
            StubChecks.expectError(error, Expect.thrown(AppServerException.class, attempt));
        } else if (error.has("success")) {
            AppServerException thrown = Expect.thrown(AppServerException.class, attempt);
            Expect.equal("the code", error.path("code").asString(), thrown.code());
            expectSaid(thrown, error.path("error").asString(), line.status() >= 500);
        } else {
            verifyUnstructured(line.status(), response.path("body_text").asString(""), attempt);
        }
    }

    /** An answer of the server's web framework, or of a proxy. */
    private static void verifyUnstructured(int status, String text, Runnable attempt) {
        if (status == 400 && !text.isBlank()) {
            String firstWord = text.strip().split("\\s", 2)[0];
            expectSaid(Expect.thrown(AppServerException.class, attempt), firstWord, false);
        } else if (status >= 500 || status == 408 || status == 429) {
            expectSaid(Expect.thrown(TransportException.class, attempt), "HTTP " + status, true);
        } else {
            expectSaid(Expect.refused(ProtocolException.Kind.UNEXPECTED_RESPONSE, attempt), "HTTP " + status, false);
        }
    }

    private static void expectSaid(AgentStoreException thrown, String said, boolean retryable) {
        Expect.that(
                String.valueOf(thrown.getMessage()).contains(said),
                () -> "the message should hold '" + said + "' but is '" + thrown.getMessage() + "'");
        Expect.equal("retryable", retryable, thrown.retryable());
    }

    private void upgrade(JsonNode response) {
        try (Wire refusing = new Wire(generated, wire.revision())) {
            refusing.server().refuseEverything(http(response));
            refusing.session(Via.WEB_SOCKET);
        }
    }

    private void call(Line line) {
        Via via = line.overHttp() ? Via.HTTP : Via.WEB_SOCKET;
        MethodSchema method = carrier(line);
        MethodDescriptor<Object, @Nullable Object> descriptor = generated.method(method.name());
        ObjectNode frame = Reply.envelope().set("error", line.response().path("error"));
        if (line.response().path("id").isNull()) {
            frame.putNull("id");
        }
        Object params = descriptor.paramsCodec().fromTree(method.paramsSchema().minimalValue());
        wire.server().answer(method.name(), new Reply(frame, http(line.response())));
        wire.session(via).call(descriptor, params);
    }

    /** The recorded method, or a stand-in where a client would never have sent the recorded request. */
    private MethodSchema carrier(Line line) {
        RevisionSchema revision = wire.revision();
        String probe = revision.connection().path("probe").asString();
        Optional<MethodSchema> recorded = revision.method(line.method())
                .filter(method -> !line.overHttp()
                        || (method.route().isPresent() && !method.name().equals(probe)));
        return recorded.or(() -> revision.methods().stream()
                        .filter(method ->
                                method.route().isPresent() && !method.name().equals(probe))
                        .findFirst())
                .orElseThrow();
    }

    private static MockResponse http(JsonNode response) {
        MockResponse.Builder http =
                new MockResponse.Builder().code(response.path("status").asInt(500));
        response.path("headers").forEachEntry((name, value) -> http.setHeader(name, value.asString()));
        String body = response.has("body")
                ? response.path("body").toString()
                : response.path("body_text").asString("");
        return http.body(body).build();
    }
}
