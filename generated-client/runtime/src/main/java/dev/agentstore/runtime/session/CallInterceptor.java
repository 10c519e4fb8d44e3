package dev.agentstore.runtime.session;

import java.util.function.Consumer;

/**
 * Observes every call of a session, for logs, metrics and tracing. It sees no secrets and cannot change a call: what it
 * throws is logged and otherwise ignored.
 */
@FunctionalInterface
public interface CallInterceptor {
    /**
     * Called on the caller's thread before anything is sent.
     *
     * @return what to call when the call ends, which happens exactly once and before the caller hears of it
     */
    Consumer<CallOutcome> onCall(CallStart call);
}
