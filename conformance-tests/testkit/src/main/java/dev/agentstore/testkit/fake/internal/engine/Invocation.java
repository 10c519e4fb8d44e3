package dev.agentstore.testkit.fake.internal.engine;

import dev.agentstore.testkit.fake.internal.support.Latch;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/**
 * A valid request, as a script sees it.
 *
 * @param builtIn does what the fake would do without a script
 * @param stopped released when the server stops listening, which ends every wait
 */
public record Invocation(JsonNode params, Supplier<Outcome> builtIn, Latch stopped) {
    public Outcome proceed() {
        return stopped.isReleased() ? Outcome.Unanswered.CONNECTION_DROPPED : builtIn.get();
    }
}
