package dev.agentstore.codegen.model;

import tools.jackson.databind.JsonNode;

/** A rule on a value beyond its type. */
public enum Constraint {
    MIN_LENGTH("minLength"),
    MAX_LENGTH("maxLength"),
    PATTERN("pattern"),
    MINIMUM("minimum"),
    MAXIMUM("maximum"),
    EXCLUSIVE_MINIMUM("exclusiveMinimum"),
    EXCLUSIVE_MAXIMUM("exclusiveMaximum"),
    MULTIPLE_OF("multipleOf"),
    MIN_ITEMS("minItems"),
    MAX_ITEMS("maxItems"),
    UNIQUE_ITEMS("uniqueItems"),
    MIN_PROPERTIES("minProperties"),
    MAX_PROPERTIES("maxProperties"),
    /** An array of the only values allowed, for a scalar that is not an {@link EnumType}. */
    ALLOWED_VALUES("enum");

    private final String keyword;

    Constraint(String keyword) {
        this.keyword = keyword;
    }

    /** Tells whether this is a least value, length or count. */
    public boolean isLowerBound() {
        return this == EXCLUSIVE_MINIMUM || keyword.startsWith("min");
    }

    /** Returns the tighter of two bounds of this kind, or the first if they are the same number. */
    public JsonNode tighter(JsonNode first, JsonNode second) {
        int order = second.decimalValue().compareTo(first.decimalValue());
        return (isLowerBound() ? order > 0 : order < 0) ? second : first;
    }

    /** Returns the JSON Schema keyword. */
    public String keyword() {
        return keyword;
    }
}
