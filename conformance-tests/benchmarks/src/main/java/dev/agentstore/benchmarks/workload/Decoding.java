package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.client.Clients.OURS;
import static dev.agentstore.benchmarks.client.Clients.PLAIN;
import static dev.agentstore.benchmarks.client.Clients.VENDOR;
import static java.util.Objects.requireNonNull;

import dev.agentstore.benchmarks.client.DecodeBenchmark;
import dev.agentstore.benchmarks.client.Job;
import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Figure;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.benchmarks.harness.Sample;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;
import tools.jackson.databind.JsonNode;

/** Decodes a store listing, with no socket in between. A turn of a Java contender is one JMH fork. */
final class Decoding {
    static final int ITEMS = 438;
    private static final String LSP4J = "LSP4J";

    private final String jobFile;
    private final Map<String, String> allocation = new HashMap<>();

    private Decoding(String jobFile) {
        this.jobFile = jobFile;
    }

    static void run(Lab lab) throws Exception {
        JsonNode store = new Payloads().store(ITEMS);
        Job job = new Job(Payloads.ID, "", store.toString(), 1, Payloads.digest(store));
        Decoding jmh = new Decoding(lab.handOver("decode", job));
        try (Stub stub = new Stub(lab, List.of());
                Workers workers = new Workers(lab, "decode", stub.webSocketUrl(), job, stub::cpu)) {
            List<Contender> contenders = List.of(
                    jmh.contender(OURS, "ours"),
                    workers.start(VENDOR),
                    jmh.contender(LSP4J, "lsp4j"),
                    jmh.contender(PLAIN, "plain"));
            List<Figure> figures = lab.rounds(new Rounds(0, 3, Duration.ofMillis(1500))).run(contenders).stream()
                    .map(figure -> figure.noting(jmh.allocation.getOrDefault(figure.contender(), "")))
                    .toList();
            lab.report().compare("decode", figures, Map.of(VENDOR, 2.0, PLAIN, 2.0, LSP4J, 1.0));
        }
    }

    private Contender contender(String name, String benchmark) {
        return new Contender(name, length -> {
            RunResult result = fork(benchmark, length);
            double bytes = requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getScore();
            allocation.put(name, String.format(Locale.ROOT, "allocates %.2f MB", bytes / 1e6));
            Statistics nanos = result.getPrimaryResult().getStatistics();
            return new Sample(nanos.getPercentile(50), nanos.getN());
        });
    }

    private RunResult fork(String benchmark, Duration length) throws RunnerException {
        TimeValue iteration = TimeValue.milliseconds(length.toMillis());
        return new Runner(new OptionsBuilder()
                        .include(DecodeBenchmark.class.getName() + "." + benchmark)
                        .param("jobFile", jobFile)
                        .mode(Mode.SampleTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .forks(1)
                        .warmupIterations(3)
                        .warmupTime(iteration)
                        .measurementIterations(1)
                        .measurementTime(iteration)
                        .addProfiler(GCProfiler.class)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle();
    }
}
