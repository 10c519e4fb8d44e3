package dev.agentstore.testkit.schema;

import java.util.List;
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
}
