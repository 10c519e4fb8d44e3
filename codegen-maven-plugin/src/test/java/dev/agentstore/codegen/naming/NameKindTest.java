package dev.agentstore.codegen.naming;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameKindTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            due_at        | DueAt        | dueAt        | DUE_AT
            dueAt         | DueAt        | dueAt        | DUE_AT
            HTTPServer    | HTTPServer   | httpServer   | HTTP_SERVER
            baseURL       | BaseURL      | baseURL      | BASE_URL
            _id           | Id           | id           | ID
            -1            | Minus1       | minus1       | MINUS_1
            a-b           | AB           | aB           | A_B
            2fa           | Value2fa     | value2fa     | VALUE_2FA
            ''            | Empty        | empty        | EMPTY
            caf\u00e9s   | Cafes        | cafes        | CAFES
            cafe\u0301s  | Cafes        | cafes        | CAFES
            a\u4e2db     | AU4e2dB      | aU4e2dB      | A_U4E2D_B
            unknown       | UnknownType  | unknown      | UNKNOWN_VALUE
            class         | Class        | classValue   | CLASS
            """)
    void spellsANameAsATypeAMemberAndAConstant(String name, String type, String member, String constant) {
        assertThat(NameKind.TYPE.from(name)).isEqualTo(type);
        assertThat(NameKind.MEMBER.from(name)).isEqualTo(member);
        assertThat(NameKind.CONSTANT.from(name)).isEqualTo(constant);
    }

    @ParameterizedTest
    @CsvSource({
        "TYPE, Book, true",
        "TYPE, book, false",
        "TYPE, Builder, false",
        "CONSTANT, RED, true",
        "CONSTANT, red, false",
        "MEMBER, book, true",
        "MEMBER, Book, false",
        "MEMBER, a-b, false",
        "METHOD, caller, false"
    })
    void acceptsAChosenNameOnlyIfJavaCanUseIt(NameKind kind, String name, boolean accepted) {
        assertThat(kind.accepts(name)).isEqualTo(accepted);
    }
}
