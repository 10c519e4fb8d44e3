package dev.agentstore.benchmarks.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.agentstore.benchmarks.harness.Sample;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import tools.jackson.databind.json.JsonMapper;

/**
 * {@code Worker CLIENT TASK URL JOB}: one contender in a JVM of its own. For each line of input, a number of
 * milliseconds, it repeats the task for that long and prints the median in nanoseconds and the number of repeats.
 */
public final class Worker {
    private Worker() {}

    public static void main(String[] args) throws Exception {
        Job job = new JsonMapper().readValue(Path.of(args[3]), Job.class);
        Callable<Long> task = new Tasks(job, Client.connect(args[0], args[2])).named(args[1]);
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.out.println("ready");
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            Sample sample = Sample.repeat(Duration.ofMillis(Long.parseLong(line)), task);
            System.out.println(Math.round(sample.nanos()) + " " + sample.operations());
        }
        System.exit(0);
    }
}
