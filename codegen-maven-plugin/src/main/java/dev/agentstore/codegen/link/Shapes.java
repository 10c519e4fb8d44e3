package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.load.SchemaFiles;
import dev.agentstore.codegen.load.SchemaLimits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Makes the {@link Shape} of a schema, and of each branch of a choice. */
final class Shapes {
    private static final int MAX_BRANCHES = 200;
    private static final int MAX_PARTS = 500;

    private final SchemaFiles files;
    private final Set<Node> checked = new HashSet<>();

    Shapes(SchemaFiles files) {
        this.files = files;
    }

    Shape of(Node schema) {
        return of(List.of(schema));
    }

    /** Returns the shape of a value that must meet all these schemas. */
    Shape of(List<Node> schemas) {
        Spread spread = new Spread();
        schemas.forEach(schema -> spread.add(schema, false));
        return spread.toShape(schemas.get(schemas.size() - 1));
    }

    /** Returns what a union can be, with choices inside choices opened up. A branch may be just null. */
    List<Shape> branches(Shape union) {
        List<Shape> found = new ArrayList<>();
        if (!collectBranches(union, new HashSet<>(), found)) {
            return List.of();
        }
        if (found.stream().allMatch(Shape::isOnlyNull)) {
            union.origin().report("This choice has no branch but null.");
        }
        return found;
    }

    private boolean collectBranches(Shape shape, Set<Node> open, List<Shape> found) {
        if (shape.choices().isEmpty()) {
            Set<JsonType> types = shape.types();
            if (types.size() > 1) {
                types.forEach(type -> found.add(shape.only(type)));
                if (shape.nullable()) {
                    found.add(new Shape(shape.origin(), List.of(), List.of(), Set.of(), true));
                }
            } else {
                found.add(shape);
            }
            return true;
        }
        Node choice = shape.choices().get(0);
        if (!open.add(choice) || open.size() > SchemaLimits.MAX_DEPTH) {
            choice.report("This choice is one of its own branches, so no value can ever settle it.");
            return false;
        }
        for (Node branch : choice.children()) {
            Spread spread = new Spread(shape);
            spread.add(branch, false);
            if (!collectBranches(spread.toShape(branch), open, found)) {
                return false;
            }
            if (found.size() > MAX_BRANCHES) {
                choice.report("This choice has more than the limit of " + MAX_BRANCHES + " branches.");
                return false;
            }
        }
        open.remove(choice);
        return true;
    }

    private static boolean isNullSchema(Node schema) {
        JsonNode type = schema.json().path("type");
        return type.isString() && type.stringValue().equals("null");
    }

    /** One shape in the making. */
    private final class Spread {
        private final Set<Node> parts = new LinkedHashSet<>();
        private final Set<Node> choices = new LinkedHashSet<>();
        private final Set<Node> open = new HashSet<>();
        private final Set<Node> visited = new HashSet<>();
        private @Nullable Set<JsonType> types;
        private boolean allowsNull;
        private boolean forbidsNull;

        Spread() {}

        /** Starts from a union, less its first choice. */
        Spread(Shape union) {
            parts.addAll(union.parts());
            choices.addAll(union.choices().subList(1, union.choices().size()));
            types = union.declaredTypes();
        }

        Shape toShape(Node origin) {
            return new Shape(origin, List.copyOf(parts), List.copyOf(choices), types, allowsNull && !forbidsNull);
        }

        /** Adds a schema; {@code besideNull} says that null gets past it by another branch. */
        void add(Node schema, boolean besideNull) {
            if (!schema.json().isObject()) {
                if (!schema.json().isBoolean() || Shape.isFalse(schema)) {
                    schema.report("A schema must be an object or true.");
                }
            } else if (open.contains(schema)) {
                schema.report("This schema is defined only in terms of itself: its references go round in a circle.");
            } else if (open.size() >= SchemaLimits.MAX_DEPTH || visited.size() >= MAX_PARTS) {
                schema.report("References and \"allOf\" go past the limit of " + SchemaLimits.MAX_DEPTH + " levels or "
                        + MAX_PARTS + " parts here.");
            } else if (visited.add(schema)) {
                open.add(schema);
                addParts(schema, besideNull);
                open.remove(schema);
            }
        }

        private void addParts(Node schema, boolean besideNull) {
            if (checked.add(schema)) {
                Keywords.SCHEMA.check(schema);
            }
            Node reference = schema.get("$ref");
            Node target = reference == null ? null : files.target(reference);
            if (target != null) {
                add(target, besideNull);
            }
            schema.items("allOf").forEach(part -> add(part, besideNull));
            addChoice(schema, "oneOf");
            addChoice(schema, "anyOf");
            addType(schema, besideNull);
            parts.add(schema);
        }

        private void addChoice(Node schema, String keyword) {
            Collection<Node> branches = schema.items(keyword);
            List<Node> real =
                    branches.stream().filter(branch -> !isNullSchema(branch)).toList();
            if (real.size() == 1 && branches.size() > 1) {
                allowsNull = true;
                add(real.get(0), true);
            } else if (!branches.isEmpty()) {
                choices.add(schema.placeOf(keyword));
            } else if (schema.has(keyword)) {
                schema.placeOf(keyword).report("\"" + keyword + "\" needs at least one branch.");
            }
        }

        private void addType(Node schema, boolean besideNull) {
            allowsNull |= schema.json().path("const").isNull()
                    || schema.items("enum").stream()
                            .anyMatch(value -> value.json().isNull());
            Node keyword = schema.get("type");
            if (keyword == null) {
                return;
            }
            Set<JsonType> allowed = EnumSet.noneOf(JsonType.class);
            boolean withNull = false;
            for (Node name : keyword.json().isArray() ? keyword.children() : List.of(keyword)) {
                if (!Keywords.isAmong(name.text(), JsonType.NAMES, name)) {
                    return;
                } else if (name.text().equals("null")) {
                    withNull = true;
                } else {
                    allowed.add(JsonType.valueOf(name.text().toUpperCase(Locale.ROOT)));
                }
            }
            if (allowed.contains(JsonType.NUMBER)) {
                allowed.add(JsonType.INTEGER);
            }
            if (types != null) {
                allowed.retainAll(types);
            }
            types = allowed;
            allowsNull |= withNull;
            forbidsNull |= !withNull && !besideNull;
        }
    }
}
