package dev.agentstore.runtime.protocol;

import dev.agentstore.runtime.codec.Codec;

/**
 * What the schema says about one notification from the server.
 *
 * @param name the name on the wire
 * @param codec the codec of its params
 * @param <N> its params
 */
public record NotificationDescriptor<N>(String name, Codec<N> codec) {

    @Override
    public String toString() {
        return name;
    }
}
