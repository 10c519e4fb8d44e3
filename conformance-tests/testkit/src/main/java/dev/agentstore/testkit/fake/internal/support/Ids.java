package dev.agentstore.testkit.fake.internal.support;

import java.util.UUID;
import java.util.regex.Pattern;
import okio.ByteString;

/** Ids in the real server's form. */
public final class Ids {
    private static final Pattern CANONICAL = Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

    private Ids() {}

    public static String next() {
        return UUID.randomUUID().toString();
    }

    public static boolean isWellFormed(String id) {
        return CANONICAL.matcher(id).matches();
    }

    public static String digest(String content) {
        return ByteString.encodeUtf8(content).sha256().hex();
    }
}
