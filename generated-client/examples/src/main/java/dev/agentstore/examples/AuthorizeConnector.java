package dev.agentstore.examples;

import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.connector.Authorization;
import java.time.Duration;

/** Installs a connector that needs OAuth, signs in, tries it, and signs out. */
public final class AuthorizeConnector {
    private AuthorizeConnector() {}

    /** Takes the connector's entry name in the market {@code connectors}. */
    public static void main(String[] args) {
        ExampleServer.withClient(client -> run(client, args.length > 0 ? args[0] : "locked"));
    }

    static void run(AppServerClient client, String name) {
        System.out.println(
                "Installed: " + client.store().install("connectors", name).readyState());

        // The server opens the browser and keeps the token.
        Authorization login = client.connectors().authorize(name, Duration.ofMinutes(5));
        if (!login.isAuthenticated()) {
            System.out.println("Not signed in: " + login);
            return;
        }
        System.out.println("Signed in; it answers: "
                + client.connectors().test(login.connectorId()).success());
        System.out.println("Signed out: "
                + client.connectors().authLogout(login.connectorId()).loggedOut());
    }
}
