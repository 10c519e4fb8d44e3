package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.NameKind;
import dev.agentstore.codegen.naming.Words;
import dev.agentstore.codegen.problem.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Links the members of one object, or the params of one method. */
final class ObjectLinker {
    /** A constructor has 254 slots for parameters, and a long takes two. */
    private static final int MAX_MEMBERS = 125;

    private final TypeLinker types;
    private final History history;
    private final Map<String, Member> members = new LinkedHashMap<>();
    private final Map<String, Node> declarations = new HashMap<>();
    private final boolean allSensitive;

    ObjectLinker(TypeLinker types, History history, boolean allSensitive) {
        this.allSensitive = allSensitive;
        this.types = types;
        this.history = history;
    }

    /** Links an object schema. The names of its inline types start with {@code prefix}. */
    ObjectType link(String name, String prefix, Shape shape, Traits traits) {
        Map<String, List<Node>> properties = shape.properties();
        Map<String, Node> required = shape.required();

        properties.forEach((key, schemas) -> add(prefix, key, schemas, schemas, required.containsKey(key)));
        required.forEach((key, place) -> {
            if (!properties.containsKey(key) && shape.choices().isEmpty()) {
                place.report("\"" + key + "\" is required but not among the \"properties\"."
                        + Spelling.hint(key, properties.keySet()));
            }
        });
        return new ObjectType(name, finish(), shape.isClosed(), Constraints.of(shape, JsonType.OBJECT), traits);
    }

    /**
     * Adds a member.
     *
     * @param notes where its description and extensions may stand, the most specific last
     * @param schemas the schemas that its value must meet
     */
    void add(String prefix, String name, List<Node> notes, List<Node> schemas, boolean required) {
        Shape shape = types.shapes().of(schemas);
        Shape said = new Shape(shape.origin(), notes, List.of(), null, false);
        Node declaration = notes.get(notes.size() - 1);
        String javaName = NameScope.javaName(NameKind.MEMBER, said.partWith("x-java-name"), name);
        Type constant = required ? types.constant(shape) : null;
        Type type = constant != null
                ? constant
                : types.link(shape, prefix + Words.of(javaName).pascal());
        Member.Presence presence = required
                ? Member.Presence.REQUIRED
                : said.flag("x-required") ? Member.Presence.REQUIRED_IN_ITS_REVISIONS : Member.Presence.OPTIONAL;
        Node withDefault = shape.partWith("default");
        Member member = new Member(
                name,
                javaName,
                type,
                presence,
                said.flag("x-null-is-absent"),
                allSensitive || said.flag("x-sensitive") || types.isSensitive(shape, type),
                withDefault == null ? null : withDefault.placeOf("default").json(),
                said.text("x-renamed-from"),
                traits(notes));
        declarations.put(name, declaration);
        if (members.put(name, member) != null) {
            declaration.report("\"" + name + "\" is declared twice.");
        } else if (members.size() == MAX_MEMBERS + 1) {
            declaration.report("A Java record has room for " + MAX_MEMBERS + " members, and this is one more.");
        }
    }

    private Traits traits(List<Node> notes) {
        return notes.stream()
                .map(history::traits)
                .reduce((general, specific) -> new Traits(
                        specific.location(),
                        specific.description().isEmpty() ? general.description() : specific.description(),
                        general.deprecated() || specific.deprecated(),
                        specific.since() == null ? general.since() : specific.since(),
                        specific.until() == null ? general.until() : specific.until()))
                .orElseThrow();
    }

    /** Returns the members, each renamed one under the Java name of the member that it replaces. */
    List<Member> finish() {
        NameScope names = NameScope.ofMembers();
        Set<String> replaced = new HashSet<>();
        List<Member> linked = new ArrayList<>();
        for (Member member : members.values()) {
            Node declaration = Objects.requireNonNull(declarations.get(member.name()));
            if (member.renamedFrom() == null) {
                names.claim(member.javaName(), declaration);
                linked.add(member);
            } else if (isValidRename(member, declaration.placeOf("x-renamed-from"), replaced)) {
                linked.add(member.withJavaName(original(member).javaName()));
            }
        }
        return List.copyOf(linked);
    }

    private boolean isValidRename(Member member, Node place, Set<String> replaced) {
        String oldName = Objects.requireNonNull(member.renamedFrom());
        Member old = members.get(oldName);
        String since = member.traits().since();
        if (old == null) {
            place.report("\"" + oldName + "\" is not a member of this object. Keep it declared, with \"x-until\"."
                    + Spelling.hint(oldName, members.keySet()));
        } else if (since == null || !since.equals(old.traits().until()) || !replaced.add(oldName)) {
            place.report("One member must take over from \"" + oldName + "\", with an \"x-since\" that equals its"
                    + " \"x-until\".");
        } else if (!old.type().equals(member.type()) || member.type() instanceof Type.Constant) {
            place.report("A renamed member must have the same type as \"" + oldName + "\". Name the type, and refer to"
                    + " it from both.");
        } else if (old.required() || member.required()) {
            place.report("No revision has both names, so neither can be in \"required\". Use \"x-required\".");
        } else {
            return true;
        }
        return false;
    }

    private Member original(Member member) {
        Member first = member;
        for (int steps = 0; steps < members.size() && first.renamedFrom() != null; steps++) {
            first = members.getOrDefault(first.renamedFrom(), first);
        }
        return first;
    }
}
