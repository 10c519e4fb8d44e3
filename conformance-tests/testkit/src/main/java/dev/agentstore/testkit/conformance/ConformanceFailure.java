package dev.agentstore.testkit.conformance;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One check that one method or notification failed. The message holds all that the accessors return. */
public final class ConformanceFailure extends AssertionError {
    private static final long serialVersionUID = 1L;

    /** The wire name. */
    private final String subject;

    /** The check's name. */
    private final String check;

    /** The shrunk input. */
    private final @Nullable String input;

    ConformanceFailure(String subject, String revision, String check, Throwable cause) {
        super(subject + " at revision " + revision + " fails \"" + check + "\": " + Expect.describe(cause), cause);
        this.subject = subject;
        this.check = check;
        this.input = cause instanceof Trials.Falsified falsified ? falsified.input() : null;
    }

    /** {@return the wire name of the method or notification, or {@code protocol} for the tables of the whole package} */
    public String subject() {
        return subject;
    }

    /** {@return the name of the check, such as {@code result: round trip}} */
    public String check() {
        return check;
    }

    /** {@return the smallest JSON found that shows the fault; nothing for a check that takes no input} */
    public Optional<String> input() {
        return Optional.ofNullable(input);
    }
}
