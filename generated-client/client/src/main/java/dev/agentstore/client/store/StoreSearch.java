package dev.agentstore.client.store;

import dev.agentstore.protocol.model.LocalizedText;
import dev.agentstore.protocol.model.StoreItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches store items in memory, which suits a search box over a list that was fetched once. */
public final class StoreSearch {
    private static final Pattern SPACE = Pattern.compile("\\s+", Pattern.UNICODE_CHARACTER_CLASS);
    /** The texts of an item, from those that say most about it to those that say least. */
    private static final List<Function<StoreItem, String>> RANKS = List.of(
            item -> join(item.name(), item.entryName(), both(item.displayName())),
            item -> join(both(item.profession()), category(item), tags(item)),
            item -> join(item.description(), both(item.displayDescription()), item.id(), item.version()));

    private StoreSearch() {}

    /**
     * The items that contain every word of the query, in any case and either language. Matches by name come first,
     * then those that need tags, category or profession, then those that need the description, id or version. Items
     * of one rank keep their order, and a blank query matches all.
     */
    public static List<StoreItem> rank(List<StoreItem> items, String query) {
        List<String> words = SPACE.splitAsStream(query.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
        List<List<StoreItem>> byRank = Stream.<List<StoreItem>>generate(ArrayList::new)
                .limit(RANKS.size())
                .toList();
        for (StoreItem item : items) {
            List<String> missing = new ArrayList<>(words);
            for (int rank = 0; rank < RANKS.size(); rank++) {
                missing.removeIf(RANKS.get(rank).apply(item)::contains);
                if (missing.isEmpty()) {
                    byRank.get(rank).add(item);
                    break;
                }
            }
        }
        return byRank.stream().flatMap(List::stream).toList();
    }

    private static String category(StoreItem item) {
        return item.category() == null ? "" : both(item.category().name());
    }

    private static String tags(StoreItem item) {
        return item.tags() == null
                ? ""
                : item.tags().stream().map(StoreSearch::both).collect(Collectors.joining(" "));
    }

    private static String both(@Nullable LocalizedText text) {
        return text == null ? "" : join(text.en(), text.zh());
    }

    /** No word holds a space, so none can match across two texts. */
    private static String join(@Nullable String... texts) {
        StringBuilder joined = new StringBuilder();
        for (String text : texts) {
            if (text != null) {
                joined.append(text.toLowerCase(Locale.ROOT)).append(' ');
            }
        }
        return joined.toString();
    }
}
