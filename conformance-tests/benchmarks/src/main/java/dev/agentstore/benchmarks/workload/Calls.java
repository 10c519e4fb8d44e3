package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.client.Clients.HANDSHAKE_PER_CALL;
import static dev.agentstore.benchmarks.client.Clients.LSP4J_JDK;
import static dev.agentstore.benchmarks.client.Clients.LSP4J_OKHTTP;
import static dev.agentstore.benchmarks.client.Clients.OURS;
import static dev.agentstore.benchmarks.client.Clients.PLAIN;
import static dev.agentstore.benchmarks.client.Clients.PLAIN_HTTP;
import static dev.agentstore.benchmarks.client.Clients.PLAIN_STOCK;
import static dev.agentstore.benchmarks.client.Clients.VENDOR;
import static dev.agentstore.benchmarks.workload.Payloads.CONVERSATION_NAME;
import static dev.agentstore.benchmarks.workload.Payloads.ID;

import dev.agentstore.benchmarks.client.Clients;
import dev.agentstore.benchmarks.client.FirstReply;
import dev.agentstore.benchmarks.client.Job;
import dev.agentstore.benchmarks.harness.Child;
import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Figure;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.benchmarks.harness.Sample;
import dev.agentstore.protocol.method.ConversationsMethods;
import dev.agentstore.protocol.method.StoreMethods;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Calls and events against the stub. */
final class Calls {
    private static final Rounds ROUNDS = new Rounds(18, 11, Duration.ofMillis(250));
    private static final int DELTAS = 10_000;
    private static final List<String> EVERYONE = List.of(OURS, VENDOR, LSP4J_JDK, LSP4J_OKHTTP, PLAIN);
    private static final Map<String, Double> LEVEL = Map.of(VENDOR, 1.0, LSP4J_JDK, 1.0, LSP4J_OKHTTP, 1.0, PLAIN, 1.0);
    private static final List<Reply> GET = List.of(Reply.to(ConversationsMethods.GET, Payloads.conversation()));
    private static final Reply SEND = Reply.to(ConversationsMethods.SEND, Payloads.receipt());

    private Calls() {}

    static void http(Lab lab) throws Exception {
        List<String> clients = List.of(OURS, HANDSHAKE_PER_CALL, PLAIN_HTTP);
        List<Figure> figures = race(lab, "round-trip", GET, Stub::httpUrl, get(1), clients);
        lab.report().compare("http-call", figures, Map.of(HANDSHAKE_PER_CALL, 3.0));
    }

    static void roundTrip(Lab lab) throws Exception {
        overWebSocket(lab, "round-trip", GET, get(1), EVERYONE, LEVEL);
    }

    static void inFlight(Lab lab) throws Exception {
        overWebSocket(lab, "in-flight", GET, get(64), EVERYONE, LEVEL);
    }

    static void largeRequest(Lab lab) throws Exception {
        String content = new Payloads().english(4_000).substring(0, 20 * 1024);
        overWebSocket(
                lab,
                "large-request",
                List.of(SEND.when("content", content)),
                new Job(ID, "", content, 1, Payloads.MESSAGE_ID),
                List.of(OURS, PLAIN_STOCK, PLAIN, VENDOR),
                Map.of(PLAIN_STOCK, 20.0));
    }

    static void flood(Lab lab) throws Exception {
        Payloads payloads = new Payloads();
        List<String> deltas = new ArrayList<>();
        int length = 0;
        for (int sequence = 1; sequence <= DELTAS; sequence++) {
            String text = payloads.english(1) + " ";
            deltas.add(Payloads.delta(sequence, text));
            length += text.length();
        }
        List<Reply> replies = List.of(
                SEND.followedBy(deltas),
                Reply.to(ConversationsMethods.SUBSCRIBE, Payloads.subscribed("conversation_id", true)),
                Reply.to(ConversationsMethods.UNSUBSCRIBE, Payloads.subscribed("conversation_id", false)));
        overWebSocket(
                lab,
                "flood",
                replies,
                new Job(ID, "", "go", DELTAS, Integer.toString(length)),
                EVERYONE,
                Map.of(VENDOR, 2.0, LSP4J_JDK, 1.0, LSP4J_OKHTTP, 1.0, PLAIN, 1.0));
    }

    /** The whole call around the decoding that {@link Decoding} measures alone. */
    static void storeList(Lab lab) throws Exception {
        JsonNode store = new Payloads().store(Decoding.ITEMS);
        Job job = new Job(ID, "", "", 1, Payloads.digest(store));
        overWebSocket(lab, "store-list", List.of(Reply.to(StoreMethods.LIST, store)), job, EVERYONE, Map.of());
    }

    static void coldStart(Lab lab) throws Exception {
        try (Stub stub = new Stub(lab, GET)) {
            List<Contender> contenders = EVERYONE.stream()
                    .map(client -> new Contender(client, length -> firstReply(lab, client, stub.webSocketUrl())))
                    .toList();
            List<Figure> figures = lab.rounds(Rounds.ofOneShot(1, 15)).run(contenders);
            lab.report().compare("cold-start", figures, Map.of(LSP4J_JDK, 2.0, LSP4J_OKHTTP, 2.0, PLAIN, 2.0));
        }
    }

    private static Sample firstReply(Lab lab, String client, String url) throws Exception {
        List<String> command = client.equals(VENDOR)
                ? lab.node("vendor.mjs", "first-reply", url, ID)
                : lab.java(Clients.libraries(client), FirstReply.class, client, url, ID);
        long start = System.nanoTime();
        try (Child child = new Child(client, command)) {
            String name = child.readLine();
            Sample sample = new Sample((double) (System.nanoTime() - start), 1);
            Checks.equal(CONVERSATION_NAME, name);
            return sample;
        }
    }

    private static Job get(int atOnce) {
        return new Job(ID, "", "", atOnce, CONVERSATION_NAME);
    }

    private static void overWebSocket(
            Lab lab, String task, List<Reply> replies, Job job, List<String> clients, Map<String, Double> targets)
            throws Exception {
        lab.report().compare(task, race(lab, task, replies, Stub::webSocketUrl, job, clients), targets);
    }

    private static List<Figure> race(
            Lab lab, String task, List<Reply> replies, Function<Stub, String> url, Job job, List<String> clients)
            throws Exception {
        try (Stub stub = new Stub(lab, replies);
                Workers workers = new Workers(lab, task, url.apply(stub), job, stub::cpu)) {
            return workers.race(lab.rounds(ROUNDS), clients);
        }
    }
}
