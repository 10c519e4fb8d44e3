package dev.agentstore.client.internal.setup;

import dev.agentstore.client.store.LookupException;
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
import dev.agentstore.runtime.session.Session;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds an agent or a team by what people call it: its id, its name, or the name of the store entry it came from. */
public final class Catalog {
    /**
     * An agent or a team.
     *
     * @param id its id in the catalog
     * @param name its name
     * @param presetId what {@code agent/run} takes; a team needs none
     */
    public record Entry(String id, String name, @Nullable String presetId) {}

    private final Session session;

    /** A catalog that asks the server each time, because every install changes the preset ids. */
    public Catalog(Session session) {
        this.session = session;
    }

    /** The installed agent that is meant. Its preset id is never null. */
    public Entry agent(String wanted) {
        return find(ComponentKind.AGENT, wanted, installedAgents());
    }

    /** The installed team that is meant. */
    public Entry team(String wanted) {
        return find(ComponentKind.TEAM, wanted, installedTeams());
    }

    /** The server's list also has the agents that are merely imported. Those have no preset. */
    private List<Entry> installedAgents() {
        if (!session.supports(AgentsMethods.LIST)) {
            return List.of();
        }
        return new AgentsStub(session)
                .list().stream()
                        .filter(agent -> agent.presetId() != null)
                        .map(agent -> new Entry(agent.id(), agent.name(), agent.presetId()))
                        .toList();
    }

    /** A team in the server's list bears no such mark, but its leader does. */
    private List<Entry> installedTeams() {
        if (!session.supports(TeamsMethods.LIST)) {
            return List.of();
        }
        Set<String> leaders = installedAgents().stream().map(Entry::id).collect(Collectors.toSet());
        return new TeamsStub(session)
                .list().stream()
                        .filter(team -> leaders.contains(team.leadAgentId()))
                        .map(team -> new Entry(team.id(), team.name(), null))
                        .toList();
    }

    private Entry find(ComponentKind kind, String wanted, List<Entry> listed) {
        List<Entry> found = matching(listed, wanted);
        if (found.isEmpty()) {
            // Install records have HTTP routes, which the lists lack, and they tell which entry brought what.
            Map<Entry, String> sources = installRecords(kind);
            found = matching(sources.keySet(), wanted);
            if (found.isEmpty()) {
                found = sources.keySet().stream()
                        .filter(entry -> wanted.equals(sources.get(entry)))
                        .toList();
            }
            if (found.isEmpty()) {
                Collection<Entry> installed = listed.isEmpty() ? sources.keySet() : listed;
                throw LookupException.notInstalled(
                        kind, wanted, installed.stream().map(Entry::name).toList());
            }
        }
        if (found.size() > 1) {
            throw LookupException.ambiguous(
                    kind, wanted, found.stream().map(Entry::id).toList());
        }
        return found.get(0);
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
    private Map<Entry, String> installRecords(ComponentKind kind) {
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
                boolean usable = !part.state().equals(InstallState.NOT_INSTALLED)
                        && (part.presetId() != null || !kind.equals(ComponentKind.AGENT));
                if (part.kind().equals(kind) && usable) {
                    installed.put(new Entry(part.id(), part.name(), part.presetId()), source);
                }
            }
        });
        return installed;
    }
}
