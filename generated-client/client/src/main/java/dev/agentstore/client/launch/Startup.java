package dev.agentstore.client.launch;

import dev.agentstore.client.launch.LaunchException.Reason;
import dev.agentstore.client.launch.ServerProcess.Started;
import dev.agentstore.runtime.protocol.Revisions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** The wait between starting a child and being able to use it. */
final class Startup {
    private final ServerProcess owner;
    private final Started child;

    Startup(ServerProcess owner, Started child) {
        this.owner = owner;
        this.child = child;
    }

    Readiness awaitReadiness(SpawnOptions options, Revisions revisions) {
        Readiness readiness = awaitLine(options.readyTimeout);
        child.tree().noteDescendants();
        String revision = readiness.protocolVersion();
        List<String> known = revisions.all();
        if (!known.isEmpty() && !revisions.isKnown(revision) && !revision.equals(options.assumedRevision)) {
            throw failure(
                    Reason.VERSION_MISMATCH,
                    "speaks protocol revision " + revision + ", but this client knows only " + known.get(0) + " to "
                            + known.get(known.size() - 1) + ". Upgrade the client, or set assumeRevision(\""
                            + revision + "\") to treat it as the newest known revision.",
                    null);
        }
        return readiness;
    }

    private Readiness awaitLine(Duration timeout) {
        CompletableFuture<Readiness> line = child.output().readiness();
        try {
            Object first = CompletableFuture.anyOf(child.exited(), line)
                    .get(TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS);
            if (first instanceof ServerExit exit) {
                throw failure(Reason.EXITED, "exited with code " + exit.code() + " before it was ready.", exit.code());
            }
            return line.get();
        } catch (TimeoutException e) {
            throw failure(Reason.TIMED_OUT, "printed no readiness line within " + timeout.toMillis() + " ms.", null);
        } catch (ExecutionException e) {
            String fault = e.getCause() == null ? e.toString() : e.getCause().getMessage();
            throw failure(Reason.BAD_READINESS, "printed a readiness line that cannot be used: " + fault + ".", null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(Reason.INTERRUPTED, "was still starting when the thread was interrupted.", null);
        }
    }

    /** Stops the child first, so that the tail is whole. */
    private LaunchException failure(Reason reason, String what, @Nullable Integer exitCode) {
        owner.close();
        child.output().awaitEnd();
        String message = "The App Server " + child.bin() + " " + what;
        return new LaunchException(reason, message, exitCode, child.output().stderrTail(), null);
    }
}
