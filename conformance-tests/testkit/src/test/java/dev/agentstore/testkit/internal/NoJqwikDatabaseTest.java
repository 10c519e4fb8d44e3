package dev.agentstore.testkit.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

class NoJqwikDatabaseTest {
    @TempDir
    Path project;

    @Test
    void aTestRunLeavesNoFileAndNoNotice() throws Exception {
        assertThat(runJUnit("jqwik.tries.default", "1")).doesNotContain("jqwik");

        assertThat(project).isEmptyDirectory();
    }

    @Test
    void aDatabaseThatTheUserAskedForIsKept() throws Exception {
        runJUnit("jqwik.database", "failures");

        assertThat(project.resolve("failures")).isRegularFile();
    }

    private String runJUnit(String setting, String value) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(java, JUnitRun.class.getName(), setting, value);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process run =
                builder.directory(project.toFile()).redirectErrorStream(true).start();
        String output = String.join("\n", run.inputReader().lines().toList());

        assertThat(run.waitFor()).as(output).isZero();
        return output;
    }

    static final class JUnitRun {
        private JUnitRun() {}

        public static void main(String[] setting) {
            LauncherFactory.create()
                    .execute(LauncherDiscoveryRequestBuilder.request()
                            .configurationParameter(setting[0], setting[1])
                            .build());
        }
    }
}
