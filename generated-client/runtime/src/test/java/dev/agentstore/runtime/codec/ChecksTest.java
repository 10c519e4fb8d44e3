package dev.agentstore.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {

    @Test
    void countsASurrogatePairAsOneCharacter() {
        assertThat(Checks.length("a😀")).isEqualTo(2);
    }

    @Test
    void findsAPatternAnywhereInTheText() {
        assertThat(Checks.matches("abc", "b")).isTrue();
        assertThat(Checks.matches("abc", "^b")).isFalse();
    }

    @Test
    void theEndOfAPatternIsTheEndOfTheText() {
        assertThat(Checks.matches("key", "^[a-z]+$")).isTrue();
        assertThat(Checks.matches("key\n", "^[a-z]+$")).isFalse();
    }

    @Test
    void aDollarInAClassOrAfterABackslashIsADollar() {
        assertThat(Checks.matches("$", "^[a$]$")).isTrue();
        assertThat(Checks.matches("$", "^[\\]$]$")).isTrue();
        assertThat(Checks.matches("$1", "^\\$\\d$")).isTrue();
    }

    @Test
    void anIdeographicSpaceIsWhiteSpace() {
        assertThat(Checks.matches("\u3000", "\\s")).isTrue();
        assertThat(Checks.matches("\u3000", "\\S")).isFalse();
        assertThat(Checks.matches("项", "\\S")).isTrue();
    }

    @Test
    void multiplesAreDecimal() {
        assertThat(Checks.isMultiple(0.3, "0.1")).isTrue();
        assertThat(Checks.isMultiple(0.35, "0.1")).isFalse();
        assertThat(Checks.isMultiple(Double.NaN, "1")).isFalse();
    }

    @Test
    void twoNullsAreNotUnique() {
        assertThat(Checks.isUnique(List.of(1, 2))).isTrue();
        assertThat(Checks.isUnique(Arrays.asList(null, 1, null))).isFalse();
    }

    @Test
    void namesTheRequiredMemberThatABuilderLacks() {
        assertThat(Checks.requireSet("Dune", "title")).isEqualTo("Dune");
        assertThatIllegalStateException()
                .isThrownBy(() -> Checks.requireSet(null, "title"))
                .withMessage("title is required, and was not set");
    }
}
