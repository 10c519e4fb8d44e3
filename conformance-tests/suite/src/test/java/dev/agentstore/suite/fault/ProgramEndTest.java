package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.runtime.session.ReconnectPolicy;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProgramEndTest {

    @Test
    void aProgramThatClosesNothingEndsWhenMainReturns() throws Exception {
        try (FakeAppServer server = FakeAppServer.start()) {
            server.on("connector/test").neverAnswer();
            try (ChildJvm child = new ChildJvm(
                    Careless.class,
                    server.webSocketUrl().toString(),
                    server.httpUrl().toString())) {
                Await.until(
                        Duration.ofMinutes(2), () -> assertThat(child.output()).contains("threads that hold"));

                // Shorter than the life of any idle thread, and than the timeout of the calls in flight.
                child.checkSucceedsWithin(Duration.ofSeconds(20));
                assertThat(child.output()).contains("threads that hold the JVM: [main]");
            }
        }
    }

    /** Leaves both transports open, with a subscription, a listener and calls in flight. */
    static final class Careless {
        private Careless() {}

        public static void main(String[] urls) {
            ClientOptions options = ClientOptions.builder()
                    .reconnect(ReconnectPolicy.defaults())
                    .build();
            for (String url : urls) {
                AppServerClient client = AgentStore.connect(URI.create(url), Stage.ME, options);
                var unused = client.async().connectors().test("never answered");
                var chat = client.conversations().open();
                if (client.session().deliversNotifications()) {
                    chat.onEvent(event -> {});
                }
                chat.send("hello");
            }
            List<String> holding = Thread.getAllStackTraces().keySet().stream()
                    .filter(thread -> !thread.isDaemon())
                    .map(Thread::getName)
                    .toList();
            System.out.println("threads that hold the JVM: " + holding);
        }
    }
}
