package dev.agentstore.testkit.conformance;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.testkit.conformance.ScriptedServer.Script;
import dev.agentstore.testkit.conformance.Subject.Check;
import dev.agentstore.testkit.conformance.Wire.Via;
import dev.agentstore.testkit.schema.ErrorSchema;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.Route;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Calls one method's stubs, blocking and asynchronous and in every overload, over real sockets. */
record StubChecks(MethodSchema method, GeneratedPackage generated, Trials trials, Wire wire) {
    List<Check> all() {
        return List.of(
                new Check("WebSocket frame", this::frames),
                new Check("HTTP request", () -> method.route().ifPresentOrElse(this::httpRequests, this::unrouted)),
                new Check("same result on both transports", this::results),
                new Check("same error on both transports", this::errors));
    }

    /** For a revision that lacks the method. */
    void gated() {
        for (Via via : transports()) {
            forStubs(
                    via,
                    method.paramsSchema().minimalValue(),
                    call -> refusedUnsent(ProtocolException.Kind.UNSUPPORTED_BY_REVISION, call));
        }
    }

    static void expectError(JsonNode sent, AppServerException thrown) {
        Expect.equal("the code", sent.path("code").asString(), thrown.code());
        Expect.equal("retryable", sent.path("retryable").asBoolean(), thrown.retryable());
        Expect.equal("the message", sent.path("message").asString(), thrown.getMessage());
        Expect.sameJson("the details", sent.path("details"), thrown.details());
    }

    private void frames() {
        trials.forAll(method.paramsSchema(), sending(Via.WEB_SOCKET, this::sendsFrame));
    }

    private void sendsFrame(StubCall call) {
        Script script = answerWithAnyResult();
        call.invoke();
        Expect.equal("the number of frames", 1, script.frames().size());
        JsonNode frame = Expect.parse(script.frames().get(0));
        ObjectNode expected = Reply.envelope().put("method", method.name());
        expected.set("id", frame.get("id")).set("params", call.params());
        Expect.sameJson("the frame", expected, frame);
    }

    private void httpRequests(Route route) {
        HttpExpectation expectation = new HttpExpectation(wire.revision().connection(), route);
        JsonNode plain = method.paramsSchema().minimalValue();
        UnaryOperator<JsonNode> withIdsThatFit = params -> {
            ObjectNode fitting = ((ObjectNode) params).deepCopy();
            expectation.unfitForPath(params).forEach(name -> fitting.set(name, plain.path(name)));
            return fitting;
        };
        trials.forAll(method.paramsSchema(), withIdsThatFit, sending(Via.HTTP, call -> {
            Script script = answerWithAnyResult();
            call.invoke();
            Expect.equal("the number of requests", 1, script.requests().size());
            expectation.verify(call.params(), script.requests().get(0));
        }));
        trials.forAll(method.paramsSchema(), params -> {
            if (!expectation.unfitForPath(params).isEmpty()) {
                forStubs(Via.HTTP, params, call -> refusedUnsent(ProtocolException.Kind.INVALID_PARAMS, call));
            }
        });
    }

    private void refusedUnsent(ProtocolException.Kind kind, StubCall call) {
        Script script = answerWithAnyResult();
        Expect.refused(kind, call::invoke);
        expectNothingSent(script);
    }

    private void unrouted() {
        forStubs(Via.HTTP, method.paramsSchema().minimalValue(), call -> {
            Script script = answerWithAnyResult();
            Expect.thrown(TransportException.class, call::invoke);
            expectNothingSent(script);
        });
    }

    private void results() {
        Binding binding = generated.bind(
                method.resultSchema(),
                generated.method(method.name()).resultCodec(),
                wire.revision().revision());
        for (Via via : transports()) {
            List<StubCall> calls = calls(via, method.paramsSchema().minimalValue());
            Consumer<JsonNode> arrives = result -> {
                wire.server().answer(method.name(), Reply.result(result));
                for (StubCall call : calls) {
                    Expect.within(call + " over " + via, () -> binding.expectSame("the result", result, call.invoke()));
                }
            };
            trials.forAll(
                    method.resultSchema(), trials.skippingRepeats(List.of(method.name(), via, "result"), arrives));
        }
    }

    private void errors() {
        // The codes that mean a dead connection make a transport start over, which is another matter.
        String connectionRules = wire.revision().connection().toString();
        List<ErrorSchema> errors = wire.revision().errors().stream()
                .filter(error -> !connectionRules.contains('"' + error.code() + '"'))
                .toList();
        Random random = trials.randomFor(method);
        ErrorSchema chosen = errors.isEmpty()
                ? new ErrorSchema("some_error", List.of(), List.of())
                : errors.get(random.nextInt(errors.size()));
        ObjectNode error = JsonNodeFactory.instance
                .objectNode()
                .put("code", chosen.code())
                .put("message", "It failed: 失败 \"here\"")
                .put("retryable", random.nextBoolean())
                .putNull("request_id");
        error.putObject("details").put("field", "path");
        int status = chosen.httpStatus().stream().findFirst().orElse(500);
        for (Via via : transports()) {
            forStubs(via, method.paramsSchema().minimalValue(), call -> {
                Script script = wire.server().answer(method.name(), Reply.error(status, error));
                expectError(error, Expect.thrown(AppServerException.class, call::invoke));
                Expect.equal(
                        "the number of requests",
                        1,
                        script.frames().size() + script.requests().size());
            });
        }
    }

    private Consumer<JsonNode> sending(Via via, Consumer<StubCall> check) {
        return trials.skippingRepeats(List.of(method.name(), via, "params"), params -> forStubs(via, params, check));
    }

    private void forStubs(Via via, JsonNode params, Consumer<StubCall> check) {
        calls(via, params).forEach(call -> Expect.within(call + " over " + via, () -> check.accept(call)));
    }

    private List<StubCall> calls(Via via, JsonNode params) {
        Object stubs = generated.stubs(wire.session(via));
        return StubCall.allFor(method, stubs, generated.method(method.name()).paramsCodec(), params).stream()
                .filter(call -> method.paramsSchema().validate(call.params()).isEmpty())
                .toList();
    }

    private List<Via> transports() {
        return method.route().isPresent() ? List.of(Via.values()) : List.of(Via.WEB_SOCKET);
    }

    private Script answerWithAnyResult() {
        return wire.server()
                .answer(method.name(), Reply.result(method.resultSchema().minimalValue()));
    }

    private static void expectNothingSent(Script script) {
        Expect.equal(
                "the number of requests",
                0,
                script.frames().size() + script.requests().size());
    }
}
