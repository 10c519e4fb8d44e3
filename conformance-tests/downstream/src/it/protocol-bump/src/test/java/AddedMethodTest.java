import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.agentstore.client.*;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.testkit.conformance.server.ServerCheck;
import dev.agentstore.testkit.conformance.server.ServerReport;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeAppServerExtension;
import dev.agentstore.testkit.schema.RawSchema;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddedMethodTest {
    private static final Path SCHEMA = Path.of("src/main/protocol/app-server.openrpc.json");

    @RegisterExtension
    final FakeAppServerExtension fake =
            new FakeAppServerExtension(FakeAppServer.builder().schema(SCHEMA).revision("fp-22"));

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void isCalledOverThePrebuiltClientsConnection(boolean overHttp) {
        FakeAppServer server = fake.server();
        server.on("skill/count").replyJson("7");

        long count = call((overHttp ? server.httpUrl() : server.webSocketUrl()).toString(), new ClientInfo("me", "1"));

        assertEquals(7, count);
        assertEquals("release", server.calls().of("skill/count").get(0).params().path("prefix").asString());
        assertEquals(1, server.calls().count("initialized"), "handshakes");
    }

    @Test
    void isReportedWhenAServerLacksIt() {
        try (FakeAppServer lacking = FakeAppServer.builder().announceRevision("fp-22").start()) {
            lacking.on("ping").replyUnchecked("{\"ok\": true, \"mood\": \"fine\"}");

            ServerReport report = ServerCheck.of(RawSchema.load(SCHEMA)).run(lacking.webSocketUrl());

            List<String> found = report.findings().stream().map(it -> it.kind() + " " + it.method()).toList();
            assertTrue(found.containsAll(List.of("MISSING_METHOD skill/count", "UNDECLARED_MEMBER ping")), report::toString);
        }
    }

    private static long call(String url, ClientInfo me) {
        // FROM THE PAGE
    }
}
