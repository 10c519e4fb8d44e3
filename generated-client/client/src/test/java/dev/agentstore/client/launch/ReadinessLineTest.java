package dev.agentstore.client.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadinessLineTest {
    private static final String LINE = """
            {"agent_store":"listening","auth":"required","host":"127.0.0.1","port":80,"later":{"a":[1]},\
            "protocol_version":"fp-1","url":"http://127.0.0.1/","version":"1"}""";

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "127.8.0.255", "::1", "localhost"})
    void acceptsLoopbackAndMembersThatItDoesNotKnow(String host) {
        assertThat(ReadinessLine.parse(LINE.replace("\"127.0.0.1\"", '"' + host + '"'))
                        .host())
                .isEqualTo(host);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "INFO agent_store",
                "\"agent_store\"",
                "{\"agent_store\":",
                "{\"agent_store\":\"starting\"}",
                "{\"agent_store\":1}"
            })
    void ignoresOtherLines(String line) {
        assertThat(ReadinessLine.parse(line)).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        ":80, :0, port",
        ":80, :\"80\", port",
        ":80, :99999999999, port",
        "protocol_version, other, protocol_version",
        ":\"127.0.0.1\", :\"127.0.0.1.invalid\", loopback"
    })
    void namesTheFaultOfAMalformedLine(String good, String bad, String fault) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ReadinessLine.parse(LINE.replace(good, bad)))
                .withMessageContaining(fault);
    }
}
