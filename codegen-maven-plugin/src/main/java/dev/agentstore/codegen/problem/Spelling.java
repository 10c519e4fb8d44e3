package dev.agentstore.codegen.problem;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the word that a mistyped one was meant to be. */
public final class Spelling {
    private static final int MAX_EDITS = 2;

    private Spelling() {}

    /** Returns a sentence to append to a message, or nothing when no candidate is near. */
    public static String hint(String word, Collection<String> candidates) {
        return nearest(word, candidates).map(Spelling::suggest).orElse("");
    }

    /** Returns the sentence that suggests a word. */
    public static String suggest(String word) {
        return " Did you mean \"" + word + "\"?";
    }

    /** Returns the candidate that the fewest edits lead to, if it takes only a few. */
    public static Optional<String> nearest(String word, Collection<String> candidates) {
        int allowed = word.length() > 4 ? MAX_EDITS : 1;
        return candidates.stream()
                .filter(candidate -> Math.abs(candidate.length() - word.length()) <= allowed)
                .filter(candidate -> edits(word, candidate) <= allowed)
                .min(Comparator.comparingInt((String candidate) -> edits(word, candidate))
                        // Leaving a character out is the commonest slip.
                        .thenComparingInt(candidate -> -candidate.length())
                        .thenComparing(Comparator.naturalOrder()));
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours, whatever the case. */
    private static int edits(String from, String to) {
        char[] a = from.toLowerCase(Locale.ROOT).toCharArray();
        char[] b = to.toLowerCase(Locale.ROOT).toCharArray();
        int[] twoBack = new int[b.length + 1];
        int[] previous = IntStream.rangeClosed(0, b.length).toArray();
        for (int i = 1; i <= a.length; i++) {
            int[] row = new int[b.length + 1];
            row[0] = i;
            int best = i;
            for (int j = 1; j <= b.length; j++) {
                int replace = previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
                row[j] = Math.min(replace, Math.min(previous[j], row[j - 1]) + 1);
                if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                    row[j] = Math.min(row[j], twoBack[j - 2] + 1);
                }
                best = Math.min(best, row[j]);
            }
            if (best > MAX_EDITS) {
                return best;
            }
            twoBack = previous;
            previous = row;
        }
        return previous[b.length];
    }
}
