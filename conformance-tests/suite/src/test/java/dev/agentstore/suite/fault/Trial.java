package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.session.ReconnectPolicy;
import dev.agentstore.suite.fault.Schedule.Setup;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import okhttp3.OkHttpClient;

/** One client, taken through a schedule's steps and then held to the guarantees. */
final class Trial implements AutoCloseable {
    private static final OkHttpClient OK_HTTP = new OkHttpClient();
    private static final Duration SHORT_TIMEOUT = Duration.ofSeconds(1);
    private static final ReconnectPolicy QUICK_RECONNECT = ReconnectPolicy.builder()
            .baseDelay(Duration.ofMillis(2))
            .maxDelay(Duration.ofMillis(100))
            .build();

    final Leftovers.Sockets sockets = new Leftovers.Sockets();
    final Calls calls = new Calls();
    final AppServerClient client;

    private final Stage stage;
    private final Setup setup;
    private final Tally tally;
    private final List<Follower> followers = new ArrayList<>();
    private final Deque<Follower> following = new ArrayDeque<>();
    private boolean closed;

    Trial(Stage stage, Setup setup, Duration timeout, Tally tally) {
        this.stage = stage;
        this.setup = setup;
        this.tally = tally;
        stage.reset();
        ClientOptions.Builder options = ClientOptions.builder()
                .okHttpClient(OK_HTTP.newBuilder().socketFactory(sockets).build())
                .interceptor(calls.interceptor())
                .connectTimeout(timeout)
                .requestTimeout(timeout)
                .transport(
                        transport -> transport.heartbeat(timeout.multipliedBy(2).dividedBy(5)));
        if (setup == Setup.RECONNECTING_WEB_SOCKET) {
            options.reconnect(QUICK_RECONNECT);
        }
        List<AppServerClient> connected = new ArrayList<>();
        // On a busy machine even a healthy server can miss a short timeout.
        Await.until(() -> require(() -> connected.add(AgentStore.connect(
                setup == Setup.HTTP ? stage.server.httpUrl() : stage.server.webSocketUrl(),
                Stage.ME,
                options.build()))));
        client = connected.get(0);
    }

    static void run(Stage stage, Schedule schedule, Tally tally) {
        try (Trial trial = new Trial(stage, schedule.setup(), SHORT_TIMEOUT, tally)) {
            schedule.steps().forEach(trial::take);
            trial.check(Await.PATIENCE);
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(e + "\nin " + schedule, e);
        }
    }

    void take(Step step) {
        if (step instanceof Step.Call call) {
            calls.start(client.withTimeout(Duration.ofMillis(call.timeoutMillis())), call);
        } else if (step instanceof Step.Mishandle next) {
            stage.mishandle(next.kind(), next.mishap());
        } else if (step instanceof Step.Emit emit) {
            stage.emit(emit.count());
        } else if (step instanceof Step.Lag lag) {
            stage.server.faults().lag(lag.after(), lag.lost());
        } else if (step instanceof Step.Pause pause) {
            Await.pause(pause.millis());
        } else if (step instanceof Step.Outage outage) {
            stage.suffer(outage);
            tally.add("outages", 1);
        } else {
            try {
                act((Step.User) step);
            } catch (AgentStoreException refusedDuringAnOutage) {
                tally.add("follows and connects refused", 1);
            }
        }
    }

    void check(Duration patience) {
        calls.checkEachEndsWithItsOwnReply(patience, tally);
        stage.recover();
        if (!closed) {
            Await.until(patience, this::checkRecovered);
        }
        client.close();
        sockets.checkAllClosed(patience);
        calls.checkEachEndedOnce(patience);
        calls.checkNoWriteRanTwice(stage.server.calls(), tally);
        followers.forEach(follower -> follower.checkOrder(tally));
        tally.add("schedules", 1);
    }

    private void checkRecovered() {
        if (setup == Setup.WEB_SOCKET) {
            require(client.session()::connect);
        }
        require(client.connection()::ping);
        for (Follower follower : following) {
            follower.rearmIfToldTo();
            follower.checkNothingIsMissing(stage.lastEvent());
        }
    }

    private void act(Step.User action) {
        switch (action) {
            case CANCEL -> calls.cancelLatest();
            case INTERRUPT -> calls.interruptLatest();
            case FOLLOW_RUN -> {
                if (setup != Setup.HTTP) {
                    long start = stage.lastEvent() - 2;
                    add(new Follower(client.runs().follow(stage.runId, start), true, start));
                }
            }
            case FOLLOW_CONVERSATION -> {
                if (setup != Setup.HTTP) {
                    add(new Follower(client.conversations().follow(stage.conversationId), false, stage.lastEvent()));
                }
            }
            case UNFOLLOW -> {
                if (!following.isEmpty()) {
                    following.remove().close();
                }
            }
            case CONNECT -> client.session().connect();
            case CLOSE -> {
                close();
                assertThat(client.isReady()).isFalse();
            }
        }
    }

    private void add(Follower follower) {
        followers.add(follower);
        following.add(follower);
    }

    private static void require(Runnable call) {
        try {
            call.run();
        } catch (AgentStoreException e) {
            throw new AssertionError("The client does not reach a healthy server: " + e, e);
        }
    }

    @Override
    public void close() {
        closed = true;
        client.close();
    }
}
