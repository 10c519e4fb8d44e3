package dev.agentstore.benchmarks.workload;

/** A wrong result fails its workload, so that nobody wins by skipping work. */
final class Checks {
    private Checks() {}

    static void equal(Object expected, Object actual) {
        if (!expected.equals(actual)) {
            throw new IllegalStateException("Expected " + expected + " but got " + actual);
        }
    }
}
