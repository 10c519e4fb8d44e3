package dev.agentstore.client.store;

import static dev.agentstore.client.store.StoreSearchTest.item;
import static dev.agentstore.client.store.StoreSearchTest.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.protocol.model.MarketplaceEntry;
import dev.agentstore.protocol.model.StoreItem;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class LocalizerTest {
    private final Localizer chinese = Localizer.of(Locale.TRADITIONAL_CHINESE);
    private final Localizer french = Localizer.of(Locale.FRENCH);

    @Test
    void prefersTheLocalesLanguageAndFallsBackToTheOther() {
        assertThat(chinese.text(text("Web", "网页"))).isEqualTo("网页");
        assertThat(french.text(text(" Web ", "网页"))).isEqualTo("Web");
        assertThat(french.text(text(" ", "网页"))).isEqualTo("网页");
        assertThat(chinese.texts(List.of(text("api", null), text(null, "")))).containsExactly("api");
    }

    @Test
    void anItemWithoutTranslationsHasItsPlainTexts() {
        StoreItem plain = item("notes").build();
        assertThat(french.name(plain)).isEqualTo("notes");
        assertThat(french.description(plain)).isEmpty();
        assertThat(french.name(
                        plain.toBuilder().displayName(text("Notes", "笔记")).build()))
                .isEqualTo("Notes");
    }

    @Test
    void readsTheVariantsOfAMarketEntry() {
        MarketplaceEntry entry = MarketplaceEntry.CODEC.fromJson("""
                {"name": "n", "source_kind": "directory", "source": "n", "description": "plain", "localized": {
                 "description_zh": "说明", "description_en": " ", "tags_en": [""], "legacy_tags_zh": ["旧"]}}""");
        assertThat(french.description(entry)).isEqualTo("说明");
        assertThat(french.tags(entry)).containsExactly("旧");
        assertThat(french.description(entry.toBuilder().localized(null).build()))
                .isEqualTo("plain");
    }
}
