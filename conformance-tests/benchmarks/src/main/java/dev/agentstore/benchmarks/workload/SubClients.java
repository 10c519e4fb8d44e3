package dev.agentstore.benchmarks.workload;

import static dev.agentstore.benchmarks.workload.Payloads.ID;
import static dev.agentstore.benchmarks.workload.Payloads.JSON;

import dev.agentstore.benchmarks.client.UntypedClient;
import dev.agentstore.benchmarks.harness.Contender;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.benchmarks.harness.Rounds;
import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.AppServerAsyncStubs;
import dev.agentstore.protocol.method.AgentsMethods;
import dev.agentstore.protocol.method.ConnectorsMethods;
import dev.agentstore.protocol.method.ConversationsMethods;
import dev.agentstore.protocol.method.HostMethods;
import dev.agentstore.protocol.method.ImportsMethods;
import dev.agentstore.protocol.method.InstallsMethods;
import dev.agentstore.protocol.method.MarketsMethods;
import dev.agentstore.protocol.method.ModelsMethods;
import dev.agentstore.protocol.method.RunsMethods;
import dev.agentstore.protocol.method.SkillsMethods;
import dev.agentstore.protocol.method.StoreMethods;
import dev.agentstore.protocol.method.TeamsMethods;
import dev.agentstore.protocol.method.WorkspacesMethods;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** One listing of each sub-client, as the real server sent it and grown to many entries, by every way of calling. */
final class SubClients {
    private static final int LARGE = 2_000;
    private static final Rounds ROUNDS = new Rounds(5, 5, Duration.ofMillis(30));
    private static final List<String> COLUMNS =
            List.of("WS blocking", "WS async", "WS untyped", "HTTP block.", "HTTP async", "HTTP untyp.");

    /** The released server has no host methods, so none was recorded. */
    private static final String CONFIG = """
            {"default_model":"stub/scripted","exists":true,"mcp":null,"memory":null,
             "providers":[{"enabled":true,"models":["scripted"],"name":"stub"}],"tools":null}""";

    private static final List<Read<?>> READS = List.of(
            new Read<>(
                    AgentsMethods.LIST, c -> c.agents().list(), c -> c.agents().list()),
            new Read<>(TeamsMethods.LIST, c -> c.teams().list(), c -> c.teams().list()),
            new Read<>(
                    SkillsMethods.LIST, c -> c.skills().list(), c -> c.skills().list()),
            new Read<>(
                    ModelsMethods.LIST, c -> c.models().list(), c -> c.models().list()),
            new Read<>(
                    ConnectorsMethods.LIST,
                    c -> c.connectors().list(),
                    c -> c.connectors().list()),
            new Read<>(
                    WorkspacesMethods.LIST,
                    c -> c.workspaces().list(),
                    c -> c.workspaces().list()),
            new Read<>(
                    ConversationsMethods.MESSAGES,
                    c -> c.conversations().messages(ID),
                    c -> c.conversations().messages(ID)),
            new Read<>(
                    RunsMethods.EVENTS, c -> c.runs().events(ID), c -> c.runs().events(ID)),
            new Read<>(StoreMethods.LIST, c -> c.store().list(), c -> c.store().list()),
            new Read<>(
                    MarketsMethods.LIST,
                    c -> c.markets().list(),
                    c -> c.markets().list()),
            new Read<>(
                    ImportsMethods.LIST,
                    c -> c.imports().list(),
                    c -> c.imports().list()),
            new Read<>(
                    InstallsMethods.STATUS,
                    c -> c.installs().status(ID),
                    c -> c.installs().status(ID)),
            new Read<>(
                    HostMethods.GET_CONFIG,
                    c -> c.host().getConfig(),
                    c -> c.host().getConfig()));

    private SubClients() {}

    private record Read<R>(
            MethodDescriptor<?, R> method,
            Function<AppServerClient, R> blocking,
            Function<AppServerAsyncStubs, CompletableFuture<R>> async) {

        List<Contender> contenders(String blockingName, String asyncName, AppServerClient client, JsonNode result) {
            Object expected = method.resultCodec().fromTree(result);
            return List.of(
                    Timed.contender(blockingName, expected, () -> blocking.apply(client)),
                    Timed.contender(
                            asyncName,
                            expected,
                            () -> async.apply(client.async()).join()));
        }
    }

    static void run(Lab lab) throws Exception {
        Recordings recordings = Recordings.read(lab);
        List<JsonNode> results = READS.stream()
                .map(read -> read.method() == HostMethods.GET_CONFIG
                        ? JSON.readTree(CONFIG)
                        : recordings.result(read.method()))
                .toList();
        time(lab, results);
        for (JsonNode result : results) {
            ArrayNode entries = entriesOf(result);
            for (int i = 0; entries.size() < LARGE; i++) {
                entries.add(entries.get(i));
            }
        }
        time(lab, results);
    }

    private static void time(Lab lab, List<JsonNode> results) throws Exception {
        List<Reply> replies = new ArrayList<>();
        for (int i = 0; i < READS.size(); i++) {
            replies.add(Reply.to(READS.get(i).method(), results.get(i)));
        }
        try (Stub stub = new Stub(lab, replies);
                AppServerClient webSocket = AgentStore.connect(stub.webSocketUrl(), Workloads.ME);
                AppServerClient http = AgentStore.connect(stub.httpUrl(), Workloads.ME)) {
            UntypedClient untyped = new UntypedClient(stub.webSocketUrl(), stub.httpUrl());
            List<List<Contender>> rows = new ArrayList<>();
            for (int i = 0; i < READS.size(); i++) {
                Reply reply = replies.get(i);
                JsonNode result = results.get(i);
                List<Contender> row =
                        new ArrayList<>(READS.get(i).contenders(COLUMNS.get(0), COLUMNS.get(1), webSocket, result));
                row.add(Timed.contender(COLUMNS.get(2), result, () -> untyped.call(reply.method())));
                if (!reply.route().isEmpty()) {
                    String path = reply.route().substring("GET ".length());
                    row.addAll(READS.get(i).contenders(COLUMNS.get(3), COLUMNS.get(4), http, result));
                    row.add(Timed.contender(COLUMNS.get(5), result, () -> untyped.get(path)));
                }
                rows.add(row);
            }
            // The rows share most of their code, so all are warmed up before the first is timed.
            Rounds rounds = lab.rounds(ROUNDS);
            for (List<Contender> row : rows) {
                new Rounds(0, rounds.warmUp(), rounds.turn()).run(row);
            }
            for (int i = 0; i < READS.size(); i++) {
                Reply reply = replies.get(i);
                String input = entriesOf(results.get(i)).size() + " entries, "
                        + (reply.result().length() + 999) / 1000 + " KB";
                lab.report()
                        .time(
                                reply.method(),
                                input,
                                COLUMNS,
                                new Rounds(0, rounds.measured(), rounds.turn()).run(rows.get(i)));
            }
        }
    }

    private static ArrayNode entriesOf(JsonNode result) {
        return result.isArray()
                ? result.asArray()
                : result.valueStream()
                        .filter(JsonNode::isArray)
                        .findFirst()
                        .orElseThrow()
                        .asArray();
    }
}
