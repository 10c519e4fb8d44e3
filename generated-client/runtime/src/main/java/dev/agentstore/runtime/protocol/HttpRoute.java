package dev.agentstore.runtime.protocol;

/**
 * How a method is called over HTTP.
 *
 * @param verb the HTTP method, such as {@code POST}
 * @param path the path below the API's base, where {@code {name}} stands for a param
 * @param params where the params that are not in the path go
 */
public record HttpRoute(String verb, String path, Params params) {

    /** Where the params that are not in the path go. */
    public enum Params {
        /** There are none. */
        NONE,
        /** Into the query string. */
        QUERY,
        /** Into a JSON body, which is sent even if it is empty. */
        BODY
    }

    @Override
    public String toString() {
        return verb + " " + path;
    }
}
