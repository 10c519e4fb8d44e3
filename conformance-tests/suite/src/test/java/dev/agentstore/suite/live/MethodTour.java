package dev.agentstore.suite.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.protocol.AppServerStubs;
import dev.agentstore.protocol.method.ErrorCodes;
import dev.agentstore.protocol.model.AgentRunParams;
import dev.agentstore.protocol.model.AgentSummary;
import dev.agentstore.protocol.model.ConversationCreateParams;
import dev.agentstore.protocol.model.ConversationListParams;
import dev.agentstore.protocol.model.ConversationMessagesParams;
import dev.agentstore.protocol.model.ConversationUpdateParams;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.model.ImportRunParams;
import dev.agentstore.protocol.model.ImportSourceKind;
import dev.agentstore.protocol.model.ImportSummary;
import dev.agentstore.protocol.model.InstallComponent;
import dev.agentstore.protocol.model.InstallDisableParams;
import dev.agentstore.protocol.model.InstallEnableParams;
import dev.agentstore.protocol.model.InstallState;
import dev.agentstore.protocol.model.InstallStatus;
import dev.agentstore.protocol.model.InstallUninstallParams;
import dev.agentstore.protocol.model.MarketAddParams;
import dev.agentstore.protocol.model.MarketAutoUpdateParams;
import dev.agentstore.protocol.model.MarketplaceEntry;
import dev.agentstore.protocol.model.MarketplaceSourceKind;
import dev.agentstore.protocol.model.MarketplaceSummary;
import dev.agentstore.protocol.model.ModelSummary;
import dev.agentstore.protocol.model.OAuthStartState;
import dev.agentstore.protocol.model.OAuthState;
import dev.agentstore.protocol.model.RunEvent;
import dev.agentstore.protocol.model.RunEventsParams;
import dev.agentstore.protocol.model.RunStatus;
import dev.agentstore.protocol.model.SkillSummary;
import dev.agentstore.protocol.model.StoreItem;
import dev.agentstore.protocol.model.WorkspaceRef;
import dev.agentstore.protocol.model.WorkspaceView;
import dev.agentstore.runtime.error.AppServerException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Uses every method of revision 2026-08-26, bar the handshake, on a fresh server and checks each answer. */
final class MethodTour {
    private static final String AGENT = "frontend-backend-experts";
    private static final String GOAL = "Tour goal ";
    private static final String LONG_REPLY = "[slow:500] [deltas:400]";

    private final AppServerStubs api;
    private final AppServerStubs socket;
    private final ModelLog modelLog;

    /** Methods that have an HTTP route go to {@code api}, and the others to {@code socket}. */
    MethodTour(AppServerStubs api, AppServerStubs socket, ModelLog modelLog) {
        this.api = api;
        this.socket = socket;
        this.modelLog = modelLog;
    }

    void run() throws InterruptedException {
        assertThat(api.connection().ping().scopes()).isNotEmpty();
        store();
        catalogs();
        connectors();
        conversations();
        runs();
        importsAndInstalls();
        markets();
    }

    private void store() {
        assertThat(api.store().list().items()).extracting(StoreItem::entryName).contains(AGENT, "locked");
        assertThat(api.store().installEntry("experts", AGENT).installedCount()).isEqualTo(2);
        assertThat(api.store().installEntry("experts", "review-team").errors()).isEmpty();
        assertThat(api.store().installEntry("connectors", "locked").errors()).isEmpty();
    }

    private void catalogs() {
        assertThat(socket.agents().get(agent().id()).name()).isEqualTo(AGENT);
        assertThat(socket.teams().get(socket.teams().list().get(0).id()).name()).isEqualTo("review-team");
        assertThat(api.skills().list()).extracting(SkillSummary::id).contains("api-checklist");
        assertThat(api.skills().get("api-checklist").name()).isEqualTo("api-checklist");
    }

    private void connectors() throws InterruptedException {
        String id = api.connectors().list().get(0).id();
        assertThat(api.connectors().get(id).name()).isEqualTo("locked");
        assertThat(api.connectors().authStart(id).state()).isEqualTo(OAuthStartState.STARTED);
        eventually(() -> api.connectors().authStatus(id).state().equals(OAuthState.AUTHENTICATED));
        assertThat(api.connectors().test(id).success()).isTrue();
        assertThat(api.connectors().status(id).connectorId()).isEqualTo(id);
        assertThat(api.connectors().authLogout(id).loggedOut()).isTrue();
    }

