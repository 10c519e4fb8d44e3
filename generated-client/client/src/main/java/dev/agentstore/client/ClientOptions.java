package dev.agentstore.client;

import dev.agentstore.protocol.method.ConnectionMethods;
import dev.agentstore.protocol.method.ProtocolRevisions;
import dev.agentstore.protocol.model.ClientCapabilities;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.protocol.model.InitializeParams;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.session.CallInterceptor;
import dev.agentstore.runtime.session.ReconnectPolicy;
import dev.agentstore.runtime.session.SessionOptions;
import dev.agentstore.runtime.transport.TransportOptions;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How a client connects and behaves. Immutable. */
public final class ClientOptions {
    private final @Nullable TransportOptions transport;
    private final SessionOptions session;
    private final @Nullable ClientCapabilities capabilities;
    private final @Nullable String assumedRevision;

    private ClientOptions(Builder builder) {
        transport = builder.transport == null ? null : builder.transport.build();
        session = builder.session.build();
        capabilities = builder.capabilities;
        assumedRevision = builder.assumedRevision;
    }

    /** No token, no reconnecting, and the usual timeouts. */
    public static ClientOptions defaults() {
        return builder().build();
    }

    /** A builder that starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    TransportOptions transport() {
        return transport == null ? TransportOptions.defaults() : transport;
    }

    boolean configuresTransport() {
        return transport != null;
    }

    SessionOptions session() {
        return session;
    }

    @Nullable
    String assumedRevision() {
        return assumedRevision;
    }

    /** Checked against the schema here, before anything is started. The session puts in the right revision. */
    JsonNode handshakeParams(ClientInfo me) {
        String anyRevision = ProtocolRevisions.ALL.all().get(0);
        InitializeParams params = InitializeParams.builder()
                .protocolVersion(anyRevision)
                .client(me)
                .capabilities(capabilities)
                .build();
        return Codecs.JSON.fromJson(ConnectionMethods.INITIALIZE.encodeParams(params, anyRevision));
    }

    /** Builds {@link ClientOptions}. */
    public static final class Builder {
        private final SessionOptions.Builder session = SessionOptions.builder();
        private TransportOptions.@Nullable Builder transport;
        private @Nullable ClientCapabilities capabilities;
        private @Nullable String assumedRevision;

        private Builder() {}

        /** The bearer token for a server started with {@code --auth}; null for none. */
        public Builder token(@Nullable String token) {
            transportBuilder().token(token);
            return this;
        }

        /** How long a dial may take. The default is 10 seconds. */
        public Builder connectTimeout(Duration timeout) {
            transportBuilder().connectTimeout(timeout);
            return this;
        }

        /** How long an ordinary call may take. The default is 30 seconds. */
        public Builder requestTimeout(Duration timeout) {
            session.requestTimeout(timeout);
            return this;
        }

        /** How long a slow call, such as an install or a probe, may take. The default is 10 minutes. */
        public Builder slowRequestTimeout(Duration timeout) {
            session.slowRequestTimeout(timeout);
            return this;
        }

        /** What the client tells the server that it can handle. */
        public Builder capabilities(ClientCapabilities capabilities) {
            this.capabilities = Objects.requireNonNull(capabilities, "capabilities");
            return this;
        }

        /** After a loss, dials again, renews every subscription and catches up. Off by default. */
        public Builder reconnect(ReconnectPolicy policy) {
            session.reconnect(policy);
            return this;
        }

        /** Adds a hook that sees every call, with secrets masked, for logs, metrics or tracing. */
        public Builder interceptor(CallInterceptor interceptor) {
            session.interceptor(interceptor);
            return this;
        }

        /** Takes TLS, DNS, proxy and interceptor settings from a client of yours, which is never shut down. */
        public Builder okHttpClient(OkHttpClient client) {
            transportBuilder().okHttpClient(client);
            return this;
        }

        /** Accepts a server of this revision although the client does not know it, and treats it as the newest. */
        public Builder assumeRevision(String revision) {
            session.assumeRevision(revision);
            this.assumedRevision = revision;
            return this;
        }

        /** Sets what few programs need, such as size limits: {@code transport(t -> t.maxReplyBytes(64 << 20))}. */
        public Builder transport(Consumer<TransportOptions.Builder> settings) {
            settings.accept(transportBuilder());
            return this;
        }

        /** Makes the options. */
        public ClientOptions build() {
            return new ClientOptions(this);
        }

        private TransportOptions.Builder transportBuilder() {
            if (transport == null) {
                transport = TransportOptions.builder();
            }
            return transport;
        }
    }
}
