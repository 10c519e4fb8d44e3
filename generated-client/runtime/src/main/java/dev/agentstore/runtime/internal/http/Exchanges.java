package dev.agentstore.runtime.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Limits;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.internal.okhttp.Endpoint;
import dev.agentstore.runtime.internal.okhttp.OkHttpClients;
import dev.agentstore.runtime.internal.okhttp.Refusals;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.Replay;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSource;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Makes single HTTP requests on behalf of a call, which cancels them when it ends. */
final class Exchanges {
    private static final MediaType JSON = MediaType.get("application/json");

    private final ConnectionRules rules;
    private final Endpoint endpoint;
    private final Limits limits;
    private final OkHttpClient client;
    /** The server accepts any CSRF pair whose halves are equal: the check is against browsers, which cannot set them. */
    private final String csrfToken =
            Long.toHexString(ThreadLocalRandom.current().nextLong());

    Exchanges(ConnectionRules rules, Endpoint endpoint, Settings settings, ExecutorService workers) {
        this.rules = rules;
        this.endpoint = endpoint;
        this.limits = settings.limits();
        this.client = OkHttpClients.builder(endpoint, settings, workers)
                .addNetworkInterceptor(new SendOnce())
                .build();
    }

    /** Sends the call's own request, and returns its decoded result. */
    @Nullable
    Object carry(Call<?> call, RouteRequest request, String connectionId) throws IOException {
        boolean isWrite = call.method().replay() != Replay.READ;
        Request.Builder tagged =
                build(request, connectionId, isWrite).tag(SendOnce.Ticket.class, new SendOnce.Ticket(call));
        return exchange(call, tagged.build(), call.method().resultCodec());
    }

    /** Sends a request that {@code owner} depends on, and that is harmless to repeat. */
    JsonNode assist(Call<?> owner, RouteRequest request, @Nullable String connectionId) throws IOException {
        return exchange(owner, build(request, connectionId, false).build(), Codecs.JSON);
    }

    void evictConnections() {
        client.connectionPool().evictAll();
    }

    private Request.Builder build(RouteRequest request, @Nullable String connectionId, boolean isWrite) {
        Request.Builder builder = endpoint.newRequest(request.url());
        if (connectionId != null) {
            builder.header(rules.connectionHeader(), connectionId);
        }
        if (request.verb().equals("GET")) {
            return builder;
        }
        String json = request.body();
        RequestBody body = json == null ? RequestBody.EMPTY : RequestBody.create(json.getBytes(UTF_8), JSON);
        return builder.method(request.verb(), isWrite ? SendOnce.oneShot(body) : body)
                .header(rules.csrfHeader(), csrfToken)
                .header("Cookie", rules.csrfCookie() + "=" + csrfToken);
    }

    private <T extends @Nullable Object> T exchange(Call<?> owner, Request request, Codec<T> codec) throws IOException {
        okhttp3.Call exchange = client.newCall(request);
        owner.onFailure(exchange::cancel);
        byte[] body;
        try (Response response = exchange.execute()) {
            if (!response.isSuccessful()) {
                throw Refusals.explain(response, endpoint, owner.params().secrets()::mask);
            }
            BufferedSource source = response.body().source();
            if (response.body().contentLength() > limits.replyBytes() || source.request(limits.replyBytes() + 1L)) {
                exchange.cancel();
                throw limits.replyTooLarge();
            }
            if (Objects.requireNonNullElse(response.header("Content-Type"), "").startsWith("text/html")) {
                throw Refusals.explain(response, endpoint, owner.params().secrets()::mask);
            }
            body = source.readByteArray();
        }
        try (JsonReader in = JsonReader.of(body)) {
            T value = codec.read(in);
            in.endDocument();
            return value;
        }
    }
}
