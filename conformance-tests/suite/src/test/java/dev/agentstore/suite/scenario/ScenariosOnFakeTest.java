package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.method.ProtocolRevisions;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass(name = "at {0}")
@MethodSource("revisions")
class ScenariosOnFakeTest extends Scenarios {
    private static final String GUIDES_REVISION = "2026-09-18";

    @Parameter
    String revision;

    private FakeAppServer server;

    static Stream<String> revisions() {
        return Stream.concat(ProtocolRevisions.ALL.released().stream(), Stream.of(GUIDES_REVISION));
    }

    @BeforeEach
    void start() {
        server = closedAfterwards(FakeAppServer.builder().revision(revision).start());
    }

    @Test
    void theClientNegotiatesTheRevision() {
        assertThat(List.of(client().revision(), httpClient().revision())).containsOnly(revision);
    }

    @Override
    URI webSocketUrl() {
        return server.webSocketUrl();
    }

    @Override
    URI httpUrl() {
        return server.httpUrl();
    }

    @Override
    public AppServerClient freshClient() {
        return client();
    }

    /** The fake's model is there the moment that a step starts. */
    @Override
    public boolean modelHasSeen(String goal) {
        return true;
    }
}
