package dev.agentstore.runtime.codec;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON Schema's constraints, as generated code checks them. */
public final class Checks {
    private static final String SPACE = "\\s\\p{Z}\\x{FEFF}";

    /** Holds only the patterns of generated code, each compiled when it is first needed. */
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    private Checks() {}

    /** The number of characters, where a surrogate pair is one. */
    public static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /** Whether a schema's {@code pattern} is found in the text. */
    public static boolean matches(String text, String pattern) {
        Pattern compiled = PATTERNS.get(pattern);
        if (compiled == null) {
            compiled = Pattern.compile(toJavaSyntax(pattern));
            PATTERNS.put(pattern, compiled);
        }
        return compiled.matcher(text).find();
    }

    /** Whether a number is a whole multiple of a decimal. */
    public static boolean isMultiple(Number value, String divisor) {
        return Double.isFinite(value.doubleValue())
                && new BigDecimal(value.toString())
                                .remainder(new BigDecimal(divisor))
                                .signum()
                        == 0;
    }

    /** Whether no two items are equal. */
    public static boolean isUnique(List<? extends @Nullable Object> items) {
        return new HashSet<>(items).size() == items.size();
    }

    /** Returns a builder's value for a required member, or fails if it was never set. */
    public static <T> T requireSet(@Nullable T value, String member) {
        if (value == null) {
            throw new IllegalStateException(member + " is required, and was not set");
        }
        return value;
    }

    /** In a schema, {@code $} does not match before a last line break, and white space is Unicode's. */
    private static String toJavaSyntax(String pattern) {
        StringBuilder java = new StringBuilder();
        boolean inClass = false;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c == '\\' && i + 1 < pattern.length()) {
                char escaped = pattern.charAt(++i);
                switch (escaped) {
                    case 's' -> java.append('[').append(SPACE).append(']');
                    case 'S' -> java.append("[^").append(SPACE).append(']');
                    default -> java.append(c).append(escaped);
                }
            } else if (c == '$' && !inClass) {
                java.append("\\z");
            } else {
                inClass = c == '[' || (inClass && c != ']');
                java.append(c);
            }
        }
        return java.toString();
    }
}
