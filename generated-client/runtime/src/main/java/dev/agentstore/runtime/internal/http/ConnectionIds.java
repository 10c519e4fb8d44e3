package dev.agentstore.runtime.internal.http;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.okhttp.Endpoint;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Gets connection ids by handshake, keeps one for reuse, and recognises when it has died. */
final class ConnectionIds {
    private static final long LOCK_POLL_MILLIS = 10;

    private final ProtocolDescriptor protocol;
    private final ConnectionRules rules;
    private final HttpUrl base;
    private final Exchanges exchanges;
    private final ReentrantLock renewing = new ReentrantLock();
    private final AtomicReference<@Nullable String> current = new AtomicReference<>();

    ConnectionIds(ProtocolDescriptor protocol, HttpUrl base, Exchanges exchanges) {
        this.protocol = protocol;
        this.rules = protocol.connection();
        this.base = base;
        this.exchanges = exchanges;
    }

    /** The id in use. If there is none, one caller makes it while the others wait. */
    String shared(Call<?> owner, Handshake handshake) throws InterruptedException {
        String id = current.get();
        if (id != null) {
            return id;
        }
        while (!renewing.tryLock(LOCK_POLL_MILLIS, TimeUnit.MILLISECONDS)) {
            if (owner.isDone()) {
                throw new CancellationException();
            }
        }
        try {
            id = current.get();
            if (id == null) {
                id = fresh(owner, handshake);
                current.set(id);
            }
            return id;
        } finally {
            renewing.unlock();
        }
    }

    /** A new id, which is not kept. */
    String fresh(Call<?> owner, Handshake handshake) {
        AtomicReference<@Nullable String> id = new AtomicReference<>();
        handshake.negotiate((method, params) -> step(owner, method, params, id));
        return Objects.requireNonNull(id.get());
    }

    /** One step of a handshake that the transport's user is doing by hand. */
    JsonNode step(Call<?> owner, String method, JsonNode params) {
        return step(owner, method, params, current);
    }

    /**
     * Whether the error means that the id is dead, in which case the request did not run and the id is dropped. Old
     * servers use the code of a missing resource for this; a probe, which names no resource, tells the two apart.
     */
    boolean dropIfDead(Call<?> owner, String id, AppServerException error) throws IOException {
        if (!mayMeanDead(error)) {
            return false;
        }
        owner.markUnsent();
        if (!rules.deadConnectionCodes().contains(error.code()) && passesProbe(owner, id)) {
            return false;
        }
        current.updateAndGet(kept -> id.equals(kept) ? null : kept);
        return true;
    }

    /** The failure for a new id that is dead already. The server's own error could pass for a missing resource. */
    static TransportException diedAtOnce(AppServerException cause) {
        return new TransportException(
                Phase.CONNECT, true, "the server forgot a connection id as soon as it had made it", cause);
    }

    void forget() {
        current.set(null);
    }

    private boolean passesProbe(Call<?> owner, String id) throws IOException {
        HttpRoute route = protocol.methods().stream()
                .filter(method -> method.name().equals(rules.probe()))
                .findFirst()
                .map(MethodDescriptor::route)
                .orElse(null);
        try {
            if (route != null) {
                exchanges.assist(owner, RouteRequest.of(base, route, "{}"), id);
            }
            return true;
        } catch (AppServerException e) {
            return !mayMeanDead(e);
        }
    }

    private boolean mayMeanDead(AppServerException error) {
        return rules.deadConnectionCodes().contains(error.code())
                || rules.ambiguousDeadConnectionCode().equals(error.code());
    }

    private JsonNode step(Call<?> owner, String method, JsonNode params, AtomicReference<@Nullable String> id) {
        try {
            if (!method.equals(rules.open())) {
                return exchanges.assist(owner, post(rules.confirmPath(), HttpRoute.Params.NONE, "{}"), id.get());
            }
            JsonNode result = exchanges.assist(
                    owner, post(rules.openPath(), HttpRoute.Params.BODY, Codecs.JSON.toJson(params)), null);
            id.set(idIn(result));
            return result;
        } catch (AppServerException e) {
            throw method.equals(rules.confirm()) && mayMeanDead(e) ? diedAtOnce(e) : e;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private RouteRequest post(String path, HttpRoute.Params place, String json) {
        return RouteRequest.of(base, new HttpRoute("POST", path, place), json);
    }

    private String idIn(JsonNode result) {
        JsonNode id = result.path(rules.connectionIdMember());
        if (!id.isString() || !Endpoint.isHeaderValue(id.stringValue())) {
            throw new ProtocolException(
                    Kind.UNEXPECTED_RESPONSE,
                    "the handshake gave no " + rules.connectionIdMember() + " that fits in a header");
        }
        return id.stringValue();
    }
}
