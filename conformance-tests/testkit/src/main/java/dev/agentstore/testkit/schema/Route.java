package dev.agentstore.testkit.schema;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a method lives over HTTP.
 *
 * @param verb such as {@code POST}
 * @param path below the base path, with a {@code {name}} for each path param
 * @param params where the other params go: {@code body}, {@code query} or {@code none}
 */
public record Route(String verb, String path, String params) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^}]+)}");

    /** {@return the names of the path params, in path order} */
    public List<String> pathParams() {
        return PLACEHOLDER.matcher(path).results().map(match -> match.group(1)).toList();
    }

    /**
     * Puts values in the place of placeholders, with no escaping.
     *
     * @param template a path, or a segment of one
     * @param values the text for each path param
     * @return the template, filled in
     */
    public static String fill(String template, UnaryOperator<String> values) {
        return PLACEHOLDER
                .matcher(template)
                .replaceAll(match -> Matcher.quoteReplacement(values.apply(match.group(1))));
    }
}
