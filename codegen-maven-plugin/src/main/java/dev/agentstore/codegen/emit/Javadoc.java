package dev.agentstore.codegen.emit;

import com.palantir.javapoet.CodeBlock;
import dev.agentstore.codegen.model.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Builds a doc comment from plain text. Whatever the text holds, it stays text. */
final class Javadoc {
    private static final int WIDTH = 100;
    /** The group keeps CRLF from counting as two line ends. */
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("(?>\\R)[ \\t]*\\R");

    private static final Pattern CODE_SPAN = Pattern.compile("`([^`]+)`");

    private final List<String> paragraphs = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();

    /** Starts with an element's description, or with {@code fallback}, which is markup, if it has none. */
    static Javadoc of(Traits traits, String fallback) {
        Javadoc doc = new Javadoc();
        for (String paragraph : PARAGRAPH_BREAK.split(traits.description(), -1)) {
            doc.paragraph(prose(paragraph));
        }
        if (doc.paragraphs.isEmpty()) {
            doc.paragraph(fallback);
        }
        return doc.paragraph(lifetime(traits));
    }

    /** Starts with a paragraph of markup. */
    static Javadoc of(String markup) {
        return new Javadoc().paragraph(markup);
    }

    Javadoc paragraph(String markup) {
        if (!markup.isEmpty()) {
            paragraphs.add(markup);
        }
        return this;
    }

    Javadoc param(String name, String markup) {
        tags.add("@param " + name + " " + markup);
        return this;
    }

    Javadoc deprecatedIf(boolean deprecated) {
        if (deprecated) {
            tags.add("@deprecated The schema marks this as deprecated.");
        }
        return this;
    }

    CodeBlock build() {
        StringBuilder text = new StringBuilder();
        for (String paragraph : paragraphs) {
            wrap(text, text.isEmpty() ? paragraph : "\n<p>" + paragraph, "");
        }
        text.append(tags.isEmpty() ? "" : "\n");
        tags.forEach(tag -> wrap(text, tag, "    "));
        return CodeBlock.of("$L", text.toString());
    }

    /** Returns a sentence on the revisions that have an element, or nothing if all do. */
    static String lifetime(Traits traits) {
        String since = traits.since() == null ? "" : "Since revision " + code(traits.since()) + ".";
        String until = traits.until() == null ? "" : "Removed in revision " + code(traits.until()) + ".";
        return (since + " " + until).strip();
    }

    /** Returns text as markup on one line, with what stands in backticks as code. */
    static String prose(String text) {
        String line = oneLine(text);
        StringBuilder markup = new StringBuilder();
        int done = 0;
        for (Matcher span = CODE_SPAN.matcher(line); span.find(); done = span.end()) {
            markup.append(escape(line.substring(done, span.start()))).append(code(span.group(1)));
        }
        return markup.append(escape(line.substring(done))).toString();
    }

    /** Returns text as markup in code font. */
    static String code(String text) {
        String line = oneLine(text);
        if (line.isEmpty()) {
            return "{@code \"\"}";
        }
        String escaped = escape(line);
        boolean plain = escaped.equals(line) && line.indexOf('{') < 0 && line.indexOf('}') < 0;
        return plain ? "{@code " + line + "}" : "<code>" + escaped + "</code>";
    }

    /** Makes one space of each run of spaces, line ends and invisible characters. */
    private static String oneLine(String text) {
        StringBuilder line = new StringBuilder(text.length());
        boolean afterSpace = false;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            boolean space = c == ' ' || isInvisible(c);
            if (!space || !afterSpace) {
                line.appendCodePoint(space ? ' ' : c);
            }
            afterSpace = space;
            i += Character.charCount(c);
        }
        return line.toString().strip();
    }

    private static boolean isInvisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL, Character.FORMAT, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
            default -> false;
        };
    }

    /** The compiler reads a backslash as the start of a Unicode escape, even in a comment. */
    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("@", "&#64;")
                .replace("\\", "&#92;")
                .replace("*/", "*&#47;");
    }

    private static void wrap(StringBuilder text, String markup, String indent) {
        int start = 0;
        while (markup.length() - start > WIDTH) {
            int space = markup.lastIndexOf(' ', start + WIDTH);
            // A line break inside an inline tag or before a star would change what is shown.
            while (space > start && (markup.startsWith("{@code", space - 6) || markup.startsWith("*", space + 1))) {
                space = markup.lastIndexOf(' ', space - 1);
            }
            if (space <= start) {
                break;
            }
            text.append(markup, start, space).append('\n').append(indent);
            start = space + 1;
        }
        text.append(markup, start, markup.length()).append('\n');
    }
}
