package dev.agentstore.benchmarks.workload;

import dev.agentstore.benchmarks.harness.Child;
import dev.agentstore.benchmarks.harness.Lab;
import dev.agentstore.protocol.method.ConnectionMethods;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The canned-reply server, {@code stub.mjs}, in a process of its own. */
final class Stub implements AutoCloseable {
    /** Agrees to the first revision that a client proposes. */
    static final String ANY_REVISION = "";

    private final Child process;
    private final int port;

    record Script(String revision, JsonNode handshake, Map<String, String> readiness, List<Reply> replies) {}

    Stub(Lab lab, List<Reply> replies) throws IOException {
        this(lab, ANY_REVISION, replies);
    }

    Stub(Lab lab, String revision, List<Reply> replies) throws IOException {
        process = new Child("The stub", command(lab, revision, replies));
        port = Payloads.JSON.readTree(process.readLine()).required("port").intValue();
    }

    static List<String> command(Lab lab, String revision, List<Reply> replies) throws IOException {
        Recordings recordings = Recordings.read(lab);
        List<Reply> all = new ArrayList<>(replies);
        all.add(recordings.reply(ConnectionMethods.PING));
        Reply confirmed = recordings.reply(ConnectionMethods.INITIALIZED);
        all.add(new Reply(confirmed.method(), "POST /initialized", Map.of(), confirmed.result(), List.of()));
        Map<String, String> readiness = Map.of(
                "agent_store", "listening", "protocol_version", revision, "version", "0", "auth", "disabled-local");
        Script script = new Script(revision, recordings.result(ConnectionMethods.INITIALIZE), readiness, all);
        return lab.node("stub.mjs", lab.handOver("stub", script));
    }

    String webSocketUrl() {
        return "ws://127.0.0.1:" + port + "/api/app-server/ws";
    }

    String httpUrl() {
        return "http://127.0.0.1:" + port + "/api/app-server";
    }

    Duration cpu() {
        return process.cpu();
    }

    @Override
    public void close() {
        process.close();
    }
}
