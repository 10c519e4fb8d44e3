package dev.agentstore.client.store;

import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.model.InstallOutcome;
import dev.agentstore.protocol.model.StoreInstallResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a store operation did. If any part failed, this arrives inside a {@link StoreException}.
 *
 * @param snapshotId the installed copy of the item
 * @param reused true if there was nothing to do
 * @param previousVersion the version that an update replaced
 * @param components what the server did with each component; empty before revision 2026-09-15
 * @param warnings the server's warnings
 * @param errors what went wrong, apart from the failures among {@code components}
 * @param readyState whether the item can be used, or else the obstacle that matters most
 * @param unready every component that cannot be used, and why
 */
public record StoreOutcome(
        String snapshotId,
        boolean reused,
        @Nullable String previousVersion,
        List<InstallOutcome> components,
        List<String> warnings,
        List<String> errors,
        ReadyState readyState,
        List<UnreadyComponent> unready) {

    /** Copies the lists. */
    public StoreOutcome {
        components = List.copyOf(components);
        warnings = List.copyOf(warnings);
        errors = List.copyOf(errors);
        unready = List.copyOf(unready);
    }

    /** Whether the item was checked and can be used. */
    public boolean isReady() {
        return readyState == ReadyState.READY;
    }

    /** The components that the server failed on, each with a stable code. */
    public List<InstallOutcome> failedComponents() {
        return components.stream().filter(component -> !component.ok()).toList();
    }

    static StoreOutcome of(StoreInstallResult result) {
        return new StoreOutcome(
                result.snapshotId(),
                result.reused(),
                result.previousVersion(),
                Objects.requireNonNullElse(result.outcomes(), List.of()),
                result.warnings(),
                result.errors(),
                ReadyState.NOT_CHECKED,
                List.of());
    }

    static StoreOutcome unchanged(String snapshotId) {
        return new StoreOutcome(
                snapshotId, true, null, List.of(), List.of(), List.of(), ReadyState.NOT_CHECKED, List.of());
    }

    /** Adds what a follow-up step did. */
    StoreOutcome and(StoreOutcome next) {
        return new StoreOutcome(
                snapshotId,
                reused,
                previousVersion,
                Stream.concat(components.stream(), next.components.stream()).toList(),
                warnings,
                Stream.concat(errors.stream(), next.errors.stream()).toList(),
                readyState,
                unready);
    }

    StoreOutcome withReadiness(ReadyState state, List<UnreadyComponent> left) {
        return new StoreOutcome(snapshotId, reused, previousVersion, components, warnings, errors, state, left);
    }

    /** The server reports these failures inside a successful reply, where a caller could overlook them. */
    StoreOutcome orThrow(String action) {
        List<String> failures = new ArrayList<>(errors);
        for (InstallOutcome failed : failedComponents()) {
            failures.add(failed.componentId() + ": " + Objects.toString(failed.code(), "failed")
                    + (failed.message() == null ? "" : " (" + failed.message() + ")"));
        }
        if (failures.isEmpty()) {
            return this;
        }
        throw new StoreException(
                Reason.COMPONENT_FAILED, "Could not " + action + ": " + String.join("; ", failures), this, null);
    }
}
