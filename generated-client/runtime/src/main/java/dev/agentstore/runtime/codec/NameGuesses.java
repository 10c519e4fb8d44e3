package dev.agentstore.runtime.codec;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;

/**
 * Remembers which member came next at each place in an object. A server writes members in the same order every time,
 * and the parser confirms a guessed name much faster than it looks one up. A wrong guess costs only time, so all threads
 * share the table without a lock.
 */
final class NameGuesses {
    private static final int SLOT_BITS = 12;
    private static final int LONGEST_NAME = 40;
    private static final @Nullable Guess[] GUESSES = new Guess[1 << SLOT_BITS];

    /** The final field publishes the name's lazily encoded forms safely. */
    private record Guess(SerializedString name) {
        Guess {
            name.asQuotedChars();
            name.asQuotedUTF8();
        }
    }

    private NameGuesses() {}

    static @Nullable SerializableString at(int place) {
        Guess guess = GUESSES[slot(place)];
        return guess == null ? null : guess.name;
    }

    static void learn(int place, String name) {
        if (isPlain(name)) {
            GUESSES[slot(place)] = new Guess(new SerializedString(name));
        }
    }

    /** Other names are the keys of maps, which are not worth guessing, and a lone surrogate has no encoded form. */
    private static boolean isPlain(String name) {
        boolean plain = name.length() <= LONGEST_NAME;
        for (int i = 0; plain && i < name.length(); i++) {
            plain = name.charAt(i) >= '0' && name.charAt(i) <= 'z';
        }
        return plain;
    }

    private static int slot(int place) {
        return (place * 0x9E3779B9) >>> (Integer.SIZE - SLOT_BITS);
    }
}
