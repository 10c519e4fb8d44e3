package dev.agentstore.codegen.link;

import dev.agentstore.codegen.load.Node;
import dev.agentstore.codegen.model.Connection;
import dev.agentstore.codegen.problem.Spelling;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keywords that each kind of object may have. A mistyped one would otherwise be ignored without a word. */
enum Keywords {
    DOCUMENT("$schema openrpc info servers methods components externalDocs"
            + " x-revisions x-notifications x-errors x-connection x-clients"),
    METHOD("name summary description tags params result errors links examples servers externalDocs deprecated"
            + " paramStructure x-http x-replay x-slow x-host x-since x-until x-evidence x-unknown-params x-client"
            + " x-java-name"),
    DESCRIPTOR("name summary description required schema deprecated x-idempotency-key " + Shared.MEMBER),
    SCHEMA("$ref $id $schema $comment $defs definitions title summary description default examples example deprecated"
            + " readOnly writeOnly externalDocs discriminator contentEncoding contentMediaType type format enum const"
            + " properties required additionalProperties items allOf oneOf anyOf minLength maxLength pattern minimum"
            + " maximum exclusiveMinimum exclusiveMaximum multipleOf minItems maxItems uniqueItems minProperties"
            + " maxProperties x-known-values x-values x-open x-evidence " + Shared.MEMBER),
    ENUM_VALUE("description deprecated x-since x-until x-java-name x-evidence"),
    NOTIFICATION("name summary description deprecated params x-java-name x-since x-until x-evidence"),
    ERROR("code description deprecated httpStatus retryable x-java-name x-since x-until x-evidence"),
    REVISION("id released description"),
    CONNECTION("deadConnectionCodes " + String.join(" ", Connection.SETTINGS)),
    ROUTE("verb path params");

    private static final class Shared {
        static final String MEMBER =
                "x-since x-until x-required x-renamed-from x-sensitive x-java-name x-null-is-absent";
    }

    /** Valid JSON Schema that no Java type can hold a value to. */
    private static final Set<String> UNSUPPORTED = Set.of(
            "not",
            "if",
            "then",
            "else",
            "patternProperties",
            "propertyNames",
            "dependencies",
            "contains",
            "additionalItems");

    private final String known;

    Keywords(String known) {
        this.known = " " + known + " ";
    }

    /** Reports unknown keywords. Somebody else's extension passes, unless it is nearly one of ours. */
    void check(Node object) {
        if (!object.json().isObject()) {
            object.report("This must be an object.");
            return;
        }
        for (Node member : object.children()) {
            String key = member.key();
            if (this == SCHEMA && UNSUPPORTED.contains(key)) {
                member.report("\"" + key + "\" cannot be turned into a Java type. Remove it, or say the same with"
                        + " \"properties\", \"additionalProperties\", \"items\" or \"oneOf\".");
            } else if (key.contains(" ") || !known.contains(" " + key + " ")) {
                boolean extension = key.startsWith("x-");
                String hint = extension ? extensionHint(key) : Spelling.hint(key, words().toList());
                if (!hint.isEmpty() || !extension) {
                    member.report("\"" + key + "\" is not a keyword here." + hint);
                }
            }
        }
    }

    /** All extensions start alike, so only the rest counts: {@code x-unit} is no slip for {@code x-until}. */
    private String extensionHint(String key) {
        List<String> ours = words().filter(word -> word.startsWith("x-"))
                .map(word -> word.substring(2))
                .toList();
        return Spelling.nearest(key.substring(2), ours)
                .map(near -> Spelling.suggest("x-" + near))
                .orElse("");
    }

    private Stream<String> words() {
        return Stream.of(known.strip().split(" ", -1));
    }

    /** Returns a member that must be one of a few words, or null if it is absent or wrong. */
    static @Nullable String choice(Node object, String name, List<String> allowed) {
        String word = object.text(name);
        return word != null && isAmong(word, allowed, object.placeOf(name)) ? word : null;
    }

    static boolean isAmong(String word, List<String> allowed, Node place) {
        if (!allowed.contains(word)) {
            place.report("\"" + word + "\" is not one of " + String.join(", ", allowed) + "."
                    + Spelling.hint(word, allowed));
            return false;
        }
        return true;
    }
}
