package dev.agentstore.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class ChecksTest {

    /** Patterns are cached for good, so a prefix that matches nothing makes each one new. */
    private static boolean matches(String text, String pattern) {
        return Checks.matches(text, "(?:" + UUID.randomUUID() + "){0}" + pattern);
    }

    @Test
    void countsASurrogatePairAsOneCharacter() {
        assertThat(Checks.length("a😀")).isEqualTo(2);
    }

    @Test
    void findsAPatternAnywhereInTheText() {
        assertThat(matches("abc", "b")).isTrue();
        assertThat(matches("abc", "^b")).isFalse();
    }

    @Test
    void theEndOfAPatternIsTheEndOfTheText() {
        assertThat(matches("key", "^[a-z]+$")).isTrue();
        assertThat(matches("key\n", "^[a-z]+$")).isFalse();
    }

    @Test
    void aDollarInAClassOrAfterABackslashIsADollar() {
        assertThat(matches("$", "^[a$]$")).isTrue();
        assertThat(matches("$", "^[\\]$]$")).isTrue();
        assertThat(matches("$1", "^\\$\\d$")).isTrue();
    }

    @Test
    void anIdeographicSpaceIsWhiteSpace() {
        assertThat(matches("\u3000", "\\s")).isTrue();
        assertThat(matches("\u3000", "\\S")).isFalse();
        assertThat(matches("项", "\\S")).isTrue();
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
