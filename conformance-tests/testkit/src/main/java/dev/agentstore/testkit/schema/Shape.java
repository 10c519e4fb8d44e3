package dev.agentstore.testkit.schema;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** One alternative of a schema, with references followed and {@code allOf} merged: one JSON type, one union case. */
public final class Shape {
    /** The JSON Schema types. */
    public enum Type {
        /** JSON's null. */
        NULL,
        /** True or false. */
        BOOLEAN,
        /** A whole number. */
        INTEGER,
        /** Any number. */
        NUMBER,
        /** Text. */
        STRING,
        /** An array. */
        ARRAY,
        /** An object. */
        OBJECT,
        /** Any JSON at all. */
        ANY;

        static Type of(JsonNode value) {
            return switch (value.getNodeType()) {
                case BOOLEAN -> BOOLEAN;
                case NUMBER -> value.canConvertToExactIntegral() ? INTEGER : NUMBER;
                case STRING -> STRING;
                case ARRAY -> ARRAY;
                case OBJECT -> OBJECT;
                default -> NULL;
            };
        }

        /**
         * Tests a value's type.
         *
         * @param value any JSON
         * @return whether the value is of this type
         */
        public boolean includes(JsonNode value) {
            return this == ANY || this == of(value) || (this == NUMBER && value.isNumber());
        }
    }

    private final ObjectNode keywords;
    private final ValueSchema whole;
    private final Definitions definitions;
    private final Type type;
    private final Map<String, Member> members;

    Shape(ObjectNode keywords, ValueSchema whole, Definitions definitions) {
        this.whole = whole;
        this.keywords = keywords;
        this.definitions = definitions;
        this.type = typeOf(keywords);
        this.members = membersUnder("properties");
    }

    /** {@return the JSON type} */
    public Type type() {
        return type;
    }

    /**
     * Reads a keyword, such as {@code minLength}.
     *
     * @param name the keyword
     * @return its value, or a missing node
     */
    public JsonNode keyword(String name) {
        return keywords.path(name);
    }

    /** {@return an object's declared members by name, in schema order} */
    public Map<String, Member> members() {
        return members;
    }

    /** {@return the members that only other revisions have} */
    public Map<String, Member> lackingMembers() {
        return membersUnder(RevisionFilter.LACKING_MEMBERS);
    }

    /**
     * Finds this revision's name for a member that was renamed, before or since.
     *
     * @param lacking one of {@link #lackingMembers()}
     * @return the member that stands for it here, if there is one
     */
    public Optional<Member> renamed(Member lacking) {
        return members.values().stream()
                .filter(member -> lacking.renamedFrom().equals(Optional.of(member.name()))
                        || member.renamedFrom().equals(Optional.of(lacking.name())))
                .findFirst();
    }

    /** {@return the schema of a map's values; nothing for an object that has only its declared members} */
    public Optional<ValueSchema> mapValues() {
        JsonNode values = keyword("additionalProperties");
        if (values.isObject()) {
            return Optional.of(definitions.schemaOf(values));
        }
        boolean freeForm = type == Type.OBJECT && !keywords.has("properties") && values.asBoolean(true);
        return freeForm ? Optional.of(anyValue()) : Optional.empty();
    }

    /** {@return the schema of an array's items} */
    public ValueSchema items() {
        return keyword("items").isObject() ? definitions.schemaOf(keyword("items")) : anyValue();
    }

    /** {@return the values that {@code const}, {@code enum} or {@code x-known-values} list} */
    public List<JsonNode> values() {
        if (keywords.has("const")) {
            return List.of(keyword("const"));
        }
        return keyword(keywords.has("enum") ? "enum" : "x-known-values")
                .valueStream()
                .filter(type::includes)
                .toList();
    }

    /** {@return the enum values that only other revisions have} */
    public List<JsonNode> lackingValues() {
        return keyword(RevisionFilter.LACKING_VALUES).valueStream().toList();
    }

    /** {@return whether {@link #values()}, or an object's {@link #members()}, are all that is allowed} */
    public boolean closed() {
        return keywords.has("const")
                || keywords.has("enum")
                || !keyword("additionalProperties").asBoolean(true);
    }

    /** {@return the member whose constant tells this union case from the others, if this is such a case} */
    public Optional<Member> tag() {
        return keywords.has(Alternatives.UNION_CASE) ? whole.tagName().map(members::get) : Optional.empty();
    }

    /** {@return this alternative alone, as a schema} */
    public ValueSchema asSchema() {
        return definitions.schemaOf(keywords);
    }

    Optional<ValueSchema> schemaOfMember(String name) {
        return Optional.ofNullable(members.get(name)).map(Member::schema).or(this::mapValues);
    }

    boolean fits(JsonNode value) {
        return type.includes(value)
                && tag().map(tag -> constantOf(tag.name()).equals(value.optional(tag.name())))
                        .orElse(true);
    }

    /** The text that a required member is fixed to, by a {@code const} or an inline {@code enum} of one. */
    Optional<JsonNode> constantOf(String name) {
        Member member = members.get(name);
        if (member == null || !member.required() || member.schema().shapes().size() != 1) {
            return Optional.empty();
        }
        Shape only = member.schema().shapes().get(0);
        List<JsonNode> values = only.values();
        boolean fixed = only.keywords.has("const") || member.schema().json().has("enum");
        return fixed && values.size() == 1 ? Optional.of(values.get(0)).filter(JsonNode::isString) : Optional.empty();
    }

    private ValueSchema anyValue() {
        return definitions.schemaOf(JsonNodeFactory.instance.objectNode());
    }

    private Map<String, Member> membersUnder(String keyword) {
        Set<String> required =
                keyword("required").valueStream().map(JsonNode::asString).collect(Collectors.toSet());
        Map<String, Member> found = new LinkedHashMap<>();
        keyword(keyword)
                .forEachEntry((name, schema) ->
                        found.put(name, new Member(name, definitions.schemaOf(schema), required.contains(name))));
        return Collections.unmodifiableMap(found);
    }

    private static Type typeOf(ObjectNode keywords) {
        if (keywords.has("type")) {
            return Type.valueOf(keywords.path("type").asString().toUpperCase(Locale.ROOT));
        } else if (keywords.has("const")) {
            return Type.of(keywords.path("const"));
        } else if (keywords.has("enum")) {
            return Type.of(keywords.path("enum").path(0));
        } else if (keywords.has("properties") || keywords.has("additionalProperties")) {
            return Type.OBJECT;
        }
        return keywords.has("items") ? Type.ARRAY : Type.ANY;
    }
}
