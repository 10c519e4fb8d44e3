package dev.agentstore.codegen.diff;

import dev.agentstore.codegen.emit.JavaApi;
import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.TaggedUnion;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.model.UntaggedUnion;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Compares definitions. The wire knows no type names, so an old and a new definition are compared wherever they stand in
 * the same place, once for each direction. Java knows only the names, so namesakes are compared too.
 */
final class DefinitionRules {
    private static final Elements<EnumType.Value> VALUES = new Elements<>(
            "value", EnumType.Value::value, EnumType.Value::traits, Rule.VALUE_ADDED, Rule.VALUE_REMOVED);
    private static final Elements<TaggedUnion.Case> CASES = new Elements<>(
            "case", TaggedUnion.Case::tagValue, option -> option.type().traits(), Rule.CASE_ADDED, Rule.CASE_REMOVED);
    private static final Elements<UntaggedUnion.Alternative> ALTERNATIVES = new Elements<>(
            "alternative",
            UntaggedUnion.Alternative::javaName,
            UntaggedUnion.Alternative::traits,
            Rule.ALTERNATIVE_ADDED,
            Rule.ALTERNATIVE_REMOVED);

    private record Visit(String before, String after, List<Direction> directions) {}

    private final Protocol before;
    private final Protocol after;
    private final JavaApi oldApi;
    private final JavaApi newApi;
    private final TypeRules types;
    private final MemberRules members;
    private final Set<String> builtByUsers;
    private final Set<Visit> seen = new HashSet<>();
    private final Deque<Runnable> pending = new ArrayDeque<>();

    DefinitionRules(Protocol before, Protocol after) {
        this.before = before;
        this.after = after;
        this.oldApi = new JavaApi(before);
        this.newApi = new JavaApi(after);
        this.types = new TypeRules(before, after, this::visit);
        this.members = new MemberRules(types, oldApi, newApi);
        this.builtByUsers = before.usedInRequests();
    }

    void params(Site site, ObjectType old, ObjectType now) {
        members.compare(site, old.members(), now.members(), true);
    }

    /** Compares a value that is not a member: a result, a notification's params or a union's alternative. */
    void value(Site site, Type old, Type now) {
        types.compare(site, old, now, !old.equals(now) && !oldApi.typeOf(old).equals(newApi.typeOf(now)));
    }

    /** Compares namesakes, and all that earlier comparisons led to. */
    void compareAll(Site root) {
        before.definitions().forEach((name, old) -> {
            Definition now = after.definitions().get(name);
            if (now == null) {
                root.named(name, old.traits()).report(Rule.TYPE_REMOVED, "the type is gone", true);
            } else {
                visit(root, old, now);
            }
        });
        after.definitions().forEach((name, now) -> {
            if (!before.definitions().containsKey(name)) {
                root.named(name, now.traits()).report(Rule.TYPE_ADDED, "new type");
            }
        });
        while (!pending.isEmpty()) {
            pending.remove().run();
        }
    }

    private void visit(Site from, Definition old, Definition now) {
        if (seen.add(new Visit(old.name(), now.name(), from.directions()))) {
            Site site =
                    from.named(now.name(), now.traits()).sameInJava(old.name().equals(now.name()));
            pending.add(() -> compare(site, old, now));
        }
    }

    private void compare(Site site, Definition old, Definition now) {
        site.traits(old.traits(), now.traits());
        if (old instanceof ObjectType oldObject && now instanceof ObjectType newObject) {
            object(site, oldObject, newObject, old.name(), now.name());
        } else if (old instanceof EnumType oldSet && now instanceof EnumType newSet) {
            set(site, oldSet, newSet);
        } else if (old instanceof TaggedUnion oldUnion && now instanceof TaggedUnion newUnion) {
            tagged(site, oldUnion, newUnion);
        } else if (old instanceof UntaggedUnion oldUnion && now instanceof UntaggedUnion newUnion) {
            untagged(site, oldUnion.alternatives(), newUnion.alternatives());
        } else {
            site.report(Rule.TYPE_CHANGED, "it is another kind of type", true);
        }
    }

    private void object(Site site, ObjectType old, ObjectType now, String oldOwner, String newOwner) {
        ConstraintRules.compare(site, old.constraints(), now.constraints());
        site.attribute("additionalProperties", !old.closed(), !now.closed());
        members.compare(site, old.members(), now.members(), builtByUsers.contains(oldOwner));
        if (site.sameInJava() && oldApi.keepsUnknown(old, oldOwner) && !newApi.keepsUnknown(now, newOwner)) {
            site.offTheWire().report(Rule.JAVA_SIGNATURE_CHANGED, "it no longer has unknownMembers", true);
        }
    }

    private static void set(Site site, EnumType old, EnumType now) {
        if (old.closed() != now.closed()) {
            site.report(
                    now.closed() ? Rule.CONSTRAINT_TIGHTENED : Rule.CONSTRAINT_LOOSENED,
                    now.closed() ? "only the listed values are allowed" : "any string is allowed");
        }
        VALUES.compare(
                site,
                old.values(),
                now.values(),
                (at, oldValue, newValue) -> at.javaName(oldValue.javaName(), newValue.javaName()));
    }

    private void tagged(Site site, TaggedUnion old, TaggedUnion now) {
        if (!old.tag().name().equals(now.tag().name())) {
            site.report(
                    Rule.TYPE_CHANGED,
                    "its tag is " + now.tag().name() + " instead of "
                            + old.tag().name(),
                    !old.tag().javaName().equals(now.tag().javaName()));
            return;
        }
        // The cases hold the shared members too, and answer for them on the wire.
        members.compare(site.offTheWire(), old.shared(), now.shared(), false);
        CASES.compare(site, old.cases(), now.cases(), (at, oldCase, newCase) -> {
            String oldName = javaName(old, oldCase);
            String newName = javaName(now, newCase);
            at.javaName(oldName, newName);
            if (oldCase.nested() || newCase.nested()) {
                object(at.sameInJava(oldName.equals(newName)), oldCase.type(), newCase.type(), old.name(), now.name());
            } else {
                visit(at, oldCase.type(), newCase.type());
            }
        });
    }

    /** An alternative has no name on the wire, so one that only changed its Java name is still the same. */
    private void untagged(Site site, List<UntaggedUnion.Alternative> olds, List<UntaggedUnion.Alternative> news) {
        Set<String> oldNames = Elements.index(olds, ALTERNATIVES.name()).keySet();
        Set<String> newNames = Elements.index(news, ALTERNATIVES.name()).keySet();
        List<UntaggedUnion.Alternative> matched = new ArrayList<>();
        for (UntaggedUnion.Alternative old : olds) {
            String name = news.stream()
                    .filter(now -> !newNames.contains(old.javaName()) && !oldNames.contains(now.javaName()))
                    .filter(now -> now.type().equals(old.type()))
                    .findFirst()
                    .orElse(old)
                    .javaName();
            site.child(old.javaName(), old.traits()).javaName(old.javaName(), name);
            matched.add(new UntaggedUnion.Alternative(name, old.type(), old.sensitive(), old.traits()));
        }
        ALTERNATIVES.compare(site, matched, news, (at, old, now) -> value(at, old.type(), now.type()));
    }

    private static String javaName(TaggedUnion union, TaggedUnion.Case option) {
        return (option.nested() ? union.name() + "." : "") + option.type().name();
    }
}
