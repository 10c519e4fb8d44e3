package dev.agentstore.runtime.protocol;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Dialect;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What the schema says about one method.
 *
 * @param <P> its params
 * @param <R> its result
 */
public final class MethodDescriptor<P, R extends @Nullable Object> {
    private final Revisions revisions;
    private final String name;
    private final Codec<P> paramsCodec;
    private final Codec<R> resultCodec;
    private final @Nullable HttpRoute route;
    private final Replay replay;
    private final @Nullable String keyMember;
    private final boolean slow;
    private final @Nullable String since;
    private final @Nullable String until;

    private MethodDescriptor(Builder<P, R> builder) {
        revisions = builder.revisions;
        name = builder.name;
        paramsCodec = builder.paramsCodec;
        resultCodec = builder.resultCodec;
        route = builder.route;
        replay = builder.replay;
        keyMember = builder.keyMember;
        slow = builder.slow;
        since = builder.since;
        until = builder.until;
    }

    /** Starts describing a method. Unless told otherwise it is unsafe to replay, has no route and is in every revision. */
    public static <P, R extends @Nullable Object> Builder<P, R> builder(
            Revisions revisions, String name, Codec<P> paramsCodec, Codec<R> resultCodec) {
        return new Builder<>(revisions, name, paramsCodec, resultCodec);
    }

    /** The revisions of the schema that this method was generated from. */
    public Revisions revisions() {
        return revisions;
    }

    /** The name on the wire. */
    public String name() {
        return name;
    }

    /** The codec of the params. */
    public Codec<P> paramsCodec() {
        return paramsCodec;
    }

    /** The codec of the result. */
    public Codec<R> resultCodec() {
        return resultCodec;
    }

    /** The HTTP route; null if the method needs a WebSocket. */
    public @Nullable HttpRoute route() {
        return route;
    }

    /** What happens if the call is sent twice. */
    public Replay replay() {
        return replay;
    }

    /** The param that holds the idempotency key of a {@link Replay#KEYED} method. */
    public @Nullable String keyMember() {
        return keyMember;
    }

    /** Whether the server may work on the call for seconds or more. */
    public boolean isSlow() {
        return slow;
    }

    /** The first revision that has the method; null if it was always there. */
    public @Nullable String since() {
        return since;
    }

    /** Whether a server of this revision has the method. */
    public boolean isIn(String revision) {
        return whyNotIn(revisions.dialect(revision)) == null;
    }

    /**
     * The params as JSON for a server of this revision.
     *
     * @throws ProtocolException if they break the schema, or the revision lacks the method or a part of them
     */
    public String encodeParams(P params, String revision) {
        Dialect dialect = revisions.dialect(revision);
        String reason = whyNotIn(dialect);
        if (reason != null) {
            throw new ProtocolException(
                    Kind.UNSUPPORTED_BY_REVISION, name + " " + reason + ", but the server speaks " + revision);
        }
        try {
            return JsonWriter.toText(paramsCodec, params, dialect, JsonWriter.Mode.REQUEST);
        } catch (ProtocolException e) {
            throw e.in(name + " params");
        }
    }

    private @Nullable String whyNotIn(Dialect dialect) {
        if (since != null && !dialect.includes(since)) {
            return "needs revision " + since + " or later";
        }
        return until != null && dialect.includes(until) ? "was removed in revision " + until : null;
    }

    @Override
    public String toString() {
        return name;
    }

    /**
     * Builds a {@link MethodDescriptor}.
     *
     * @param <P> the method's params
     * @param <R> the method's result
     */
    public static final class Builder<P, R extends @Nullable Object> {
        private final Revisions revisions;
        private final String name;
        private final Codec<P> paramsCodec;
        private final Codec<R> resultCodec;
        private @Nullable HttpRoute route;
        private Replay replay = Replay.UNSAFE;
        private @Nullable String keyMember;
        private boolean slow;
        private @Nullable String since;
        private @Nullable String until;

        private Builder(Revisions revisions, String name, Codec<P> paramsCodec, Codec<R> resultCodec) {
            this.revisions = revisions;
            this.name = name;
            this.paramsCodec = paramsCodec;
            this.resultCodec = resultCodec;
        }

        /** Gives the method an HTTP route. */
        public Builder<P, R> route(String verb, String path, HttpRoute.Params params) {
            this.route = new HttpRoute(verb, path, params);
            return this;
        }

        /** Says what happens if the call is sent twice. */
        public Builder<P, R> replay(Replay replay) {
            this.replay = replay;
            return this;
        }

        /** Makes the method {@link Replay#KEYED}, with its idempotency key in this param. */
        public Builder<P, R> keyedBy(String keyMember) {
            this.keyMember = keyMember;
            return replay(Replay.KEYED);
        }

        /** Says that the server may work on the call for seconds or more. */
        public Builder<P, R> slow() {
            this.slow = true;
            return this;
        }

        /** Names the first revision that has the method. */
        public Builder<P, R> since(String revision) {
            this.since = revision;
            return this;
        }

        /** Names the first revision that no longer has the method. */
        public Builder<P, R> until(String revision) {
            this.until = revision;
            return this;
        }

        /** Makes the descriptor. */
        public MethodDescriptor<P, R> build() {
            return new MethodDescriptor<>(this);
        }
    }
}
