package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import java.net.URI;
import java.util.List;
import mockwebserver3.MockResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest extends OverLoopback {
    @BothTransports
    void theHostTheBaseAndTheSocketsUrlAllNameTheServer(String scheme) {
        for (String path : List.of("", "/", "/api", "/api/", "/api/ws")) {
            Session session = session(URI.create(server.url(scheme) + path));
            session.connect();
            assertThat(session.call(READ, NONE)).isEqualTo(NONE);
        }
    }

    @BothTransports
    void defect19_aWrongPortSaysWhatToCheckAndIsRetryable(String scheme) {
        URI url = server.url(scheme);
        server.close();

        TransportException error = failureOf(TransportException.class, session(url)::connect);

        assertThat(error.phase()).isEqualTo(Phase.CONNECT);
        assertThat(error)
                .hasMessageContainingAll(url.toString(), "App Server is running")
                .matches(AgentStoreException::retryable);
    }

    @BothTransports
    void aWrongPathNamesTheRightOne(String scheme) {
        AgentStoreException error =
                failureOf(AgentStoreException.class, session(URI.create(server.url(scheme) + "/wrong"))::connect);

        assertThat(error).hasMessageContainingAll("/wrong", "has this API at /api");
        assertThat(error.retryable()).isFalse();
    }

    @Test
    void aWebPageIsNotTakenForAWebSocket() {
        server.answerEverythingWith(
                new MockResponse.Builder().body("<html>Welcome</html>").build());

        assertThatThrownBy(() -> connect("ws"))
                .isInstanceOf(TransportException.class)
                .hasMessageContainingAll("Welcome", "/api/ws");
    }

    @Test
    void aBrokenUpgradeFailsTheDial() {
        server.answerEverythingWith(new MockResponse.Builder()
                .code(101)
                .setHeader("Connection", "Upgrade")
                .setHeader("Upgrade", "websocket")
                .build());

        assertThatThrownBy(() -> connect("ws"))
                .isInstanceOf(TransportException.class)
                .hasMessageContaining("no WebSocket at");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ftp://127.0.0.1",
                "localhost:8787",
                "/api",
                "ws://127.0.0.1/api/ws?token=hunter2",
                "http://me:hunter2@127.0.0.1"
            })
    void anUnusableUrlIsRefusedWithoutBeingQuoted(String url) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transport(URI.create(url)))
                .withMessageStartingWith("the URL must")
                .withMessageNotContaining("hunter2");
    }
}
