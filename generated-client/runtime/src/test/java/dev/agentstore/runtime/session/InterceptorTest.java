package dev.agentstore.runtime.session;

import static dev.agentstore.runtime.testing.Api.NEWER;
import static dev.agentstore.runtime.testing.Api.READ;
import static dev.agentstore.runtime.testing.Api.REVISIONS;
import static dev.agentstore.runtime.testing.Api.WRITE;
import static dev.agentstore.runtime.testing.Waits.failureOf;
import static dev.agentstore.runtime.testing.Waits.resultOf;
import static dev.agentstore.runtime.testing.Waits.take;
import static org.assertj.core.api.Assertions.assertThat;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.codec.JsonWriter;
import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.protocol.HttpRoute;
import dev.agentstore.runtime.protocol.MethodDescriptor;
import dev.agentstore.runtime.testing.BothTransports;
import dev.agentstore.runtime.testing.OverLoopback;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class InterceptorTest extends OverLoopback {
    private static final Codec<String> PASSWORD = new Codec<>() {
        @Override
        public String read(JsonReader in) {
            return in.readMap(Codecs.STRING).get("password");
        }

        @Override
        public void write(JsonWriter out, String value) {
            out.beginObject();
            out.name("password").writeSensitive(Codecs.STRING, value);
            out.endObject();
        }
    };

    private final BlockingQueue<String> log = new LinkedBlockingQueue<>();

    @BothTransports
    void seesParamsAndResultsWithSecretsMasked(String scheme) {
        MethodDescriptor<String, String> login = MethodDescriptor.builder(REVISIONS, "login", PASSWORD, PASSWORD)
                .route("POST", "/send", HttpRoute.Params.BODY)
                .build();
        sessionOptions.interceptor(call -> outcome -> log.add(call + " -> " + outcome.result()));
        Session session = connect(scheme);

        assertThat(session.call(login, "hunter2")).isEqualTo("hunter2");
        assertThat(resultOf(session.callAsync(login, "hunter2"))).isEqualTo("hunter2");

        assertThat(log).hasSize(2).containsOnly("login {\"password\":\"***\"} -> {\"password\":\"***\"}");
    }

    @Test
    void seesEveryKindOfFailureOnce() {
        server.speak("r1");
        server.on(WRITE, request -> request.fail("conflict", false));
        server.hold(READ);
        sessionOptions.interceptor(
                call -> outcome -> log.add(outcome.error().getClass().getSimpleName()));
        Session session = connect("ws");

        failureOf(AppServerException.class, () -> session.call(WRITE, NONE));
        failureOf(ProtocolException.class, session.callAsync(NEWER, NONE));
        session.callAsync(READ, NONE).cancel(false);

        assertThat(List.of(take(log), take(log), take(log)))
                .containsExactly("AppServerException", "ProtocolException", "CancellationException");
        assertThat(log).isEmpty();
    }

    @Test
    void interceptorsNestAndABrokenOneChangesNothing() {
        sessionOptions
                .interceptor(named("outer"))
                .interceptor(call -> {
                    throw new IllegalStateException("thrown on purpose");
                })
                .interceptor(named("inner"));

        assertThat(connect("ws").call(READ, NONE)).isEqualTo(NONE);

        assertThat(log).containsExactly("outer starts", "inner starts", "inner ends", "outer ends");
    }

    private CallInterceptor named(String name) {
        return call -> {
            log.add(name + " starts");
            return outcome -> log.add(name + " ends");
        };
    }
}
