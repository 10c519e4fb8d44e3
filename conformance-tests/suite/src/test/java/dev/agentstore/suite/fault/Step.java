package dev.agentstore.suite.fault;

/** One thing that the user, the server or the network does. No step waits for the calls that earlier ones started. */
sealed interface Step {

    /** Starts a call. */
    record Call(Kind kind, Style style, int timeoutMillis) implements Step {}

    /** Makes the server mishandle its next call of a kind. */
    record Mishandle(Kind kind, Mishap mishap) implements Step {}

    /** The server sends this many events of the run and of the conversation. */
    record Emit(int count) implements Step {}

    /** The server drops events, and says so afterwards. */
    record Lag(int after, int lost) implements Step {}

    /** Lets the calls in flight get further. */
    record Pause(int millis) implements Step {}

    enum User implements Step {
        CANCEL,
        INTERRUPT,
        FOLLOW_RUN,
        FOLLOW_CONVERSATION,
        UNFOLLOW,
        CONNECT,
        CLOSE
    }

    enum Outage implements Step {
        DROP,
        HALF_OPEN,
        EXPIRE_IDS,
        STOP,
        RESTART
    }

    /** One method of each kind that the runtime treats in its own way. Each has an id that the server echoes. */
    enum Kind {
        READ("run/result", "run_id"),
        KEYED("run/cancel", "run_id"),
        UNSAFE("run/steer", "run_id"),
        SLOW("connector/test", "connector_id");

        final String method;
        final String idMember;

        Kind(String method, String idMember) {
            this.method = method;
            this.idMember = idMember;
        }
    }

    enum Style {
        BLOCKING,
        ASYNC,
        RETRIED,
        /** The mistake of making the idempotency key inside the retried lambda. */
        RETRIED_WITH_FRESH_KEYS
    }

    enum Mishap {
        LATE,
        NEVER,
        BUSY,
        DROP_BEFORE,
        DROP_AFTER
    }
}
