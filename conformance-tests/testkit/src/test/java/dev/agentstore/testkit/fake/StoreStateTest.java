package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** What later revisions add to the store, which no real server is at hand to show. */
@ExtendWith(FakeAppServerExtension.class)
class StoreStateTest {
    private static final String EXPERT = "{'marketplace_id':'experts','entry_name':'frontend-backend-experts'}";

    private FakeStore store;
    private Wire wire;

    @BeforeEach
    void connect(FakeAppServer server) {
        store = server.store();
        wire = Wire.ready(server);
    }

    private JsonNode item(String name) {
        return wire.call("store/list", "{}")
                .get("items")
                .valueStream()
                .filter(item -> Json.text(item, "entry_name").equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void marketsArePendingUntilTheyAreReleased() {
        Gate download = store.holdMarkets();
        assertThat(wire.call("store/list", "{}")).isEqualTo(Json.object("items", List.of(), "markets_pending", true));
        download.release();
        JsonNode list = wire.call("store/list", "{}");
        assertThat(list.get("items").size()).isEqualTo(6);
        assertThat(list.has("markets_pending")).isFalse();
    }

    @Test
    void onlyAnUpdateUpgrades() {
        wire.call("market/list", "{}");
        assertThat(wire.errorCode("store/update-entry", EXPERT)).isEqualTo("invalid_request");
        wire.call("store/install-entry", EXPERT);
        store.publishVersion("experts", "frontend-backend-experts", "2.0.0");

        assertThat(Json.text(wire.call("store/install-entry", EXPERT), "version"))
                .isEqualTo("1.2.0");
        assertThat(item("frontend-backend-experts").get("update_available").asBoolean())
                .isTrue();
        assertThat(wire.call("store/update-entry", EXPERT).toString())
                .contains(
                        Wire.json("'version':'2.0.0'"),
                        Wire.json("'previous_version':'1.2.0'"),
                        Wire.json("'released_count':2"));
        assertThat(wire.call("agent/list", "{}").findValuesAsString("version")).containsExactly("2.0.0");
        assertThat(wire.call("store/update-entry", EXPERT).get("reused").asBoolean())
                .isTrue();
    }

    @Test
    void aFailedUpdateKeepsTheOldVersion() {
        wire.install("experts", "frontend-backend-experts");
        store.publishVersion("experts", "frontend-backend-experts", "2.0.0");
        store.failComponent("api-checklist");

        JsonNode result = wire.call("store/update-entry", EXPERT);
        assertThat(result.get("outcomes").findValuesAsString("action")).containsExactly("created", "failed");
        assertThat(Json.texts(result, "errors")).singleElement().asString().contains("api-checklist");
        assertThat(Json.text(item("frontend-backend-experts"), "installed_version"))
                .isEqualTo("1.2.0");
    }

    @Test
    void aBlockedEntryInstallsNothingInASuccessfulCall() {
        store.publishSkill("mine", "charts", "1.0.0");
        store.block("mine", "charts", "needs a connector");
        assertThat(Json.texts(wire.install("mine", "charts"), "errors")).containsExactly("needs a connector");
        assertThat(item("charts").get("installed").asBoolean()).isFalse();
        assertThatThrownBy(() -> store.block("mine", "nope", "why")).hasMessageContaining("mine/nope");
    }

    @Test
    void disablingActsOnTheRuntime() {
        store.publishAgent("mine", "helper", "1.0.0");
        JsonNode snapshot = wire.install("mine", "helper").get("snapshot_id");
        JsonNode agent = wire.call("agent/list", "{}").get(0);
        wire.call("install/disable", "{'snapshot_id':%s,'component_ids':[%s]}", snapshot, agent.get("id"));
        assertThat(wire.errorCode("agent/run", "{'agent_id':%s,'goal':'go'}", agent.get("preset_id")))
                .isEqualTo("preset_disabled");
    }

    @Test
    void anOAuthFlowWaitsForTheBrowserAndCanFail() {
        wire.install("connectors", "locked");
        String connector = Wire.json(
                "{'connector_id':%s}", wire.call("connector/list", "{}").get(0).get("id"));
        Gate browser = store.holdOAuth();
        wire.call("connector/auth/start", connector);
        assertThat(wire.call("connector/auth/status", connector))
                .isEqualTo(Json.object("state", "authorization_pending"));

        store.failOAuth("access denied");
        browser.release();
        assertThat(wire.call("connector/auth/status", connector))
                .isEqualTo(Json.object("state", "not_authenticated", "error", "access denied"));
    }

    @Test
    void anAvatarNeedsNoConnectionId(FakeAppServer server) {
        String url = Json.text(item("frontend-backend-experts"), "avatar_url");
        assertThat(new Web(server)
                        .get(url.substring(server.httpUrl().getPath().length()))
                        .text())
                .startsWith("<svg");
    }
}
