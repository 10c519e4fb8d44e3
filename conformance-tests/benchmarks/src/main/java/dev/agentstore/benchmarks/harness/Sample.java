package dev.agentstore.benchmarks.harness;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;

/**
 * One contender's turn in one round.
 *
 * @param nanos the median time of an operation
 * @param operations how many there were
 */
public record Sample(double nanos, long operations) {

    /** Repeats a task, which times itself, for this long and at least once. */
    public static Sample repeat(Duration length, Callable<Long> task) throws Exception {
        DoubleStream.Builder nanos = DoubleStream.builder();
        long end = System.nanoTime() + length.toNanos();
        do {
            nanos.add(task.call().doubleValue());
        } while (System.nanoTime() < end);
        double[] all = nanos.build().toArray();
        return new Sample(median(all), all.length);
    }

    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}
