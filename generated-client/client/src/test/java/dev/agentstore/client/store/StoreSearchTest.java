package dev.agentstore.client.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.protocol.model.EntrySourceKind;
import dev.agentstore.protocol.model.LocalizedText;
import dev.agentstore.protocol.model.StoreCategory;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.StoreItemKind;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StoreSearchTest {
    private static final StoreItem BY_DESCRIPTION =
            item("notes").description("Writes a WEEKLY report.").build();
    private static final StoreItem BY_TAG =
            item("planner").tags(List.of(text("weekly", "每周"))).build();
    private static final StoreItem BY_NAME =
            item("digest").displayName(text("Weekly digest", "周报助手")).build();
    private static final StoreItem BY_CATEGORY = item("ledger")
            .category(new StoreCategory("f", text("Finance", "财务")))
            .build();
    private static final List<StoreItem> ALL = List.of(BY_DESCRIPTION, BY_TAG, BY_NAME, BY_CATEGORY);

    @Test
    void ranksNamesThenTagsThenDescriptions() {
        assertThat(StoreSearch.rank(ALL, "Weekly")).containsExactly(BY_NAME, BY_TAG, BY_DESCRIPTION);
    }

    @Test
    void needsEveryWordInAnyFieldOrLanguage() {
        assertThat(StoreSearch.rank(ALL, " report  notes ")).containsExactly(BY_DESCRIPTION);
        assertThat(StoreSearch.rank(ALL, "周报\u3000digest")).containsExactly(BY_NAME);
        assertThat(StoreSearch.rank(ALL, "财务")).containsExactly(BY_CATEGORY);
        assertThat(StoreSearch.rank(ALL, "weekly finance")).isEmpty();
    }

    @Test
    void caseIsIgnoredInEveryScriptAndAtEveryPlace() {
        List<StoreItem> items =
                List.of(item("x").description("rRreport Отчёт ΟΔΟΣΑ").build());

        for (String query : List.of("REPORT", "rreport", "отчёт", "ОТЧЁТ", "οδοσ", "ΟΔΟΣ")) {
            assertThat(StoreSearch.rank(items, query)).as(query).isEqualTo(items);
        }
        assertThat(StoreSearch.rank(items, "ΟΔΟΣΑΣ")).isEmpty();
    }

    @Test
    void aQueryIsTextAndABlankOneMatchesAll() {
        assertThat(StoreSearch.rank(ALL, ".*")).isEmpty();
        assertThat(StoreSearch.rank(ALL, " ")).isEqualTo(ALL);
    }

    @Test
    void keepsTheOrderOfALargeStore() {
        List<StoreItem> items = IntStream.range(0, 4_380)
                .mapToObj(i -> item("tool-" + i)
                        .description(i % 2 == 0 ? "even" : "odd")
                        .build())
                .toList();
        assertThat(StoreSearch.rank(items, "tool even"))
                .isEqualTo(IntStream.range(0, 2_190)
                        .mapToObj(i -> items.get(2 * i))
                        .toList());
    }

    static StoreItem.Builder item(String name) {
        return new StoreItem(
                        "m/" + name,
                        "m",
                        "m",
                        name,
                        StoreItemKind.SKILL,
                        name,
                        "1",
                        EntrySourceKind.DIRECTORY,
                        false,
                        false)
                .toBuilder();
    }

    static LocalizedText text(String en, String zh) {
        return LocalizedText.builder().en(en).zh(zh).build();
    }
}
