package dev.agentstore.client.store;

import dev.agentstore.client.internal.poll.Deadline;
import dev.agentstore.client.internal.poll.PatientCaller;
import dev.agentstore.protocol.model.ConnectorAuthMode;
import dev.agentstore.protocol.model.ConnectorCredential;
import dev.agentstore.protocol.model.ConnectorProbeResult;
import dev.agentstore.protocol.model.ConnectorStatus;
import dev.agentstore.protocol.model.ConnectorSummary;
import dev.agentstore.protocol.model.CredentialMode;
import dev.agentstore.protocol.model.CredentialStatus;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.stub.ConnectorsAsyncStub;
import dev.agentstore.protocol.stub.ConnectorsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.session.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;

/** Finds out whether newly installed connectors answer, without flooding the servers behind them. */
final class ConnectorProbes {
    private static final Duration PROBE_INTERVAL = Duration.ofSeconds(5);
    private static final Map<String, ReadyState> FINAL_CODES = Map.of(
            "MCP_COMMAND_NOT_FOUND", ReadyState.FAILED,
            "MCP_MISSING_CREDENTIAL", ReadyState.CREDENTIALS_REQUIRED);

    private record Verdict(ReadyState state, String detail) {}

    private record Probe(CompletableFuture<Verdict> verdict, Deadline repeatAfter) {}

    private final Session session;
    private final Deadline deadline;
    private final Map<String, Probe> latest = new HashMap<>();

    ConnectorProbes(Session session, Deadline deadline) {
        this.session = session;
        this.deadline = deadline;
    }

    /** Probes side by side, so that a silent connector cannot hide what another one needs. */
    List<UnreadyComponent> check(List<InstallComponent> components) throws InterruptedException {
        if (components.isEmpty()) {
            return List.of();
        }
        // A component's id is not the connector's. Only the name links the two.
        Map<String, ConnectorSummary> byName = new HashMap<>();
        new ConnectorsStub(caller()).list().forEach(connector -> byName.put(connector.name(), connector));
        Map<InstallComponent, ConnectorSummary> listed = new LinkedHashMap<>();
        List<UnreadyComponent> unready = new ArrayList<>();
        for (InstallComponent component : components) {
            ConnectorSummary connector = byName.getOrDefault(component.runtimeLocation(), byName.get(component.name()));
            if (connector == null) {
                unready.add(
                        new UnreadyComponent(component, ReadyState.PENDING, "the server does not offer it yet", null));
            } else {
                listed.put(component, connector);
                latest.compute(connector.id(), (id, last) -> last == null || isDue(last) ? probe(connector) : last);
            }
        }
        for (Map.Entry<InstallComponent, ConnectorSummary> entry : listed.entrySet()) {
            String id = entry.getValue().id();
            Verdict verdict = await(Objects.requireNonNull(latest.get(id)));
            if (verdict.state() != ReadyState.READY) {
                unready.add(new UnreadyComponent(entry.getKey(), verdict.state(), verdict.detail(), id));
            }
        }
        return unready;
    }

    private static boolean isDue(Probe last) {
        return last.repeatAfter().isExpired() && last.verdict().join().state() == ReadyState.PENDING;
    }

    private Probe probe(ConnectorSummary connector) {
        CompletableFuture<Verdict> verdict = new ConnectorsAsyncStub(caller())
                .test(connector.id())
                .thenCompose(result -> result.success()
                        ? CompletableFuture.completedFuture(ofSuccess(connector))
                        : ofFailure(connector, result))
                .exceptionally(ConnectorProbes::ofError);
        return new Probe(verdict, Deadline.after(PROBE_INTERVAL));
    }

    private static Verdict ofSuccess(ConnectorSummary connector) {
        return connector.enabled()
                ? new Verdict(ReadyState.READY, "")
                : new Verdict(
                        ReadyState.DISABLED,
                        "it answers, but the server keeps it switched off, and runs cannot use it; "
                                + "call setEnabled or, on revision 2026-08-26, switch it on in the server's web UI");
    }

    private CompletableFuture<Verdict> ofFailure(ConnectorSummary connector, ConnectorProbeResult result) {
        String detail = Objects.requireNonNullElse(result.error(), "it refused the probe");
        ConnectorCredential credential = connector.credential();
        ReadyState state = result.code() == null ? null : FINAL_CODES.get(result.code());
        if (credential != null
                && credential.status().equals(CredentialStatus.REQUIRES_INPUT)
                && credential.mode().equals(CredentialMode.TOKEN)) {
            state = ReadyState.CREDENTIALS_REQUIRED;
        } else if (result.code() == null
                && result.error() == null
                && ConnectorAuthMode.OAUTH.equals(connector.authMode())) {
            // This is how a 401 is reported, and the status of a connector that is switched off does not show it.
            return CompletableFuture.completedFuture(new Verdict(
                    ReadyState.AUTHORIZATION_REQUIRED, "it needs somebody to sign in; call connectors().authorize"));
        }
        if (state != null) {
            return CompletableFuture.completedFuture(new Verdict(state, detail));
        }
        return new ConnectorsAsyncStub(caller()).status(connector.id()).thenApply(view -> {
            boolean unauthorized = view.status().equals(ConnectorStatus.AUTHORIZATION_REQUIRED)
                    || view.status().equals(ConnectorStatus.REAUTHORIZATION_REQUIRED);
            return new Verdict(unauthorized ? ReadyState.AUTHORIZATION_REQUIRED : ReadyState.PENDING, detail);
        });
    }

    /** A probe has a socket of its own, so it is for the next round to find out whether the connection is gone. */
    private static Verdict ofError(Throwable thrown) {
        Throwable error =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (error instanceof RequestTimeoutException) {
            return new Verdict(ReadyState.PENDING, "it did not answer the probe in time");
        }
        if (error instanceof TransportException) {
            return new Verdict(ReadyState.PENDING, AgentStoreException.formatError(error));
        }
        if (error instanceof AppServerException refusal) {
            return new Verdict(
                    refusal.retryable() ? ReadyState.PENDING : ReadyState.FAILED,
                    AgentStoreException.formatError(refusal));
        }
        throw new CompletionException(error);
    }

    private static Verdict await(Probe probe) throws InterruptedException {
        try {
            return probe.verdict().get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new CompletionException(e.getCause());
        }
    }

    private Caller caller() {
        return new PatientCaller(session, deadline);
    }
}
