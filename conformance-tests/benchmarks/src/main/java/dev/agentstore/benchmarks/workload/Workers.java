package dev.agentstore.benchmarks.workload;

import dev.agentstore.benchmarks.client.Clients;
import dev.agentstore.benchmarks.client.Job;
import dev.agentstore.benchmarks.client.Worker;
import dev.agentstore.benchmarks.harness.Child;
import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Figure;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.benchmarks.harness.Sample;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A process for each contender, all with the same task and job. */
final class Workers implements AutoCloseable {
    private final Lab lab;
    private final String task;
    private final String url;
    private final Job job;
    private final Supplier<Duration> serverCpu;
    private final List<Running> running = new ArrayList<>();

    Workers(Lab lab, String task, String url, Job job, Supplier<Duration> serverCpu) {
        this.lab = lab;
        this.task = task;
        this.url = url;
        this.job = job;
        this.serverCpu = serverCpu;
    }

    Contender start(String client) throws IOException {
        String jobFile = lab.handOver("job", job);
        Running worker = new Running(new Child(
                client,
                client.equals(Clients.VENDOR)
                        ? lab.node("vendor.mjs", task, url, jobFile)
                        : lab.java(List.of(".jar"), Worker.class, client, task, url, jobFile)));
        running.add(worker);
        worker.process.readLine();
        return new Contender(client, worker::take);
    }

    /** Returns the figures for one call or event, each with the processor time of the client and of the server. */
    List<Figure> race(Rounds rounds, List<String> clients) throws Exception {
        List<Contender> contenders = new ArrayList<>();
        for (String client : clients) {
            contenders.add(start(client));
        }
        new Rounds(0, Math.max(1, rounds.warmUp()), rounds.turn()).run(contenders);
        running.forEach(Running::forgetCosts);
        List<Figure> figures = new Rounds(0, rounds.measured(), rounds.turn()).run(contenders);
        return IntStream.range(0, figures.size())
                .mapToObj(i ->
                        figures.get(i).per(job.count()).noting(running.get(i).costs()))
                .toList();
    }

    @Override
    public void close() {
        running.forEach(worker -> worker.process.close());
    }

    private final class Running {
        private final Child process;
        private long operations;
        private long clientNanos;
        private long serverNanos;

        Running(Child process) {
            this.process = process;
        }

        Sample take(Duration length) throws IOException {
            Duration clientBefore = process.cpu();
            Duration serverBefore = serverCpu.get();
            String[] answer = process.ask(Long.toString(length.toMillis())).split(" ", 2);
            clientNanos += process.cpu().minus(clientBefore).toNanos();
            serverNanos += serverCpu.get().minus(serverBefore).toNanos();
            Sample sample = new Sample(Double.parseDouble(answer[0]), Long.parseLong(answer[1]));
            operations += sample.operations() * job.count();
            return sample;
        }

        void forgetCosts() {
            operations = 0;
            clientNanos = 0;
            serverNanos = 0;
        }

        String costs() {
            return "CPU " + Figure.format((double) clientNanos / operations) + ", stub "
                    + Figure.format((double) serverNanos / operations);
        }
    }
}
