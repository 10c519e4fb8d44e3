package dev.agentstore.client.event;

import dev.agentstore.protocol.AppServerProtocol;
import dev.agentstore.protocol.HttpTransport;
import dev.agentstore.protocol.WebSocketTransport;
import dev.agentstore.protocol.stub.StoreStub;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.session.ReconnectPolicy;
import dev.agentstore.runtime.session.Session;
import dev.agentstore.runtime.session.SessionOptions;
import dev.agentstore.runtime.transport.Transport;
import dev.agentstore.testkit.fake.FakeAppServer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import tools.jackson.databind.JsonNode;

/** A fake server and sessions on it, all closed after each test. */
public final class Rig implements AfterEachCallback {
    public static final Duration PATIENCE = Duration.ofSeconds(30);
    public static final String AGENT = "frontend-backend-experts";

    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private final AtomicReference<Runnable> afterCall = new AtomicReference<>(() -> {});
    private FakeAppServer server;

    public static void eventually(Runnable assertion) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                assertion.run();
                return;
            } catch (AssertionError e) {
                if (System.nanoTime() > end) {
                    throw e;
                }
                LockSupport.parkNanos(5_000_000);
            }
        }
    }

    public static <E> E next(EventSubscription<E> subscription) {
        return subscription.poll(PATIENCE).orElseThrow();
    }

    public static <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }

    public static Throwable failureOf(CompletableFuture<?> future) {
        return future.handle((value, error) -> error == null ? null : error.getCause())
                .join();
    }

    public FakeAppServer server() {
        return server == null ? server(FakeAppServer.builder()) : server;
    }

    public FakeAppServer server(FakeAppServer.Builder builder) {
        server = builder.start();
        open.push(server);
        return server;
    }

    public Session socket() {
        return connect(new WebSocketTransport(server().webSocketUrl()), options());
    }

    public Session reconnecting() {
        ReconnectPolicy policy = ReconnectPolicy.builder()
                .baseDelay(Duration.ofMillis(10))
                .maxDelay(Duration.ofMillis(50))
                .build();
        return connect(
                new WebSocketTransport(server().webSocketUrl()), options().reconnect(policy));
    }

    /** A socket whose calls time out soon. */
    public Session impatient() {
        return connect(
                new WebSocketTransport(server().webSocketUrl()), options().requestTimeout(Duration.ofSeconds(3)));
    }

    public Session http() {
        return connect(new HttpTransport(server().httpUrl()), options());
    }

    public Session over(MemoryTransport transport) {
        return connect(transport, SessionOptions.builder());
    }

    /** Runs between the end of the next call to the fake server and its caller going on. */
    public void afterNextCall(Runnable action) {
        afterCall.set(action);
    }

    public void install(String entry) {
        StoreStub store = new StoreStub(http());
        store.list();
        store.installEntry("experts", entry);
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!open.isEmpty()) {
            open.pop().close();
        }
    }

    private SessionOptions.Builder options() {
        return SessionOptions.builder()
                .revision(server().revision())
                .interceptor(call -> outcome -> afterCall.getAndSet(() -> {}).run());
    }

    private Session connect(Transport transport, SessionOptions.Builder options) {
        JsonNode hello = Codecs.JSON.fromJson("{\"client\":{\"name\":\"test\",\"version\":\"1\"}}");
        Session session = new Session(AppServerProtocol.PROTOCOL, transport, hello, options.build());
        open.push(session);
        session.connect();
        return session;
    }
}
