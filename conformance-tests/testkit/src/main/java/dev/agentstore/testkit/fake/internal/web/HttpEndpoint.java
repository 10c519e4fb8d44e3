package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.connection.Connection;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.Refusal;
import dev.agentstore.testkit.fake.internal.engine.Engine;
import dev.agentstore.testkit.fake.internal.engine.Outcome;
import dev.agentstore.testkit.fake.internal.engine.Request;
import dev.agentstore.testkit.fake.internal.store.Entry;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.support.Latch;
import java.util.List;
import java.util.Set;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import mockwebserver3.SocketEffect;
import okhttp3.WebSocket;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Answers HTTP requests in the real server's shapes, and upgrades the one that asks for a WebSocket. */
final class HttpEndpoint {
    private final Engine engine;
    private final Contract contract;
    private final Routes routes;
    private final Authentication authentication;
    private final Latch stopped;
    private final Set<WebSocket> sockets;

    HttpEndpoint(Engine engine, @Nullable String token, Latch stopped, Set<WebSocket> sockets) {
        this.engine = engine;
        this.contract = engine.contract;
        this.routes = new Routes(contract);
        this.authentication = new Authentication(contract, token);
        this.stopped = stopped;
        this.sockets = sockets;
    }

    MockResponse respond(RecordedRequest request) {
        if (request.getMethod().equals("GET") && request.getUrl().encodedPath().endsWith(Entry.AVATAR)) {
            return new MockResponse.Builder()
                    .addHeader("Content-Type", "image/svg+xml")
                    .body(
                            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><rect width='1' height='1'/></svg>")
                    .build();
        }
        MockResponse.Builder response = authentication
                .refusal(request)
                .map(reason -> hostError(403, "FORBIDDEN", "Forbidden: " + reason))
                .orElseGet(() -> route(request));
        authentication.offerCsrfCookie(request, response);
        return response.build();
    }

    private MockResponse.Builder route(RecordedRequest request) {
        String path = request.getUrl().encodedPath();
        if (path.equals(contract.connection("basePath") + contract.connection("webSocketPath"))) {
            return "websocket".equalsIgnoreCase(request.getHeaders().get("Upgrade"))
                    ? new MockResponse.Builder().webSocketUpgrade(new SocketEndpoint(engine, stopped, sockets))
                    : plainText("Connection header did not include 'upgrade'");
        }
        List<Routes.Match> matches = routes.match(request.getUrl().pathSegments());
        for (Routes.Match match : matches) {
            if (match.route().verb().equals(request.getMethod())) {
                return call(match, request);
            }
        }
        return matches.isEmpty() && request.getMethod().equals("GET")
                ? hostError(404, "NOT_FOUND", "Not found: no API route matches " + path)
                : new MockResponse.Builder().code(405);
    }

    private MockResponse.Builder call(Routes.Match match, RecordedRequest request) {
        String method = match.method().name();
        boolean opens = method.equals(contract.connection("open"));
        Connection connection;
        JsonNode params;
        try {
            params = HttpParams.of(match, request);
            connection = opens ? new Connection(null) : named(request);
        } catch (HttpParams.BadQuery e) {
            return plainText(String.valueOf(e.getMessage()));
        } catch (Refusal e) {
            return protocolError(e);
        }
        long size = request.getBodySize() + request.getTarget().length();
        Outcome outcome = engine.execute(new Request(method, params, size, true, connection), stopped);
        if (outcome instanceof Outcome.Result result) {
            MockResponse.Builder response = json(200, result.json());
            return opens ? response.addHeader(contract.connection("connectionHeader"), connection.id) : response;
        }
        if (outcome instanceof Outcome.Failure failure) {
            return protocolError(failure.error());
        }
        boolean dropped = outcome == Outcome.Unanswered.CONNECTION_DROPPED;
        return new MockResponse.Builder()
                .onResponseStart(dropped ? SocketEffect.ShutdownConnection.INSTANCE : SocketEffect.Stall.INSTANCE);
    }

    private Connection named(RecordedRequest request) {
        String id = request.getHeaders().get(contract.connection("connectionHeader"));
        if (id == null || id.isBlank()) {
            throw Refusal.invalid("Bad request: app-server connection id is required");
        }
        return engine.timeline.get(() -> engine.state().connections.find(id));
    }

    private MockResponse.Builder protocolError(Refusal error) {
        return json(error.httpStatus(contract), Json.write(error.toWire(contract, Json.NULL)));
    }

    private static MockResponse.Builder hostError(int status, String code, String message) {
        return json(status, Json.write(Json.object("success", false, "error", message, "code", code)));
    }

    private static MockResponse.Builder plainText(String message) {
        return new MockResponse.Builder()
                .code(400)
                .addHeader("Content-Type", "text/plain; charset=utf-8")
                .body(message);
    }

    private static MockResponse.Builder json(int status, String body) {
        return new MockResponse.Builder()
                .code(status)
                .addHeader("Content-Type", "application/json")
                .body(body);
    }
}
