package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.SSLException;
import okhttp3.OkHttpClient;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The server behind a proxy that ends TLS, which is how it is reached from another host. */
class TlsTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final FakeAppServer server = FakeAppServer.builder().token("t0ken").start();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private ServerSocket proxy;

    @AfterEach
    void close() throws IOException {
        proxy.close();
        server.close();
        threads.shutdown();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wss", "https"})
    void aTurnRunsOverATrustedConnection(String scheme) throws IOException {
        ClientOptions.Builder options = trusting(startProxy(LOOPBACK.getHostAddress()));

        try (AppServerClient client = connect(scheme, options)) {
            assertThat(client.conversations().open().send("[say:Safe.]").text()).isEqualTo("Safe.");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"wss", "https"})
    void anUnknownIssuerIsRefusedByDefault(String scheme) throws IOException {
        startProxy(LOOPBACK.getHostAddress());

        checkRefused(scheme, ClientOptions.builder());
    }

    @ParameterizedTest
    @ValueSource(strings = {"wss", "https"})
    void anotherHostsCertificateIsRefused(String scheme) throws IOException {
        checkRefused(scheme, trusting(startProxy("other.invalid")));
    }

    private void checkRefused(String scheme, ClientOptions.Builder options) {
        assertThatThrownBy(() -> connect(scheme, options))
                .hasCauseInstanceOf(SSLException.class)
                .isInstanceOfSatisfying(
                        TransportException.class, e -> assertThat(e.retryable()).isFalse());
        assertThat(server.calls().all()).isEmpty();
    }

    private AppServerClient connect(String scheme, ClientOptions.Builder options) {
        String url = scheme + "://" + server.httpUrl().getHost() + ":" + proxy.getLocalPort();
        return AgentStore.connect(url, Stage.ME, options.token("t0ken").build());
    }

    private static ClientOptions.Builder trusting(HeldCertificate certificate) {
        HandshakeCertificates trust = new HandshakeCertificates.Builder()
                .addTrustedCertificate(certificate.certificate())
                .build();
        return ClientOptions.builder()
                .okHttpClient(new OkHttpClient.Builder()
                        .sslSocketFactory(trust.sslSocketFactory(), trust.trustManager())
                        .build());
    }

    private HeldCertificate startProxy(String name) throws IOException {
        HeldCertificate certificate =
                new HeldCertificate.Builder().addSubjectAlternativeName(name).build();
        proxy = new HandshakeCertificates.Builder()
                .heldCertificate(certificate)
                .build()
                .sslContext()
                .getServerSocketFactory()
                .createServerSocket(0, 0, LOOPBACK);
        var unused = threads.submit(() -> {
            while (true) {
                Socket outer = proxy.accept();
                Socket inner = new Socket(LOOPBACK, server.httpUrl().getPort());
                pipe(outer, inner);
                pipe(inner, outer);
            }
        });
        return certificate;
    }

    private void pipe(Socket from, Socket to) {
        var unused = threads.submit(() -> {
            try (from;
                    to) {
                return from.getInputStream().transferTo(to.getOutputStream());
            }
        });
    }
}
