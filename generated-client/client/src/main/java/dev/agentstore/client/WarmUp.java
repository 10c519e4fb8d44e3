package dev.agentstore.client;

import dev.agentstore.protocol.model.ClientInfo;
import java.io.IOException;
import java.net.Proxy;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Security;
import java.text.Normalizer;

/**
 * A JVM's first connection is mostly class loading. This does a share of it on a spare processor, while the connecting
 * thread loads OkHttp. It opens no connection and changes no setting.
 */
final class WarmUp implements Runnable {
    private static volatile boolean begun;

    private WarmUp() {}

    /** Does nothing after the first time. */
    static void begin() {
        if (!begun && Runtime.getRuntime().availableProcessors() > 1) {
            begun = true;
            Thread thread = new Thread(new WarmUp(), "agent-store-warm-up");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** In the order of need: OkHttp's host names and choice of platform, our handshake, the socket, the upgrade. */
    @Override
    public void run() {
        Normalizer.normalize("localhost", Normalizer.Form.NFC);
        Security.getProviders();
        ClientOptions.defaults().handshakeParams(new ClientInfo("warm-up", "1"));
        try (Socket unconnected = new Socket(Proxy.NO_PROXY)) {
            unconnected.setTcpNoDelay(true);
            MessageDigest.getInstance("SHA-1").digest();
        } catch (IOException | GeneralSecurityException e) {
            // Connecting meets the same failure, and reports it to a caller.
        }
    }
}
