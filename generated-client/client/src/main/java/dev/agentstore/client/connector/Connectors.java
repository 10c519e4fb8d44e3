package dev.agentstore.client.connector;

import dev.agentstore.client.connector.Authorization.Status;
import dev.agentstore.client.event.WaitException;
import dev.agentstore.client.internal.poll.Deadline;
import dev.agentstore.client.internal.poll.PatientCaller;
import dev.agentstore.client.internal.poll.Pauses;
import dev.agentstore.client.store.LookupException;
import dev.agentstore.protocol.model.ComponentKind;
import dev.agentstore.protocol.model.ConnectorSummary;
import dev.agentstore.protocol.model.OAuthStartResult;
import dev.agentstore.protocol.model.OAuthStartState;
import dev.agentstore.protocol.model.OAuthState;
import dev.agentstore.protocol.model.OAuthStatusView;
import dev.agentstore.protocol.stub.ConnectorsStub;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.internal.call.Durations;
import dev.agentstore.runtime.session.Session;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Connectors: their protocol methods, and the OAuth flow as one call. */
public final class Connectors extends ConnectorsStub {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(5);

    private final Session session;

    /** Users get one from {@code AppServerClient.connectors()}. */
    public Connectors(Session session) {
        super(session);
        this.session = session;
    }

    /** The installed connector with this id, or else with this name. The protocol's own methods take only the id. */
    public Optional<ConnectorSummary> find(String idOrName) {
        return find(list(), idOrName);
    }

    /** Like {@link #authorize(String, Duration)}, for up to five minutes. */
    public Authorization authorize(String idOrName) {
        return authorize(idOrName, DEFAULT_TIMEOUT);
    }

    /**
     * Has the server open its OAuth flow in a browser, and waits for the person to finish. A connector that is
     * already authorized is left alone. Tokens stay in the server.
     *
     * @throws LookupException if no such connector is installed
     * @throws WaitException if the thread is interrupted while it waits for the person
     */
    public Authorization authorize(String idOrName, Duration timeout) {
        Deadline deadline = Deadline.after(Durations.positive("timeout", timeout));
        List<ConnectorSummary> all = list();
        String id = find(all, idOrName)
                .orElseThrow(() -> LookupException.notInstalled(
                        ComponentKind.CONNECTOR,
                        idOrName,
                        all.stream().map(ConnectorSummary::name).toList()))
                .id();
        OAuthState before = authStatus(id).state();
        if (before.equals(OAuthState.AUTHENTICATED)) {
            return new Authorization(id, Status.AUTHENTICATED, null);
        }
        OAuthStartResult start = authStart(id);
        if (!start.state().equals(OAuthStartState.STARTED)) {
            return new Authorization(
                    id, Status.FAILED, Objects.requireNonNullElse(start.error(), "the flow did not start"));
        }
        return awaitFlow(id, before, deadline);
    }

    private static Optional<ConnectorSummary> find(List<ConnectorSummary> all, String idOrName) {
        return all.stream()
                .filter(connector -> connector.id().equals(idOrName))
                .findFirst()
                .or(() -> all.stream()
                        .filter(connector -> connector.name().equals(idOrName))
                        .findFirst());
    }

    private Authorization awaitFlow(String id, OAuthState before, Deadline deadline) {
        Pauses pauses = new Pauses(deadline);
        OAuthState previous = before;
        do {
            OAuthStatusView status;
            try {
                status = new ConnectorsStub(new PatientCaller(session, deadline)).authStatus(id);
            } catch (RequestTimeoutException unanswered) {
                continue;
            }
            OAuthState state = status.state();
            if (state.equals(OAuthState.AUTHENTICATED)) {
                return new Authorization(id, Status.AUTHENTICATED, null);
            }
            if (status.error() != null && !state.equals(OAuthState.AUTHORIZATION_PENDING)) {
                return new Authorization(id, Status.FAILED, status.error());
            }
            // While an expired login is being renewed, this state is the old one and no verdict.
            if (state.equals(OAuthState.REAUTHORIZATION_REQUIRED) && !state.equals(previous)) {
                return new Authorization(id, Status.FAILED, "the provider asks for a new login");
            }
            previous = state;
            pauses.pause();
        } while (!deadline.isExpired());
        return new Authorization(id, Status.TIMED_OUT, null);
    }
}
