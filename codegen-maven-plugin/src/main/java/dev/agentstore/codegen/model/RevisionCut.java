package dev.agentstore.codegen.model;

import dev.agentstore.codegen.problem.SchemaException;
import dev.agentstore.codegen.problem.Spelling;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes out of a protocol what came after a revision and, unless history is kept, what was gone by then. */
final class RevisionCut {
    private final Protocol whole;
    private final List<String> ids;
    private final int last;
    private final int first;

    RevisionCut(Protocol whole, String revision, boolean keepHistory) {
        this.whole = whole;
        this.ids = whole.revisionIds();
        this.last = ids.indexOf(revision);
        this.first = keepHistory ? 0 : last;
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
                whole.revisions().subList(first, last + 1),
                kept(whole.methods(), Method::traits)
                        .map(method -> method.withParams(cut(method.params())))
                        .toList(),
                kept(whole.notifications(), Notification::traits).toList(),
                kept(whole.errors(), ErrorCode::traits).toList(),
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
            return new EnumType(set.name(), values, set.closed(), set.traits());
        }
        if (definition instanceof TaggedUnion union) {
            List<TaggedUnion.Case> cases = kept(
                            union.cases(), option -> option.type().traits())
                    .map(option -> new TaggedUnion.Case(option.tagValue(), cut(option.type()), option.nested()))
                    .toList();
            return new TaggedUnion(union.name(), union.tag(), cut(union.shared()), cases, union.open(), union.traits());
        }
        return definition;
    }

    private ObjectType cut(ObjectType object) {
        return new ObjectType(
                object.name(), cut(object.members()), object.closed(), object.constraints(), object.traits());
    }

    private List<Member> cut(List<Member> members) {
        return kept(members, Member::traits).map(this::cut).toList();
    }

    private Member cut(Member member) {
        Traits traits = cut(member.traits());
        boolean inEveryRevision = start(traits) <= first && traits.until() == null;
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

    /** Whatever is kept is still there at the last revision, or ended before it. */
    private Traits cut(Traits traits) {
        String until = end(traits) > last ? null : traits.until();
        return new Traits(traits.location(), traits.description(), traits.deprecated(), traits.since(), until);
    }

    private <T> Stream<T> kept(List<T> elements, Function<T, Traits> traits) {
        return elements.stream()
                .filter(element -> start(traits.apply(element)) <= last && end(traits.apply(element)) > first);
    }

    private int start(Traits traits) {
        return traits.since() == null ? 0 : ids.indexOf(traits.since());
    }

    private int end(Traits traits) {
        return traits.until() == null ? ids.size() : ids.indexOf(traits.until());
    }
}
