package dev.agentstore.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SourceFileTest {
    @Test
    void otherScriptsAreEscapedSoThatNoSourceEncodingChangesThem() {
        SourceFile file = SourceFile.of("a.b", "C", "String s = \"~周é😀\";");

        assertThat(file.path()).isEqualTo("a/b/C.java");
        assertThat(file.text())
                .isEqualTo(SourceFile.header("C.java") + "String s = \"~\\u5468\\u00e9\\ud83d\\ude00\";");
    }
}
