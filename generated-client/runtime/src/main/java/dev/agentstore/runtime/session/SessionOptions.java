package dev.agentstore.runtime.session;

import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.internal.call.Timeouts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** How a {@link Session} behaves. Immutable. */
public final class SessionOptions {
    private final Builder values;

    private SessionOptions(Builder values) {
        this.values = values;
    }

    /** Negotiates the revision, does not reconnect, and takes its timeouts from the transport. */
    public static SessionOptions defaults() {
        return builder().build();
    }

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from these options. */
    public Builder toBuilder() {
        return values.copy();
    }

    @Nullable
    String revision() {
        return values.revision;
    }

    @Nullable
    String assumedRevision() {
        return values.assumedRevision;
    }

    @Nullable
    ReconnectPolicy reconnect() {
        return values.reconnect;
    }

    List<CallInterceptor> interceptors() {
        return values.interceptors;
    }

    Timeouts timeoutsOver(Timeouts transport) {
        return new Timeouts(
                Objects.requireNonNullElse(values.requestTimeout, transport.quick()),
                Objects.requireNonNullElse(values.slowRequestTimeout, transport.slow()));
    }

    /** Builds {@link SessionOptions}. */
    public static final class Builder {
        private final List<CallInterceptor> interceptors = new ArrayList<>();
        private @Nullable String revision;
        private @Nullable String assumedRevision;
        private @Nullable ReconnectPolicy reconnect;
        private @Nullable Duration requestTimeout;
        private @Nullable Duration slowRequestTimeout;

        private Builder() {}

        /** The server's revision, if you know it. It is offered first, which saves the search. */
        public Builder revision(String revision) {
            this.revision = Objects.requireNonNull(revision, "revision");
            return this;
        }

        /**
         * Accepts a server of this revision although the schema lacks it, and treats it as the newest one that the schema
         * has. Calls fail wherever the two differ in more than additions.
         */
        public Builder assumeRevision(String revision) {
            this.assumedRevision = Objects.requireNonNull(revision, "revision");
            return this;
        }

        /** Reconnects after a loss. Calls that were in flight still fail, and so do calls made meanwhile. */
        public Builder reconnect(ReconnectPolicy policy) {
            this.reconnect = Objects.requireNonNull(policy, "policy");
            return this;
        }

        /** Adds an interceptor. The first one added is the first to see a call and the last to see its end. */
        public Builder interceptor(CallInterceptor interceptor) {
            interceptors.add(Objects.requireNonNull(interceptor, "interceptor"));
            return this;
        }

        /** How long a call may take unless its method is slow, in place of the transport's setting. */
        public Builder requestTimeout(Duration timeout) {
            this.requestTimeout = Durations.positive("requestTimeout", timeout);
            return this;
        }

        /** How long a call of a slow method may take, in place of the transport's setting. */
        public Builder slowRequestTimeout(Duration timeout) {
            this.slowRequestTimeout = Durations.positive("slowRequestTimeout", timeout);
            return this;
        }

        /** Makes the options. */
        public SessionOptions build() {
            return new SessionOptions(copy());
        }

        private Builder copy() {
            Builder copy = new Builder();
            copy.interceptors.addAll(interceptors);
            copy.revision = revision;
            copy.assumedRevision = assumedRevision;
            copy.reconnect = reconnect;
            copy.requestTimeout = requestTimeout;
            copy.slowRequestTimeout = slowRequestTimeout;
            return copy;
        }
    }
}
