package dev.agentstore.client.internal.setup;

import dev.agentstore.protocol.method.AgentsMethods;
import dev.agentstore.protocol.method.TeamsMethods;
import dev.agentstore.protocol.model.ComponentKind;
import dev.agentstore.protocol.model.ImportSummary;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.model.InstallState;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.stub.AgentsStub;
import dev.agentstore.protocol.stub.ImportsStub;
import dev.agentstore.protocol.stub.InstallsStub;
import dev.agentstore.protocol.stub.StoreStub;
import dev.agentstore.protocol.stub.TeamsStub;
import dev.agentstore.runtime.error.OperationException;
import dev.agentstore.runtime.session.Session;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds an agent or a team by what people call it: its id, its name, or the name of the store entry it came from. */
public final class Catalog {
    private static final int NAMES_IN_MESSAGE = 20;

    /**
     * An agent or a team.
     *
     * @param id its id in the catalog
     * @param name its name
     * @param presetId what {@code agent/run} takes; null for a team, and for an agent that is not installed
     */
    public record Entry(String id, String name, @Nullable String presetId) {}

    private final Session session;

    /** A catalog that asks the server each time, because every install changes the preset ids. */
    public Catalog(Session session) {
        this.session = session;
    }

    /** The installed agent that is meant. Its preset id is never null. */
    public Entry agent(String wanted) {
        List<Entry> listed = !session.supports(AgentsMethods.LIST)
                ? List.of()
                : new AgentsStub(session)
                        .list().stream()
                                .map(agent -> new Entry(agent.id(), agent.name(), agent.presetId()))
                                .toList();
        return find(ComponentKind.AGENT, wanted, listed, entry -> entry.presetId() != null);
    }

    /** The team that is meant. */
    public Entry team(String wanted) {
        List<Entry> listed = !session.supports(TeamsMethods.LIST)
                ? List.of()
                : new TeamsStub(session)
                        .list().stream()
                                .map(team -> new Entry(team.id(), team.name(), null))
                                .toList();
        return find(ComponentKind.TEAM, wanted, listed, entry -> true);
    }

    private Entry find(ComponentKind kind, String wanted, List<Entry> listed, Predicate<Entry> usable) {
        List<Entry> candidates = listed.stream().filter(usable).toList();
        List<Entry> found = matching(candidates, wanted);
        if (found.isEmpty()) {
            // Install records have HTTP routes, which the lists lack, and they tell which entry brought what.
            Map<Entry, String> installed = installed(kind);
            installed.keySet().removeIf(usable.negate());
            candidates = candidates.isEmpty() ? List.copyOf(installed.keySet()) : candidates;
            found = matching(installed.keySet(), wanted);
            if (found.isEmpty()) {
                found = installed.keySet().stream()
                        .filter(entry -> wanted.equals(installed.get(entry)))
                        .toList();
            }
        }
        if (found.size() == 1) {
            return found.get(0);
        }
        if (!found.isEmpty()) {
            throw new LookupException(
                    kind + "_ambiguous",
                    "\"" + wanted + "\" fits more than one " + kind + ". Give one of these ids: "
                            + list(found, Entry::id));
        }
        throw new LookupException(
                kind + "_not_installed",
                "No installed " + kind + " is called \"" + wanted + "\". Install it from the store first. Installed: "
                        + (candidates.isEmpty() ? "none" : list(candidates, Entry::name)));
    }

    private static List<Entry> matching(Collection<Entry> entries, String wanted) {
        List<Entry> byId = entries.stream()
                .filter(entry -> wanted.equals(entry.id()) || wanted.equals(entry.presetId()))
                .toList();
        return byId.isEmpty()
                ? entries.stream().filter(entry -> wanted.equals(entry.name())).toList()
                : byId;
    }

    /** The installed components of one kind, each with the name of the store entry or import that holds it. */
    private Map<Entry, String> installed(ComponentKind kind) {
        Map<String, String> sources = new LinkedHashMap<>();
        for (ImportSummary snapshot : new ImportsStub(session).list()) {
            sources.put(snapshot.snapshotId(), snapshot.name());
        }
        for (StoreItem item : new StoreStub(session).list().items()) {
            if (item.installed() && item.snapshotId() != null) {
                sources.put(item.snapshotId(), item.entryName());
            }
        }
        Map<Entry, String> installed = new LinkedHashMap<>();
        sources.forEach((snapshotId, source) -> {
            for (InstallComponent part :
                    new InstallsStub(session).status(snapshotId).components()) {
                if (part.kind().equals(kind) && !part.state().equals(InstallState.NOT_INSTALLED)) {
                    installed.put(new Entry(part.id(), part.name(), part.presetId()), source);
                }
            }
        });
        return installed;
    }

    private static String list(List<Entry> entries, Function<Entry, String> label) {
        String first = entries.stream().limit(NAMES_IN_MESSAGE).map(label).collect(Collectors.joining(", "));
        return entries.size() > NAMES_IN_MESSAGE
                ? first + " and " + (entries.size() - NAMES_IN_MESSAGE) + " more"
                : first;
    }

    private static final class LookupException extends OperationException {
        private static final long serialVersionUID = 1L;

        LookupException(String code, String message) {
            super(code, false, message, null);
        }
    }
}
