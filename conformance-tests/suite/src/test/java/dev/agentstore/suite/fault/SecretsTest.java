package dev.agentstore.suite.fault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.agentstore.client.AgentStore;
import dev.agentstore.client.AppServerClient;
import dev.agentstore.client.ClientOptions;
import dev.agentstore.protocol.model.ConfigSetMcpParams;
import dev.agentstore.protocol.model.ConnectorCredentialSetParams;
import dev.agentstore.protocol.model.ConnectorRegisterParams;
import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.testkit.fake.FakeAppServer;
import dev.agentstore.testkit.fake.FakeError;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Response;
import okhttp3.ResponseBody;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Collects all that a program could print (values, logs, errors and URLs) and looks for the secrets in it. */
class SecretsTest {
    private static final String SECRET = "hunter2";
    private static final ConfigSetMcpParams MCP = new ConfigSetMcpParams("{\"env\":{\"KEY\":\"" + SECRET + "\"}}");
    private static final ConnectorCredentialSetParams CREDENTIAL =
            new ConnectorCredentialSetParams("c", Map.of("API_KEY", SECRET + "-key"));
    private static final ConnectorRegisterParams CONNECTOR =
            ConnectorRegisterParams.CODEC.fromJson("""
            {"name":"c","transport":{"type":"http","url":"http://127.0.0.1/","headers":{"X-Key":"%s-header"}}}
            """.formatted(SECRET));

    private final FakeAppServer server =
            FakeAppServer.builder().token(SECRET + "-token").start();
    private final List<Object> printed = new CopyOnWriteArrayList<>();
    private final Logger log = Logger.getLogger("dev.agentstore");
    private final Handler capture = new Handler() {
        @Override
        public void publish(LogRecord entry) {
            printed.add(new SimpleFormatter().format(entry));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    };
    private final OkHttpClient.Builder okHttp = new OkHttpClient.Builder().addInterceptor(chain -> {
        printed.add(chain.request().url());
        return chain.proceed(chain.request());
    });

    @BeforeEach
    void captureTheLog() {
        log.setLevel(Level.ALL);
        log.addHandler(capture);
    }

    @AfterEach
    void nothingPrintedHoldsASecret() {
        log.removeHandler(capture);
        log.setLevel(null);
        server.close();
        assertThat(printed)
                .map(Object::toString)
                .anyMatch(it -> it.contains("***"))
                .noneMatch(it -> it.contains(SECRET));
    }

    @Test
    void valuesAndCallsThatSucceed() {
        server.on("config/get-mcp").replyJson("{\"exists\":true,\"source\":\"" + SECRET + "\"}");
        try (AppServerClient client = connect(Wire.WEB_SOCKET)) {
            printed.addAll(List.of(client, options().build(), MCP, CREDENTIAL, CONNECTOR));
            printed.add(client.host().setMcp(MCP));
            printed.add(client.host().getMcp());

            assertThat(client.host().getMcp().source()).isEqualTo(SECRET);
            assertThat(server.calls().of("config/set-mcp").toString()).contains(SECRET);
        }
    }

    @ParameterizedTest
    @EnumSource
    void errorsThatQuoteTheRequest(Wire wire) {
        for (String method : List.of("config/set-mcp", "connector/credential/set", "connector/register")) {
            server.on(method).answer(params -> {
                throw new FakeError("invalid_request", "cannot use " + params).withDetails(params.toString());
            });
        }
        try (AppServerClient client = connect(wire)) {
            assertThat(failureOf(() -> client.connectors().credentialSet(CREDENTIAL)))
                    .hasMessageContainingAll("cannot use", "API_KEY");
            failureOf(() -> client.connectors().register(CONNECTOR));
            failureOf(() -> client.host().setMcp(MCP));
        }
    }

    @Test
    void aProxysPageThatQuotesTheRequest() {
        okHttp.addInterceptor(chain -> {
            Response real = chain.proceed(chain.request());
            if (!chain.request().url().encodedPath().endsWith("/credential")) {
                return real;
            }
            real.close();
            String page = "<p>Blocked: " + ConnectorCredentialSetParams.CODEC.toTree(CREDENTIAL);
            return real.newBuilder()
                    .code(502)
                    .body(ResponseBody.create(page, MediaType.get("text/html")))
                    .build();
        });
        try (AppServerClient client = connect(Wire.HTTP)) {
            assertThat(failureOf(() -> client.connectors().credentialSet(CREDENTIAL)))
                    .hasMessageContaining("Blocked");
        }
    }

    @Test
    void repliesThatCannotBeRead() {
        try (AppServerClient client = connect(Wire.WEB_SOCKET)) {
            for (String source : List.of(SECRET, "[\"" + SECRET + "\"]", "\"" + SECRET + "\n\"")) {
                server.on("config/get-mcp").once().replyUnchecked("{\"exists\":true,\"source\":" + source + "}");
                failureOf(client.host()::getMcp);
            }
            server.pushFrame(SECRET);
            client.host().setMcp(MCP);
        }
    }

    @ParameterizedTest
    @EnumSource
    void timeoutsLossesAndAWrongToken(Wire wire) {
        try (AppServerClient client = connect(wire)) {
            server.on("connector/credential/set").dropAfterExecuting();
            server.on("connector/register").neverAnswer();
            failureOf(
                    () -> client.withTimeout(Duration.ofMillis(1)).connectors().register(CONNECTOR));
            failureOf(() -> client.connectors().credentialSet(CREDENTIAL));
        }
        failureOf(() -> wire.connect(server, options().token(SECRET + "-wrong")));
        failureOf(() -> AgentStore.connect("ws://me:" + SECRET + "@127.0.0.1:port/", Stage.ME));
    }

    private AppServerClient connect(Wire wire) {
        return wire.connect(server, options());
    }

    private ClientOptions.Builder options() {
        return ClientOptions.builder()
                .token(SECRET + "-token")
                .okHttpClient(okHttp.build())
                .interceptor(call -> outcome -> printed.add(call + " " + outcome + " " + outcome.result()));
    }

    private RuntimeException failureOf(ThrowingCallable call) {
        RuntimeException failure = catchThrowableOfType(RuntimeException.class, call);
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        printed.addAll(List.of(trace, AgentStoreException.formatError(failure)));
        if (failure instanceof AppServerException answer) {
            printed.add(answer.details());
        }
        return failure;
    }
}
