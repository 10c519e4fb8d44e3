package dev.agentstore.codegen.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole protocol, checked and linked. Lists keep the schema's order.
 *
 * @param revisions oldest first, and never empty: without {@code x-revisions} there is one, {@code info.version}
 * @param clientDescriptions what each sub-client is for, where the schema says so
 * @param definitions by name
 */
public record Protocol(
        String title,
        List<Revision> revisions,
        List<Method> methods,
        List<Notification> notifications,
        List<ErrorCode> errors,
        @Nullable Connection connection,
        Map<String, String> clientDescriptions,
        SortedMap<String, Definition> definitions,
        Traits traits) {

    /** Returns the definition that a type names. */
    public Definition definition(Type.Named type) {
        return Objects.requireNonNull(definitions.get(type.name()), type.name());
    }

    /** Returns the ids of the revisions, oldest first. */
    public List<String> revisionIds() {
        return revisions.stream().map(Revision::id).toList();
    }

    /** Returns the last revision. */
    public Revision newestRevision() {
        return revisions.get(revisions.size() - 1);
    }

    /** Returns the methods of each sub-client. */
    public Map<String, List<Method>> clients() {
        return methods.stream().collect(Collectors.groupingBy(Method::client, LinkedHashMap::new, Collectors.toList()));
    }

    /**
     * Returns the protocol as it stood when a revision was the newest: that revision and all before it. Null stands
     * for the newest.
     *
     * @throws SchemaException if there is no such revision
     */
    public Protocol upTo(@Nullable String revision) {
        return revision == null ? this : new RevisionCut(this, revision).apply();
    }

    /** Returns the names of the definitions that params can hold, at any depth. */
    public Set<String> usedInRequests() {
        return reachableFrom(methods.stream().flatMap(method -> method.params().uses().stream()));
    }

    /** Returns the names of the definitions that results and notifications can hold, at any depth. */
    public Set<String> usedInReplies() {
        return reachableFrom(Stream.concat(
                methods.stream().map(Method::result), notifications.stream().map(Notification::params)));
    }

    private Set<String> reachableFrom(Stream<Type> roots) {
        Set<String> reached = new HashSet<>();
        Deque<Type> pending = roots.collect(Collectors.toCollection(ArrayDeque::new));
        while (!pending.isEmpty()) {
            if (pending.remove().innermost() instanceof Type.Named named && reached.add(named.name())) {
                pending.addAll(definition(named).uses());
            }
        }
        return reached;
    }
}
