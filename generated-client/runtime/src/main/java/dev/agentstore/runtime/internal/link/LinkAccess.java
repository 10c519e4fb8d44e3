package dev.agentstore.runtime.internal.link;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Lets a session reach the link inside a built-in transport, without the link becoming public API. */
public final class LinkAccess {
    private static volatile @Nullable Function<Object, Link> accessor;

    private LinkAccess() {}

    /** Called once, as the built-in transports' base class is initialized. */
    public static void grant(Function<Object, Link> linkOfTransport) {
        accessor = linkOfTransport;
    }

    public static Link linkOf(Object builtInTransport) {
        return Objects.requireNonNull(accessor).apply(builtInTransport);
    }
}