    private void conversations() throws InterruptedException {
        String workspace = socket.workspaces().create("C:\\work\\项目 一").workspaceId();
        assertThat(api.workspaces().list()).extracting(WorkspaceView::name).contains("项目 一");
        String id = api.conversations()
                .create(ConversationCreateParams.builder()
                        .name("tour")
                        .workspace(new WorkspaceRef(workspace))
                        .build())
                .conversationId();
        assertThat(api.models().list().items()).extracting(ModelSummary::model).contains("scripted");
        assertThat(socket.conversations().modelOptions().providers()).isNotEmpty();
        assertThat(socket.conversations()
                        .update(ConversationUpdateParams.builder()
                                .conversationId(id)
                                .name("renamed")
                                .build())
                        .name())
                .isEqualTo("renamed");
        assertThat(api.conversations()
                        .list(ConversationListParams.builder().limit(5L).build()))
                .extracting(ConversationView::conversationId)
                .containsExactly(id);
        assertThat(socket.conversations().subscribe(id).subscribed()).isTrue();
        assertThat(api.conversations().send(id, LONG_REPLY, "turn-1").accepted())
                .isTrue();
        eventually(() -> api.conversations().get(id).isProcessing());
        assertThat(api.conversations().cancel(id).conversationId()).isEqualTo(id);
        ConversationMessagesParams newest = ConversationMessagesParams.builder()
                .conversationId(id)
                .cursor("")
                .build();
        assertThat(api.conversations().messages(newest).items()).isNotEmpty();
        assertThat(socket.conversations().unsubscribe(id).subscribed()).isFalse();
        assertThat(api.conversations().delete(id).deleted()).isTrue();
        assertThat(api.workspaces().revoke(workspace).revoked()).isTrue();
    }

    private void runs() throws InterruptedException {
        AgentRunParams params = AgentRunParams.builder()
                .agentId(agent().presetId())
                .goal(GOAL + LONG_REPLY)
                .build();
        String id = api.runs().agent(params).runId();
        assertThat(socket.runs().subscribe(id).subscribed()).isTrue();
        eventually(() -> modelLog.aStepHasAsked(GOAL));
        eventually(() -> withoutConflict(() ->
                api.runs().steer(id, "Go on " + LONG_REPLY, api.runs().get(id).version())));
        eventually(() ->
                withoutConflict(() -> api.runs().cancel(id, api.runs().get(id).version())));
        assertThat(api.runs().result(id).status()).isEqualTo(RunStatus.CANCELLED);
        assertThat(api.runs()
                        .events(RunEventsParams.builder()
                                .runId(id)
                                .afterSequence(1L)
                                .limit(2L)
                                .build()))
                .extracting(RunEvent::sequence)
                .containsExactly(2L, 3L);
        assertThat(socket.runs().unsubscribe(id).subscribed()).isFalse();
    }

    private void importsAndInstalls() {
        String id = api.imports()
                .run(new ImportRunParams("C:\\work\\market\\extras\\toolbox", ImportSourceKind.CODEBUDDY_PLUGIN))
                .snapshotId();
        assertThat(api.imports().list()).extracting(ImportSummary::snapshotId).contains(id);
        assertThat(api.imports().get(id).name()).isEqualTo("toolbox");
        assertThat(api.installs().run(id).installedCount()).isEqualTo(2);
        List<String> parts = api.installs().status(id).components().stream()
                .map(InstallComponent::id)
                .toList();
        assertAllAre(InstallState.DISABLED, api.installs().disable(new InstallDisableParams(id, parts)));
        assertAllAre(InstallState.INSTALLED, api.installs().enable(new InstallEnableParams(id, parts)));
        assertAllAre(InstallState.NOT_INSTALLED, api.installs().uninstall(new InstallUninstallParams(id, parts)));
    }

    private void markets() {
        MarketAddParams extras = MarketAddParams.builder()
                .sourceKind(MarketplaceSourceKind.DIRECTORY)
                .source("C:\\work\\market\\extras")
                .build();
        String id = api.markets().add(extras).marketplaceId();
        assertThat(api.markets().list())
                .extracting(MarketplaceSummary::marketplaceId)
                .contains(id);
        assertThat(api.markets().get(id).entries())
                .extracting(MarketplaceEntry::name)
                .contains("周报 助手");
        assertThat(api.markets()
                        .autoUpdate(MarketAutoUpdateParams.builder()
                                .marketplaceId(id)
                                .enabled(false)
                                .build())
                        .autoUpdate())
                .isFalse();
        assertThat(api.markets().refresh(id).entryCount()).isEqualTo(2);
        assertThat(api.markets().importEntry(id, "周报 助手").componentCount()).isEqualTo(2);
        assertThat(api.markets().remove(id, false).uninstalledComponents()).isEmpty();
    }

    private AgentSummary agent() {
        return socket.agents().list().stream()
                .filter(agent -> agent.name().equals(AGENT))
                .findFirst()
                .orElseThrow();
    }

    private static void assertAllAre(InstallState state, InstallStatus status) {
        assertThat(status.components()).extracting(InstallComponent::state).containsExactly(state, state);
    }

    /** A working run's version can move between reading it and using it. */
    private static boolean withoutConflict(Runnable call) {
        try {
            call.run();
            return true;
        } catch (AppServerException e) {
            assertThat(e.code()).isEqualTo(ErrorCodes.CONFLICT);
            return false;
        }
    }

    private static void eventually(BooleanSupplier condition) throws InterruptedException {
        for (int attempt = 0; !condition.getAsBoolean(); attempt++) {
            assertThat(attempt).as("attempts").isLessThan(600);
            Thread.sleep(100);
        }
    }
}
