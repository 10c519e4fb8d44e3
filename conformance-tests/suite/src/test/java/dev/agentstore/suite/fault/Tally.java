package dev.agentstore.suite.fault;

import java.util.Map;
import java.util.TreeMap;

/** What the schedules came to exercise, so that a campaign in which nothing happened cannot pass for a good one. */
final class Tally {
    private final Map<String, Long> counts = new TreeMap<>();

    synchronized void add(String what, long count) {
        counts.merge(what, count, Long::sum);
    }

    synchronized long count(String what) {
        return counts.getOrDefault(what, 0L);
    }

    @Override
    public synchronized String toString() {
        return counts.toString();
    }
}
