package dev.agentstore.runtime.internal.okhttp;

import dev.agentstore.runtime.internal.link.Settings;
import java.net.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import javax.net.SocketFactory;
import okhttp3.ConnectionPool;
import okhttp3.ConnectionSpec;
import okhttp3.CookieJar;
import okhttp3.Dispatcher;
import okhttp3.OkHttpClient;

/** Overrides each OkHttp default that is wrong for this protocol, on a user's client as on our own. */
public final class OkHttpClients {
    private static final int MAX_IDLE_CONNECTIONS = 64;
    /** Shorter than a server's restart, so that no write is risked on a connection to the server before it. */
    private static final long IDLE_CONNECTION_SECONDS = 1;

    private OkHttpClients() {}

    /** A client with its own threads and connections, so that closing it leaves the user's client as it was. */
    public static OkHttpClient.Builder builder(Endpoint endpoint, Settings settings, ExecutorService workers) {
        OkHttpClient theirs = settings.okHttpClient();
        OkHttpClient.Builder builder = theirs == null ? new OkHttpClient.Builder() : theirs.newBuilder();
        if (theirs == null && !endpoint.url().isHttps()) {
            // Otherwise OkHttp loads the trust store, which is most of a cold start.
            builder.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT));
        }
        if (endpoint.isLoopback()) {
            builder.proxy(Proxy.NO_PROXY).fastFallback(false);
        }
        Dispatcher dispatcher = new Dispatcher(workers);
        dispatcher.setMaxRequests(Integer.MAX_VALUE);
        dispatcher.setMaxRequestsPerHost(Integer.MAX_VALUE);
        SocketFactory sockets = theirs == null ? SocketFactory.getDefault() : theirs.socketFactory();
        return builder.dispatcher(dispatcher)
                .connectionPool(new ConnectionPool(MAX_IDLE_CONNECTIONS, IDLE_CONNECTION_SECONDS, TimeUnit.SECONDS))
                .socketFactory(new NoDelaySockets(sockets, endpoint.isLoopback()))
                .followRedirects(false)
                .retryOnConnectionFailure(true)
                // A cache would serve stale reads, and a cookie jar would replace the CSRF cookie.
                .cache(null)
                .cookieJar(CookieJar.NO_COOKIES)
                .connectTimeout(
                        Math.min(settings.connectTimeout().toMillis() + 1, Integer.MAX_VALUE), TimeUnit.MILLISECONDS)
                // Each call has its own deadline. A busy server neither reads nor answers pings, and is not dead.
                .callTimeout(Duration.ZERO)
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .pingInterval(Duration.ZERO);
    }
}
