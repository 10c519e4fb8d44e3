package dev.agentstore.testkit.fake;

import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.testkit.fake.internal.support.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(FakeAppServerExtension.class)
class HttpHabitsTest {
    @Test
    void failureHasFourShapes(FakeAppServer server) {
        Web web = new Web(server).shakeHands();

        Web.Reply protocol = web.get("/skills/nope");
        assertThat(protocol.summary()).isEqualTo("404 not_found");
        assertThat(protocol.json().get("request_id").isNull()).isTrue();

        assertThat(web.get("/agents").summary()).isEqualTo("404 NOT_FOUND");

        for (String query : List.of("limit=many", "colour=red")) {
            Web.Reply plain = web.get("/conversations?" + query);
            assertThat(plain.status()).isEqualTo(400);
            assertThat(plain.headers().get("Content-Type")).startsWith("text/plain");
        }

        assertThat(List.of(web.get("/ping"), web.post("/nowhere", "{}")))
                .extracting(reply -> reply.status() + reply.text())
                .containsOnly("405");
    }

    @Test
    void paramsComeFromPathQueryAndBody(FakeAppServer server) {
        Web web = new Web(server).shakeHands();
        web.get("/conversations/a%2Fb+c%20%E5%91%A8/messages?page_size=3&cursor=");

        RecordedCall call = server.calls().of("conversation/messages").get(0);
        assertThat(call.params()).isEqualTo(Json.object("conversation_id", "a/b+c 周", "page_size", 3, "cursor", ""));
        assertThat(call.overHttp()).isTrue();
        assertThat(call.connectionId()).isEqualTo(web.headers.get(Web.CONNECTION));
    }

    @Test
    void aBadBodyIsAnInvalidRequest(FakeAppServer server) {
        Web web = new Web(server).shakeHands();
        String oversize = "{'name':'" + "x".repeat(10 * 1024 * 1024) + "'}";
        assertThat(List.of(
                        web.post("/conversations", ""),
                        web.post("/conversations", "{"),
                        web.post("/conversations", "[]"),
                        web.post("/conversations", oversize),
                        web.post("/run/r/cancel", "{'run_id':'r','expected_version':1}")))
                .extracting(Web.Reply::summary)
                .containsOnly("400 invalid_request");
    }

    @ParameterizedTest
    @CsvSource({"2026-08-26, 404 not_found, 404 not_found", "fp-18, 401 token_expired, 401 unauthenticated"})
    void aConnectionIdDiesByExpiryAndByRestart(String revision, String expired, String unknown) {
        try (FakeAppServer server = FakeAppServer.builder().revision(revision).start()) {
            assertThat(new Web(server).get("/skills").summary()).isEqualTo("400 invalid_request");
            Web web = new Web(server).shakeHands();
            assertThat(web.get("/skills").status()).isEqualTo(200);

            server.faults().expireConnectionIds();
            assertThat(web.get("/skills").summary()).isEqualTo(expired);

            server.faults().restart();
            Web later = new Web(server);
            later.headers.putAll(web.headers);
            assertThat(later.get("/skills").summary()).isEqualTo(unknown);
        }
    }

    @Test
    void aTokenIsNotEnoughForAWrite() {
        try (FakeAppServer server = FakeAppServer.builder().token("secret").start()) {
            Web web = new Web(server);
            assertThat(web.get("/ws?token=secret").text()).contains("FORBIDDEN", "Authentication required");
            web.headers.put("Authorization", "Bearer wrong");
            assertThat(web.get("/skills").text()).contains("Invalid or expired token");

            web.headers.put("Authorization", "Bearer secret");
            Web.Reply refused = web.post("/initialize", "{}");
            assertThat(refused.summary()).isEqualTo("403 FORBIDDEN");
            assertThat(refused.headers().get("Set-Cookie")).startsWith("nomifun-csrf-token=");

            web.headers.putAll(Map.of("Cookie", "other=1; nomifun-csrf-token=pair", "x-csrf-token", "pair"));
            assertThat(web.shakeHands().get("/skills").status()).isEqualTo(200);
        }
    }
}
