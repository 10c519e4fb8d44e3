package dev.agentstore.benchmarks.harness;

import java.time.Duration;

/** One side of a comparison. */
public record Contender(String name, Turn turn) {

    /** Does the work once, or over and over for this long. It fails if a result is wrong. */
    public interface Turn {
        Sample take(Duration length) throws Exception;
    }
}
