package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.StubServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Test;

class SecretsTest extends OverLoopback {
    private static final String TOKEN = "hunter2";

    @BothTransports
    void defect22_theTokenTravelsInAHeaderWithTheCsrfPair(String scheme) {
        server.requireToken(TOKEN);
        transportOptions.token(TOKEN + "\n");
        Session session = connect(scheme);

        assertThat(session.call(WRITE, NONE)).isEqualTo(NONE);

        assertThat(server.requests())
                .extracting(RecordedRequest::getTarget)
                .noneMatch(target -> target.contains(TOKEN));
        assertThat(session + " " + transportOptions.build()).doesNotContain(TOKEN);
    }

    @BothTransports
    void defect20_aMissingOrWrongTokenSaysWhatToDo(String scheme) {
        server.requireToken(TOKEN);

        AppServerException missing = failureOf(AppServerException.class, () -> connect(scheme));
        transportOptions.token("stale");
        AppServerException wrong = failureOf(AppServerException.class, () -> connect(scheme));

        assertThat(missing.code()).isEqualTo("FORBIDDEN");
        assertThat(missing.retryable()).isFalse();
        assertThat(missing).hasMessageContaining("set the token option");
        assertThat(wrong).hasMessageContaining("did not accept the token");
    }

    @BothTransports
    void aTokenThatIsEchoedIsMasked(String scheme) {
        transportOptions.token(TOKEN);
        server.answerEverythingWith(new MockResponse.Builder()
                .code(502)
                .body("Authorization: Bearer " + TOKEN)
                .build());

        assertThatThrownBy(() -> connect(scheme))
                .hasMessageContaining("Bearer ***")
                .hasMessageNotContaining(TOKEN);
    }

    @BothTransports
    void aTokenInAnErrorReplyIsMaskedInEitherSpelling(String scheme) {
        transportOptions.token("hun\\ter2");
        String error = "{'code':'denied','message':'not hun\\\\ter2','details':{'tokens':['hun\\\\ter2']}}";
        server.on(WRITE, request -> {
            if (request.socket() == null) {
                request.respond(400, "application/json", error.replace('\'', '"'));
            } else {
                request.frame("{'id':$id,'error':" + error + "}");
            }
        });

        AppServerException denied =
                failureOf(AppServerException.class, connect(scheme).callAsync(WRITE, NONE));

        assertThat(denied).hasMessage("not ***");
        assertThat(denied.details()).hasToString("{\"tokens\":[\"***\"]}");
    }

    @BothTransports
    void aRedirectIsNotFollowedEvenByAUsersClient(String scheme) {
        transportOptions.token(TOKEN).okHttpClient(new OkHttpClient());
        try (StubServer other = new StubServer()) {
            server.answerEverythingWith(new MockResponse.Builder()
                    .code(307)
                    .setHeader("Location", other.url("http") + "/api/ws")
                    .build());

            assertThatThrownBy(() -> connect(scheme)).hasMessageContaining("redirects are not followed");
            assertThat(other.connections()).isEmpty();
        }
    }

    @BothTransports
    void loopbackIsNeverReachedThroughAProxy(String scheme) {
        ProxySelector before = ProxySelector.getDefault();
        try (StubServer proxy = new StubServer()) {
            SocketAddress address = new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), proxy.url("http").getPort());
            ProxySelector.setDefault(new ProxySelector() {
                @Override
                public List<Proxy> select(URI uri) {
                    return List.of(
                            new Proxy(uri.getScheme().equals("socket") ? Proxy.Type.SOCKS : Proxy.Type.HTTP, address));
                }

                @Override
                public void connectFailed(URI uri, SocketAddress failed, IOException cause) {}
            });
            transportOptions.token(TOKEN);
            connect(scheme);
            transportOptions.okHttpClient(new OkHttpClient.Builder()
                    .proxy(new Proxy(Proxy.Type.HTTP, address))
                    .build());
            connect(scheme);

            assertThat(proxy.connections()).isEmpty();
        } finally {
            ProxySelector.setDefault(before);
        }
    }

    /** Only makes transports; nothing is dialled. */
    @BothTransports
    void aTokenGoesInClearTextOnlyToLoopbackUnlessAllowed(String scheme) {
        transportOptions.token(TOKEN);

        for (String host : List.of("store.invalid", "127.0.0.1.invalid", "localhost.invalid")) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> transport(URI.create(scheme + "://" + host)))
                    .withMessageContaining("allowCleartextToken");
        }
        for (String url : List.of("://localhost", "://[::1]:1", "://127.8.9.255", "s://store.invalid")) {
            assertThat(transport(URI.create(scheme + url)).toString()).startsWith(scheme + url);
        }
        transportOptions.allowCleartextToken(true);
        assertThat(transport(URI.create(scheme + "://store.invalid")).toString())
                .contains("store.invalid");
    }

    @Test
    void aTokenThatCannotBeAHeaderIsRefusedWithoutBeingQuoted() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> transportOptions.token(TOKEN + "\r\nx-admin: 1"))
                .withMessageNotContaining(TOKEN);
    }

    @BothTransports
    void aUsersClientIsUsedWithNoDelayAndLeftRunning(String scheme) {
        List<String> paths = new CopyOnWriteArrayList<>();
        List<Boolean> noDelay = new CopyOnWriteArrayList<>();
        OkHttpClient theirs = new OkHttpClient.Builder()
                .readTimeout(Duration.ofMillis(1))
                .callTimeout(Duration.ofMillis(1))
                .addInterceptor(chain -> {
                    paths.add(chain.request().url().encodedPath());
                    return chain.proceed(chain.request());
                })
                .addNetworkInterceptor(chain -> {
                    noDelay.add(chain.connection().socket().getTcpNoDelay());
                    return chain.proceed(chain.request());
                })
                .build();
        transportOptions.okHttpClient(theirs);

        connect(scheme).close();

        assertThat(paths).startsWith(scheme.equals("ws") ? "/api/ws" : "/api/open");
        assertThat(noDelay).hasSize(scheme.equals("ws") ? 0 : 2).doesNotContain(false);
        assertThat(theirs.dispatcher().executorService().isShutdown()).isFalse();
    }
}
