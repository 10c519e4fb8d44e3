package dev.agentstore.testkit.schema;

import com.networknt.schema.Schema;
import com.networknt.schema.path.NodePath;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.JsonNodeException;

/** The JSON Schema of one value at one revision. Safe to share between threads. */
public final class ValueSchema {
    private final JsonNode json;
    private final Definitions definitions;
    private volatile @Nullable Schema validator;
    private volatile @Nullable List<Shape> shapes;
    private volatile @Nullable List<String> tagNames;

    ValueSchema(JsonNode json, Definitions definitions) {
        this.json = json;
        this.definitions = definitions;
    }

    /** {@return the schema's own keywords; not to be modified} */
    public JsonNode json() {
        return json;
    }

    /**
     * Runs the networknt validator.
     *
     * @param value any JSON
     * @return the problems, none if the value is valid
     */
    public List<Problem> validate(JsonNode value) {
        Schema compiled = validator;
        if (compiled == null) {
            compiled = definitions.compile(json);
            validator = compiled;
        }
        try {
            return compiled.validate(value).stream()
                    .map(error ->
                            new Problem(Problem.Kind.INVALID, pathOf(error.getInstanceLocation()), error.getMessage()))
                    .distinct()
                    .toList();
        } catch (JsonNodeException e) {
            // The validator converts a number before it compares it with an integer's bound.
            return List.of(new Problem(Problem.Kind.INVALID, JsonPointer.empty(), e.getOriginalMessage()));
        }
    }

    /**
     * Finds what the schema does not mention, even where it allows it.
     *
     * @param value any JSON
     * @return the undeclared members, enum values and union tags
     */
    public List<Problem> undeclared(JsonNode value) {
        return parts(value).stream().flatMap(Undeclared::in).toList();
    }

    /** {@return a small valid value: required members only, the first enum value and the first union case} */
    public JsonNode minimalValue() {
        return MinimalValue.of(this);
    }

    /**
     * Fits a value of another revision to this one: members that this revision lacks are dropped, and renamed ones
     * get this revision's name. Members that no revision declares stay.
     *
     * @param value the value, which is left unchanged
     * @return the fitted copy
     */
    public JsonNode project(JsonNode value) {
        return Projection.of(value, this);
    }

    /** {@return the alternatives that this schema allows, one for each JSON type and union case} */
    public List<Shape> shapes() {
        List<Shape> expanded = shapes;
        if (expanded == null) {
            expanded = Alternatives.of(json, definitions).stream()
                    .map(keywords -> new Shape(keywords, this, definitions))
                    .toList();
            shapes = expanded;
        }
        return expanded;
    }

    /** {@return the alternatives other than null; a union has several} */
    public List<Shape> cases() {
        return shapes().stream()
                .filter(shape -> shape.type() != Shape.Type.NULL)
                .toList();
    }

    /** The first member that each case fixes to a text of its own. */
    Optional<String> tagName() {
        List<String> found = tagNames;
        if (found == null) {
            List<Shape> cases = cases();
            found = cases.stream()
                    .limit(1)
                    .flatMap(first -> first.members().keySet().stream())
                    .filter(name -> cases.stream()
                                    .flatMap(each -> each.constantOf(name).stream())
                                    .distinct()
                                    .count()
                            == cases.size())
                    .toList();
            tagNames = found;
        }
        return found.stream().findFirst();
    }

    /** {@return the alternatives of this schema and of everything inside it, each once} */
    public Set<Shape> reachableShapes() {
        Set<Shape> reached = new LinkedHashSet<>();
        reach(reached);
        return reached;
    }

    private void reach(Set<Shape> reached) {
        for (Shape shape : shapes()) {
            if (reached.add(shape)) {
                shape.members().values().forEach(member -> member.schema().reach(reached));
                shape.mapValues().ifPresent(values -> values.reach(reached));
                if (shape.type() == Shape.Type.ARRAY) {
                    shape.items().reach(reached);
                }
            }
        }
    }

    /**
     * Finds the alternative that a value belongs to, even if the value is invalid further down.
     *
     * @param value any JSON
     * @return the alternative, or nothing if the value's JSON type or tag fits none
     */
    public Optional<Shape> shapeOf(JsonNode value) {
        List<Shape> fitting =
                shapes().stream().filter(shape -> shape.fits(value)).toList();
        if (fitting.size() < 2) {
            return fitting.stream().findFirst();
        }
        return fitting.stream()
                .filter(shape -> shape.asSchema().validate(value).isEmpty())
                .findFirst()
                .or(() -> Optional.of(fitting.get(0)));
    }

    /**
     * Takes a value apart.
     *
     * @param value any JSON
     * @return the value and every piece of it that the schema describes, outermost first
     */
    public List<Part> parts(JsonNode value) {
        List<Part> parts = new ArrayList<>();
        collect(new Part(JsonPointer.empty(), value, this, null, null), parts);
        return parts;
    }

    private static void collect(Part part, List<Part> parts) {
        parts.add(part);
        JsonNode value = part.value();
        Shape shape = part.schema().shapeOf(value).orElse(null);
        if (shape == null || shape.type() == Shape.Type.ANY) {
            return;
        }
        for (int i = 0; value.isArray() && i < value.size(); i++) {
            collect(new Part(part.path().appendIndex(i), value.get(i), shape.items(), null, part), parts);
        }
        value.forEachEntry((name, child) -> shape.schemaOfMember(name)
                .ifPresent(schema -> collect(
                        new Part(
                                part.path().appendProperty(name),
                                child,
                                schema,
                                shape.members().get(name),
                                part),
                        parts)));
    }

    private static JsonPointer pathOf(NodePath location) {
        JsonPointer path = JsonPointer.empty();
        for (int i = 0; i < location.getNameCount(); i++) {
            path = path.appendProperty(location.getName(i));
        }
        return path;
    }

    @Override
    public String toString() {
        return json.toString();
    }
}
