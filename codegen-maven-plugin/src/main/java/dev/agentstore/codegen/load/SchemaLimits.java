package dev.agentstore.codegen.load;

/** The largest schema that is read. Past one of these the refusal is quick. */
public final class SchemaLimits {
    /** Bytes in all files together. */
    public static final int MAX_BYTES = 4 * 1024 * 1024;

    /** Levels of JSON nesting, and links in a chain of references. */
    public static final int MAX_DEPTH = 64;

    /** Characters in a string: three bytes each still fit a class file's constant. */
    static final int MAX_TEXT_LENGTH = 20_000;

    static final int MAX_KEY_LENGTH = 500;
    static final int MAX_EXPONENT = 400;

    private SchemaLimits() {}
}
