package dev.agentstore.client.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.event.Rig;
import dev.agentstore.protocol.model.ConversationView;
import dev.agentstore.protocol.stub.ConversationsStub;
import dev.agentstore.protocol.stub.WorkspacesStub;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.testkit.fake.FakeAppServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(90)
class ModelRegistrationTest {
    @RegisterExtension
    final Rig rig = new Rig();

    @BeforeEach
    void startAServerThatKnowsNoModels() {
        rig.server(FakeAppServer.builder().revision("2026-08-26"));
        rig.install(Rig.AGENT);
    }

    @ParameterizedTest
    @CsvSource({
        "conversation/create, false",
        "conversation/create, true",
        "conversation/delete, false",
        "conversation/delete, true",
        "workspace/revoke, false",
        "workspace/revoke, true"
    })
    void aLossAtAnyStepLeavesNothingBehind(String method, boolean executed) {
        Session session = rig.reconnecting();
        if (executed) {
            rig.server().on(method).once().dropAfterExecuting();
        } else {
            rig.server().on(method).once().dropBeforeExecuting();
        }

        new Runs(session).start(Rig.AGENT, "go");

        assertThat(new ConversationsStub(session).list()).isEmpty();
        assertThat(new WorkspacesStub(session).list()).isEmpty();
    }

    @Test
    void theNextStartRemovesWhatAFailedOneLeftAndNothingElse() {
        Session session = rig.socket();
        Runs runs = new Runs(session);
        rig.server().on("conversation/create").once().dropAfterExecuting();
        assertThatThrownBy(() -> runs.start(Rig.AGENT, "go")).isInstanceOf(TransportException.class);
        session.connect();
        ConversationsStub conversations = new ConversationsStub(session);
        ConversationView usersOwn = conversations.create();

        runs.start(Rig.AGENT, "go");

        assertThat(conversations.list()).containsExactly(usersOwn);
    }
}
