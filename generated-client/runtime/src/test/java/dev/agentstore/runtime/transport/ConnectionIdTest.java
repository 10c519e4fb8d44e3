package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.DELETE;
import static dev.agentstore.runtime.testing.Api.NEWER;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Waits;
import java.util.stream.Stream;
import mockwebserver3.RecordedRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionIdTest extends OverLoopback {
    @Test
    void oneConnectionIdServesAllCalls() {
        Session session = connect("http");

        session.call(READ, NONE);
        session.call(WRITE, NONE);

        assertThat(server.requests())
                .extracting(RecordedRequest::getTarget)
                .containsExactly("/api/open", "/api/confirm", "/api/items", "/api/items");
    }

    @Test
    void aHandshakePerCallIsAnOption() {
        transportOptions.handshakePerCall(true);
        Session session = connect("http");

        session.call(READ, NONE);
        session.call(READ, NONE);

        assertThat(server.seen(READ))
                .extracting(request -> request.http().getHeaders().get("x-connection"))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"not_found", "token_expired"})
    void defect19_aDeadIdIsRenewedOnceForAllCallsAndEachWriteRunsOnce(String code) {
        Session session = connect("http");
        server.forgetIds(code);

        Stream.generate(() -> session.callAsync(WRITE, NONE)).limit(10).toList().forEach(Waits::resultOf);

        assertThat(server.seen("open")).hasSize(2);
        assertThat(server.seen(WRITE)).hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anIdThatDiesAgainAtOnceIsNotTakenForAMissingResource(boolean confirmed) {
        Session session = connect("http");
        server.forgetIds("not_found");
        server.on("confirm", request -> {
            server.forgetIds("not_found");
            if (confirmed) {
                request.reply("{}");
            } else {
                request.fail("not_found", false);
            }
        });

        TransportException error = failureOf(TransportException.class, session.callAsync(WRITE, NONE));

        assertThat(error).hasMessageContaining("was not sent").matches(AgentStoreException::retryable);
        assertThat(server.seen("open")).hasSize(2);
    }

    @Test
    void aMissingResourceIsNotTakenForADeadId() {
        server.on(DELETE, request -> request.fail("not_found", false));
        Session session = connect("http");

        assertThat(failureOf(AppServerException.class, session.callAsync(DELETE, json("{'id':'a'}")))
                        .code())
                .isEqualTo("not_found");

        assertThat(server.seen("open")).hasSize(1);
        assertThat(server.seen(DELETE)).hasSize(1);
    }

    @Test
    void aServerThatComesBackOlderGatesTheCallAnew() {
        Session session = connect("http");
        server.speak("r1");
        server.forgetIds("not_found");

        ProtocolException error = failureOf(ProtocolException.class, session.callAsync(NEWER, NONE));

        assertThat(error.kind()).isEqualTo(Kind.UNSUPPORTED_BY_REVISION);
        assertThat(error.outcomeUnknown()).isFalse();
        assertThat(session.revision()).isEqualTo("r1");
    }
}
