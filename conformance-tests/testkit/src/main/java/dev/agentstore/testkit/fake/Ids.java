package dev.agentstore.testkit.fake;

import java.util.UUID;
import java.util.regex.Pattern;
import okio.ByteString;

/** Ids in the real server's form. */
final class Ids {
    private static final Pattern CANONICAL = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private Ids() {}

    static String next() {
        return UUID.randomUUID().toString();
    }

    static boolean isWellFormed(String id) {
        return CANONICAL.matcher(id).matches();
    }

    static String digest(String content) {
        return ByteString.encodeUtf8(content).sha256().hex();
    }
}
