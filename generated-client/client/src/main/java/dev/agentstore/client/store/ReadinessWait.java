package dev.agentstore.client.store;

import dev.agentstore.client.internal.poll.Deadline;
import dev.agentstore.client.internal.poll.PatientCaller;
import dev.agentstore.client.internal.poll.Pauses;
import dev.agentstore.client.store.InstallProgress.Stage;
import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.method.TeamsMethods;
import dev.agentstore.protocol.model.ComponentKind;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.model.InstallState;
import dev.agentstore.protocol.model.SkillSummary;
import dev.agentstore.protocol.model.TeamSummary;
import dev.agentstore.protocol.stub.InstallsStub;
import dev.agentstore.protocol.stub.SkillsStub;
import dev.agentstore.protocol.stub.TeamsStub;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.session.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One wait for the components of a fresh install to become usable. */
final class ReadinessWait {
    /** The server installs no other kind, such as hooks. */
    private static final Set<ComponentKind> USABLE_KINDS =
            Set.of(ComponentKind.AGENT, ComponentKind.TEAM, ComponentKind.SKILL, ComponentKind.CONNECTOR);

    private final Session session;
    private final InstallOptions options;
    private final Deadline deadline;
    private final ConnectorProbes probes;

    ReadinessWait(Session session, InstallOptions options) {
        this.session = session;
        this.options = options;
        this.deadline = Deadline.after(options.readyTimeout());
        this.probes = new ConnectorProbes(session, deadline);
    }

    /** Whatever goes wrong from here on, the caller still learns that the install happened. */
    StoreOutcome await(StoreOutcome installed, boolean enableConnectors) {
        StoreOutcome outcome = installed;
        try {
            if (enableConnectors) {
                outcome = outcome.and(enableConnectors(outcome.snapshotId())).orThrow("enable the new connectors");
            }
            return poll(outcome);
        } catch (StoreException e) {
            throw e;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw brokenOff(outcome, e);
        } catch (AgentStoreException e) {
            throw brokenOff(outcome, e);
        }
    }

    private static StoreException brokenOff(StoreOutcome outcome, Exception cause) {
        return new StoreException(
                Thread.currentThread().isInterrupted() ? Reason.INTERRUPTED : Reason.READINESS_UNKNOWN,
                "The item is installed, but the wait for it broke off: " + AgentStoreException.formatError(cause),
                outcome,
                cause);
    }

    /** Connectors are registered switched off. A component in the disabled state was switched off by someone. */
    private StoreOutcome enableConnectors(String snapshotId) {
        Components components = new Components(session);
        List<String> ids = components.present(snapshotId).stream()
                .filter(each -> each.kind().equals(ComponentKind.CONNECTOR)
                        && each.state().equals(InstallState.INSTALLED))
                .map(InstallComponent::id)
                .toList();
        return components.apply(snapshotId, Components.Change.ENABLE, ids);
    }

    private StoreOutcome poll(StoreOutcome outcome) throws InterruptedException {
        Pauses pauses = new Pauses(deadline);
        List<UnreadyComponent> unready = List.of();
        boolean answered = false;
        do {
            options.report(Stage.CHECKING, unready);
            try {
                unready = checkAll(outcome.snapshotId());
                answered = true;
            } catch (RequestTimeoutException e) {
                if (!deadline.isExpired()) {
                    throw e;
                }
                break;
            }
            // Once one component needs a person, waiting for the others cannot make the item ready.
            if (unready.isEmpty() || unready.stream().anyMatch(each -> each.state() != ReadyState.PENDING)) {
                break;
            }
            pauses.pause();
        } while (!deadline.isExpired());
        ReadyState state = unready.stream()
                .map(UnreadyComponent::state)
                .min(Comparator.naturalOrder())
                .orElse(answered ? ReadyState.READY : ReadyState.PENDING);
        return outcome.withReadiness(state, unready);
    }

    private List<UnreadyComponent> checkAll(String snapshotId) throws InterruptedException {
        List<InstallComponent> all = new InstallsStub(caller())
                .status(snapshotId).components().stream()
                        .filter(component -> USABLE_KINDS.contains(component.kind()))
                        .toList();
        Set<String> skills = has(all, ComponentKind.SKILL)
                ? new SkillsStub(caller())
                        .list().stream().map(SkillSummary::name).collect(Collectors.toSet())
                : Set.of();
        Set<String> teams = has(all, ComponentKind.TEAM) ? listedTeams(all) : Set.of();
        List<UnreadyComponent> found = new ArrayList<>();
        List<InstallComponent> connectors = new ArrayList<>();
        for (InstallComponent component : all) {
            ComponentKind kind = component.kind();
            if (component.state().equals(InstallState.NOT_INSTALLED)) {
                found.add(new UnreadyComponent(component, ReadyState.FAILED, "it is not installed", null));
            } else if (component.state().equals(InstallState.DISABLED)) {
                found.add(new UnreadyComponent(component, ReadyState.DISABLED, "it was disabled", null));
            } else if (kind.equals(ComponentKind.CONNECTOR)) {
                connectors.add(component);
            } else if ((kind.equals(ComponentKind.SKILL) && !skills.contains(component.name()))
                    || (kind.equals(ComponentKind.TEAM) && !teams.contains(component.id()))
                    || (kind.equals(ComponentKind.AGENT)
                            && Objects.toString(component.presetId(), "").isEmpty())) {
                found.add(
                        new UnreadyComponent(component, ReadyState.PENDING, "the server does not offer it yet", null));
            }
        }
        found.addAll(probes.check(connectors));
        return found;
    }

    /** HTTP has no route for the list of teams, so there an installed team counts as listed. */
    private Set<String> listedTeams(List<InstallComponent> all) {
        Stream<String> ids = session.supports(TeamsMethods.LIST)
                ? new TeamsStub(caller()).list().stream().map(TeamSummary::id)
                : all.stream().map(InstallComponent::id);
        return ids.collect(Collectors.toSet());
    }

    private Caller caller() {
        return new PatientCaller(session, deadline);
    }

    private static boolean has(List<InstallComponent> components, ComponentKind kind) {
        return components.stream().anyMatch(component -> component.kind().equals(kind));
    }
}
