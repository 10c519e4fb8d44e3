package dev.agentstore.client.store;

import dev.agentstore.client.store.StoreException.Reason;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.model.InstallDisableParams;
import dev.agentstore.protocol.model.InstallEnableParams;
import dev.agentstore.protocol.model.InstallOutcome;
import dev.agentstore.protocol.model.InstallState;
import dev.agentstore.protocol.model.InstallStatus;
import dev.agentstore.protocol.model.InstallUninstallParams;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.stub.InstallsStub;
import dev.agentstore.runtime.protocol.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Enables, disables and removes the components of an installed snapshot. */
final class Components {
    /** What to do, and the state that shows that it was done. */
    enum Change {
        ENABLE(InstallState.INSTALLED),
        DISABLE(InstallState.DISABLED),
        UNINSTALL(InstallState.NOT_INSTALLED);

        @SuppressWarnings("ImmutableEnumChecker") // Generated value classes are immutable but carry no annotation.
        final InstallState goal;

        Change(InstallState goal) {
            this.goal = goal;
        }
    }

    private final InstallsStub installs;

    Components(Caller caller) {
        this.installs = new InstallsStub(caller);
    }

    /** The components that are installed, enabled or not. */
    List<InstallComponent> present(String snapshotId) {
        return installs.status(snapshotId).components().stream()
                .filter(component -> !component.state().equals(InstallState.NOT_INSTALLED))
                .toList();
    }

    StoreOutcome change(StoreItem item, String snapshotId, Change change, @Nullable List<String> chosen) {
        List<String> present =
                present(snapshotId).stream().map(InstallComponent::id).toList();
        if (present.isEmpty()) {
            throw StoreException.notInstalled(item);
        }
        // The server does not check this: it would act on another item's component.
        if (chosen != null && !Set.copyOf(present).containsAll(chosen)) {
            throw new StoreException(
                    Reason.NOT_INSTALLED,
                    "The installed components of " + item.id() + " are " + present + ", not all of " + chosen + ".");
        }
        return apply(snapshotId, change, chosen == null ? present : chosen)
                .orThrow(change.name().toLowerCase(Locale.ROOT) + " " + item.id());
    }

    StoreOutcome apply(String snapshotId, Change change, List<String> ids) {
        if (ids.isEmpty()) {
            return StoreOutcome.unchanged(snapshotId);
        }
        InstallStatus status = switch (change) {
            case ENABLE -> installs.enable(new InstallEnableParams(snapshotId, ids));
            case DISABLE -> installs.disable(new InstallDisableParams(snapshotId, ids));
            case UNINSTALL -> installs.uninstall(new InstallUninstallParams(snapshotId, ids));
        };
        List<String> errors = new ArrayList<>(Objects.requireNonNullElse(status.errors(), List.of()));
        List<InstallOutcome> outcomes = Objects.requireNonNullElse(status.outcomes(), List.of());
        // Older servers report no outcomes, and there the state is the only sign of a failure.
        if (outcomes.isEmpty()) {
            Set<String> asked = Set.copyOf(ids);
            status.components().stream()
                    .filter(component ->
                            asked.contains(component.id()) && !component.state().equals(change.goal))
                    .forEach(component -> errors.add(component.id() + " is still " + component.state()));
        }
        return new StoreOutcome(
                snapshotId, false, null, outcomes, List.of(), errors, ReadyState.NOT_CHECKED, List.of());
    }
}
