package dev.agentstore.client.event;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.conversation.Conversation;
import dev.agentstore.client.conversation.Conversations;
import dev.agentstore.client.conversation.SendOptions;
import dev.agentstore.client.run.Run;
import dev.agentstore.client.run.Runs;
import dev.agentstore.protocol.method.ConversationsMethods;
import dev.agentstore.protocol.model.ConversationSendParams;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.runtime.session.Session;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Turns and runs under seeded lag and dropped connections. {@code -Dschedules=N} runs more seeds. */
class FaultScheduleTest {
    private static final int SCHEDULES = Integer.getInteger("schedules", 8);

    @RegisterExtension
    final Rig rig = new Rig();

    @Test
    void everyTurnRunsOnceAndStreamsItsTrueText() {
        String whole = IntStream.rangeClosed(1, 20).mapToObj(n -> n + " ").collect(Collectors.joining());
        for (int seed = 0; seed < SCHEDULES; seed++) {
            try (Session session = rig.reconnecting()) {
                Conversation chat = new Conversations(session).open();
                StringBuilder streamed = new StringBuilder();
                SendOptions options = SendOptions.builder()
                        .timeout(Rig.PATIENCE)
                        .onDelta(delta -> streamed.replace(
                                delta.replace() ? 0 : streamed.length(), streamed.length(), delta.text()))
                        .build();
                CompletableFuture<?> faults = injectFaults(seed);

                assertThat(chat.send("[deltas:20]", options).text())
                        .as("seed %d", seed)
                        .isEqualTo(whole.strip());
                assertThat(streamed).as("seed %d", seed).hasToString(whole);
                assertThat(rig.server().calls().paramsOf(ConversationsMethods.SEND).stream()
                                .map(ConversationSendParams::idempotencyKey)
                                .distinct())
                        .hasSize(1);
                faults.join();
                rig.server().calls().clear();
            }
        }
    }

    @Test
    void everyRunEventComesOnceAndInOrder() {
        rig.install(Rig.AGENT);
        for (int seed = 0; seed < SCHEDULES; seed++) {
            try (Session session = rig.reconnecting()) {
                Run run = new Runs(session).start(Rig.AGENT, "[steps:3] [ask]").onApproval(request -> "yes");
                EventSubscription<RunEvent> events = run.follow();
                CompletableFuture<?> faults = injectFaults(seed);

                assertThat(run.await(Rig.PATIENCE).status()).as("seed %d", seed).isEqualTo(RunStatus.COMPLETED);
                assertThat(events.stream().map(RunEvent::sequence))
                        .as("seed %d", seed)
                        .isEqualTo(LongStream.rangeClosed(1, 22).boxed().toList());
                faults.join();
                eventually(() -> assertThat(rig.server().subscriptions()).isZero());
            }
        }
    }

    private CompletableFuture<?> injectFaults(int seed) {
        Random random = new Random(seed * 7919L);
        return Rig.inBackground(() -> {
            for (int fault = 0; fault < 4; fault++) {
                LockSupport.parkNanos(random.nextInt(30_000_000));
                if (random.nextBoolean()) {
                    rig.server().faults().dropConnections();
                } else {
                    rig.server().faults().lag(random.nextInt(4), 1 + random.nextInt(5));
                }
            }
            return null;
        });
    }
}
