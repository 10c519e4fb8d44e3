package dev.agentstore.testkit.fake.internal.engine;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The scripts in force, by method. */
public final class Scripts {
    private static final class Counted {
        final Function<Invocation, Outcome> script;
        int left;

        Counted(Function<Invocation, Outcome> script, int left) {
            this.script = script;
            this.left = left;
        }
    }

    private final Map<String, Deque<Counted>> counted = new HashMap<>();
    private final Map<String, Function<Invocation, Outcome>> standing = new HashMap<>();

    public synchronized void add(String method, @Nullable Integer times, Function<Invocation, Outcome> script) {
        if (times == null) {
            standing.put(method, script);
        } else {
            counted.computeIfAbsent(method, name -> new ArrayDeque<>()).addLast(new Counted(script, times));
        }
    }

    /** The script for the next call of the method. */
    synchronized Function<Invocation, Outcome> take(String method) {
        Deque<Counted> queue = counted.get(method);
        if (queue == null || queue.isEmpty()) {
            return standing.getOrDefault(method, Invocation::proceed);
        }
        Counted first = queue.getFirst();
        if (--first.left == 0) {
            queue.removeFirst();
        }
        return first.script;
    }

    public synchronized void clear() {
        counted.clear();
        standing.clear();
    }
}
