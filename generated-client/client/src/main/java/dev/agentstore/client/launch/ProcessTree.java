package dev.agentstore.client.launch;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** A child process with its descendants, including those that outlive their parent. */
final class ProcessTree {
    private static final Duration GRACE = Duration.ofSeconds(2);
    private static final Duration KILL_TIME = Duration.ofSeconds(5);

    private final Process root;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    ProcessTree(Process root) {
        this.root = root;
    }

    /** Waits for the exit code, noting descendants meanwhile: after a crash nothing links them to the child. */
    int awaitExit() {
        try {
            while (!root.waitFor(2, TimeUnit.SECONDS)) {
                noteDescendants();
            }
            return root.exitValue();
        } catch (InterruptedException e) {
            return root.onExit().join().exitValue();
        }
    }

    void noteDescendants() {
        descendants.removeIf(process -> !process.isAlive());
        // Once the child is gone, its id may belong to a stranger.
        if (root.isAlive()) {
            root.descendants().forEach(descendants::add);
        } else {
            Set.copyOf(descendants).forEach(orphan -> orphan.descendants().forEach(descendants::add));
        }
    }

    /** Lets the child stop its own descendants, then asks those that remain, then kills them. */
    void stop() {
        // Through the handle, because Process.destroy also closes the pipes that the child may still log to.
        ProcessHandle child = root.toHandle();
        noteDescendants();
        child.destroy();
        Polling.until(GRACE, () -> !root.isAlive());

        noteDescendants();
        child.destroyForcibly();
        descendants.forEach(ProcessHandle::destroy);
        Polling.until(GRACE, this::isGone);

        noteDescendants();
        descendants.forEach(ProcessHandle::destroyForcibly);
        Polling.until(KILL_TIME, this::isGone);
    }

    private boolean isGone() {
        return !root.isAlive() && descendants.stream().noneMatch(ProcessHandle::isAlive);
    }
}
