package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.time.Duration;

/** How long a call may take. */
public record Timeouts(Duration quick, Duration slow) {
    public Duration of(MethodDescriptor<?, ?> method) {
        return method.isSlow() ? slow : quick;
    }
}
