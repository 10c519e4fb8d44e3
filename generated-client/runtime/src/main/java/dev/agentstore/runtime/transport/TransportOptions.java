package dev.agentstore.runtime.transport;

import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.internal.call.Limits;
import dev.agentstore.runtime.internal.call.Timeouts;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.internal.okhttp.Endpoint;
import java.time.Duration;
import java.util.Objects;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** How a built-in transport reaches its server. Immutable. */
public final class TransportOptions {
    private static final TransportOptions DEFAULTS = new TransportOptions(Settings.DEFAULTS);

    private final Settings settings;

    private TransportOptions(Settings settings) {
        this.settings = settings;
    }

    /** No token, and the default of every other option. */
    public static TransportOptions defaults() {
        return DEFAULTS;
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return DEFAULTS.toBuilder();
    }

    /** Starts from these options. */
    public Builder toBuilder() {
        return new Builder(settings);
    }

    Settings settings() {
        return settings;
    }

    /** The main options, with the token masked. */
    @Override
    public String toString() {
        return "TransportOptions" + settings;
    }

    /** Builds {@link TransportOptions}. */
    public static final class Builder {
        /** The server drops the socket for a frame past 16 MiB, envelope included. */
        private static final int MAX_REQUEST_BYTES = 15 << 20;

        private static final int MAX_REPLY_BYTES = 512 << 20;

        private @Nullable String token;
        private boolean allowCleartextToken;
        private Duration connectTimeout;
        private Duration requestTimeout;
        private Duration slowRequestTimeout;
        private Duration heartbeat;
        private int slowLanes;
        private boolean handshakePerCall;
        private @Nullable OkHttpClient okHttpClient;
        private int maxRequestBytes;
        private int maxReplyBytes;
        private int maxPendingCalls;
        private int maxQueuedEvents;

        private Builder(Settings from) {
            token = from.token();
            allowCleartextToken = from.allowCleartextToken();
            connectTimeout = from.connectTimeout();
            requestTimeout = from.timeouts().quick();
            slowRequestTimeout = from.timeouts().slow();
            heartbeat = from.heartbeat();
            slowLanes = from.slowLanes();
            handshakePerCall = from.handshakePerCall();
            okHttpClient = from.okHttpClient();
            maxRequestBytes = from.limits().requestBytes();
            maxReplyBytes = from.limits().replyBytes();
            maxPendingCalls = from.limits().pendingCalls();
            maxQueuedEvents = from.limits().queuedEvents();
        }

        /** The bearer token for a server that needs one; null for none. White space around it is dropped. */
        public Builder token(@Nullable String token) {
            if (token != null && !Endpoint.isHeaderValue(token.strip())) {
                throw new IllegalArgumentException(
                        "the token must be one or more visible ASCII characters, without \"Bearer \" before them");
            }
            this.token = token == null ? null : token.strip();
            return this;
        }

        /** Lets the token go over {@code ws://} or {@code http://} to a host other than this one. Off by default. */
        public Builder allowCleartextToken(boolean allow) {
            this.allowCleartextToken = allow;
            return this;
        }

        /** How long a dial may take. The default is 10 seconds. */
        public Builder connectTimeout(Duration timeout) {
            this.connectTimeout = Durations.positive("connectTimeout", timeout);
            return this;
        }

        /** How long a call may take from start to end, unless its method is slow. The default is 30 seconds. */
        public Builder requestTimeout(Duration timeout) {
            this.requestTimeout = Durations.positive("requestTimeout", timeout);
            return this;
        }

        /** How long a call may take if the schema marks its method as slow. The default is 10 minutes. */
        public Builder slowRequestTimeout(Duration timeout) {
            this.slowRequestTimeout = Durations.positive("slowRequestTimeout", timeout);
            return this;
        }

        /**
         * How long an idle WebSocket may be silent before it is probed, and how long the probe may then take before the
         * connection counts as lost. The default is 15 seconds; zero turns probing off.
         */
        public Builder heartbeat(Duration interval) {
            this.heartbeat = Durations.notNegative("heartbeat", interval);
            return this;
        }

        /**
         * How many extra WebSockets a session may open for slow calls; further ones wait their turn. The default is 8.
         * With 0, every call goes in order down the one socket, and a slow one holds up the rest.
         */
        public Builder slowLanes(int sockets) {
            this.slowLanes = within("slowLanes", sockets, 0, Integer.MAX_VALUE);
            return this;
        }

        /** Makes a new handshake before each HTTP call. Off by default, since the server never frees them. */
        public Builder handshakePerCall(boolean perCall) {
            this.handshakePerCall = perCall;
            return this;
        }

        /**
         * A client to take interceptors and TLS, DNS and proxy settings from. It is never changed or shut down. Its
         * timeouts, redirects, cache, cookies and pools are not used, and loopback is still reached without a proxy.
         */
        public Builder okHttpClient(OkHttpClient client) {
            this.okHttpClient = Objects.requireNonNull(client, "client");
            return this;
        }

        /** The largest params that are sent. The default is 10 MiB, the server's limit over HTTP; the most is 15 MiB. */
        public Builder maxRequestBytes(int bytes) {
            this.maxRequestBytes = within("maxRequestBytes", bytes, 1, MAX_REQUEST_BYTES);
            return this;
        }

        /**
         * The largest reply or notification that is decoded. The default is 16 MiB. A larger reply fails its call; one of
         * more than one and a half times the size also ends its WebSocket.
         */
        public Builder maxReplyBytes(int bytes) {
            this.maxReplyBytes = within("maxReplyBytes", bytes, 1, MAX_REPLY_BYTES);
            return this;
        }

        /** How many calls may await their replies before another is refused. The default is 10,000. */
        public Builder maxPendingCalls(int calls) {
            this.maxPendingCalls = within("maxPendingCalls", calls, 1, Integer.MAX_VALUE);
            return this;
        }

        /** How many notifications may wait for one listener before it is told of a loss. The default is 100,000. */
        public Builder maxQueuedEvents(int events) {
            this.maxQueuedEvents = within("maxQueuedEvents", events, 1, Integer.MAX_VALUE);
            return this;
        }

        /** Makes the options. */
        public TransportOptions build() {
            return new TransportOptions(new Settings(
                    token,
                    allowCleartextToken,
                    connectTimeout,
                    new Timeouts(requestTimeout, slowRequestTimeout),
                    heartbeat,
                    slowLanes,
                    handshakePerCall,
                    okHttpClient,
                    new Limits(maxRequestBytes, maxReplyBytes, maxPendingCalls, maxQueuedEvents)));
        }

        private static int within(String name, int value, int min, int max) {
            if (value < min || value > max) {
                String bound = value < min ? "at least " + min : "at most " + max;
                throw new IllegalArgumentException(name + " must be " + bound + ", but is " + value);
            }
            return value;
        }
    }
}
