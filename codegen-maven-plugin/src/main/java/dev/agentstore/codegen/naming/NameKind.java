package dev.agentstore.codegen.naming;

import java.util.Set;
import java.util.regex.Pattern;

/** The kinds of Java name: how each is spelled, and which names Java or the generated code needs for itself. */
public enum NameKind {
    /** Windows refuses a file that is named after a device. */
    TYPE("Type", "Builder Unknown Known JsonCodec CODEC Con Prn Aux Nul CON PRN AUX NUL"),
    MEMBER("Value", "builder toBuilder build unknownMembers java"),
    CONSTANT("_VALUE", "CODEC UNKNOWN"),
    METHOD("Call", "caller"),
    CLIENT("Client", "caller async notifications");

    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");

    /** Keywords, literals and the methods of Object. */
    private static final Set<String> JAVA = Set.of(("abstract assert boolean break byte case catch char class const"
                    + " continue default do double else enum extends final finally float for goto if implements import"
                    + " instanceof int interface long native new package private protected public return short static"
                    + " strictfp super switch synchronized this throw throws transient try void volatile while yield"
                    + " true false null clone equals finalize getClass hashCode notify notifyAll toString wait")
            .split(" ", -1));

    private final String suffix;
    private final String reserved;

    NameKind(String suffix, String reserved) {
        this.suffix = suffix;
        this.reserved = " " + reserved + " ";
    }

    /** Returns the Java name for a name in a schema. A reserved one gets a suffix, as in {@code defaultValue}. */
    public String from(String schemaName) {
        Words words = Words.of(schemaName);
        String name = switch (this) {
            case TYPE -> words.pascal();
            case CONSTANT -> words.constant();
            case MEMBER, METHOD, CLIENT -> words.camel();
        };
        return isReserved(name) ? name + suffix : name;
    }

    /** Tells whether a name that the schema's author chose can be used as it is. */
    public boolean accepts(String name) {
        return IDENTIFIER.matcher(name).matches()
                && Character.isUpperCase(name.charAt(0)) == (this == TYPE || this == CONSTANT)
                && !isReserved(name);
    }

    private boolean isReserved(String name) {
        return JAVA.contains(name) || reserved.contains(" " + name + " ");
    }
}
