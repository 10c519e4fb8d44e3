package dev.agentstore.codegen.load;

import dev.agentstore.codegen.problem.Location;
import dev.agentstore.codegen.problem.Problems;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A JSON value that knows its place. Two nodes are equal only when they are the same place.
 *
 * <p>The typed getters report a value of the wrong type and then treat it as absent, so that reading can go on.
 */
public final class Node {
    /** What all nodes of one file share. */
    record Origin(String name, String displayName, Problems problems) {}

    private final Origin origin;
    private final @Nullable Node parent;
    private final String key;
    private final int line;
    private final JsonNode json;
    private final Map<String, Node> children;

    Node(Origin origin, @Nullable Node parent, String key, int line, JsonNode json) {
        this.origin = origin;
        this.parent = parent;
        this.key = key;
        this.line = line;
        this.json = json;
        this.children = json.isContainer() ? new LinkedHashMap<>() : Map.of();
        if (parent != null) {
            parent.children.put(key, this);
        }
    }

    /** Returns the plain value. */
    public JsonNode json() {
        return json;
    }

    /** Returns the member name or array index under which the parent holds this node. */
    public String key() {
        return key;
    }

    /** Returns the name of the file, relative to the root document. */
    public String fileName() {
        return origin.name();
    }

    /** Returns the file, line and pointer. */
    public Location location() {
        Deque<String> steps = new ArrayDeque<>();
        for (Node node = this; node.parent != null; node = node.parent) {
            steps.push("/" + node.key.replace("~", "~0").replace("/", "~1"));
        }
        return new Location(origin.displayName(), line, String.join("", steps));
    }

    /** Tells whether this node is the given one or lies inside it. */
    public boolean isWithin(Node other) {
        return equals(other) || (parent != null && parent.isWithin(other));
    }

    /** Reports a fault at this place. */
    public void report(String message) {
        origin.problems().add(location(), message);
    }

    /** Returns the members of an object or the items of an array. */
    public Collection<Node> children() {
        return Collections.unmodifiableCollection(children.values());
    }

    /** Returns a member, or an item by its index. */
    public @Nullable Node get(String name) {
        return children.get(name);
    }

    /** Returns a member if it is there, and otherwise this node: the best place for a message about it. */
    public Node placeOf(String name) {
        return children.getOrDefault(name, this);
    }

    /** Tells whether a member is there. */
    public boolean has(String name) {
        return children.containsKey(name);
    }

    /** Returns a member that is an object. */
    public @Nullable Node object(String name) {
        return typed(name, JsonNode::isObject, "an object");
    }

    /** Returns the members of a member that is an object. */
    public Collection<Node> members(String name) {
        Node object = object(name);
        return object == null ? List.of() : object.children();
    }

    /** Returns the items of a member that is an array. */
    public Collection<Node> items(String name) {
        Node array = typed(name, JsonNode::isArray, "an array");
        return array == null ? List.of() : array.children();
    }

    /** Returns a member that is a string. */
    public @Nullable String text(String name) {
        Node text = typed(name, JsonNode::isString, "a string");
        return text == null ? null : text.json.stringValue();
    }

    /** Returns a member that is a string, or the fallback. */
    public String text(String name, String fallback) {
        return Objects.requireNonNullElse(text(name), fallback);
    }

    /** Returns this node as a string, which it must be. */
    public String text() {
        if (!json.isString()) {
            report("This must be a string.");
            return "";
        }
        return json.stringValue();
    }

    /** Returns a member that must be there and be a string. */
    public String requiredText(String name) {
        if (!has(name)) {
            report("\"" + name + "\" is missing.");
        }
        return text(name, "");
    }

    /** Tells whether a member is {@code true}. */
    public boolean flag(String name) {
        Node flag = typed(name, JsonNode::isBoolean, "true or false");
        return flag != null && flag.json.booleanValue();
    }

    private @Nullable Node typed(String name, Predicate<JsonNode> isRight, String expected) {
        Node child = children.get(name);
        if (child != null && !isRight.test(child.json)) {
            child.report("\"" + name + "\" must be " + expected + ".");
            return null;
        }
        return child;
    }
}
