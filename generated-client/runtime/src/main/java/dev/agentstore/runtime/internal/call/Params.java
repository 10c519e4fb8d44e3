package dev.agentstore.runtime.internal.call;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A call's params, encoded for one revision. */
public final class Params<P> {
    private final MethodDescriptor<P, ?> method;
    private final P value;
    private final String revision;
    private final Limits limits;
    private final String json;
    private final long size;

    Params(MethodDescriptor<P, ?> method, P value, String revision, Limits limits) {
        this.method = method;
        this.value = value;
        this.revision = revision;
        this.limits = limits;
        this.json = method.encodeParams(value, revision);
        this.size = limits.measureRequest(method.name(), json);
    }

    public String json() {
        return json;
    }

    /** The JSON's size in UTF-8. */
    public long size() {
        return size;
    }

    /** The same params for a server that has come back with another revision. */
    public Params<P> at(String newRevision) {
        return newRevision.equals(revision) ? this : new Params<>(method, value, newRevision, limits);
    }

    public Secrets secrets() {
        return new Secrets(method.paramsCodec(), value);
    }

    /** The idempotency key; null if the method takes none or the caller gave none. */
    @Nullable
    String key() {
        String member = method.keyMember();
        if (member == null) {
            return null;
        }
        JsonNode key = Codecs.JSON.fromJson(json).path(member);
        return key.isString() && !key.stringValue().isBlank() ? key.stringValue() : null;
    }
}
