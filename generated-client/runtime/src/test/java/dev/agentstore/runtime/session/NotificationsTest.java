package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.TICK;
import static dev.agentstore.runtime.testing.Api.UNROUTED;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.NotificationListener;
import dev.agentstore.runtime.testing.Heard;
import dev.agentstore.runtime.testing.OverLoopback;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class NotificationsTest extends OverLoopback {
    @Test
    void pitfall13_aListenerMayMakeABlockingCallAndLaterEventsKeepTheirOrder() {
        Session session = connect("ws");
        BlockingQueue<JsonNode> echoes = new LinkedBlockingQueue<>();
        session.on(TICK, tick -> echoes.add(session.call(READ, json("{'n':" + tick.get(0) + "}"))));

        IntStream.range(0, 50).forEach(server::tick);

        IntStream.range(0, 50)
                .forEach(i -> assertThat(take(echoes).get("n").intValue()).isEqualTo(i));
    }

    @Test
    void aFloodLargerThanTheQueueReachesAListenerThatKeepsUpOrIsAccountedFor() {
        transportOptions.maxQueuedEvents(500);
        Heard heard = listenTo(connect("ws"));

        IntStream.range(0, 10_000).forEach(server::tick);

        for (long next = 0; next < 10_000; ) {
            String line = heard.next();
            if (line.startsWith("dropped ")) {
                next += Long.parseLong(line.substring("dropped ".length()));
            } else {
                assertThat(line).isEqualTo("tick [" + next++ + "]");
            }
        }
    }

    @Test
    void aBlockedListenerHoldsUpOnlyItselfAndHearsWhatItLost() {
        transportOptions.maxQueuedEvents(3);
        Session session = connect("ws");
        CountDownLatch resume = new CountDownLatch(1);
        Heard blocked = new Heard() {
            @Override
            public void onNotifications(List<Notification> notifications) {
                super.onNotifications(notifications);
                await(resume);
            }
        };
        session.listen(blocked);
        server.tick(0);
        assertThat(blocked.next()).isEqualTo("tick [0]");
        Heard other = listenTo(session);

        for (int i = 1; i <= 10; i++) {
            server.tick(i);
            assertThat(other.next()).isEqualTo("tick [" + i + "]");
        }
        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
        resume.countDown();

        assertThat(Stream.generate(blocked::next).limit(4))
                .containsExactly("tick [1]", "tick [2]", "tick [3]", "dropped 7");
        server.tick(11);
        assertThat(blocked.next()).isEqualTo("tick [11]");
    }

    @Test
    void aTypedListenerHearsWhereItLostNotifications() {
        Session session = connect("ws");
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        session.on(TICK, new NotificationListener<List<Long>>() {
            @Override
            public void accept(List<Long> tick) {
                heard.add("tick " + tick);
            }

            @Override
            public void onOverflow(long dropped) {
                heard.add("dropped " + dropped);
            }
        });

        server.push("{'method':'tick','params':['off the schema']}");
        server.tick(2);
        server.push("{'method':'tick','params':[3,");
        server.tick(4);

        assertThat(Stream.generate(() -> take(heard)).limit(4))
                .containsExactly("dropped 1", "tick [2]", "dropped 1", "tick [4]");
    }

    @Test
    void aLambdaLeavesItsLossesToTheLog() {
        BlockingQueue<String> logged = new LinkedBlockingQueue<>();
        Logger logger = Logger.getLogger(NotificationListener.class.getName());
        logger.setFilter(record -> !logged.add(record.getMessage()));
        try {
            connect("ws").on(TICK, tick -> {});

            server.push("{'method':'tick','params':[1,");

            assertThat(take(logged)).startsWith("A listener lost 1 notifications");
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void defect11_aListenersExceptionIsLoggedAndHarmsNothing() {
        BlockingQueue<Throwable> logged = new LinkedBlockingQueue<>();
        Logger logger = Logger.getLogger("dev.agentstore.runtime");
        logger.setFilter(record -> !logged.add(record.getThrown()));
        try {
            connect("ws").on(TICK, tick -> {
                throw new AssertionError("tick " + tick);
            });

            server.tick(1);
            server.tick(2);

            assertThat(take(logged)).hasMessage("tick [1]");
            assertThat(take(logged)).hasMessage("tick [2]");
        } finally {
            logger.setFilter(null);
        }
    }

    @Test
    void unknownAndOffSchemaNotificationsArriveAsJson() {
        Session session = connect("ws");
        Heard heard = listenTo(session);
        BlockingQueue<Map<String, Long>> own = new LinkedBlockingQueue<>();
        session.on(new NotificationDescriptor<>("own/event", Codecs.mapOf(Codecs.LONG)), own::add);

        server.push("{'method':'tick','params':['one']}");
        server.push("{'params':{'n':1},'method':'own/event'}");
        server.push("{'method':'bare'}");
        server.push("{'method':'tick','params':[1,");

        assertThat(Stream.generate(heard::next).limit(4))
                .containsExactly("tick [\"one\"]", "own/event {\"n\":1}", "bare {}", "dropped 1");
        assertThat(take(own)).containsEntry("n", 1L);
    }

    @Test
    void aClosedRegistrationHearsNothingMoreAndCloseComesAfterTheLastEvent() {
        Session session = connect("ws");
        Heard removed = new Heard();
        session.listen(removed).close();
        Heard kept = listenTo(session);

        server.tick(1);
        session.call(READ, NONE);
        session.close();

        assertThat(List.of(kept.next(), kept.next())).containsExactly("tick [1]", "closed");
        assertThat(removed.lines).isEmpty();
    }

    @Test
    void listeningOverHttpSaysWhatToDo() {
        Session session = connect("http");

        assertThat(session.deliversNotifications()).isFalse();
        assertThatThrownBy(() -> session.on(TICK, tick -> {})).hasMessageContaining("ws://");
        assertThatThrownBy(() -> session.call(UNROUTED, NONE))
                .hasMessageContainingAll("item/subscribe was not sent", "ws://");
    }

    @Test
    void aTypedListenerGetsOnlyItsOwnKind() {
        BlockingQueue<List<Long>> ticks = new LinkedBlockingQueue<>();
        connect("ws").on(TICK, ticks::add);

        server.push("{'method':'tock','params':[1]}");
        server.tick(2);

        assertThat(take(ticks)).containsExactly(2L);
    }
}
