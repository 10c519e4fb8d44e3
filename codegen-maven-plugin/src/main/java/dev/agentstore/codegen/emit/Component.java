package dev.agentstore.codegen.emit;

import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/**
 * A member as Java has it: one accessor, though a renamed member has several keys.
 *
 * @param spellings the schema's members that this one stands for, oldest first
 */
record Component(List<Member> spellings, Mode mode) {
    /** How absence and null show in Java. */
    enum Mode {
        /** No component: the accessor returns the one value. */
        CONSTANT,
        REQUIRED,
        /** Always there; Java's null is JSON's null. */
        NULLABLE,
        /** Java's null leaves the member out. */
        OPTIONAL,
        /** Java's null is JSON's null in the revisions that have the member, and leaves it out in the others. */
        NULLABLE_IN_ITS_REVISIONS,
        TRISTATE
    }

    static List<Component> of(List<Member> members) {
        Map<String, Member> successors = new HashMap<>();
        members.stream()
                .filter(member -> member.renamedFrom() != null)
                .forEach(member -> successors.put(member.renamedFrom(), member));
        Set<String> names = members.stream().map(Member::name).collect(Collectors.toSet());
        List<Component> components = new ArrayList<>();
        for (Member first : members) {
            if (!names.contains(first.renamedFrom())) {
                List<Member> spellings = new ArrayList<>();
                for (Member next = first; next != null; next = successors.get(next.name())) {
                    spellings.add(next);
                }
                components.add(new Component(spellings, mode(spellings)));
            }
        }
        return components;
    }

    private static Mode mode(List<Member> spellings) {
        Member first = spellings.get(0);
        Member last = spellings.get(spellings.size() - 1);
        boolean nullable = first.type() instanceof Type.OrNull;
        boolean neverLeftOut = spellings.stream().noneMatch(member -> member.presence() == Member.Presence.OPTIONAL);
        if (first.type() instanceof Type.Constant) {
            return Mode.CONSTANT;
        }
        if (first.required()
                || (neverLeftOut
                        && first.traits().since() == null
                        && last.traits().until() == null)) {
            return nullable ? Mode.NULLABLE : Mode.REQUIRED;
        }
        if (!nullable || first.nullIsAbsent()) {
            return Mode.OPTIONAL;
        }
        return neverLeftOut ? Mode.NULLABLE_IN_ITS_REVISIONS : Mode.TRISTATE;
    }

    Member first() {
        return spellings.get(0);
    }

    Member last() {
        return spellings.get(spellings.size() - 1);
    }

    String name() {
        return first().javaName();
    }

    /** Returns the type of the value, when there is one. */
    Type valueType() {
        return first().type().nonNull();
    }

    boolean isStored() {
        return mode != Mode.CONSTANT;
    }

    boolean isRequired() {
        return mode == Mode.REQUIRED || mode == Mode.NULLABLE;
    }

    boolean isSensitive() {
        return spellings.stream().anyMatch(Member::sensitive);
    }

    boolean isDeprecated() {
        return last().traits().deprecated();
    }

    TypeName javaType(Target target) {
        return switch (mode) {
            case CONSTANT, REQUIRED -> target.java(valueType());
            case NULLABLE, OPTIONAL, NULLABLE_IN_ITS_REVISIONS -> target.nullable(valueType());
            case TRISTATE -> ParameterizedTypeName.get(Api.TRISTATE, target.boxed(valueType()));
        };
    }

    ParameterSpec parameter(Target target) {
        return ParameterSpec.builder(javaType(target), name()).build();
    }

    /** Returns what the schema says about the member, as one paragraph of markup. */
    String description() {
        Traits traits = first().traits();
        String said = Javadoc.prose(traits.description());
        StringJoiner text =
                new StringJoiner(" ").add(said.isEmpty() ? "The member " + Javadoc.code(first().name()) + "." : said);
        JsonNode defaultValue = first().defaultValue();
        if (defaultValue != null && defaultValue.isValueNode() && !defaultValue.isNull() && !isSensitive()) {
            text.add("The default is " + Javadoc.code(defaultValue.asString()) + ".");
        }
        for (Member renamed : spellings.subList(1, spellings.size())) {
            text.add("Its key is " + Javadoc.code(renamed.name()) + " from revision "
                    + Javadoc.code(Objects.requireNonNull(renamed.traits().since())) + " on.");
        }
        Traits whole = new Traits(
                traits.location(), "", false, traits.since(), last().traits().until());
        return text.add(Javadoc.lifetime(whole)).toString().strip();
    }
}
