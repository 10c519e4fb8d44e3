package com.example.application;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.agentstore.testkit.fake.FakeAppServer;
import org.junit.jupiter.api.Test;

class AdviceTest {
    /** Surefire's default for a modular project: OkHttp on the module path, and the test kit on the class path. */
    @Test
    void theFakeSaysWhichSettingItNeeds() {
        String message = assertThrows(IllegalStateException.class, FakeAppServer::start).getMessage();

        assertTrue(message.contains("<useModulePath>false</useModulePath>"), message);
    }
}
