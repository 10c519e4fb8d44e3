package dev.agentstore.testkit.fake.internal.web;

import dev.agentstore.testkit.fake.internal.contract.Contract;
import dev.agentstore.testkit.fake.internal.support.Ids;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;

/** The checks of a server that was started with {@code --auth}. */
final class Authentication {
    private static final String SESSION_COOKIE = "nomifun-session";

    private final Contract contract;
    private final @Nullable String token;

    Authentication(Contract contract, @Nullable String token) {
        this.contract = contract;
        this.token = token;
    }

    /** Why the request is refused, if it is. A token in the query does not count. */
    Optional<String> refusal(RecordedRequest request) {
        if (token == null) {
            return Optional.empty();
        }
        Headers headers = request.getHeaders();
        String csrf = cookie(headers, contract.connection("csrfCookie"));
        if (!request.getMethod().equals("GET")
                && (csrf.isEmpty() || !csrf.equals(headers.get(contract.connection("csrfHeader"))))) {
            return Optional.of("CSRF token validation failed");
        }
        String authorization = Objects.requireNonNullElse(headers.get("Authorization"), "");
        String offered = authorization.startsWith("Bearer ")
                ? authorization.substring("Bearer ".length())
                : cookie(headers, SESSION_COOKIE);
        if (offered.equals(token)) {
            return Optional.empty();
        }
        return Optional.of(offered.isEmpty() ? "Authentication required" : "Invalid or expired token");
    }

    /** Gives a client that has no CSRF cookie one to send back. */
    void offerCsrfCookie(RecordedRequest request, MockResponse.Builder response) {
        String name = contract.connection("csrfCookie");
        if (token != null && cookie(request.getHeaders(), name).isEmpty()) {
            response.addHeader("Set-Cookie", name + "=" + Ids.next() + "; Path=/");
        }
    }

    private static String cookie(Headers headers, String name) {
        return headers.values("Cookie").stream()
                .flatMap(header -> Arrays.stream(header.split(";")))
                .map(String::strip)
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .findFirst()
                .orElse("");
    }
}
