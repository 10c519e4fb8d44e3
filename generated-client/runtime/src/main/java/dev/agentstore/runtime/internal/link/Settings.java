package dev.agentstore.runtime.internal.link;

import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.internal.call.Limits;
import dev.agentstore.runtime.internal.call.Timeouts;
import java.time.Duration;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;

/** The transport options, as the internals see them. {@code TransportOptions} documents each. */
public record Settings(
        @Nullable String token,
        boolean allowCleartextToken,
        Duration connectTimeout,
        Timeouts timeouts,
        Duration heartbeat,
        int slowLanes,
        boolean handshakePerCall,
        @Nullable OkHttpClient okHttpClient,
        Limits limits) {
    public static final Settings DEFAULTS = new Settings(
            null,
            false,
            Duration.ofSeconds(10),
            new Timeouts(Duration.ofSeconds(30), Duration.ofMinutes(10)),
            Duration.ofSeconds(15),
            8,
            false,
            null,
            new Limits(10 << 20, 16 << 20, 10_000, 100_000));

    @Override
    public String toString() {
        return "[token=" + (token == null ? "none" : JsonWriter.MASK) + ", connectTimeout=" + connectTimeout + ", "
                + timeouts + ", heartbeat=" + heartbeat + ", slowLanes=" + slowLanes + ", " + limits + "]";
    }
}
