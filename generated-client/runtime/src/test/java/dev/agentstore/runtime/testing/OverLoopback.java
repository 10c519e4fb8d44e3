package dev.agentstore.runtime.testing;

import static dev.agentstore.runtime.testing.Api.PROTOCOL;
import static dev.agentstore.runtime.testing.Api.json;

import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionOptions;
import dev.agentstore.runtime.transport.Transport;
import dev.agentstore.runtime.transport.TransportOptions;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** A stub server for each test, and sessions with it that are closed afterwards. */
public abstract class OverLoopback {
    protected static final JsonNode NONE = json("{}");
    protected static final Duration SHORT = Duration.ofMillis(50);

    protected final StubServer server = new StubServer();
    protected final TransportOptions.Builder transportOptions = TransportOptions.builder();
    protected final SessionOptions.Builder sessionOptions = SessionOptions.builder();
    private final List<Transport> transports = new ArrayList<>();

    @AfterEach
    final void closeEverything() {
        transports.forEach(Transport::close);
        server.close();
    }

    protected final Transport transport(URI url) {
        Transport transport = url.toString().startsWith("ws")
                ? Api.webSocket(url, transportOptions.build())
                : Api.http(url, transportOptions.build());
        transports.add(transport);
        return transport;
    }

    protected final Session session(Transport transport) {
        return new Session(PROTOCOL, transport, json("{'client':'test'}"), sessionOptions.build());
    }

    protected final Session session(URI url) {
        return session(transport(url));
    }

    protected final Session connect(String scheme) {
        Session session = session(server.url(scheme));
        session.connect();
        return session;
    }

    protected static Heard listenTo(Session session) {
        Heard heard = new Heard();
        session.listen(heard);
        return heard;
    }

    protected static JsonNode text(int length) {
        return JsonNodeFactory.instance.objectNode().put("text", "x".repeat(length));
    }
}
