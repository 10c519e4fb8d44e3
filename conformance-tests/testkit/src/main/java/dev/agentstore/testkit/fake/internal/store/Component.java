package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.support.Ids;
import dev.agentstore.testkit.fake.internal.support.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An agent, team, skill or connector inside an imported snapshot. */
final class Component {
    final String snapshotId;
    final Entry entry;

    @Nullable
    String presetId;

    private final JsonNode definition;
    private boolean installed;
    private boolean disabled;
    private boolean everInstalled;

    Component(String snapshotId, Entry entry, JsonNode definition) {
        this.snapshotId = snapshotId;
        this.entry = entry;
        this.definition = definition;
    }

    String id() {
        return Json.text(definition, "id");
    }

    String kind() {
        return Json.text(definition, "kind");
    }

    String name() {
        return Json.text(definition, "name");
    }

    boolean is(String kind) {
        return kind().equals(kind);
    }

    ObjectNode details() {
        return Json.child(definition, "details");
    }

    boolean isInstalled() {
        return installed;
    }

    boolean isDisabled() {
        return disabled;
    }

    /** Early servers only clear a flag on uninstall, so a skill stays in its catalog. */
    boolean isInCatalog(Contract contract) {
        return contract.has(LaterBehaviour.INSTALLS_ACT) ? installed : everInstalled;
    }

    void install() {
        installed = true;
        everInstalled = true;
        disabled = false;
        presetId = is("agent") ? Ids.next() : null;
    }

    void uninstall() {
        installed = false;
        disabled = false;
        presetId = null;
    }

    void setDisabled(boolean disabled) {
        this.disabled = disabled;
    }

    ObjectNode identity() {
        return Json.object("id", id(), "kind", kind(), "name", name());
    }

    JsonNode status() {
        if (!installed) {
            return identity().put("state", "not-installed");
        }
        return identity()
                .put("state", disabled ? "disabled" : "installed")
                .put("preset_id", presetId == null ? "" : presetId)
                .put("runtime_location", presetId == null ? name() : presetId);
    }

    ObjectNode outcome(String action) {
        return Json.object("component_id", id(), "kind", kind(), "action", action, "ok", !action.equals("failed"));
    }
}
