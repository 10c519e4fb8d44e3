package dev.agentstore.testkit.fake.internal.store;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.contract.LaterBehaviour;
import dev.agentstore.testkit.fake.internal.handler.Call;
import dev.agentstore.testkit.fake.internal.handler.Handlers;
import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Installing, switching and removing the components of a snapshot. */
public final class Installs {
    /** What happened to each component of one call. */
    record Outcomes(List<ObjectNode> all) {
        List<String> errors() {
            return all.stream()
                    .filter(outcome -> !outcome.path("ok").asBoolean())
                    .map(outcome -> Json.text(outcome, "message"))
                    .toList();
        }

        /** The members that every kind of install result has. */
        ObjectNode report(Snapshot snapshot) {
            return Json.object(
                    "snapshot_id",
                    snapshot.id,
                    "version",
                    snapshot.entry.version(),
                    "installed_count",
                    all.size() - errors().size(),
                    "warnings",
                    List.of(),
                    "errors",
                    errors(),
                    "outcomes",
                    all.isEmpty() ? null : all);
        }
    }

    private final Contract contract;
    private final World world;
    private final Imports imports;
    private final Connectors connectors;

    public Installs(Contract contract, World world, Handlers handlers, Imports imports, Connectors connectors) {
        this.contract = contract;
        this.world = world;
        this.imports = imports;
        this.connectors = connectors;
        handlers.on("install/run", this::run);
        handlers.on("install/status", this::status);
        handlers.on("install/enable", call -> change(call, component -> setEnabled(component, true)));
        handlers.on("install/disable", call -> change(call, component -> setEnabled(component, false)));
        handlers.on("install/uninstall", call -> change(call, this::uninstall));
    }

    Outcomes install(Snapshot snapshot) {
        return new Outcomes(snapshot.components.stream().map(this::install).toList());
    }

    private ObjectNode install(Component component) {
        if (world.fails(component)) {
            return component
                    .outcome("failed")
                    .put("code", component.is("connector") ? "connector_register_failed" : "preset_create_failed")
                    .put("message", component.name() + " could not be installed");
        }
        if (component.isInstalled() && contract.has(LaterBehaviour.INSTALLS_ACT)) {
            return component.outcome("reused");
        }
        component.install();
        if (component.is("connector")) {
            connectors.register(component);
        }
        return component.outcome("created");
    }

    ObjectNode uninstall(Component component) {
        component.uninstall();
        if (contract.has(LaterBehaviour.INSTALLS_ACT)) {
            connectors.release(component);
        }
        return component.outcome("removed");
    }

    private ObjectNode setEnabled(Component component, boolean enabled) {
        component.setDisabled(!enabled);
        if (component.is("connector") && contract.has(LaterBehaviour.INSTALLS_ACT)) {
            connectors.register(component).enabled = enabled;
        }
        return component.is("skill")
                ? component.outcome("marked").put("code", "skill_disable_flag_only")
                : component.outcome(enabled ? "enabled" : "disabled");
    }

    private JsonNode run(Call call) {
        Snapshot snapshot = imports.require(call.text("snapshot_id"));
        return install(snapshot)
                .report(snapshot)
                .setAll(Json.object("name", snapshot.entry.name(), "skipped", List.of()));
    }

    /** An unknown snapshot is no error: it has no components. */
    private Stream<Component> components(Call call) {
        return imports.find(call.text("snapshot_id")).stream().flatMap(snapshot -> snapshot.components.stream());
    }

    private ObjectNode status(Call call) {
        return Json.object(
                "snapshot_id", call.text("snapshot_id"),
                "components", Json.array(components(call).map(Component::status)));
    }

    private JsonNode change(Call call, Function<Component, ObjectNode> change) {
        List<String> ids = Json.texts(call.params(), "component_ids");
        List<ObjectNode> outcomes = components(call)
                .filter(component -> ids.contains(component.id()))
                .map(component -> component.isInstalled()
                        ? change.apply(component)
                        : component.outcome("skipped").put("code", "component_not_installed"))
                .toList();
        return status(call).setAll(Json.object("outcomes", outcomes.isEmpty() ? null : outcomes));
    }
}
