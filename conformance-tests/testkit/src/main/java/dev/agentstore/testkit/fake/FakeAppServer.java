package dev.agentstore.testkit.fake;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.testkit.fake.internal.connection.Outbox;
import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.engine.Engine;
import dev.agentstore.testkit.fake.internal.engine.Request;
import dev.agentstore.testkit.fake.internal.run.Run;
import dev.agentstore.testkit.fake.internal.support.Json;
import dev.agentstore.testkit.fake.internal.web.Port;
import dev.agentstore.testkit.schema.MethodSchema;
import dev.agentstore.testkit.schema.RawSchema;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A stand-in for the App Server, on a real loopback port, with both transports.
 *
 * <p>It checks every request against the schema, and sends only what its revision allows. It keeps state for the store,
 * connectors, conversations, runs and approvals; any other method gets the smallest valid result. Directives in a
 * message or a goal, such as {@code [say:Hello]}, script the model. All methods are safe to call from any thread.
 *
 * <pre>{@code
 * try (FakeAppServer server = FakeAppServer.start()) {
 *     server.on("skill/list").once().fail("internal_error", "try again");
 *     // Connect the code under test to server.webSocketUrl() or server.httpUrl().
 * }
 * }</pre>
 */
public final class FakeAppServer implements AutoCloseable {
    private final CallLog calls = new CallLog();
    private final Engine engine;
    private final Port port;
    private final FakeFaults faults;
    private final FakeStore store;

    private FakeAppServer(Builder builder) {
        RawSchema schema = builder.schema == null ? RawSchema.bundled() : RawSchema.load(builder.schema);
        engine = new Engine(new Contract(schema, builder.revision, builder.announcedRevision), this::record);
        port = new Port(engine, builder.token, builder.port);
        faults = new FakeFaults(engine, port);
        store = new FakeStore(engine.world);
    }

    /** {@return a running fake of the newest released revision, on a free port} */
    public static FakeAppServer start() {
        return builder().start();
    }

    /** {@return a builder with the defaults of {@link #start()}} */
    public static Builder builder() {
        return new Builder();
    }

    /** {@return the WebSocket endpoint} */
    public URI webSocketUrl() {
        return url("ws", engine.contract.connection("webSocketPath"));
    }

    /** {@return the base of the HTTP routes} */
    public URI httpUrl() {
        return url("http", "");
    }

    private void record(Request request) {
        String connectionId = request.connection().id;
        calls.add(
                new RecordedCall(request.method(), request.params(), request.overHttp(), connectionId), request.size());
    }

    private URI url(String scheme, String suffix) {
        return port.url(scheme, engine.contract.connection("basePath") + suffix);
    }

    /** {@return the revision that the handshake demands} */
    public String revision() {
        return engine.contract.announcedRevision();
    }

    /**
     * Starts a script for a method, in JSON.
     *
     * @param method the method's name
     * @return a script that still needs its action
     * @throws IllegalArgumentException if the fake's revision has no such method
     */
    public MethodScript<JsonNode, JsonNode> on(String method) {
        return script(method, Codecs.JSON, Codecs.JSON);
    }

    /**
     * Starts a typed script for a method.
     *
     * @param <P> the method's params
     * @param <R> the method's result
     * @param method a generated descriptor, such as {@code SkillsMethods.LIST}
     * @return a script that still needs its action
     * @throws IllegalArgumentException if the fake's revision has no such method
     */
    public <P, R extends @Nullable Object> MethodScript<P, R> on(MethodDescriptor<P, R> method) {
        return script(method.name(), method.paramsCodec(), method.resultCodec());
    }

    private <P, R extends @Nullable Object> MethodScript<P, R> script(String name, Codec<P> params, Codec<R> result) {
        Contract contract = engine.contract;
        MethodSchema method = contract.method(name)
                .orElseThrow(() ->
                        new IllegalArgumentException("Revision " + contract.revision() + " has no method " + name));
        return new MethodScript<>(
                new MethodScript.Target<>(engine.scripts, contract, method, params, result), null, Duration.ZERO);
    }

    /** Removes every script. A call that is being held stays held until its gate is released. */
    public void clearScripts() {
        engine.scripts.clear();
    }

