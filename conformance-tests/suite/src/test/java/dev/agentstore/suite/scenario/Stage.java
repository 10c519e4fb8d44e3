package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.method.ProtocolRevisions;
import dev.agentstore.protocol.model.ClientInfo;
import dev.agentstore.runtime.error.AppServerException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** What a scenario needs of the server that it plays on. */
interface Stage {
    ClientInfo ME = new ClientInfo("scenarios", "1.0");
    Duration PATIENCE = Duration.ofSeconds(90);
    String AGENT = "frontend-backend-experts";

    /** A WebSocket client of a server that other scenarios may have used. */
    AppServerClient client();

    /** An HTTP client of the same server. */
    AppServerClient httpClient();

    /** A WebSocket client of a server that nobody has used. */
    AppServerClient freshClient();

    /** Whether the step of a run with this goal has reached the model. Steering it earlier fails a real run. */
    boolean modelHasSeen(String goal);

    default boolean isAtLeast(AppServerClient client, String revision) {
        List<String> revisions = ProtocolRevisions.ALL.all();
        return revisions.indexOf(client.revision()) >= revisions.indexOf(revision);
    }

    /** The code with which the server refuses the call. */
    static String refusal(Runnable call) {
        AppServerException refusal = catchThrowableOfType(AppServerException.class, call::run);
        assertThat(refusal).as("the server's refusal").isNotNull();
        return refusal.code();
    }

    static <T> T await(Supplier<T> read, Predicate<T> wanted) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (T value = read.get(); ; value = read.get()) {
            if (wanted.test(value)) {
                return value;
            }
            assertThat(deadline - System.nanoTime())
                    .as("time left to get past %s", value)
                    .isPositive();
            LockSupport.parkNanos(5_000_000);
        }
    }

    static String newKey() {
        return UUID.randomUUID().toString();
    }
}
