package dev.agentstore.runtime.codec;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Deep, read-only copies that keep their order, for the components of generated records. What a {@link JsonReader}
 * made is read-only already and is not copied again.
 */
public final class Immutable {
    private static final List<?> EMPTY_LIST = new FrozenList<>(new Object[0]);

    private Immutable() {}

    /** A read-only copy of a list. */
    public static <T extends @Nullable Object> List<T> list(List<T> list) {
        if (list instanceof FrozenList) {
            return list;
        }
        @Nullable Object[] items = list.toArray();
        for (int i = 0; i < items.length; i++) {
            items[i] = freeze(items[i]);
        }
        return adopt(items);
    }

    /** A read-only copy of a map. */
    public static <T extends @Nullable Object> Map<String, T> map(Map<String, T> map) {
        if (map instanceof FrozenMap) {
            return map;
        }
        if (map.isEmpty()) {
            return Collections.emptyMap();
        }
        Map<String, T> copy = new LinkedHashMap<>();
        map.forEach((key, value) -> copy.put(Objects.requireNonNull(key, "key"), freeze(value)));
        return adopt(copy);
    }

    /** A read-only copy of a JSON tree. */
    public static JsonNode json(JsonNode node) {
        if (node instanceof ObjectNode object) {
            Map<String, JsonNode> members = new LinkedHashMap<>();
            object.forEachEntry(members::put);
            return objectNode(map(members));
        }
        return node instanceof ArrayNode array ? arrayNode(list(new ArrayList<>(array.values()))) : node;
    }

    /** The same state, with a read-only copy of the value. */
    public static <T> Tristate<T> tristate(Tristate<T> member) {
        return member.value() == null ? member : Tristate.of(freeze(member.value()));
    }

    static JsonNode objectNode(Map<String, JsonNode> frozenMembers) {
        return new ObjectNode(JsonNodeFactory.instance, frozenMembers);
    }

    static JsonNode arrayNode(List<JsonNode> frozenItems) {
        return new ArrayNode(JsonNodeFactory.instance, frozenItems);
    }

    /** Wraps frozen items that nobody else holds. */
    @SuppressWarnings("unchecked") // The empty list holds no value of any type.
    static <T extends @Nullable Object> List<T> adopt(@Nullable Object[] items) {
        return items.length == 0 ? (List<T>) EMPTY_LIST : new FrozenList<>(items);
    }

    /** Wraps frozen entries that nobody else holds. */
    static <T extends @Nullable Object> Map<String, T> adopt(Map<String, T> entries) {
        return new FrozenMap<>(Collections.unmodifiableMap(entries));
    }

    // Records declare these as List, Map and JsonNode, never as a subtype, so each copy has its value's type.
    @SuppressWarnings("unchecked")
    private static <T extends @Nullable Object> T freeze(T value) {
        if (value instanceof List<?> list) {
            return (T) list(list);
        }
        if (value instanceof Map<?, ?> map) {
            return (T) map((Map<String, ?>) map);
        }
        return value instanceof JsonNode node ? (T) json(node) : value;
    }

    private static final class FrozenList<T extends @Nullable Object> extends AbstractList<T> implements RandomAccess {
        private final @Nullable Object[] items;

        FrozenList(@Nullable Object[] items) {
            this.items = items;
        }

        @Override
        @SuppressWarnings({"unchecked", "NullAway"}) // The items came from a list of T.
        public T get(int index) {
            return (T) items[index];
        }

        @Override
        public int size() {
            return items.length;
        }
    }

    private static final class FrozenMap<T extends @Nullable Object> extends AbstractMap<String, T> {
        private final Map<String, T> entries;

        FrozenMap(Map<String, T> entries) {
            this.entries = entries;
        }

        @Override
        public @Nullable T get(@Nullable Object key) {
            return entries.get(key);
        }

        @Override
        public boolean containsKey(@Nullable Object key) {
            return entries.containsKey(key);
        }

        @Override
        public Set<Entry<String, T>> entrySet() {
            return entries.entrySet();
        }
    }
}
