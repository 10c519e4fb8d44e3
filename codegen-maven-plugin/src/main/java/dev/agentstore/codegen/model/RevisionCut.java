package dev.agentstore.codegen.model;

import dev.agentstore.codegen.problem.SchemaException;
import dev.agentstore.codegen.problem.Spelling;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes out of a protocol all that happened after a revision: what came later is gone, and what ended later lives on. */
final class RevisionCut {
    private final Protocol whole;
    private final Map<String, Integer> positions = new HashMap<>();
    private final int last;

    RevisionCut(Protocol whole, String revision) {
        List<String> ids = whole.revisionIds();
        ids.forEach(id -> positions.put(id, positions.size()));
        this.whole = whole;
        this.last = ids.indexOf(revision);
        if (last < 0) {
            throw new SchemaException(
                    whole.revisions().get(0).traits().location(),
                    "There is no revision \"" + revision + "\"." + Spelling.hint(revision, ids) + " The schema has "
                            + String.join(", ", ids) + ".");
        }
    }

    Protocol apply() {
        SortedMap<String, Definition> definitions = new TreeMap<>();
        whole.definitions().forEach((name, definition) -> definitions.put(name, cut(definition)));
        Protocol cut = new Protocol(
                whole.title(),
                whole.revisions().subList(0, last + 1),
                kept(whole.methods(), Method::traits)
                        .map(method -> method.with(cut(method.params()), cut(method.traits())))
                        .toList(),
                kept(whole.notifications(), Notification::traits)
                        .map(old -> new Notification(old.name(), old.javaName(), old.params(), cut(old.traits())))
                        .toList(),
                kept(whole.errors(), ErrorCode::traits)
                        .map(old -> new ErrorCode(
                                old.code(), old.javaName(), old.httpStatus(), old.retryable(), cut(old.traits())))
                        .toList(),
                whole.connection(),
                whole.clientDescriptions(),
                Collections.unmodifiableSortedMap(definitions),
                whole.traits());
        definitions.keySet().retainAll(stillWanted(cut));
        return cut;
    }

    /** A definition goes with its last user. One that never had a user stays, with all that it holds. */
    private Set<String> stillWanted(Protocol cut) {
        Set<String> everUsed = used(whole);
        Set<String> wanted = used(cut);
        Deque<Definition> pending = kept(List.copyOf(cut.definitions().values()), Definition::traits)
                .filter(definition -> !everUsed.contains(definition.name()))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!pending.isEmpty()) {
            Definition definition = pending.remove();
            if (wanted.add(definition.name())) {
                for (Type type : definition.uses()) {
                    if (type.innermost() instanceof Type.Named named) {
                        pending.add(cut.definition(named));
                    }
                }
            }
        }
        return wanted;
    }

    private static Set<String> used(Protocol protocol) {
        Set<String> used = new HashSet<>(protocol.usedInRequests());
        used.addAll(protocol.usedInReplies());
        return used;
    }

    private Definition cut(Definition definition) {
        if (definition instanceof ObjectType object) {
            return cut(object);
        }
        if (definition instanceof EnumType set) {
            List<EnumType.Value> values = kept(set.values(), EnumType.Value::traits)
                    .map(value -> new EnumType.Value(value.value(), value.javaName(), cut(value.traits())))
                    .toList();
            return new EnumType(set.name(), values, set.closed(), cut(set.traits()));
        }
        if (definition instanceof TaggedUnion union) {
            List<TaggedUnion.Case> cases = kept(
                            union.cases(), option -> option.type().traits())
                    .map(option -> new TaggedUnion.Case(option.tagValue(), cut(option.type()), option.nested()))
                    .toList();
            return new TaggedUnion(
                    union.name(), union.tag(), cut(union.shared()), cases, union.open(), cut(union.traits()));
        }
        return cut((UntaggedUnion) definition);
    }

    private UntaggedUnion cut(UntaggedUnion union) {
        List<UntaggedUnion.Alternative> alternatives = kept(union.alternatives(), UntaggedUnion.Alternative::traits)
                .map(old ->
                        new UntaggedUnion.Alternative(old.javaName(), old.type(), old.sensitive(), cut(old.traits())))
                .toList();
        // A sealed interface needs a case.
        return alternatives.isEmpty() ? union : new UntaggedUnion(union.name(), alternatives, cut(union.traits()));
    }

    private ObjectType cut(ObjectType object) {
        return new ObjectType(
                object.name(), cut(object.members()), object.closed(), object.constraints(), cut(object.traits()));
    }

    private List<Member> cut(List<Member> members) {
        return kept(members, Member::traits).map(this::cut).toList();
    }

    private Member cut(Member member) {
        Traits traits = cut(member.traits());
        boolean inEveryRevision = position(traits.since()) == 0 && traits.until() == null;
        boolean nowRequired = inEveryRevision && member.presence() == Member.Presence.REQUIRED_IN_ITS_REVISIONS;
        return new Member(
                member.name(),
                member.javaName(),
                member.type(),
                nowRequired ? Member.Presence.REQUIRED : member.presence(),
                member.nullIsAbsent(),
                member.sensitive(),
                member.defaultValue(),
                member.renamedFrom(),
                traits);
    }

    private Traits cut(Traits traits) {
        return position(traits.until()) <= last
                ? traits
                : new Traits(traits.location(), traits.description(), traits.deprecated(), traits.since(), null);
    }

    private <T> Stream<T> kept(List<T> elements, Function<T, Traits> traits) {
        return elements.stream()
                .filter(element -> position(traits.apply(element).since()) <= last);
    }

    /** A bound that is not set names no later revision, so it counts as the first. */
    private int position(@Nullable String revision) {
        return positions.getOrDefault(revision, 0);
    }
}
