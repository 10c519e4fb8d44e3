package dev.agentstore.suite.live;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.LaunchedClient;
import dev.agentstore.client.launch.SpawnedServer;
import dev.agentstore.protocol.model.ClientInfo;
import java.util.Set;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Supplies live tests with the real server, and closes what it supplied.
 *
 * <ul>
 *   <li>{@link SpawnedServer}: one that all tests share. Do not stop it, or count on it being empty.
 *   <li>{@link AppServerClient}: a new WebSocket client of that server.
 *   <li>{@link LaunchedClient}: a fresh server for this test alone, which takes some seconds.
 * </ul>
 */
public final class RealServer implements ParameterResolver {
    public static final ClientInfo ME = new ClientInfo("live-tests", "1.0");

    private static final Namespace NAMESPACE = Namespace.create(RealServer.class);

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return Set.of(SpawnedServer.class, AppServerClient.class, LaunchedClient.class)
                .contains(parameter.getParameter().getType());
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        Class<?> type = parameter.getParameter().getType();
        if (type == SpawnedServer.class) {
            return shared(context);
        }
        AutoCloseable own = type == LaunchedClient.class
                ? AgentStore.launchClient(ME)
                : AgentStore.connect(shared(context).webSocketUrl(), ME);
        context.getStore(NAMESPACE).put(own, own);
        return own;
    }

    private static SpawnedServer shared(ExtensionContext context) {
        return context.getRoot()
                .getStore(NAMESPACE)
                .getOrComputeIfAbsent(SpawnedServer.class, key -> AgentStore.spawnAppServer(), SpawnedServer.class);
    }
}