    /**
     * Sends a notification to every open socket at once, subscribed or not.
     *
     * @param method the notification's name
     * @param paramsJson its params
     * @throws IllegalArgumentException if the schema declares the notification and does not allow these params
     */
    public void push(String method, String paramsJson) {
        pushFrame(Outbox.frame(method, engine.contract.scriptedNotification(method, Json.parse(paramsJson))));
    }

    /**
     * Sends a text frame to every open socket at once, unchecked. Waits while a client is far behind in reading.
     *
     * @param text sent as it is
     */
    public void pushFrame(String text) {
        port.broadcast(text);
    }

    /**
     * Sends an event to a conversation's subscribers, numbered like those of a turn.
     *
     * @param conversationId the conversation
     * @param eventType such as {@code message.delta}
     * @param payloadJson the event's payload
     * @throws IllegalArgumentException if the schema does not allow the event
     */
    public void pushConversationEvent(String conversationId, String eventType, String payloadJson) {
        engine.timeline.run(() -> engine.events.pushToConversation(conversationId, eventType, Json.parse(payloadJson)));
    }

    /**
     * Adds an event to a run's log, which raises the run's version, and sends it to the run's subscribers.
     *
     * @param runId the run
     * @param eventType such as {@code task.updated}
     * @param payloadJson the event's payload
     * @throws IllegalArgumentException if there is no such run, or the schema does not allow the event
     */
    public void pushRunEvent(String runId, String eventType, String payloadJson) {
        engine.timeline.run(() -> {
            Run run = engine.state()
                    .runs
                    .find(runId)
                    .orElseThrow(() -> new IllegalArgumentException("The fake has no run " + runId));
            run.push(eventType, Json.parse(payloadJson));
        });
    }

    /** {@return the calls that reached the fake} */
    public CallLog calls() {
        return calls;
    }

    /** {@return the faults that can be injected} */
    public FakeFaults faults() {
        return faults;
    }

    /** {@return the markets and OAuth flows that the fake's store depends on} */
    public FakeStore store() {
        return store;
    }

    /** {@return how many WebSockets are open} */
    public int openSockets() {
        return port.openSockets();
    }

    /** {@return how many conversation and run subscriptions the open sockets have in all} */
    public int subscriptions() {
        return engine.timeline.get(() -> engine.events.outboxes().stream()
                .mapToInt(Outbox::subscriptions)
                .sum());
    }

    /** Closes the port and every connection, and ends the fake's threads. */
    @Override
    public void close() {
        engine.timeline.close();
        port.close();
    }

    /** Configures a fake. One builder can start any number of them. */
    public static final class Builder {
        private @Nullable Path schema;
        private @Nullable String revision;
        private @Nullable String announcedRevision;
        private @Nullable String token;
        private int port;

        private Builder() {}

        /**
         * Chooses the revision to act as. The default is the schema's newest released one.
         *
         * @param revision any revision of the schema
         * @return this builder
         */
        public Builder revision(String revision) {
            this.revision = revision;
            return this;
        }

        /**
         * Uses your own copy of the schema, so that methods you added are validated and answered.
         *
         * @param rootFile the OpenRPC document
         * @return this builder
         */
        public Builder schema(Path rootFile) {
            this.schema = rootFile;
            return this;
        }

        /**
         * Makes the handshake demand another string than the revision's own, like a server newer than the client.
         *
         * @param revision any string
         * @return this builder
         */
        public Builder announceRevision(String revision) {
            this.announcedRevision = revision;
            return this;
        }

        /**
         * Requires a bearer token on every request, and the CSRF cookie and header on every write.
         *
         * @param token the one token that is accepted
         * @return this builder
         */
        public Builder token(String token) {
            if (token.isBlank()) {
                throw new IllegalArgumentException("The token must not be blank");
            }
            this.token = token;
            return this;
        }

        /**
         * Chooses the port.
         *
         * @param port a port, or 0, the default, for a free one
         * @return this builder
         */
        public Builder port(int port) {
            this.port = port;
            return this;
        }

        /** {@return a running fake, which the caller closes} */
        public FakeAppServer start() {
            return new FakeAppServer(this);
        }
    }
}
