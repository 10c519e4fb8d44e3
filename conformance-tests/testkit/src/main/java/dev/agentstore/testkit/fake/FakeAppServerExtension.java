package dev.agentstore.testkit.fake;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives each JUnit 5 test a fresh {@link FakeAppServer}, and closes it afterwards.
 *
 * <p>With {@code @ExtendWith}, declare a {@code FakeAppServer} parameter on the test or on a {@code @BeforeEach}
 * method. With {@code @RegisterExtension} you can also pass a builder and call {@link #server()}.
 */
public final class FakeAppServerExtension implements BeforeEachCallback, AfterEachCallback, ParameterResolver {
    private final FakeAppServer.Builder builder;
    private final ExtensionContext.Namespace namespace = ExtensionContext.Namespace.create(this);
    private final Set<FakeAppServer> running = ConcurrentHashMap.newKeySet();

    /** Starts fakes with the default settings. */
    public FakeAppServerExtension() {
        this(FakeAppServer.builder());
    }

    /**
     * Starts fakes with your settings.
     *
     * @param builder used once for each test
     */
    public FakeAppServerExtension(FakeAppServer.Builder builder) {
        this.builder = builder;
    }

    /**
     * {@return the running test's fake}
     *
     * @throws IllegalStateException outside a test, or if tests that share this extension run in parallel
     */
    public FakeAppServer server() {
        List<FakeAppServer> servers = List.copyOf(running);
        if (servers.size() != 1) {
            throw new IllegalStateException(servers.size() + " tests are using this extension, and server() needs one."
                    + " Tests that run in parallel can take a FakeAppServer parameter.");
        }
        return servers.get(0);
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        FakeAppServer server = builder.start();
        running.add(server);
        context.getStore(namespace).put(FakeAppServer.class, server);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        FakeAppServer server = context.getStore(namespace).remove(FakeAppServer.class, FakeAppServer.class);
        if (server != null) {
            running.remove(server);
            server.close();
        }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == FakeAppServer.class;
    }

    @Override
    public FakeAppServer resolveParameter(ParameterContext parameter, ExtensionContext context) {
        FakeAppServer server = context.getStore(namespace).get(FakeAppServer.class, FakeAppServer.class);
        if (server == null) {
            throw new IllegalStateException("Each test has its own FakeAppServer, so only a test, @BeforeEach or"
                    + " @AfterEach method can take one, not " + parameter.getDeclaringExecutable());
        }
        return server;
    }
}
