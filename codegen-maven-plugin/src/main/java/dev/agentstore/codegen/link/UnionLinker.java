package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.TaggedUnion;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.model.UntaggedUnion;
import dev.agentstore.codegen.naming.NameKind;
import dev.agentstore.codegen.naming.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links a choice of types, by its tag if it has one. */
final class UnionLinker {
    private final TypeLinker types;
    private final History history;
    private final NameScope nestedNames = NameScope.ofTypes();

    UnionLinker(TypeLinker types, History history) {
        this.types = types;
        this.history = history;
    }

    Definition link(String name, Shape union, List<Shape> branches, Traits traits) {
        // A nested class cannot have the name of the class around it.
        nestedNames.claimFree(name, union.origin());
        if (!branches.isEmpty() && branches.stream().allMatch(TypeLinker::isRecord)) {
            for (String member : branches.get(0).properties().keySet()) {
                List<String> tags = tagValues(member, branches);
                if (tags.size() == branches.size()) {
                    return tagged(name, union, member, tags, branches, traits);
                }
            }
        }
        return untagged(name, union, branches, traits);
    }

    /** Returns the different strings that the branches fix a member to. */
    private List<String> tagValues(String member, List<Shape> branches) {
        Set<String> tags = new LinkedHashSet<>();
        for (Shape branch : branches) {
            List<Node> schemas = branch.properties().get(member);
            if (schemas == null
                    || !branch.required().containsKey(member)
                    || !(types.constant(types.shapes().of(schemas)) instanceof Type.Constant constant)
                    || constant.kind() != Type.Kind.STRING
                    || !tags.add(constant.value().stringValue())) {
                break;
            }
        }
        return List.copyOf(tags);
    }

    private TaggedUnion tagged(
            String name, Shape union, String tagName, List<String> tags, List<Shape> branches, Traits traits) {
        Map<String, Member> shared = sharedMembers(name, union, tagName);
        branches.forEach(this::keepInheritedNamesFree);
        List<TaggedUnion.Case> cases = new ArrayList<>();
        for (int i = 0; i < branches.size(); i++) {
            cases.add(option(name, union, tags.get(i), branches.get(i)));
        }
        Member firstTag = member(cases.get(0), tagName).orElseThrow();
        for (int i = 0; i < cases.size(); i++) {
            TaggedUnion.Case option = cases.get(i);
            if (member(option, tagName)
                    .filter(tag -> tag.javaName().equals(firstTag.javaName()))
                    .isEmpty()) {
                branches.get(i).origin().report("The tag \"" + tagName + "\" needs the same Java name in every case.");
            }
            // A member that a case narrows has no one type, so only the cases offer it.
            shared.values()
                    .removeIf(common -> member(option, common.name())
                            .filter(own -> isSame(own, common))
                            .isEmpty());
        }
        List<Node> ownTag = union.properties().get(tagName);
        Member tag = new Member(
                tagName,
                firstTag.javaName(),
                new Type.Scalar(Type.Kind.STRING, null, Map.of()),
                Member.Presence.REQUIRED,
                false,
                types.isSensitive(union),
                null,
                null,
                ownTag == null ? Traits.at(traits.location()) : history.traits(ownTag.get(0)));
        return new TaggedUnion(
                name, tag, List.copyOf(shared.values()), List.copyOf(cases), union.flag("x-open"), traits);
    }

    /** A record that is a case inherits the nested cases, and one of them would stand in for a type that it names. */
    private void keepInheritedNamesFree(Shape branch) {
        ObjectType declared = types.declaredRecord(branch);
        if (declared != null) {
            nestedNames.reserve(declared.name(), branch.origin());
            for (Type used : declared.uses()) {
                if (used.innermost() instanceof Type.Named named) {
                    nestedNames.reserve(named.name(), branch.origin());
                }
            }
        }
    }

