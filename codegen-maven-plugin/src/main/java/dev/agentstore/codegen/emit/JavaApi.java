package dev.agentstore.codegen.emit;

import com.palantir.javapoet.TypeName;
import dev.agentstore.codegen.model.Member;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Protocol;
import dev.agentstore.codegen.model.Type;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the emitters would declare for a protocol. Types are spelt as javac tells them apart, which leaves nullness
 * annotations out.
 */
public final class JavaApi {
    private static final Pattern NULLABLE = Pattern.compile("\\s*" + Api.NULLABLE + "\\s*");

    private final Target target;

    /** Answers for one protocol. */
    public JavaApi(Protocol protocol) {
        this.target = new Target(protocol, "generated");
    }

    /** Returns the Java type of a result, a notification's params or an alternative. */
    public String typeOf(Type type) {
        return spelt(target.java(type));
    }

    /** Returns the type of each accessor of a record, by its name. A constant has no setter, so it is marked. */
    public Map<String, String> accessors(List<Member> members) {
        return Component.of(members).stream()
                .collect(Collectors.toMap(
                        Component::name,
                        component -> (component.isStored() ? "" : "constant ") + spelt(component.javaType(target))));
    }

    /** Returns the parameters of a record's short constructor, which a stub's short overload shares. */
    public List<String> requiredArguments(List<Member> members) {
        return Component.of(members).stream()
                .filter(Component::isRequired)
                .map(Component::name)
                .toList();
    }

    /** Tells whether a record has {@code unknownMembers}. The owner is its definition, or the union that it is nested in. */
    public boolean keepsUnknown(ObjectType type, String owner) {
        return RecordPlan.keepsUnknown(type, target.direction(owner));
    }

    private static String spelt(TypeName type) {
        return NULLABLE.matcher(type.toString()).replaceAll("");
    }
}
