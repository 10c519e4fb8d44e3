package dev.agentstore.client.launch;

/**
 * One line that a spawned server printed.
 *
 * @param source where the server wrote it
 * @param text the line without its ending; a line over 16,384 characters comes in pieces
 */
public record OutputLine(Source source, String text) {

    /** The output streams of a process. */
    public enum Source {
        /** Standard output: the server's log and its readiness line. */
        STDOUT,
        /** Standard error. */
        STDERR
    }
}
