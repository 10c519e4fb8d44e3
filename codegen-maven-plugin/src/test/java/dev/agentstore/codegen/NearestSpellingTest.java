package dev.agentstore.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.problem.Spelling;
import java.util.List;
import org.junit.jupiter.api.Test;

class NearestSpellingTest {

    @Test
    void prefersALeftOutCharacterToAWrongOne() {
        assertThat(Spelling.nearest("fp21", List.of("fp-1", "fp-2", "fp-21"))).hasValue("fp-21");
    }
}
