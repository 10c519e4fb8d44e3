package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.fake.internal.support.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import okhttp3.ConnectionPool;
import okhttp3.Headers;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import tools.jackson.databind.JsonNode;

/** A bare HTTP client for the fake. */
final class Web {
    static final String CONNECTION = "x-app-server-connection-id";

    record Reply(int status, Headers headers, String text) {
        JsonNode json() {
            return Json.parse(text);
        }

        String summary() {
            return status + " " + Json.text(json(), "code");
        }
    }

    final Map<String, String> headers = new HashMap<>();
    private final FakeAppServer server;
    private final OkHttpClient http =
            Wire.HTTP.newBuilder().connectionPool(new ConnectionPool()).build();

    Web(FakeAppServer server) {
        this.server = server;
    }

    Web shakeHands() {
        headers.put(
                CONNECTION,
                post("/initialize", Wire.hello(server.revision(), "1"))
                        .headers()
                        .get(CONNECTION));
        assertThat(post("/initialized", "").status()).isEqualTo(200);
        return this;
    }

    Reply get(String path) {
        return send(new Request.Builder(), path);
    }

    Reply post(String path, String body) {
        MediaType type = body.isEmpty() ? null : MediaType.get("application/json");
        return send(new Request.Builder().post(RequestBody.create(Wire.json(body), type)), path);
    }

    private Reply send(Request.Builder request, String path) {
        request.url(server.httpUrl() + path).headers(Headers.of(headers));
        try (Response response = http.newCall(request.build()).execute()) {
            return new Reply(
                    response.code(), response.headers(), response.body().string());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
