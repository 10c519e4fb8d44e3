package dev.agentstore.runtime.transport;

import static dev.agentstore.runtime.testing.Api.DELETE;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.SAME;
import static dev.agentstore.runtime.testing.Api.SLOW;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Api.json;
import static dev.agentstore.runtime.testing.Waits.await;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.error.RequestTimeoutException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.protocol.Caller;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.testing.OverLoopback;
import dev.agentstore.runtime.testing.Seen;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import mockwebserver3.MockResponse;
import mockwebserver3.SocketEffect;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class HttpTransportTest extends OverLoopback {
    @Test
    void pitfall10_aPathValueIsOneSegmentAndStaysOutOfTheBody() {
        connect("http").call(SAME, json("{'id':'my shop+1/eu?#%2e\\\\$1 周','cascade':false}"));

        Seen request = server.seen(SAME).get(0);
        assertThat(request.http().getTarget())
                .isEqualTo("/api/items/my%20shop+1%2Feu%3F%23%252e%5C$1%20%E5%91%A8/remove");
        assertThat(request.params()).isEqualTo(json("{'cascade':false}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"''", "'.'", "'..'", "null", "{}"})
    void anIdThatWouldChangeTheRouteIsRefused(String id) {
        Session session = connect("http");

        ProtocolException error =
                failureOf(ProtocolException.class, session.callAsync(SAME, json("{'id':" + id + "}")));

        assertThat(error.kind()).isEqualTo(Kind.INVALID_PARAMS);
        assertThat(error).hasMessageStartingWith("item/remove params: at /id");
        assertThat(server.requests()).hasSize(2);
    }

    @Test
    void queryValuesAreEscapedAndNullIsLeftOut() {
        connect("http").call(READ, json("{'limit':5,'cursor':'a+b&c=d','empty':'','none':null,'tag':[true,'x']}"));

        assertThat(server.seen(READ).get(0).http().getTarget())
                .isEqualTo("/api/items?limit=5&cursor=a%2Bb%26c%3Dd&empty=&tag=true&tag=x");
    }

    @Test
    void aParamThatTheRouteCannotCarryIsNotDroppedInSilence() {
        Session session = connect("http");

        assertThatThrownBy(() -> session.call(DELETE, json("{'id':'a','force':true}")))
                .hasMessageContaining("/force");
    }

    @ParameterizedTest
    @ValueSource(strings = {"drop", "408", "503"})
    void pitfall11_aWriteIsSentOnceEvenByAUsersEagerClient(String failure) {
        transportOptions.okHttpClient(new OkHttpClient.Builder()
                .addInterceptor(chain -> {
                    try {
                        return chain.proceed(chain.request());
                    } catch (IOException e) {
                        return chain.proceed(chain.request());
                    }
                })
                .build());
        Session session = connect("http");

        for (MethodDescriptor<JsonNode, JsonNode> write : List.of(WRITE, DELETE)) {
            server.on(
                    write,
                    request -> request.response()
                            .complete(
                                    failure.equals("drop")
                                            ? new MockResponse.Builder()
                                                    .onResponseStart(new SocketEffect.CloseSocket())
                                                    .build()
                                            : new MockResponse.Builder()
                                                    .code(Integer.parseInt(failure))
                                                    .setHeader("Retry-After", "0")
                                                    .build()));
            session.call(READ, NONE);

            TransportException error =
                    failureOf(TransportException.class, () -> session.call(write, json("{'id':'a'}")));

            assertThat(server.seen(write)).hasSize(1);
            assertThat(error.outcomeUnknown()).isTrue();
            assertThat(error.retryable()).isFalse();
        }
    }

    @Test
    void aWriteToAServerThatIsDownWasNeverSent() {
        transportOptions.okHttpClient(new OkHttpClient.Builder()
                .addInterceptor(chain -> chain.proceed(chain.request()
                        .newBuilder()
                        .header("Connection", "close")
                        .build()))
                .build());
        Session session = connect("http");
        server.close();

        TransportException error = failureOf(TransportException.class, session.callAsync(WRITE, NONE));

        assertThat(error).hasMessageContaining("was not sent").matches(AgentStoreException::retryable);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "404|application/json|{'success':false,'error':'Gone','code':'NOT_FOUND'}|NOT_FOUND|false|check the port and the path",
                "500|application/json|{'success':false,'error':'Oops','code':'INTERNAL_ERROR'}|INTERNAL_ERROR|true|Oops",
                "400|text/plain|unknown field colour|invalid_request|false|unknown field colour",
                "405|text/plain|``|unexpected_response|false|GET /api/items got HTTP 405",
                "502|text/html|<html>Bad Gateway</html>|transport_receive|true|Bad Gateway",
                "200|text/html|<html>Sign in</html>|unexpected_response|false|Sign in",
                "200|application/json|{'items':[1,|invalid_message|false|item/list result",
                "200|application/json|``|invalid_message|false|item/list result",
                "200|application/json|{} {}|invalid_message|false|text follows"
            })
    void eachFailureShapeBecomesItsError(
            int status, String type, String body, String code, boolean retryable, String message) {
        server.once(READ, request -> request.respond(status, type, body.replace('\'', '"')));
        Session session = connect("http");

        AgentStoreException error = failureOf(AgentStoreException.class, session.callAsync(READ, NONE));

        assertThat(error.code()).isEqualTo(code);
        assertThat(error.retryable()).isEqualTo(retryable);
        assertThat(error).hasMessageContaining(message);
        assertThat(session.call(READ, NONE)).isEqualTo(NONE);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 400})
    void aBodyThatIsCutOffFailsItsCall(int status) {
        server.once(
                WRITE,
                request -> request.response()
                        .complete(new MockResponse.Builder()
                                .code(status)
                                .body("[1,2,3,4,5,6]")
                                .onResponseBody(new SocketEffect.CloseSocket())
                                .build()));

        TransportException error =
                failureOf(TransportException.class, connect("http").callAsync(WRITE, NONE));

        assertThat(error.phase()).isEqualTo(Phase.RECEIVE);
        assertThat(error.outcomeUnknown()).isTrue();
    }

    @Test
    void defect20_theTimeoutCoversTheBody() {
        server.once(
                READ,
                request -> request.response()
                        .complete(new MockResponse.Builder()
                                .body("[1]")
                                .setHeader("Content-Length", "9")
                                .build()));
        Caller hasty = connect("http").withTimeout(Duration.ofMillis(300));

        assertThatThrownBy(() -> hasty.call(READ, NONE)).isInstanceOf(RequestTimeoutException.class);
    }

    @Test
    void aConnectionIdCannotInjectAHeader() {
        server.on("open", request -> request.reply("{'version':'r3','connection':'a\\r\\nx-admin: 1'}"));

        assertThat(failureOf(ProtocolException.class, () -> connect("http")).kind())
                .isEqualTo(Kind.UNEXPECTED_RESPONSE);
        assertThat(server.requests()).hasSize(1);
    }

    @Test
    void worksWithoutASession() {
        server.speak("r1");
        AbstractHttpTransport transport = (AbstractHttpTransport) transport(server.url("http"));
        assertThatThrownBy(transport::openConnection).hasMessageContaining("no handshake");

        String first = transport.openConnection(json("{'client':'test'}"));

        assertThat(transport.openConnection()).isNotEqualTo(first);
        assertThat(server.seen("confirm").get(0).http().getHeaders().get("x-connection"))
                .isEqualTo(first);
        assertThat(resultOf(transport.request("item/create", json("{'a':1}")))).isEqualTo(json("{'a':1}"));
        assertThat(failureOf(TransportException.class, transport.request("item/subscribe", NONE))
                        .retryable())
                .isFalse();
        assertThatThrownBy(() -> transport.notify("item/create", NONE)).hasMessageContaining("ws://");
        transport.close();
        assertThat(failureOf(TransportException.class, transport.request("item/list", NONE)))
                .hasMessageContaining("closed");
    }

    @Test
    void aWriteSaysThatItsBodyIsJson() {
        connect("http").call(WRITE, NONE);

        assertThat(server.seen(WRITE).get(0).http().getHeaders().get("Content-Type"))
                .startsWith("application/json");
    }

    @Test
    void aFullHouseOfSlowCallsKeepsNoQuickCallWaiting() {
        BlockingQueue<Seen> held = server.hold(SLOW);
        Transport transport = transport(server.url("http"));
        session(transport).connect();
        List<CompletableFuture<JsonNode>> slow = Stream.generate(() -> transport.request("item/test", NONE))
                .limit(70)
                .toList();
        await("the slow calls fill their share", () -> held.size() == 64);

        assertThat(resultOf(transport.request("item/list", NONE))).isEqualTo(NONE);
        assertThat(slow).noneMatch(CompletableFuture::isDone);
    }

    @Test
    void aHandshakeMadeByHandIsRepeatedWhenItsIdDies() {
        Transport transport = transport(server.url("http"));
        resultOf(transport.request("open", json("{'client':'by hand','version':'r3'}")));
        resultOf(transport.request("confirm", NONE));
        server.forgetIds("not_found");

        assertThat(resultOf(transport.request("item/list", NONE))).isEqualTo(NONE);
        assertThat(server.seen("open"))
                .extracting(open -> open.params().path("client").asString())
                .containsExactly("by hand", "by hand");
    }
}
