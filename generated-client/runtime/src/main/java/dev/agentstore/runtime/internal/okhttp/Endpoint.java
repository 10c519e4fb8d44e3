package dev.agentstore.runtime.internal.okhttp;

import dev.agentstore.runtime.internal.call.Secrets;
import dev.agentstore.runtime.internal.link.Settings;
import dev.agentstore.runtime.protocol.ConnectionRules;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** A server's address, and the credentials that may go there. */
public final class Endpoint {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|::1|127(\\.(25[0-5]|2[0-4]\\d|1?\\d?\\d)){3}");

    private final HttpUrl url;
    private final String shown;
    private final String usualPath;
    private final @Nullable String token;

    private Endpoint(URI given, String path, String usualPath, Settings settings) {
        String scheme = String.valueOf(given.getScheme()).toLowerCase(Locale.ROOT);
        // None of these messages quotes the URL, which may hold a secret.
        if (!List.of("ws", "wss", "http", "https").contains(scheme) || given.getRawAuthority() == null) {
            throw new IllegalArgumentException(
                    "the URL must start with ws://, wss://, http:// or https:// and a host, as in ws://127.0.0.1:8787");
        }
        if (given.getRawQuery() != null || given.getRawAuthority().contains("@")) {
            throw new IllegalArgumentException("the URL must have no query and no user info, since the server reads"
                    + " neither; pass a token with the token option");
        }
        this.url = HttpUrl.get((scheme.endsWith("ss") || scheme.endsWith("ps") ? "https://" : "http://")
                + given.getRawAuthority()
                + path);
        this.shown = scheme + "://" + given.getRawAuthority() + path;
        this.usualPath = usualPath;
        this.token = settings.token();
        if (token != null && !url.isHttps() && !isLoopback() && !settings.allowCleartextToken()) {
            throw new IllegalArgumentException("the token would travel in clear text to " + url.host()
                    + "; use wss:// or https://, or set allowCleartextToken(true) on a network that you trust");
        }
    }

    /** The WebSocket at a URL, which may also name just the host or the API's base. */
    public static Endpoint ofWebSocket(URI url, ConnectionRules rules, Settings settings) {
        String usual = rules.basePath() + rules.webSocketPath();
        String path = pathOf(url, rules);
        return new Endpoint(
                url, path.endsWith(rules.basePath()) ? path + rules.webSocketPath() : path, usual, settings);
    }

    /** The base of the routes at a URL, which may also name just the host or the WebSocket. */
    public static Endpoint ofHttp(URI url, ConnectionRules rules, Settings settings) {
        return new Endpoint(url, withoutSuffix(pathOf(url, rules), rules.webSocketPath()), rules.basePath(), settings);
    }

    /** Whether text can stand in a header unchanged. */
    public static boolean isHeaderValue(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) <= ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    /** Whether a failure to connect may go away by itself. A certificate that is not trusted will not. */
    public static boolean mayPass(Throwable cause) {
        return !(cause instanceof SSLException) || cause.getCause() instanceof IOException;
    }

    public HttpUrl url() {
        return url;
    }

    /** A request that carries the token, if there is one. */
    public Request.Builder newRequest(HttpUrl target) {
        Request.Builder request = new Request.Builder().url(target);
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    /** What to tell a user whose connection could not be made. */
    public String unreachable(Throwable cause) {
        String advice = cause instanceof SSLException
                ? "check the server's certificate, and that it speaks TLS at all"
                : "check that the App Server is running, and that host and port are those in its readiness line";
        return "cannot reach " + shown + " (" + describe(cause) + "); " + advice;
    }

    /** An I/O failure in a few words. It may quote what the server sent. */
    public String describe(Throwable cause) {
        String message = cause.getMessage();
        return message == null ? cause.getClass().getSimpleName() : secrets().mask(message);
    }

    /** What to mask in text from the other side, which may have echoed the token. */
    public Secrets secrets() {
        return new Secrets(token);
    }

    boolean isLoopback() {
        return LOOPBACK.matcher(url.host()).matches();
    }

    String pathAdvice() {
        return "check the port and the path: an App Server has this API at " + usualPath;
    }

    String tokenAdvice() {
        return token == null
                ? "the server needs a token: get one from its POST /login and set the token option"
                : "the server did not accept the token: get a new one from its POST /login";
    }

    @Override
    public String toString() {
        return shown;
    }

    private static String pathOf(URI url, ConnectionRules rules) {
        String path = withoutSuffix(Objects.requireNonNullElse(url.getRawPath(), ""), "/");
        return path.isEmpty() ? rules.basePath() : path;
    }

    private static String withoutSuffix(String text, String suffix) {
        return text.endsWith(suffix) ? text.substring(0, text.length() - suffix.length()) : text;
    }
}
