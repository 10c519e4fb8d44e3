package dev.agentstore.benchmarks.workload;

import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Sample;
import java.util.concurrent.Callable;

/** Contenders that run in this JVM. */
final class Timed {
    private Timed() {}

    static Contender contender(String name, Object expected, Callable<Object> work) {
        return new Contender(
                name,
                length -> Sample.repeat(length, () -> {
                    long start = System.nanoTime();
                    Object actual = work.call();
                    long nanos = System.nanoTime() - start;
                    Checks.equal(expected, actual);
                    return nanos;
                }));
    }
}
