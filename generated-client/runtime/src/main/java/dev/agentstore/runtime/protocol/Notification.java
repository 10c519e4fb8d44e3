package dev.agentstore.runtime.protocol;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.error.ProtocolException;
import tools.jackson.databind.JsonNode;

/** A notification from the server, whether or not the schema knows it. */
public final class Notification {
    private final String method;
    private final Decoded<?> params;

    private record Decoded<T>(Codec<T> codec, T value) {
        JsonNode tree() {
            return value instanceof JsonNode tree ? tree : codec.toTree(value);
        }
    }

    private Notification(String method, Decoded<?> params) {
        this.method = method;
        this.params = params;
    }

    /** A notification whose params are plain JSON. */
    public static Notification of(String method, JsonNode params) {
        return new Notification(method, new Decoded<>(Codecs.JSON, params));
    }

    /** A notification whose params are decoded already. */
    public static <N> Notification of(NotificationDescriptor<N> descriptor, N params) {
        return new Notification(descriptor.name(), new Decoded<>(descriptor.codec(), params));
    }

    /** The name on the wire. */
    public String method() {
        return method;
    }

    /** The params as JSON. */
    public JsonNode params() {
        return params.tree();
    }

    /** Whether this is the notification that the descriptor names. */
    public boolean is(NotificationDescriptor<?> descriptor) {
        return method.equals(descriptor.name());
    }

    /**
     * The params as the descriptor's type.
     *
     * @throws ProtocolException if they break its schema
     */
    @SuppressWarnings({"unchecked", "ReferenceEquality"}) // The same codec gives the same type.
    public <N> N as(NotificationDescriptor<N> descriptor) {
        if (params.codec == descriptor.codec()) {
            return (N) params.value;
        }
        try {
            return descriptor.codec().fromTree(params());
        } catch (ProtocolException e) {
            throw e.in(method + " notification");
        }
    }

    @Override
    public String toString() {
        return method;
    }
}
