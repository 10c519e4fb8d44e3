package dev.agentstore.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import com.palantir.javapoet.CodeBlock;
import dev.agentstore.codegen.model.Constraint;
import dev.agentstore.codegen.model.Type;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Bounds that Java cannot write as the schema does: fractions for integers, and numbers past a type's range. */
class RulesTest {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LONG   | MINIMUM           | 1.5                  | n >= 2
            LONG   | EXCLUSIVE_MINIMUM | 1.5                  | n > 1
            LONG   | MAXIMUM           | 1.5                  | n <= 1
            LONG   | EXCLUSIVE_MAXIMUM | 1.5                  | n < 2
            LONG   | MAXIMUM           | 2147483648           | n <= 2147483648L
            INT    | MAXIMUM           | 2147483646           | n <= 2147483646
            INT    | MAXIMUM           | 2147483647           | ''
            INT    | EXCLUSIVE_MAXIMUM | 2147483647           | n < 2147483647
            INT    | MINIMUM           | -2147483648          | ''
            INT    | MINIMUM           | 2147483648           | false
            INT    | MAXIMUM           | -2147483649          | false
            DOUBLE | MINIMUM           | 2                    | n >= 2.0
            DOUBLE | MINIMUM           | 0.1                  | n >= 0.1
            DOUBLE | MINIMUM           | 1e-400               | n >= 0.0
            DOUBLE | MAXIMUM           | 1e-9                 | n <= 1E-9
            INT    | ALLOWED_VALUES    | [1, 2147483648]      | java.util.List.of(1).contains(n)
            LONG   | ALLOWED_VALUES    | [2147483648, 9223372036854775808] | java.util.List.of(2147483648L).contains(n)
            DOUBLE | ALLOWED_VALUES    | [1e30]               | java.util.List.of(1E+30).contains(n)
            """)
    void aBoundBecomesTheSameConditionInJava(Type.Kind kind, Constraint constraint, String limit, String condition) {
        Type type = new Type.Scalar(kind, null, Map.of(constraint, JSON.readTree(limit)));

        String check = Rules.check(type, "out", CodeBlock.of("n")).toString();

        assertThat(check.replaceAll("(?s)^out.require\\(|,\\s+\"must.*", "")).isEqualTo(condition);
    }
}
