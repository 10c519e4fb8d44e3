package dev.agentstore.runtime.internal.link;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.protocol.ConnectionRules;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import dev.agentstore.runtime.protocol.Revisions;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Opens connections in a revision that both sides speak, and remembers which that was. */
public final class Handshake {
    /** Makes one request on the connection that is being opened, and waits for its result. */
    public interface Wire {
        JsonNode request(String method, JsonNode params);
    }

    /** What a handshake settled. The revision is empty for a protocol that has none. */
    public record Agreement(String revision, JsonNode result) {}

    private final ConnectionRules rules;
    private final Revisions revisions;
    private final ObjectNode params;
    private final @Nullable String expected;
    private final @Nullable String assumed;
    private final Duration timeout;
    private volatile @Nullable Agreement agreement;

    /**
     * @param expected the revision to try first
     * @param assumed a revision to accept although the schema lacks it
     */
    public Handshake(
            ProtocolDescriptor protocol,
            JsonNode params,
            @Nullable String expected,
            @Nullable String assumed,
            Duration timeout) {
        if (!(params instanceof ObjectNode object)) {
            throw new IllegalArgumentException("the handshake's params must be a JSON object");
        }
        this.rules = protocol.connection();
        this.revisions = protocol.revisions();
        this.params = object.deepCopy();
        this.expected = expected;
        this.assumed = assumed;
        this.timeout = timeout;
    }

    /** How long the server may take to answer. */
    public Duration timeout() {
        return timeout;
    }

    /** The latest agreement; null before the first. */
    public @Nullable Agreement agreement() {
        return agreement;
    }

    /** Finds the server's revision. Its refusal does not name the right one, so each candidate is offered in turn. */
    public Agreement negotiate(Wire wire) {
        if (expected != null) {
            requireSpoken(expected);
        }
        AppServerException refusal = null;
        for (String candidate : candidates()) {
            try {
                Agreement reached = open(wire, candidate);
                agreement = reached;
                return reached;
            } catch (AppServerException e) {
                if (!e.code().equals(rules.revisionRefusedCode())) {
                    throw e;
                }
                refusal = e;
            }
        }
        throw unknownRevision(
                "the server refused every revision that this client knows",
                "<the " + rules.revisionMember() + " in the server's readiness line>",
                refusal);
    }

    /** Opens one more connection to the same server, in the revision agreed on. */
    public void repeat(Wire wire) {
        open(wire, Objects.requireNonNull(agreement).revision());
    }

    private Agreement open(Wire wire, String revision) {
        ObjectNode offer = params.deepCopy();
        if (!revision.isEmpty()) {
            offer.put(rules.revisionMember(), revision);
        }
        JsonNode result = greet(wire, offer);
        String answered = revision.isEmpty() ? revision : revisionIn(result);
        wire.request(rules.confirm(), JsonNodeFactory.instance.objectNode());
        return new Agreement(answered, result);
    }

    /** The server's host has other WebSockets, which accept the upgrade and then speak a protocol of their own. */
    private JsonNode greet(Wire wire, ObjectNode offer) {
        try {
            return wire.request(rules.open(), offer);
        } catch (ProtocolException e) {
            if (e.kind() != Kind.INVALID_MESSAGE) {
                throw e;
            }
            throw new ProtocolException(
                    e.kind(),
                    e.getMessage() + "; check the port and the path: an App Server has this API under "
                            + rules.basePath(),
                    e.path(),
                    e);
        }
    }

    private String revisionIn(JsonNode result) {
        JsonNode revision = result.path(rules.revisionMember());
        if (!revision.isString()) {
            throw new ProtocolException(
                    Kind.UNEXPECTED_RESPONSE,
                    rules.open() + " result has no " + rules.revisionMember() + "; check that this is an App Server");
        }
        requireSpoken(revision.stringValue());
        return revision.stringValue();
    }

    private Set<String> candidates() {
        Set<String> candidates = new LinkedHashSet<>();
        Agreement last = agreement;
        for (String likely : Arrays.asList(last == null ? null : last.revision(), expected, assumed)) {
            if (likely != null) {
                candidates.add(likely);
            }
        }
        for (List<String> oldestFirst : List.of(revisions.released(), revisions.all())) {
            for (int i = oldestFirst.size() - 1; i >= 0; i--) {
                candidates.add(oldestFirst.get(i));
            }
        }
        return candidates.isEmpty() ? Set.of("") : candidates;
    }

    private void requireSpoken(String revision) {
        if (!revisions.isKnown(revision) && !revision.equals(assumed)) {
            throw unknownRevision(
                    "the server speaks revision " + revision + ", which this client does not know", revision, null);
        }
    }

    private ProtocolException unknownRevision(String problem, String revision, @Nullable Throwable cause) {
        List<String> all = revisions.all();
        String known = all.isEmpty() ? "" : " (" + all.get(0) + " to " + all.get(all.size() - 1) + ")";
        return new ProtocolException(
                Kind.VERSION_MISMATCH,
                problem + known + ". Upgrade the client or regenerate it from a newer schema; or set assumeRevision(\""
                        + revision + "\") to speak that revision as the newest known one",
                null,
                cause);
    }
}
