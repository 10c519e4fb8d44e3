package dev.agentstore.testkit.schema;

/**
 * The validator logs through SLF4J, which warns on standard error when it finds no backend. Shipping a backend would
 * compete with the user's own, so the kit turns the warning off instead, and only when there is none.
 */
final class ValidatorLogging {
    private ValidatorLogging() {}

    /** Must run before the validator's first class loads. */
    static void expectNoBackend() {
        String backends = "META-INF/services/org.slf4j.spi.SLF4JServiceProvider";
        if (ValidatorLogging.class.getClassLoader().getResource(backends) == null) {
            System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
        }
    }
}
