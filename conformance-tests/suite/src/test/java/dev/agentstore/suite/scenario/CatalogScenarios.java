package dev.agentstore.suite.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.protocol.model.AgentDetail;
import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.TeamDetail;
import dev.agentstore.protocol.model.WorkspaceRef;
import dev.agentstore.protocol.model.WorkspaceView;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The connection, workspaces and what an install makes visible. */
interface CatalogScenarios extends Stage {
    @Test
    default void bothTransportsSeeOneServerAndRefuseAlike() {
        AppServerClient http = httpClient();
        assertThat(http.connection().ping()).isEqualTo(client().connection().ping());
        assertThat(http.store().list()).isEqualTo(client().store().list());

        for (AppServerClient each : List.of(client(), http)) {
            assertThat(Stage.refusal(() -> each.skills().get("no such/技能+"))).isEqualTo("not_found");
            assertThat(Stage.refusal(() -> each.conversations().get("nope"))).isEqualTo("not_found");
            assertThat(Stage.refusal(() -> each.connectors().get("echo"))).isEqualTo("invalid_request");
            assertThat(Stage.refusal(() -> each.runs().get("nope"))).isEqualTo("conflict");
        }
    }

    @Test
    default void aWorkspaceIsRegisteredOnceAndRevokedOnce() {
        WorkspaceView workspace = client().workspaces().create("C:\\work\\项目 一");
        assertThat(workspace.name()).isEqualTo("项目 一");
        assertThat(client().workspaces().create("C:\\work\\项目 一").workspaceId()).isEqualTo(workspace.workspaceId());
        assertThat(Stage.refusal(() -> client().workspaces().create("relative")))
                .isEqualTo("policy_denied");

        ConversationCreateParams inside = ConversationCreateParams.builder()
                .workspace(new WorkspaceRef(workspace.workspaceId()))
                .build();
        assertThat(client().conversations().create(inside).workspaceId()).isEqualTo(workspace.workspaceId());

        assertThat(client().workspaces().revoke(workspace.workspaceId()).revoked())
                .isTrue();
        assertThat(client().workspaces().revoke(workspace.workspaceId()).revoked())
                .isFalse();
        assertThat(Stage.refusal(() -> client().conversations().create(inside))).isEqualTo("workspace_denied");
    }

    @Test
    default void installedEntriesAppearInTheCatalogs() {
        assertThat(client().store().install("experts", AGENT).isReady()).isTrue();
        assertThat(client().store().install("experts", "review-team").isReady()).isTrue();

        AgentDetail agent = client().agents().get("wb-" + AGENT + "-" + AGENT);
        assertThat(agent.presetId()).isNotBlank();
        assertThat(agent.displayName().en()).isEqualTo("Web builder");
        assertThat(agent.skills()).containsExactly("api-checklist");
        assertThat(client().skills().get("api-checklist").description()).isEqualTo("Checks a REST API design.");

        TeamDetail team = client().teams().get("wb-review-team-team");
        assertThat(client().agents().get(team.leadAgentId()).name()).isEqualTo("lead");
        assertThat(team.memberAgentIds()).containsExactly("wb-review-team-reader");
    }
}
