package dev.agentstore.client.launch;

import java.io.File;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A child's environment variables, whose names ignore case on Windows. */
final class Environment {
    private final Map<String, String> variables;
    private final boolean windows;

    Environment(Map<String, String> variables) {
        this(variables, File.separatorChar == '\\');
    }

    Environment(Map<String, String> variables, boolean windows) {
        this.variables = variables;
        this.windows = windows;
    }

    boolean isWindows() {
        return windows;
    }

    /** Returns null if the variable is unset or blank. A batch file or a CRLF file leaves white space behind a value. */
    @Nullable
    String get(String name) {
        for (Map.Entry<String, String> variable : variables.entrySet()) {
            if (same(variable.getKey(), name) && !variable.getValue().isBlank()) {
                return variable.getValue().strip();
            }
        }
        return null;
    }

    /** A null value removes the variable. */
    void set(String name, @Nullable String value) {
        variables.keySet().removeIf(key -> same(key, name));
        if (value != null) {
            variables.put(name, value);
        }
    }

    private boolean same(String left, String right) {
        return windows ? left.equalsIgnoreCase(right) : left.equals(right);
    }
}
