package dev.agentstore.runtime.session;

import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.util.function.Supplier;

/** A call that is about to be made, as a {@link CallInterceptor} sees it. */
public final class CallStart {
    private final MethodDescriptor<?, ?> method;
    private final Supplier<String> params;

    CallStart(MethodDescriptor<?, ?> method, Supplier<String> params) {
        this.method = method;
        this.params = params;
    }

    /** The method. */
    public MethodDescriptor<?, ?> method() {
        return method;
    }

    /** The params as JSON, with sensitive members masked. */
    public String params() {
        return params.get();
    }

    /** The method and the masked params. */
    @Override
    public String toString() {
        return method + " " + params();
    }
}
