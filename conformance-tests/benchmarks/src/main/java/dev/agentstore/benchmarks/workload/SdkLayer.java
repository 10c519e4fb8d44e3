package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.workload.Payloads.ID;
import static dev.agentstore.benchmarks.workload.Payloads.JSON;
import static java.util.stream.Collectors.joining;

import dev.agentstore.benchmarks.harness.Child;
import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.launch.SpawnOptions;
import dev.agentstore.protocol.method.ConversationsMethods;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.method.StoreMethods;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** What the SDK does on top of single calls, on a small and a large input. */
final class SdkLayer {
    private static final Rounds ROUNDS = new Rounds(4, 5, Duration.ofMillis(100));
    private static final List<String> TRANSPORTS = List.of("WebSocket", "HTTP");
    private static final String OLDEST_REVISION = "2026-08-26";
    private static final int PAGE = 200;

    private final Lab lab;
    private final Recordings recordings;

    private SdkLayer(Lab lab, Recordings recordings) {
        this.lab = lab;
        this.recordings = recordings;
    }

    static void run(Lab lab) throws Exception {
        SdkLayer sdk = new SdkLayer(lab, Recordings.read(lab));
        sdk.search(20);
        sdk.search(5_000);
        sdk.history(20);
        sdk.history(20_000);
        sdk.catchUp(20);
        sdk.catchUp(20_000);
        sdk.negotiate("the first revision tried", Stub.ANY_REVISION);
        sdk.negotiate("the oldest revision", OLDEST_REVISION);
        sdk.launch();
    }

    private void search(int items) throws Exception {
        ObjectNode store = new Payloads().store(items);
        long matches = store.required("items")
                .valueStream()
                .map(item -> item.deepCopy().asObject().without("quick_prompts").toString())
                .filter(searched -> searched.contains("checklist") && searched.contains("周报"))
                .count();
        time("store search", items + " items", List.of(Reply.to(StoreMethods.LIST, store)), matches, client ->
                (long) client.store().search("checklist 周报").items().size());
    }

    private void history(int messages) throws Exception {
        JsonNode recorded = recordings.result(ConversationsMethods.MESSAGES).required("items");
        List<Reply> pages = new ArrayList<>();
        for (int first = 0; first < messages; first += PAGE) {
            ObjectNode page = JSON.createObjectNode().put("has_more", first + PAGE < messages);
            page.set("items", page(first, messages, i -> copy(recorded, i).put("message_id", "message-" + i)));
            pages.add(Reply.to(ConversationsMethods.MESSAGES, page).when("page", "" + (first / PAGE + 1)));
        }
        time(
                "history paging",
                messages + " messages",
                pages,
                (long) messages,
                client -> client.conversations().history(ID).count());
    }

    private void catchUp(int events) throws Exception {
        ArrayNode recorded = recordings.result(RunsMethods.EVENTS).asArray();
        recorded.removeIf(event -> !event.required("event_type").stringValue().equals("attempt.updated"));
        List<Reply> replies = new ArrayList<>(List.of(
                Reply.to(RunsMethods.GET, recordings.result(RunsMethods.RESULT)),
                Reply.to(RunsMethods.SUBSCRIBE, Payloads.subscribed("run_id", true)),
                Reply.to(RunsMethods.UNSUBSCRIBE, Payloads.subscribed("run_id", false)),
                Reply.to(RunsMethods.EVENTS, JSON.createArrayNode()).when("after_sequence", "" + events)));
        for (int first = 0; first < events; first += PAGE) {
            ArrayNode page =
                    page(first, events, i -> copy(recorded, i).put("run_id", ID).put("sequence", i + 1));
            replies.add(Reply.to(RunsMethods.EVENTS, page).when("after_sequence", "" + first));
        }
        // Following a run takes a WebSocket.
        try (Stub stub = new Stub(lab, replies);
                AppServerClient client = AgentStore.connect(stub.webSocketUrl(), Workloads.ME)) {
            Contender follower = Timed.contender(TRANSPORTS.get(0), (long) events, () -> {
                try (var subscription = client.runs().follow(ID)) {
                    return subscription.stream().count();
                }
            });
            report("run catch-up", events + " events", TRANSPORTS, List.of(follower));
        }
    }

    private void negotiate(String input, String revision) throws Exception {
        try (Stub stub = new Stub(lab, revision, List.of())) {
            report(
                    "connect and close",
                    input,
                    TRANSPORTS,
                    List.of(
                            Timed.contender(TRANSPORTS.get(0), true, () -> connects(stub.webSocketUrl())),
                            Timed.contender(TRANSPORTS.get(1), true, () -> connects(stub.httpUrl()))));
        }
    }

    private static boolean connects(String url) {
        try (AppServerClient client = AgentStore.connect(url, Workloads.ME)) {
            return client.isReady();
        }
    }

    /** With the stub as the server, since the real one takes seconds to start and would hide the launcher's share. */
    private void launch() throws Exception {
        Path bin = lab.work("launch").resolve("server");
        Files.writeString(
                bin,
                Stub.command(lab, OLDEST_REVISION, List.of()).stream()
                        .map(word -> "'" + word.replace("'", "'\\''") + "'")
                        .collect(joining(" ", "#!/bin/sh\nexec ", "\n")));
        Files.setPosixFilePermissions(bin, PosixFilePermissions.fromString("rwx------"));
        SpawnOptions options = SpawnOptions.builder().bin(bin).build();
        List<String> columns = List.of("launcher", "bare spawn");
        report(
                "launch and close",
                "the stub",
                columns,
                List.of(
                        Timed.contender(columns.get(0), OLDEST_REVISION, () -> {
                            try (LaunchedClient launched = AgentStore.launchClient(Workloads.ME, options)) {
                                return launched.client().revision();
                            }
                        }),
                        Timed.contender(columns.get(1), true, () -> {
                            try (Child server = new Child("The stub", List.of(bin.toString()))) {
                                return server.readLine().contains("listening");
                            }
                        })));
    }

    private void time(
            String what, String input, List<Reply> replies, long expected, Function<AppServerClient, Long> work)
            throws Exception {
        try (Stub stub = new Stub(lab, replies);
                AppServerClient webSocket = AgentStore.connect(stub.webSocketUrl(), Workloads.ME);
                AppServerClient http = AgentStore.connect(stub.httpUrl(), Workloads.ME)) {
            report(
                    what,
                    input,
                    TRANSPORTS,
                    List.of(
                            Timed.contender(TRANSPORTS.get(0), expected, () -> work.apply(webSocket)),
                            Timed.contender(TRANSPORTS.get(1), expected, () -> work.apply(http))));
        }
    }

    private void report(String what, String input, List<String> columns, List<Contender> contenders) throws Exception {
        lab.report().time(what, input, columns, lab.rounds(ROUNDS).run(contenders));
    }

    private static ArrayNode page(int first, int total, IntFunction<JsonNode> entry) {
        ArrayNode page = JSON.createArrayNode();
        for (int i = first; i < Math.min(total, first + PAGE); i++) {
            page.add(entry.apply(i));
        }
        return page;
    }

    private static ObjectNode copy(JsonNode entries, int index) {
        return entries.required(index % entries.size()).deepCopy().asObject();
    }
}
