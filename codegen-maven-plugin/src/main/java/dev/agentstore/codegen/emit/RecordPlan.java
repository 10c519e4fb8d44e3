package dev.agentstore.codegen.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.agentstore.codegen.model.ObjectType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What one record is made of.
 *
 * @param keepsUnknown whether it has {@code unknownMembers}
 * @param sent whether it can be part of a request, and so needs checks
 * @param inherited the accessors that a union declares for it
 */
record RecordPlan(
        ClassName name,
        ObjectType type,
        List<Component> components,
        boolean keepsUnknown,
        boolean sent,
        Set<String> inherited) {
    static final String UNKNOWN_MEMBERS = "unknownMembers";

    static RecordPlan of(ClassName name, ObjectType type, Target.Direction direction, Set<String> inherited) {
        return new RecordPlan(
                name, type, Component.of(type.members()), keepsUnknown(type, direction), direction.sent(), inherited);
    }

    static boolean keepsUnknown(ObjectType type, Target.Direction direction) {
        return direction.received() || !type.closed();
    }

    /** Returns the record's own components, which constants are not. */
    List<Component> stored() {
        return components.stream().filter(Component::isStored).toList();
    }

    List<Component> required() {
        return components.stream().filter(Component::isRequired).toList();
    }

    /** Returns the arguments of the canonical constructor. */
    List<CodeBlock> arguments(Function<Component, CodeBlock> argument, CodeBlock unknownMembers) {
        List<CodeBlock> arguments =
                new ArrayList<>(stored().stream().map(argument).toList());
        if (keepsUnknown) {
            arguments.add(unknownMembers);
        }
        return arguments;
    }
}
