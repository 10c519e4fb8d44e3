package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.model.Constraint;
import dev.agentstore.codegen.model.Definition;
import dev.agentstore.codegen.model.ObjectType;
import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.model.Type;
import dev.agentstore.codegen.naming.NameKind;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Gives each schema its {@link Type}. A record, enum or union gets its name when it is first met and its content
 * later, from a queue, so that neither recursion nor a long chain of types deepens the stack.
 */
final class TypeLinker {
    private static final int MAX_CONTAINER_DEPTH = 16;
    private static final String NO_VALUE = "No value can meet this schema: its types and values rule each other out.";
    private static final Set<String> INT_FORMATS = Set.of("int32", "int16", "int8", "uint16", "uint8");

    /** A file with one of these at its top is itself a type, named after the file. */
    private static final List<String> TYPE_KEYWORDS = List.of("type", "properties", "enum", "allOf", "oneOf", "anyOf");

    private record Pending(String name, Shape shape, Node declaration) {}

    private final Shapes shapes;
    private final History history;
    private final NameScope names = NameScope.ofTypes();
    private final Map<Node, String> declaredNames = new LinkedHashMap<>();
    private final Map<Shape.Identity, Pending> named = new HashMap<>();
    private final Map<Shape.Identity, List<Shape>> branches = new HashMap<>();
    private final Set<String> objects = new HashSet<>();
    private final Deque<Pending> pending = new ArrayDeque<>();

    TypeLinker(SchemaFiles files, History history) {
        this.shapes = new Shapes(files);
        this.history = history;
        for (Node file : files.all()) {
            if (!file.equals(files.root()) && TYPE_KEYWORDS.stream().anyMatch(file::has)) {
                String stem = file.fileName().replaceAll(".*/|\\.[^/]*$", "");
                declaredNames.put(file, NameScope.javaName(NameKind.TYPE, file, stem));
            }
            Stream.of(
                            file.members("definitions"),
                            file.members("$defs"),
                            file.placeOf("components").members("schemas"))
                    .flatMap(Collection::stream)
                    .forEach(schema ->
                            declaredNames.put(schema, NameScope.javaName(NameKind.TYPE, schema, schema.key())));
        }
        declaredNames.forEach(this::declare);
    }

    /** A definition that only refers to another one is a second name for it, and no type of its own. */
    private void declare(Node schema, String name) {
        Shape shape = shapes.of(schema);
        Shape.Identity identity = shape.identity();
        if (needsDefinition(shape)
                && identity.sources().stream()
                        .anyMatch(source -> source.isWithin(schema) && !isDeclaredApart(source, schema))) {
            register(identity, new Pending(names.claim(name, schema), shape, schema));
        }
    }

    private boolean isDeclaredApart(Node source, Node schema) {
        return !source.equals(schema) && declaredNames.containsKey(source);
    }

    Shapes shapes() {
        return shapes;
    }

    /** Takes a name in the package of the definitions. */
    String claimName(String name, Node element) {
        return names.claimFree(name, element);
    }

    /** Defines every type that is declared or has been met, and those that they lead to. */
    SortedMap<String, Definition> definitions() {
        declaredNames.forEach((schema, name) -> link(shapes.of(schema), name));
        SortedMap<String, Definition> definitions = new TreeMap<>();
        while (!pending.isEmpty()) {
            Pending next = pending.remove();
            definitions.put(next.name(), define(next));
        }
        return Collections.unmodifiableSortedMap(definitions);
    }

    /** Returns a shape's type. An inline record, enum or union is named {@code suggestedName}. */
    Type link(Shape shape, String suggestedName) {
        return link(shape, suggestedName, 0);
    }

    /** Returns the type of one branch of a union, which must not take the union's name or description. */
    Type linkBranch(Shape branch, Shape union, String suggestedName) {
        String name = Objects.requireNonNullElse(declaredName(branch, union.parts()), suggestedName);
        return needsDefinition(branch) ? named(branch, name, union.parts()) : plain(branch, name, 0);
    }

    /** Returns the record that a shape is, if it is one of the definitions already. */
    @Nullable
    ObjectType declaredRecord(Shape shape) {
        Pending known = named.get(shape.identity());
        return known != null
                        && declaredNames.containsKey(known.declaration())
                        && define(known) instanceof ObjectType type
                ? type
                : null;
    }

    /** Returns the name of the outermost definition that a shape is made of, beyond those of {@code base}. */
    @Nullable
    String declaredName(Shape shape, List<Node> base) {
        String name = null;
        for (Node part : shape.parts()) {
            name = base.contains(part) ? name : declaredNames.getOrDefault(part, name);
        }
        return name;
    }

    /** Tells whether a linked type is an array or an object in JSON. */
    boolean isContainer(Type type) {
        Type value = type.nonNull();
        return value instanceof Type.ListOf
                || value instanceof Type.MapOf
                || (value instanceof Type.Named name && objects.contains(name.name()));
    }

    /** Tells whether a schema is marked as a secret, or says that its undeclared members are secrets. */
    boolean isSensitive(Shape shape) {
        return shape.flag("x-sensitive")
                || (shape.has("additionalProperties")
                        && !shape.isClosed()
                        && shapes.of(shape.all("additionalProperties")).flag("x-sensitive"));
    }

    /** A list or map of secrets is a secret too. */
    boolean isSensitive(Shape shape, Type type) {
        if (isSensitive(shape)) {
            return true;
        }
        if (type.nonNull() instanceof Type.ListOf list && shape.has("items")) {
            return isSensitive(shapes.of(shape.all("items")), list.element());
        }
        return type.nonNull() instanceof Type.MapOf map
                && shape.has("additionalProperties")
                && isSensitive(shapes.of(shape.all("additionalProperties")), map.value());
    }

