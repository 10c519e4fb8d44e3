package dev.agentstore.suite.live;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.extension.ExtendWith;

/** Marks tests that need the vendor's server, and lets them take the parameters of {@link RealServer}. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Tag("live")
@EnabledIfEnvironmentVariable(
        named = "AGENT_STORE_BIN",
        matches = ".*\\S.*",
        disabledReason = "needs the real server: see conformance-tests/real-server/README.md")
@ExtendWith(RealServer.class)
public @interface Live {}
