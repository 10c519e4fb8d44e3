package dev.agentstore.client.store;

import dev.agentstore.protocol.model.ComponentKind;
import dev.agentstore.runtime.error.OperationException;
import java.util.List;

/**
 * A name fits no installed agent, team or connector, or more than one. Nothing was started. The code is the kind and
 * {@code _not_installed} or {@code _ambiguous}, as in {@code agent_not_installed}.
 */
public final class LookupException extends OperationException {
    private static final long serialVersionUID = 1L;
    private static final int CHOICES_IN_MESSAGE = 20;

    /** Whether the name fits more than one. */
    private final boolean ambiguous;

    /** What could be given instead. */
    private final String[] choices;

    private LookupException(ComponentKind kind, boolean ambiguous, String problem, List<String> choices) {
        super(kind + (ambiguous ? "_ambiguous" : "_not_installed"), false, problem + list(choices), null);
        this.ambiguous = ambiguous;
        this.choices = choices.toArray(String[]::new);
    }

    /** The name fits none of those that are installed. */
    public static LookupException notInstalled(ComponentKind kind, String name, List<String> installedNames) {
        String problem =
                "No installed " + kind + " is called \"" + name + "\". Install it from the store first. Installed: ";
        return new LookupException(kind, false, problem, installedNames);
    }

    /** The name fits all that have these ids. */
    public static LookupException ambiguous(ComponentKind kind, String name, List<String> ids) {
        String problem = "\"" + name + "\" fits more than one " + kind + ". Give one of these ids: ";
        return new LookupException(kind, true, problem, ids);
    }

    /** Whether the name fits more than one, as opposed to none. */
    public boolean isAmbiguous() {
        return ambiguous;
    }

    /** What could be given instead: the ids that an ambiguous name fits, or else the names of all that are installed. */
    public List<String> choices() {
        return List.of(choices);
    }

    private static String list(List<String> choices) {
        int shown = Math.min(choices.size(), CHOICES_IN_MESSAGE);
        String rest = shown < choices.size() ? " and " + (choices.size() - shown) + " more" : "";
        return shown == 0 ? "none" : String.join(", ", choices.subList(0, shown)) + rest;
    }
}