    /** Returns the one value that a shape allows. A named set of one value is not that: it may grow. */
    @Nullable
    Type constant(Shape shape) {
        List<Node> values = shape.allowedValues();
        boolean fixed = shape.has("const") || declaredName(shape, List.of()) == null;
        if (values.size() != 1 || !fixed || shape.nullable() || !shape.choices().isEmpty()) {
            return null;
        }
        JsonNode value = values.get(0).json();
        Type.Kind kind = switch (JsonType.of(value)) {
            case STRING -> Type.Kind.STRING;
            case BOOLEAN -> Type.Kind.BOOLEAN;
            case INTEGER -> value.canConvertToLong() ? Type.Kind.LONG : null;
            default -> null;
        };
        return kind == null ? null : new Type.Constant(kind, value);
    }

    private Type link(Shape shape, String suggestedName, int depth) {
        if (shape.isOnlyNull()) {
            return new Type.Any(true);
        }
        if (shape.listsValues() && shape.allowedValues().isEmpty() && !shape.nullable()) {
            shape.origin().report(NO_VALUE);
        }
        String name = Objects.requireNonNullElse(declaredName(shape, List.of()), suggestedName);
        Type type = needsDefinition(shape) ? named(shape, name, List.of()) : plain(shape, name, depth);
        boolean nullable = shape.nullable()
                || (isUnion(shape) && branchesOf(shape).stream().anyMatch(Shape::nullable));
        return nullable && !(type instanceof Type.Any) ? new Type.OrNull(type) : type;
    }

    private Type named(Shape shape, String name, List<Node> base) {
        Shape.Identity identity = shape.identity();
        Pending known = named.get(identity);
        if (known == null) {
            Node declaration = shape.parts().stream()
                    .filter(part -> declaredNames.containsKey(part) && !base.contains(part))
                    .reduce(shape.origin(), (first, second) -> second);
            // On a member, x-java-name names the accessor, so an inline type goes by its title.
            String title = declaredNames.containsKey(declaration) ? null : declaration.text("title");
            String wanted = title != null && NameKind.TYPE.accepts(title) ? title : name;
            known = new Pending(names.claimFree(wanted, declaration), shape, declaration);
            register(identity, known);
        }
        return new Type.Named(known.name());
    }

    private void register(Shape.Identity identity, Pending definition) {
        if (named.putIfAbsent(identity, definition) == null) {
            pending.add(definition);
            if (definition.shape().is(JsonType.OBJECT)) {
                objects.add(definition.name());
            }
        }
    }

    private Type plain(Shape shape, String name, int depth) {
        Set<JsonType> types = shape.types();
        if (types.isEmpty()) {
            if (shape.declaredTypes() != null) {
                shape.origin().report(NO_VALUE);
            }
            return new Type.Any();
        }
        JsonType type = types.iterator().next();
        Map<Constraint, JsonNode> constraints = Constraints.of(shape, type);
        String format = shape.text("format");
        return switch (type) {
            case STRING -> new Type.Scalar(Type.Kind.STRING, format, constraints);
            case BOOLEAN -> new Type.Scalar(Type.Kind.BOOLEAN, format, constraints);
            case NUMBER -> new Type.Scalar(Type.Kind.DOUBLE, format, constraints);
            case INTEGER ->
                new Type.Scalar(
                        format != null && INT_FORMATS.contains(format) ? Type.Kind.INT : Type.Kind.LONG,
                        format,
                        constraints);
            case ARRAY -> new Type.ListOf(content(shape, "items", name + "Item", depth), constraints);
            case OBJECT -> new Type.MapOf(content(shape, "additionalProperties", name + "Value", depth), constraints);
        };
    }

    private Type content(Shape container, String keyword, String name, int depth) {
        List<Node> schemas = container.all(keyword);
        if (schemas.isEmpty()) {
            return new Type.Any();
        }
        Node schema = schemas.get(0);
        if (schema.json().isArray()) {
            schema.report("A tuple (\"" + keyword + "\" as an array) has no Java type. Give all items one schema.");
            return new Type.Any();
        }
        if (depth >= MAX_CONTAINER_DEPTH) {
            schema.report("Arrays and maps hold each other more than " + MAX_CONTAINER_DEPTH + " levels deep here."
                    + " Recursion must pass through an object with \"properties\", or through a \"oneOf\".");
            return new Type.Any();
        }
        return link(shapes.of(schemas), name, depth + 1);
    }

    private static boolean needsDefinition(Shape shape) {
        return isUnion(shape) || isRecord(shape) || EnumLinker.isEnum(shape);
    }

    private static boolean isUnion(Shape shape) {
        return !shape.choices().isEmpty() || shape.types().size() > 1;
    }

    static boolean isRecord(Shape shape) {
        return shape.is(JsonType.OBJECT) && (shape.has("properties") || shape.has("required") || shape.isClosed());
    }

    private List<Shape> branchesOf(Shape union) {
        return branches.computeIfAbsent(union.identity(), unused -> shapes.branches(union));
    }

    private Definition define(Pending type) {
        Shape shape = type.shape();
        Traits traits = history.traits(type.declaration());
        if (isUnion(shape)) {
            List<Shape> options = branchesOf(shape).stream()
                    .filter(branch -> !branch.isOnlyNull())
                    .toList();
            return EnumLinker.isEnum(options)
                    ? new EnumLinker(history).link(type.name(), options, traits)
                    : new UnionLinker(this, history).link(type.name(), shape, options, traits);
        }
        return isRecord(shape)
                ? new ObjectLinker(this, history, isSensitive(shape)).link(type.name(), type.name(), shape, traits)
                : new EnumLinker(history).link(type.name(), List.of(shape), traits);
    }
}
