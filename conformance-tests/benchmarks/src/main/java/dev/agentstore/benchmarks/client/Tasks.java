package dev.agentstore.benchmarks.client;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.model.ConnectorProbeResult;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** The work of one sample, checked. {@code vendor.mjs} has the same tasks for the vendor's client. */
final class Tasks {
    private static final int PATIENCE_SECONDS = 30;

    private final Job job;
    private final Client client;

    Tasks(Job job, Client client) {
        this.job = job;
        this.client = client;
    }

    /** The task, which returns the nanoseconds that count. */
    Callable<Long> named(String name) {
        return switch (name) {
            case "round-trip" -> () -> timed(() -> client.conversationName(job.conversationId()));
            case "in-flight" -> this::inFlight;
            case "large-request" -> () -> timed(this::send);
            case "store-list" -> () -> timed(socket()::storeDigest);
            case "flood" -> this::flood;
            case "call-behind-slow" -> () -> behindSlow(() -> client.conversationName(job.conversationId()));
            case "skills-behind-slow" ->
                () -> behindSlow(() -> ours().skills().list().size());
            case "delta-behind-slow" -> this::deltaBehindSlow;
            default -> throw new IllegalArgumentException("No task is called " + name);
        };
    }

    private long timed(Callable<Object> work) throws Exception {
        long start = System.nanoTime();
        job.check(work.call());
        return System.nanoTime() - start;
    }

    private long inFlight() {
        long start = System.nanoTime();
        List<CompletableFuture<String>> calls = new ArrayList<>();
        for (int i = 0; i < job.count(); i++) {
            calls.add(socket().conversationNameAsync(job.conversationId()));
        }
        CompletableFuture.allOf(calls.toArray(CompletableFuture<?>[]::new)).join();
        calls.forEach(call -> job.check(call.join()));
        return System.nanoTime() - start;
    }

    private long flood() throws Exception {
        CompletableFuture<Integer> totalLength = new CompletableFuture<>();
        Runnable unsubscribe = socket().follow(job.conversationId(), new Consumer<>() {
            private int seen;
            private int length;

            @Override
            public void accept(String text) {
                length += text.length();
                if (++seen == job.count()) {
                    totalLength.complete(length);
                }
            }
        });
        long nanos = timed(() -> {
            send();
            return totalLength.get(PATIENCE_SECONDS, SECONDS);
        });
        unsubscribe.run();
        return nanos;
    }

    private long behindSlow(Callable<Object> call) throws Exception {
        CompletableFuture<ConnectorProbeResult> slow = probe();
        Thread.sleep(20);
        long nanos = timed(call);
        requireSuccess(slow);
        return nanos;
    }

    /** The longest pause between two deltas that begins before the slow call ends. */
    private long deltaBehindSlow() throws Exception {
        List<Long> arrivals = new CopyOnWriteArrayList<>();
        List<String> texts = new CopyOnWriteArrayList<>();
        Runnable unsubscribe = socket().follow(job.conversationId(), text -> {
            arrivals.add(System.nanoTime());
            texts.add(text);
        });
        send();
        while (arrivals.isEmpty()) {
            Thread.sleep(1);
        }
        requireSuccess(probe());
        long end = System.nanoTime();
        do {
            Thread.sleep(100);
        } while (ours().conversations().get(job.conversationId()).isProcessing());
        unsubscribe.run();
        job.check(String.join("", texts).strip().split(" ", -1).length);
        long longest = 0;
        for (int i = 1; i < arrivals.size() && arrivals.get(i - 1) < end; i++) {
            longest = Math.max(longest, arrivals.get(i) - arrivals.get(i - 1));
        }
        return longest;
    }

    private String send() {
        return socket().send(job.conversationId(), job.text(), UUID.randomUUID().toString());
    }

    private CompletableFuture<ConnectorProbeResult> probe() {
        return ours().async().connectors().test(job.connectorId());
    }

    private static void requireSuccess(CompletableFuture<ConnectorProbeResult> probe) {
        if (!probe.join().success()) {
            throw new IllegalStateException("The probe failed: " + probe.join());
        }
    }

    private SocketClient socket() {
        return (SocketClient) client;
    }

    private AppServerClient ours() {
        return ((OurClient) client).api;
    }
}
