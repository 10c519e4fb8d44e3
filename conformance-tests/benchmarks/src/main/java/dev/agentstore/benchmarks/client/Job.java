package dev.agentstore.benchmarks.client;

/**
 * The input of a task, the same for every contender.
 *
 * @param count how many calls or events make one sample
 * @param expected the answer that each sample must give
 */
public record Job(String conversationId, String connectorId, String text, int count, String expected) {

    void check(Object actual) {
        if (!expected.equals(actual.toString())) {
            throw new IllegalStateException("Expected " + expected + " but got " + actual);
        }
    }
}
