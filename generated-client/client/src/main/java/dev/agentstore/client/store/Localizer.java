package dev.agentstore.client.store;

import dev.agentstore.protocol.model.BilingualText;
import dev.agentstore.protocol.model.LocalizedText;
import dev.agentstore.protocol.model.LocalizedValue;
import dev.agentstore.protocol.model.MarketplaceEntry;
import dev.agentstore.protocol.model.StoreItem;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks one language from the texts that the server sends in English and Chinese. A text that is missing or blank
 * in that language falls back to the other.
 */
public final class Localizer {
    private final boolean chinese;

    private Localizer(boolean chinese) {
        this.chinese = chinese;
    }

    /** Prefers Chinese for a Chinese locale, and English for every other. */
    public static Localizer of(Locale locale) {
        return new Localizer(locale.getLanguage().equals("zh"));
    }

    /** The text, or an empty string if there is none. */
    public String text(@Nullable LocalizedText text) {
        return text == null ? "" : pick(text.en(), text.zh());
    }

    /** The text of a credential form, or an empty string if there is none. */
    public String text(@Nullable BilingualText text) {
        return text == null ? "" : pick(text.en(), text.zh());
    }

    /** The texts that are not empty, such as an item's tags. */
    public List<String> texts(@Nullable List<LocalizedText> texts) {
        return texts == null ? List.of() : nonBlank(texts.stream().map(this::text));
    }

    /** The item's display name, or else its plain name. */
    public String name(StoreItem item) {
        return firstOf(text(item.displayName()), item.name());
    }

    /** The item's display description, or else its plain one. */
    public String description(StoreItem item) {
        return firstOf(text(item.displayDescription()), item.description());
    }

    /** The entry's translated description, or else its plain one. */
    public String description(MarketplaceEntry entry) {
        return firstOf(text(entry, "description"), entry.description());
    }

    /** The entry's translated tags. */
    public List<String> tags(MarketplaceEntry entry) {
        List<String> tags = texts(entry, "tags");
        return tags.isEmpty() ? texts(entry, "legacy_tags") : tags;
    }

    /** Any translated field of a market entry, such as {@code name}; an empty string if it has none. */
    public String text(MarketplaceEntry entry, String field) {
        return variants(entry, field)
                .map(value ->
                        value instanceof LocalizedValue.Text text ? text.value().strip() : "")
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** Any translated list of a market entry. */
    public List<String> texts(MarketplaceEntry entry, String field) {
        return variants(entry, field)
                .map(value -> value instanceof LocalizedValue.Texts texts
                        ? nonBlank(texts.value().stream())
                        : List.<String>of())
                .filter(texts -> !texts.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private Stream<LocalizedValue> variants(MarketplaceEntry entry, String field) {
        Map<String, LocalizedValue> localized = Objects.requireNonNullElse(entry.localized(), Map.of());
        Stream<String> languages = chinese ? Stream.of("zh", "en") : Stream.of("en", "zh");
        return languages.map(language -> localized.get(field + "_" + language)).filter(Objects::nonNull);
    }

    private String pick(@Nullable String en, @Nullable String zh) {
        return chinese ? firstOf(zh, en) : firstOf(en, zh);
    }

    private static String firstOf(@Nullable String preferred, @Nullable String fallback) {
        return (preferred == null || preferred.isBlank() ? Objects.requireNonNullElse(fallback, "") : preferred)
                .strip();
    }

    private static List<String> nonBlank(Stream<String> texts) {
        return texts.map(String::strip).filter(text -> !text.isEmpty()).toList();
    }
}
