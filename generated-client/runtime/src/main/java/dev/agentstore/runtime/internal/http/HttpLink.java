package dev.agentstore.runtime.internal.http;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Gate;
import dev.agentstore.runtime.internal.call.Params;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.internal.okhttp.Endpoint;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A link over the HTTP routes. A blocking call runs on its caller's thread; others share a bounded number of workers. */
public final class HttpLink extends Link {
    private static final int MAX_PARALLEL_CALLS = 64;

    /** The I/O of one call, which yields its result. */
    private interface Work {
        @Nullable
        Object run() throws IOException, InterruptedException;
    }

    private final ProtocolDescriptor protocol;
    private final ConnectionRules rules;
    private final Endpoint endpoint;
    private final Exchanges exchanges;
    private final ConnectionIds ids;
    private final Gate quickCalls = new Gate(calls().workers(), MAX_PARALLEL_CALLS);
    private final Gate slowCalls = new Gate(calls().workers(), MAX_PARALLEL_CALLS);
    private volatile @Nullable Handshake handshake;
    /** Whether the link does its own handshakes, so that its user must not. */
    private volatile boolean managed;

    private volatile boolean closed;

    public HttpLink(ProtocolDescriptor protocol, URI url, Settings settings) {
        super(settings);
        this.protocol = protocol;
        this.rules = protocol.connection();
        this.endpoint = Endpoint.ofHttp(url, rules, settings);
        this.exchanges = new Exchanges(rules, endpoint, settings, calls().workers());
        this.ids = new ConnectionIds(protocol, endpoint.url(), exchanges);
    }

    @Override
    public void connect() {
        closed = false;
        calls().workers().keepIdleThreads();
    }

    @Override
    public void shakeHands(Handshake newHandshake) {
        handshake = newHandshake;
        managed = true;
        ids.forget();
        Call<JsonNode> owner = startHandshake(newHandshake);
        perform(owner, () -> JsonNodeFactory.instance.stringNode(ids.shared(owner, newHandshake)));
        owner.await();
    }

    /** A new connection id that is ready for use. */
    public String openConnection() {
        Handshake known = requireHandshake();
        Call<JsonNode> owner = startHandshake(known);
        perform(owner, () -> JsonNodeFactory.instance.stringNode(ids.fresh(owner, known)));
        return owner.await().stringValue();
    }

    /** Like {@link #openConnection()}, and keeps the params for all later handshakes. */
    public String openConnection(JsonNode params) {
        handshake = handshakeOf(params);
        return openConnection();
    }

    @Override
    public void send(Call<?> call) {
        (call.method().isSlow() ? slowCalls : quickCalls).enter(call, () -> perform(call, () -> carry(call)));
    }

    @Override
    protected void sendForWaitingCaller(Call<?> call) {
        call.carryOnThisThread();
        perform(call, () -> carry(call));
    }

    @Override
    public boolean deliversNotifications() {
        return false;
    }

    @Override
    protected void release() {
        closed = true;
        ids.forget();
        exchanges.evictConnections();
    }

    @Override
    public String toString() {
        return endpoint.toString();
    }

    private Call<JsonNode> startHandshake(Handshake with) {
        Call<JsonNode> owner = calls().startOwn(rules.open(), JsonNodeFactory.instance.objectNode(), with.timeout());
        owner.carryOnThisThread();
        return owner;
    }

    private @Nullable Object carry(Call<?> call) throws IOException, InterruptedException {
        HttpRoute route = call.method().route();
        if (route == null) {
            return carryUnrouted(call);
        }
        Handshake known = requireHandshake();
        RouteRequest request = requestFor(call, route, known);
        for (boolean renewed = false; ; renewed = true) {
            Handshake.Agreement before = known.agreement();
            String id = settings().handshakePerCall() ? ids.fresh(call, known) : ids.shared(call, known);
            if (renewed || !Objects.equals(before, known.agreement())) {
                request = requestFor(call, route, known);
            }
            try {
                return exchanges.carry(call, request, id);
            } catch (AppServerException e) {
                if (!ids.dropIfDead(call, id, e)) {
                    throw e;
                }
                if (renewed) {
                    throw ConnectionIds.diedAtOnce(e);
                }
            } catch (ProtocolException e) {
                call.failReply(e);
                throw e;
            }
        }
    }

    /** The request in the revision last agreed on, which a restarted server may have changed. */
    private RouteRequest requestFor(Call<?> call, HttpRoute route, Handshake known) {
        Handshake.Agreement agreement = known.agreement();
        Params<?> params = agreement == null ? call.params() : call.params().at(agreement.revision());
        try {
            return RouteRequest.of(endpoint.url(), route, params.json());
        } catch (ProtocolException e) {
            throw e.in(call.method() + " params");
        }
    }

    private @Nullable Object carryUnrouted(Call<?> call) {
        String name = call.method().name();
        if (managed || !(name.equals(rules.open()) || name.equals(rules.confirm()))) {
            throw new TransportException(
                    Phase.SEND,
                    false,
                    "it has no HTTP route; connect to the server's ws:// or wss:// URL to call it",
                    null);
        }
        JsonNode params = Codecs.JSON.fromJson(call.params().json());
        JsonNode result = ids.step(call, name, params);
        if (name.equals(rules.open())) {
            handshake = handshakeOf(params);
        }
        return call.method().resultCodec().fromTree(result);
    }

    private Handshake handshakeOf(JsonNode params) {
        String revision = params.path(rules.revisionMember()).stringValue(null);
        return new Handshake(
                protocol, params, revision, revision, settings().timeouts().quick());
    }

    private Handshake requireHandshake() {
        Handshake known = handshake;
        if (known == null) {
            throw new TransportException(
                    Phase.CONNECT,
                    false,
                    "no handshake has been made; use the transport through a Session, or call openConnection(params) first",
                    null);
        }
        return known;
    }

    /** Does the work and ends the call, whatever happens. */
    private void perform(Call<?> call, Work work) {
        if (closed) {
            call.lose(Phase.CONNECT, false, "the transport is closed", null);
        }
        if (call.isDone()) {
            return;
        }
        try {
            call.succeed(work.run());
        } catch (IOException e) {
            failIo(call, e);
        } catch (UncheckedIOException e) {
            failIo(call, Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            call.interrupt();
        } catch (TransportException e) {
            call.lose(e.phase(), e.retryable(), String.valueOf(e.getMessage()), e.getCause());
        } catch (AgentStoreException e) {
            call.fail(e);
        } catch (RuntimeException | Error e) {
            call.lose(
                    Phase.RECEIVE,
                    false,
                    "an interceptor or a codec failed with " + e.getClass().getName(),
                    e);
        }
        if (closed) {
            exchanges.evictConnections();
        }
    }

    private void failIo(Call<?> call, IOException cause) {
        if (Thread.currentThread().isInterrupted()) {
            call.interrupt();
        } else if (call.isSent()) {
            call.lose(
                    Phase.RECEIVE,
                    true,
                    "the connection to " + endpoint + " broke: " + endpoint.describe(cause),
                    cause);
        } else {
            call.lose(Phase.CONNECT, Endpoint.mayPass(cause), endpoint.unreachable(cause), cause);
        }
    }
}
