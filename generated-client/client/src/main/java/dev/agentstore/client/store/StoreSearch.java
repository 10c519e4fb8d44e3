package dev.agentstore.client.store;

import dev.agentstore.protocol.model.LocalizedText;
import dev.agentstore.protocol.model.StoreItem;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches store items in memory, which suits a search box over a list that was fetched once. */
public final class StoreSearch {
    private static final Pattern SPACE = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);
    private static final int NO_MATCH = 3;

    private StoreSearch() {}

    /**
     * The items that contain every word of the query, in any case and either language. Matches by name come first,
     * then those that need tags, category or profession, then those that need the description, id or version. Items
     * of one rank keep their order, and a blank query matches all.
     */
    public static List<StoreItem> rank(List<StoreItem> items, String query) {
        List<Word> words = SPACE.splitAsStream(query)
                .filter(word -> !word.isEmpty())
                .distinct()
                .map(Word::new)
                .toList();
        List<List<StoreItem>> byRank =
                Stream.<List<StoreItem>>generate(ArrayList::new).limit(NO_MATCH).toList();
        for (StoreItem item : items) {
            int rank = 0;
            for (int i = 0; i < words.size() && rank < NO_MATCH; i++) {
                rank = Math.max(rank, rank(item, words.get(i)));
            }
            if (rank < NO_MATCH) {
                byRank.get(rank).add(item);
            }
        }
        return byRank.stream().flatMap(List::stream).toList();
    }

    private static int rank(StoreItem item, Word word) {
        if (word.isIn(item.name()) || word.isIn(item.entryName()) || word.isIn(item.displayName())) {
            return 0;
        }
        if (word.isIn(item.profession())
                || (item.category() != null && word.isIn(item.category().name()))
                || (item.tags() != null && item.tags().stream().anyMatch(word::isIn))) {
            return 1;
        }
        boolean found = word.isIn(item.description())
                || word.isIn(item.displayDescription())
                || word.isIn(item.id())
                || word.isIn(item.version());
        return found ? 2 : NO_MATCH;
    }

    /** Compares in place, because making lower-case copies of every text costs more than all the rest of a search. */
    private static final class Word {
        private final String word;
        private final int[] initials;

        Word(String word) {
            int first = word.codePointAt(0);
            this.word = word;
            this.initials = IntStream.of(first, Character.toLowerCase(first), Character.toUpperCase(first))
                    .distinct()
                    .toArray();
        }

        boolean isIn(@Nullable LocalizedText text) {
            return text != null && (isIn(text.en()) || isIn(text.zh()));
        }

        boolean isIn(@Nullable String text) {
            if (text == null) {
                return false;
            }
            for (int initial : initials) {
                for (int at = text.indexOf(initial); at >= 0; at = text.indexOf(initial, at + 1)) {
                    if (text.regionMatches(true, at, word, 0, word.length())) {
                        return true;
                    }
                }
            }
            return false;
        }
    }
}
