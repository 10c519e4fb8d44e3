package dev.agentstore.testkit.internal;

import mockwebserver3.MockWebServer;

/** The one place that makes a {@link MockWebServer}. */
public final class MockServers {
    private MockServers() {}

    /** {@return a server that has not started} */
    public static MockWebServer create() {
        try {
            return new MockWebServer();
        } catch (IllegalAccessError e) {
            // OkHttp exports what MockWebServer needs to that named module alone.
            throw new IllegalStateException(
                    "The test kit is on the class path and cannot reach OkHttp on the module path. Run these tests on"
                            + " the class path: configure maven-surefire-plugin with"
                            + " <useModulePath>false</useModulePath>.",
                    e);
        }
    }
}
