package dev.agentstore.codegen.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {

    @Test
    void prefersALeftOutCharacterToAWrongOne() {
        assertThat(Spelling.nearest("fp21", List.of("fp-1", "fp-2", "fp-21"))).hasValue("fp-21");
    }

    @ParameterizedTest
    @CsvSource({
        "ab, ba, true",
        "tpye, type, true",
        "tpey, type, false",
        "itmse, items, true",
        "tiemz, items, true",
        "tiezz, items, false"
    })
    void aShortWordMayHaveOneSlipAndALongerOneTwo(String word, String candidate, boolean near) {
        assertThat(Spelling.nearest(word, List.of(candidate)).isPresent()).isEqualTo(near);
    }
}
