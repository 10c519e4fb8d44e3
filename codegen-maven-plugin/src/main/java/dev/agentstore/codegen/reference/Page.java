package dev.agentstore.codegen.reference;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One Markdown page. Its blocks are Markdown; whatever comes from a schema goes through {@link #text} or {@link #code}. */
final class Page {
    /** The first line of every page, by which a later run knows that the file is its own. */
    static final String MARK = "<!-- Generated from the protocol schema by agent-store:docs. Do not edit. -->";

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cntrl}]+");
    /** An underscore inside a word is left alone: it means nothing there, and wire names are full of them. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>#&~$]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})|^[-+]|(?<=^\\d{1,9})[.)](?= |$)");

    private static final Pattern BACKTICKS = Pattern.compile("`+");
    private static final Pattern NOT_IN_ANCHOR = Pattern.compile("[^\\p{L}\\p{N}_ -]");

    private final StringBuilder markdown = new StringBuilder(MARK).append('\n');

    Page(String title) {
        heading(1, title);
    }

    static String text(String plain) {
        return MARKUP.matcher(oneLine(plain).strip()).replaceAll("\\\\$0");
    }

    static String code(String plain) {
        String line = oneLine(plain);
        int longestRun = BACKTICKS
                .matcher(line)
                .results()
                .mapToInt(run -> run.group().length())
                .max()
                .orElse(0);
        String fence = "`".repeat(longestRun + 1);
        String padding = longestRun > 0 || line.isEmpty() ? " " : "";
        return fence + padding + line + padding + fence;
    }

    /** Links to a heading that consists of a name. */
    static String link(String name, String page) {
        String anchor =
                NOT_IN_ANCHOR.matcher(oneLine(name).toLowerCase(Locale.ROOT)).replaceAll("");
        return "[" + code(name) + "](" + page + "#" + anchor.replace(' ', '-') + ")";
    }

    private static String oneLine(String plain) {
        return SPACE.matcher(plain).replaceAll(" ");
    }

    Page heading(int level, String title) {
        return paragraph("#".repeat(level) + " " + title);
    }

    Page paragraph(String block) {
        if (!block.isEmpty()) {
            markdown.append('\n').append(block).append('\n');
        }
        return this;
    }

    Page bullets(List<String> items) {
        return paragraph(
                String.join("\n", items.stream().map(item -> "- " + item).toList()));
    }

    /** Adds a table, without the columns that are empty throughout. */
    Page table(List<String> header, List<List<String>> rows) {
        if (!rows.isEmpty()) {
            List<Integer> columns = IntStream.range(0, header.size())
                    .filter(column ->
                            rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                    .boxed()
                    .toList();
            markdown.append('\n');
            row(header, columns);
            row(Collections.nCopies(header.size(), "---"), columns);
            rows.forEach(row -> row(row, columns));
        }
        return this;
    }

    private void row(List<String> cells, List<Integer> columns) {
        columns.forEach(column -> markdown.append("| ")
                .append(cells.get(column).replace("|", "\\|"))
                .append(' '));
        markdown.append("|\n");
    }

    String markdown() {
        return markdown.toString();
    }
}
