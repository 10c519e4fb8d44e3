package dev.agentstore.runtime.codec;

import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the branches of an untagged union apart by trying each, within a budget that keeps nested ones linear. */
final class Backtracking {
    private static final int FREE_REWOUND_TOKENS = 1_000_000;
    private static final int REWINDS_PER_TOKEN = 64;

    private final Tokens tokens;
    private final ReadPath path;
    private long rewoundTokens;
    private long unlistedCount;

    Backtracking(Tokens tokens, ReadPath path) {
        this.tokens = tokens;
        this.path = path;
    }

    void countUnlisted() {
        unlistedCount++;
    }

    <T> T readBestOf(JsonReader in, List<? extends Codec<? extends T>> codecs) {
        long unlistedBefore = unlistedCount;
        int depth = path.depth();
        Tokens.Pin start = tokens.pin();
        try {
            Codec<? extends T> best = null;
            long fewest = Long.MAX_VALUE;
            for (Codec<? extends T> codec : codecs) {
                T value = attempt(in, codec);
                if (value != null && unlistedCount == unlistedBefore) {
                    return value;
                }
                if (value != null && unlistedCount < fewest) {
                    best = codec;
                    fewest = unlistedCount;
                }
                rewind(start, depth);
                unlistedCount = unlistedBefore;
            }
            if (best == null) {
                throw in.invalid("the value has none of the forms that the schema allows");
            }
            return best.read(in);
        } finally {
            tokens.unpin();
        }
    }

    private static <T> @Nullable T attempt(JsonReader in, Codec<T> codec) {
        try {
            return codec.read(in);
        } catch (ProtocolException e) {
            // Broken JSON or a passed limit is no better under another branch.
            if (e.kind() != Kind.INVALID_MESSAGE || e.getCause() != null) {
                throw e;
            }
            return null;
        }
    }

    private void rewind(Tokens.Pin pin, int depth) {
        while (path.depth() > depth) {
            path.leave();
        }
        rewoundTokens += tokens.rewind(pin) + 1L;
        if (rewoundTokens > FREE_REWOUND_TOKENS + (long) REWINDS_PER_TOKEN * tokens.keptTokens()) {
            throw Faults.at(Kind.LIMIT_EXCEEDED, path.pointer(), "untagged unions nest too deeply to tell apart");
        }
    }
}
