package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.client.Clients.OURS;
import static dev.agentstore.benchmarks.client.Clients.VENDOR;

import dev.agentstore.benchmarks.client.Job;
import dev.agentstore.benchmarks.harness.Figure;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.protocol.model.ConversationCreateParams;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** On the real server: how long a quick call and a stream wait while a probe of two seconds is in flight. */
final class BehindSlowCall {
    private static final String SLOW_CONNECTOR = "sleepy";
    private static final int DELTAS = 250;
    private static final double LIMIT_NANOS = 50e6;

    private BehindSlowCall() {}

    static void run(Lab lab) throws Exception {
        if (System.getenv("AGENT_STORE_BIN") == null) {
            lab.report().remark("slow-call was not run: it needs the real server.");
            return;
        }
        try (LaunchedClient launched = AgentStore.launchClient(Workloads.ME)) {
            AppServerClient client = launched.client();
            client.store().list();
            client.store().installEntry("connectors", SLOW_CONNECTOR);
            String connectorId = client.connectors().list().stream()
                    .filter(connector -> connector.name().equals(SLOW_CONNECTOR))
                    .findAny()
                    .orElseThrow()
                    .id();
            String conversationId = client.conversations()
                    .create(ConversationCreateParams.builder()
                            .name(Payloads.CONVERSATION_NAME)
                            .build())
                    .conversationId();
            String url = "ws://127.0.0.1:" + launched.server().readiness().port() + "/api/app-server/ws";
            int skills = client.skills().list().size();
            String prompt = "[deltas:" + DELTAS + "] [slow:10]";
            Job get = new Job(conversationId, connectorId, "", 1, Payloads.CONVERSATION_NAME);
            holdToTarget(lab, "call-behind-slow", url, get);
            holdToTarget(lab, "delta-behind-slow", url, new Job(conversationId, connectorId, prompt, 1, "" + DELTAS));

            // The server itself needs tens of milliseconds for this one, so it is shown beside its time when idle.
            String task = "skills-behind-slow";
            List<Figure> figures = race(lab, task, url, new Job(conversationId, connectorId, "", 1, "" + skills));
            figures.addAll(Rounds.ofOneShot(1, 9)
                    .run(List.of(Timed.contender(
                            "ours, nothing in flight",
                            skills,
                            () -> client.skills().list().size()))));
            lab.report().compare(task, figures, Map.of());
        }
    }

    private static void holdToTarget(Lab lab, String task, String url, Job job) throws Exception {
        List<Figure> figures = race(lab, task, url, job);
        Figure ours = figures.get(0);
        figures.set(0, ours.noting("under 50 ms: " + (ours.nanos() < LIMIT_NANOS ? "met" : "MISSED")));
        lab.report().compare(task, figures, Map.of(VENDOR, 40.0));
    }

    private static List<Figure> race(Lab lab, String task, String url, Job job) throws Exception {
        try (Workers workers = new Workers(lab, task, url, job, () -> Duration.ZERO)) {
            return new ArrayList<>(
                    lab.rounds(Rounds.ofOneShot(1, 3)).run(List.of(workers.start(OURS), workers.start(VENDOR))));
        }
    }
}
