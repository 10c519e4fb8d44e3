package dev.agentstore.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.codegen.model.Traits;
import dev.agentstore.codegen.problem.Location;
import org.junit.jupiter.api.Test;

class JavadocTest {
    private static String described(String description) {
        Traits traits = new Traits(new Location("api.json", 1, ""), description, false, null, null);
        return Javadoc.of(traits, "Nothing is said.").build().toString();
    }

    @Test
    void anEmptyLineStartsAParagraphAndOtherSpaceIsOneSpace() {
        assertThat(described("\n\n One\t\u200b\r\ntwo.\r\n \r\nThree \ud83d\ude00."))
                .isEqualTo("One two.\n\n<p>Three \ud83d\ude00.\n");
        assertThat(described(" \n\n ")).isEqualTo("Nothing is said.\n");
    }

    @Test
    void codeThatAnInlineTagCannotHoldIsHtml() {
        assertThat(described("`a` `{` `}` `<` ` `"))
                .isEqualTo("{@code a} <code>{</code> <code>}</code> <code>&lt;</code> {@code \"\"}\n");
    }

    @Test
    void aLineIsBrokenAtItsLastSpaceWithinAHundredCharacters() {
        String full = "a".repeat(98) + " b";

        assertThat(described(full)).isEqualTo(full + "\n");
        assertThat(described(full + " " + full + " c")).isEqualTo(full + "\n" + full + "\nc\n");
        assertThat(described("a".repeat(101) + " b")).isEqualTo("a".repeat(101) + " b\n");
    }

    @Test
    void aLineIsNotBrokenInsideAnInlineTagOrBeforeAStar() {
        String start = "a".repeat(90);

        assertThat(described(start + " `something`")).isEqualTo(start + "\n{@code something}\n");
        assertThat(described(start + " b *something")).isEqualTo(start + "\nb *something\n");
    }
}