    /** Linked before the cases, so that their inline types are named after the union. */
    private Map<String, Member> sharedMembers(String name, Shape union, String tagName) {
        ObjectLinker linker = new ObjectLinker(types, history, types.isSensitive(union));
        Set<String> required = union.required().keySet();
        union.properties().forEach((key, schemas) -> {
            if (!key.equals(tagName)) {
                linker.add(name, key, schemas, schemas, required.contains(key));
            }
        });
        Map<String, Member> shared = new LinkedHashMap<>();
        linker.finish().forEach(member -> shared.put(member.name(), member));
        return shared;
    }

    private static boolean isSame(Member own, Member common) {
        return own.type().equals(common.type())
                && own.presence() == common.presence()
                && own.nullIsAbsent() == common.nullIsAbsent()
                && own.javaName().equals(common.javaName());
    }

    private static Optional<Member> member(TaggedUnion.Case option, String name) {
        return option.type().members().stream()
                .filter(member -> member.name().equals(name))
                .findFirst();
    }

    private TaggedUnion.Case option(String unionName, Shape union, String tag, Shape branch) {
        ObjectType declared = types.declaredRecord(branch);
        if (declared != null) {
            Traits said = history.traits(branch.origin());
            if (differs(said.since(), declared.traits().since())
                    || differs(said.until(), declared.traits().until())) {
                branch.origin()
                        .report("This case is the type " + declared.name()
                                + ", so \"x-since\" and \"x-until\" belong on that type.");
            }
            return new TaggedUnion.Case(tag, declared, false);
        }
        String name = nestedName(branch, Objects.requireNonNullElse(types.declaredName(branch, union.parts()), tag));
        ObjectType nested = new ObjectLinker(types, history, types.isSensitive(branch))
                .link(name, unionName + name, branch, history.traits(branch.origin()));
        return new TaggedUnion.Case(tag, nested, true);
    }

    private static boolean differs(@Nullable String said, @Nullable String declared) {
        return said != null && !said.equals(declared);
    }

    private UntaggedUnion untagged(String name, Shape union, List<Shape> branches, Traits traits) {
        Map<Type, UntaggedUnion.Alternative> alternatives = new LinkedHashMap<>();
        for (Shape whole : branches) {
            // Null belongs to the member that holds the union.
            Shape branch = new Shape(whole.origin(), whole.parts(), List.of(), whole.declaredTypes(), false);
            String label = whole.types().stream()
                    .findFirst()
                    .map(Enum::name)
                    .orElse("any")
                    .toLowerCase(Locale.ROOT);
            Type type = types.linkBranch(branch, union, name + Words.of(label).pascal());
            UntaggedUnion.Alternative same = alternatives.get(type);
            // A branch that comes from a list of types has no schema of its own to name or describe it.
            boolean written = !union.parts().contains(branch.origin());
            if (same == null) {
                String usual = "Of" + describe(type);
                String javaName = written ? nestedName(branch, usual) : nestedNames.claimFree(usual, branch.origin());
                Traits own = written ? history.traits(branch.origin()) : Traits.at(traits.location());
                alternatives.put(
                        type, new UntaggedUnion.Alternative(javaName, type, types.isSensitive(branch, type), own));
            } else if (types.isSensitive(branch, type)) {
                alternatives.put(type, new UntaggedUnion.Alternative(same.javaName(), type, true, same.traits()));
            }
        }
        return new UntaggedUnion(name, List.copyOf(alternatives.values()), traits);
    }

    private String nestedName(Shape branch, String fallback) {
        Node origin = branch.origin();
        String name = NameScope.javaName(NameKind.TYPE, origin, origin.text("title", fallback));
        return origin.has("x-java-name") ? nestedNames.claim(name, origin) : nestedNames.claimFree(name, origin);
    }

    private static String describe(Type type) {
        if (type instanceof Type.Named named) {
            return named.name();
        }
        if (type instanceof Type.Scalar scalar) {
            return Words.of(scalar.kind().name().toLowerCase(Locale.ROOT)).pascal();
        }
        return type instanceof Type.ListOf ? "List" : type instanceof Type.MapOf ? "Map" : "Json";
    }
}
