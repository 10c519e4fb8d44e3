package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.NEWER;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.SLOW;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.testing.Heard;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import dev.agentstore.runtime.transport.Transport;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import mockwebserver3.MockResponse;
import org.junit.jupiter.api.Test;

class ReconnectTest extends OverLoopback {
    private static final MockResponse UNAVAILABLE =
            new MockResponse.Builder().code(503).build();
    private static final ReconnectPolicy PATIENT = ReconnectPolicy.builder()
            .baseDelay(Duration.ofHours(1))
            .maxDelay(Duration.ofHours(1))
            .build();

    private final ReconnectPolicy.Builder eager =
            ReconnectPolicy.builder().baseDelay(Duration.ofMillis(5)).maxDelay(Duration.ofMillis(20));

    @Test
    void defect10_aLossIsReportedAndNothingReconnectsByItself() {
        Session session = connect("ws");
        Heard heard = listenTo(session);

        server.drop();

        assertThat(heard.next()).isEqualTo("lost");
        assertThat(session.isReady()).isFalse();
        assertThatThrownBy(() -> session.call(READ, NONE)).hasMessageContainingAll("was not sent", "reconnect policy");
        assertThat(server.requests()).hasSize(1);
        session.connect();
        assertThat(heard.next()).isEqualTo("reconnected");
    }

    @Test
    void thePolicyRedialsUntilTheServerIsBackAndRemembersTheRevision() {
        server.speak("r1");
        sessionOptions.reconnect(eager.build());
        Session session = connect("ws");
        Heard heard = listenTo(session);
        server.answerEverythingWith(UNAVAILABLE);

        server.drop();
        await("it has tried a few times", () -> server.requests().size() > 3);
        server.answerEverythingWith(null);

        assertThat(List.of(heard.next(), heard.next())).containsExactly("lost, reconnecting", "reconnected");
        assertThat(server.offeredRevisions()).containsExactly("r3", "r1", "r1");
        server.tick(1);
        assertThat(heard.next()).isEqualTo("tick [1]");
    }

    @Test
    void aServerThatComesBackUpgradedIsNegotiatedWithAnew() {
        server.speak("r1");
        sessionOptions.reconnect(eager.build());
        Session session = connect("ws");
        Heard heard = listenTo(session);

        server.speak("r4");
        server.drop();

        assertThat(List.of(heard.next(), heard.next())).endsWith("reconnected");
        assertThat(session.revision()).isEqualTo("r4");
        assertThat(session.call(NEWER, NONE)).isEqualTo(NONE);
    }

    @Test
    void givingUpIsReported() {
        sessionOptions.reconnect(eager.giveUpAfter(SHORT).build());
        Heard heard = listenTo(connect("ws"));

        server.answerEverythingWith(UNAVAILABLE);
        server.drop();

        assertThat(List.of(heard.next(), heard.next())).containsExactly("lost, reconnecting", "lost");
    }

    @Test
    void aRefusedTokenEndsReconnectingAtOnce() {
        sessionOptions.reconnect(eager.build());
        Heard heard = listenTo(connect("ws"));

        server.requireToken("new");
        server.drop();

        assertThat(List.of(heard.next(), heard.next())).containsExactly("lost, reconnecting", "lost");
        assertThat(server.requests()).hasSize(2);
    }

    @Test
    void thePolicyWaitsBeforeItRedialsAndTheUserNeedNot() throws InterruptedException {
        sessionOptions.reconnect(PATIENT);
        Session session = connect("ws");
        Heard heard = listenTo(session);
        server.drop();
        assertThat(heard.next()).isEqualTo("lost, reconnecting");

        assertThat(heard.lines.poll(300, TimeUnit.MILLISECONDS)).isNull();
        assertThat(session.isReconnecting()).isTrue();
        session.connect();

        assertThat(heard.next()).isEqualTo("reconnected");
        assertThat(session.isReconnecting()).isFalse();
        assertThat(server.requests()).hasSize(2);
    }

    @Test
    void anInterruptedThreadDoesNotDialAndStaysInterrupted() {
        Session session = session(server.url("ws"));

        Thread.currentThread().interrupt();
        assertThatThrownBy(session::connect).hasMessageContaining("interrupted while connecting");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(server.requests()).isEmpty();
    }

    @Test
    void closeEndsReconnecting() {
        sessionOptions.reconnect(PATIENT);
        Session session = connect("ws");
        Heard heard = listenTo(session);
        server.drop();
        assertThat(heard.next()).isEqualTo("lost, reconnecting");
        assertThatThrownBy(() -> session.call(READ, NONE)).hasMessageContaining("is reconnecting");

        session.close();

        assertThat(heard.next()).isEqualTo("closed");
    }

    @Test
    void defect11_listenersSurviveClosingTheTransportDirectly() {
        sessionOptions.reconnect(eager.build());
        Transport transport = transport(server.url("ws"));
        Session session = session(transport);
        session.connect();
        Heard heard = listenTo(session);

        transport.close();
        await("the socket closes", () -> server.sockets().isEmpty());
        session.connect();
        server.tick(1);

        assertThat(List.of(heard.next(), heard.next(), heard.next()))
                .containsExactly("lost", "reconnected", "tick [1]");
    }

    @Test
    void defect10_aHalfOpenSocketIsNoticed() {
        transportOptions.heartbeat(Duration.ofSeconds(1));
        BlockingQueue<Seen> probes = server.hold("ping");
        Session session = session(server.url("ws"));
        Heard heard = listenTo(session);
        session.connect();

        assertThat(heard.next()).isEqualTo("lost");
        assertThat(take(probes).params()).isEqualTo(NONE);
    }

    @Test
    void aServerThatIsSilentBecauseItIsBusyIsNotTakenForDead() throws InterruptedException {
        transportOptions.heartbeat(Duration.ofSeconds(1)).slowLanes(0);
        CountDownLatch finished = new CountDownLatch(1);
        server.on(SLOW, request -> {
            await(finished);
            request.reply("1");
        });
        Session session = connect("ws");
        Heard heard = listenTo(session);

        assertThatThrownBy(() -> session.withTimeout(SHORT).call(SLOW, NONE))
                .isInstanceOf(RequestTimeoutException.class);
        assertThat(heard.lines.poll(3, TimeUnit.SECONDS)).isNull();
        finished.countDown();

        await("probing goes on", () -> !server.seen("ping").isEmpty());
        assertThat(session.isReady()).isTrue();
    }
}
