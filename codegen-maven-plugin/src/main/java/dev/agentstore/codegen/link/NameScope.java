package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.naming.NameKind;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Java names that must differ from each other. */
final class NameScope {
    /** Short enough that a nested class's file name fits every file system. */
    private static final int MAX_LENGTH = 100;

    private final Map<String, Node> owners = new HashMap<>();
    private final Map<String, Integer> repeats = new HashMap<>();

    private final boolean ignoresCase;

    private NameScope(boolean ignoresCase) {
        this.ignoresCase = ignoresCase;
    }

    /** For types, whose names become file names and so must differ by more than case. */
    static NameScope ofTypes() {
        return new NameScope(true);
    }

    /** For the fields or methods of one class. */
    static NameScope ofMembers() {
        return new NameScope(false);
    }

    /** Returns the element's {@code x-java-name}, or else the name derived from {@code schemaName}. */
    static String javaName(NameKind kind, @Nullable Node element, String schemaName) {
        String chosen = element == null ? null : element.text("x-java-name");
        if (element == null || chosen == null) {
            return kind.from(schemaName);
        }
        if (kind.accepts(chosen)) {
            return chosen;
        }
        element.placeOf("x-java-name")
                .report("\"" + chosen + "\" cannot be this Java name, but \"" + kind.from(chosen) + "\" can.");
        return kind.from(chosen);
    }

    int size() {
        return owners.size();
    }

    /** Takes a name for an element, or reports who has it. */
    String claim(String name, Node element) {
        return claim(name, element, "Give one of them an \"x-java-name\".");
    }

    String claim(String name, Node element, String remedy) {
        Node owner = owners.putIfAbsent(key(name), element);
        if (owner != null) {
            element.report("The Java name " + name + " is taken by " + owner.location() + ". " + remedy);
        } else if (name.length() > MAX_LENGTH) {
            element.report("The Java name " + name.substring(0, MAX_LENGTH) + "... is longer than " + MAX_LENGTH
                    + " characters. Choose a shorter one with \"x-java-name\".");
            return name.substring(0, MAX_LENGTH);
        }
        return name;
    }

    /** Keeps a name from later claims, whether or not it is taken already. */
    void reserve(String name, Node element) {
        owners.putIfAbsent(key(name), element);
    }

    /** Takes a name that nobody chose, with a number after it if need be. */
    String claimFree(String name, Node element) {
        String free = name;
        while (owners.containsKey(key(free))) {
            free = name + (repeats.merge(name, 1, Integer::sum) + 1);
        }
        return claim(free, element);
    }

    private String key(String name) {
        return ignoresCase ? name.toLowerCase(Locale.ROOT) : name;
    }
}
