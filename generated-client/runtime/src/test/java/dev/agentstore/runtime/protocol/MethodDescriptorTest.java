package dev.agentstore.runtime.protocol;

import static dev.agentstore.runtime.testing.Api.REVISIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.codec.Codecs;
import org.junit.jupiter.api.Test;

class MethodDescriptorTest {
    private final MethodDescriptor<NoParams, String> method = MethodDescriptor.builder(
                    REVISIONS, "item/brief", NoParams.CODEC, Codecs.STRING)
            .since("r2")
            .until("r4")
            .build();

    @Test
    void aMethodLivesFromItsFirstRevisionUpToTheOneThatRemovesIt() {
        assertThat(method.since()).isEqualTo("r2");
        assertThat(REVISIONS.all()).filteredOn(method::isIn).containsExactly("r2", "r3");
        assertThatThrownBy(() -> method.encodeParams(NoParams.INSTANCE, "r4"))
                .hasMessage("item/brief was removed in revision r4, but the server speaks r4");
    }

    @Test
    void noParamsAreAnEmptyObject() {
        assertThat(method.encodeParams(NoParams.INSTANCE, "r2")).isEqualTo("{}");
        assertThat(NoParams.CODEC.fromJson("{}")).isEqualTo(NoParams.INSTANCE);
        assertThatThrownBy(() -> NoParams.CODEC.fromJson("{\"a\":1}")).hasMessage("at /a: the method takes no params");
    }
}
