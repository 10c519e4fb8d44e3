package dev.agentstore.testkit.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.opentest4j.MultipleFailuresError;

/** A method, a notification or the protocol's tables, with the checks that it must pass at one revision. */
record Subject(String name, Wire wire, Supplier<List<Check>> checks) {
    record Check(String name, Runnable body) {}

    List<ConformanceFailure> failures() {
        List<ConformanceFailure> failures = new ArrayList<>();
        Runnable runAll = () -> checks.get().forEach(check -> run(check, failures));
        wire.runAlone(() -> run(new Check("is generated", runAll), failures));
        return failures;
    }

    void verify() {
        List<ConformanceFailure> failures = failures();
        if (failures.size() == 1) {
            throw failures.get(0);
        } else if (!failures.isEmpty()) {
            throw new MultipleFailuresError(name, failures);
        }
    }

    private void run(Check check, List<ConformanceFailure> failures) {
        Expect.failureOf(check.body())
                .ifPresent(cause -> failures.add(
                        new ConformanceFailure(name, wire.revision().revision(), check.name(), cause)));
    }
}
