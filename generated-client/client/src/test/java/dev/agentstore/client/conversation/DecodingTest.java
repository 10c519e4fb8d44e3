package dev.agentstore.client.conversation;

import static dev.agentstore.client.event.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.client.event.MemoryTransport;
import dev.agentstore.client.event.ResyncCause;
import dev.agentstore.client.event.Rig;
import dev.agentstore.protocol.model.ContextUsage;
import dev.agentstore.protocol.model.TipType;
import dev.agentstore.protocol.model.ToolCallStatus;
import dev.agentstore.protocol.model.TurnUsage;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(90)
class DecodingTest {
    @RegisterExtension
    final Rig rig = new Rig();

    private final MemoryTransport wire = new MemoryTransport();
    private ConversationSubscription events;
    private long sequence;

    @BeforeEach
    void follow() {
        events = new Conversations(rig.over(wire)).follow("c");
    }

    @Test
    void bothSpellingsOfThinkingAreOne() {
        String thought = "'content':'hm','subject':'s','status':'done','duration':7,'replace':true";
        Duration took = Duration.ofMillis(7);

        assertThat(decode("message.thinking", "{'message_id':'m'," + thought + "}"))
                .isEqualTo(new ChatEvent.Thinking(1, "m", "hm", true, "s", true, took));
        assertThat(decode("message.activity", "{'message_id':'m','kind':'thinking'," + thought + "}"))
                .isEqualTo(new ChatEvent.Thinking(2, "m", "hm", true, "s", true, took));
        assertThat(decode("message.activity", "{'message_id':'m','kind':'thinking'}"))
                .isEqualTo(new ChatEvent.Thinking(3, "m", "", false, null, false, null));
    }

    @Test
    void unknownUsageIsNotZero() {
        assertThat(usage("")).isNull();
        assertThat(usage(",'usage':{'input_tokens':0,'output_tokens':0,'total_tokens':0}"))
                .isNull();
        assertThat(usage(",'usage':{'input_tokens':5}")).isNull();
        assertThat(usage(",'usage':{'input_tokens':5,'output_tokens':0,'total_tokens':5}"))
                .isEqualTo(new TurnUsage(5, 0, 5));
        assertThat(usage(",'usage':{'input_tokens':5,'output_tokens':2}")).isEqualTo(new TurnUsage(5, 2, 7));
    }

    @Test
    void contextUsageHasAPercentageOrIsUnknown() {
        String rest = ",'updated_at':1,'source':'measured'}";
        assertThat(context("{'used_tokens':50,'window_tokens':200" + rest).percent())
                .isEqualTo(25.0);
        assertThat(context("{'used_tokens':500,'window_tokens':200" + rest).percent())
                .isEqualTo(100.0);
        assertThat(context("{'used_tokens':50,'window_tokens':0" + rest)).isNull();
        assertThat(context("{'used_tokens':50}")).isNull();
    }

    @Test
    void retryableHasThreeValues() {
        for (Boolean retryable : new Boolean[] {true, false, null}) {
            assertThat(decode(
                            "message.error",
                            "{'message_id':null,'message':null,'code':'X','retryable':" + retryable + "}"))
                    .isEqualTo(new ChatEvent.Failure(sequence, null, "X", "", retryable));
        }
    }

    @Test
    void theOtherKindsKeepTheirMembers() {
        assertThat(decode("message.tips", "{'message_id':'m','content':'t','tip_type':null,'created_at':null}"))
                .isEqualTo(new ChatEvent.Tip(1, "m", "t", TipType.of("info")));
        assertThat(decode(
                        "message.tool",
                        "{'message_id':'m','name':'Write','status':'running','args':[1],'output':null}"))
                .isEqualTo(
                        new ChatEvent.Tool(2, "m", "Write", ToolCallStatus.RUNNING, MemoryTransport.json("[1]"), null));
        assertThat(decode("message.new", "{'a':1}"))
                .isEqualTo(new ChatEvent.Unknown(3, "message.new", MemoryTransport.json("{'a':1}")));
        assertThat(decode("message.created", "{'message_id':'m','role':'user','content':'hi','created_at':9}"))
                .isInstanceOfSatisfying(
                        ChatEvent.Created.class,
                        created -> assertThat(created.text()).isEqualTo("hi"));
    }

    @Test
    void anEventThatBreaksTheSchemaIsReportedAsALoss() {
        List<Throwable> errors = new CopyOnWriteArrayList<>();
        events.onError(errors::add);

        assertThat(decode("message.delta", "{'message_id':'m','content':7,'replace':false}"))
                .isEqualTo(new ChatEvent.Resync(ResyncCause.UNREADABLE));
        eventually(() -> {
            events.poll(Duration.ZERO);
            assertThat(errors).singleElement().asString().contains("/payload/content");
        });
    }

    private TurnUsage usage(String member) {
        return ((ChatEvent.Activity)
                        decode("message.activity", "{'message_id':'m','kind':'turn_completed'" + member + "}"))
                .usage();
    }

    private ContextUsage context(String usage) {
        return ((ChatEvent.Context) decode("context.usage", "{'context_usage':" + usage + "}")).usage();
    }

    private ChatEvent decode(String type, String payload) {
        wire.pushEvent(++sequence, type, payload);
        return Rig.next(events);
    }
}
