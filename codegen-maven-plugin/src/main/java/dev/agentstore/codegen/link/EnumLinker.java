package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.EnumType;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.naming.NameKind;
import dev.agentstore.codegen.problem.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Links a set of strings: an {@code enum}, {@code x-known-values}, or a choice of string constants. */
final class EnumLinker {
    /** A class's initializer has room for little more. */
    private static final int MAX_VALUES = 1_000;

    private final History history;
    private final NameScope names = NameScope.ofMembers();
    private final Map<String, EnumType.Value> values = new LinkedHashMap<>();

    EnumLinker(History history) {
        this.history = history;
    }

    static boolean isEnum(Shape shape) {
        return shape.is(JsonType.STRING) && !shape.has("const") && (shape.has("enum") || shape.has("x-known-values"));
    }

    static boolean isEnum(List<Shape> branches) {
        return branches.stream().allMatch(branch -> branch.is(JsonType.STRING))
                && branches.stream().anyMatch(branch -> !listed(branch).isEmpty());
    }

    EnumType link(String name, List<Shape> branches, Traits traits) {
        branches.forEach(this::addValues);
        if (values.size() > MAX_VALUES) {
            branches.get(0).origin().report("This set has more than the limit of " + MAX_VALUES + " values.");
        }
        boolean closed =
                branches.stream().noneMatch(branch -> branch.allowedValues().isEmpty());
        return new EnumType(name, List.copyOf(values.values()), closed, traits);
    }

    private void addValues(Shape branch) {
        Map<String, Node> details = new LinkedHashMap<>();
        branch.parts().forEach(part -> part.members("x-values").forEach(detail -> details.put(detail.key(), detail)));
        for (Node value : listed(branch)) {
            Node detail = branch.has("const") ? branch.origin() : details.get(value.text());
            if (!values.containsKey(value.text())) {
                values.put(value.text(), value(value, detail));
            }
        }
        for (Node detail : details.values()) {
            Keywords.ENUM_VALUE.check(detail);
            if (!values.containsKey(detail.key()) && branch.all("enum").size() < 2) {
                detail.report("\"" + detail.key() + "\" is not a value of this set."
                        + Spelling.hint(detail.key(), values.keySet()));
            }
        }
    }

    private EnumType.Value value(Node value, @Nullable Node detail) {
        String text = value.text();
        String javaName = names.claim(
                NameScope.javaName(NameKind.CONSTANT, detail, text),
                value,
                "Rename it with \"x-values\": {\"" + text + "\": {\"x-java-name\": \"OTHER_NAME\"}}.");
        return new EnumType.Value(text, javaName, history.traits(detail == null ? value : detail));
    }

    private static List<Node> listed(Shape shape) {
        Node open = shape.partWith("x-known-values");
        List<Node> allowed = shape.allowedValues();
        return allowed.isEmpty() && open != null
                ? List.copyOf(open.items("x-known-values"))
                : allowed.stream().filter(value -> value.json().isString()).toList();
    }
}
