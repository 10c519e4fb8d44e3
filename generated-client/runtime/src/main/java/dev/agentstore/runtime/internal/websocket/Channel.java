package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.error.AgentStoreException;
import dev.agentstore.runtime.error.TransportException;
import dev.agentstore.runtime.error.TransportException.Phase;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Watchdog;
import dev.agentstore.runtime.internal.link.Handshake;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.Settings;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import okio.ByteString;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One WebSocket, from its dial to its end. It is never reused, so nothing late from it can touch its successor. */
final class Channel extends WebSocketListener implements Watchdog.Watch {
    private static final int NORMAL_CLOSURE = 1000;
    /** The server never answers a close frame, and a busy one does not even read it. */
    private static final long CLOSE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private enum State {
        DIALLING,
        OPEN,
        CLOSED
    }

    /** The parts that exist once the socket is open. */
    private record Open(Requests requests, Inbox inbox, Heartbeat heartbeat) {}

    private final Dialler dialler;
    private final Settings settings;
    private final List<Link.Listener> listeners;
    private final Inflow inflow;
    private final Outflow outflow = new Outflow();
    private final CountDownLatch dialled = new CountDownLatch(1);
    private volatile State state = State.DIALLING;
    private volatile long deadline;
    private volatile @Nullable WebSocket socket;
    private volatile @Nullable Open open;
    private volatile @Nullable AgentStoreException dialFailure;

    Channel(Dialler dialler, List<Link.Listener> listeners) {
        this.dialler = dialler;
        this.settings = dialler.settings();
        this.listeners = listeners;
        this.inflow = new Inflow(settings.limits());
    }

    /** Starts dialling, without waiting. */
    synchronized void dial() {
        socket = dialler.newWebSocket(new Tap(inflow, outflow), this);
        deadline = System.nanoTime() + settings.connectTimeout().toNanos();
        dialler.calls().watchdog().watch(this);
    }

    /** Waits for the dial, which any number of threads may share. */
    void awaitOpen() {
        try {
            dialled.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new TransportException(Phase.CONNECT, false, "interrupted while dialling " + dialler.endpoint(), e);
        }
        AgentStoreException failure = dialFailure;
        if (failure != null) {
            failure.fillInStackTrace();
            throw failure;
        }
    }

    boolean isOpen() {
        return state == State.OPEN;
    }

    boolean isClosed() {
        return state == State.CLOSED;
    }

    void send(Call<?> call) {
        Open parts = open;
        if (parts == null || !isOpen() || !parts.requests.send(call)) {
            call.lose(Phase.SEND, true, "not connected to " + dialler.endpoint(), null);
        }
    }

    boolean sendNotification(String method, String params, long size) {
        Open parts = open;
        return parts != null && isOpen() && parts.requests.sendNotification(method, params, size);
    }

    /** This channel as a handshake uses it. */
    Handshake.Wire wire(Duration timeout) {
        return (method, params) -> {
            Call<JsonNode> call = dialler.calls().startOwn(method, params, timeout);
            send(call);
            return call.await();
        };
    }

    /** Closes at the client's wish, which listeners do not hear of. */
    void close() {
        end(new TransportException(Phase.CLOSE, false, "the client closed the connection", null), false);
    }

    @Override
    public boolean check(long now) {
        Open parts = open;
        if (isOpen() && parts != null) {
            parts.requests.check(now);
            if (inflow.hasReaderDied()) {
                lose("its reader died, perhaps for lack of memory", null);
            } else if (parts.heartbeat.isDead(now)) {
                lose("the server stopped answering", null);
            }
            return false;
        }
        if (now - deadline >= 0) {
            failDial(new TransportException(
                    Phase.CONNECT,
                    true,
                    dialler.endpoint() + " did not open within "
                            + settings.connectTimeout().toMillis() + " ms (connectTimeout)",
                    null));
            if (isClosed()) {
                Objects.requireNonNull(socket).cancel();
                dialler.calls().watchdog().forget(this);
            }
        }
        return true;
    }

    @Override
    public synchronized void onOpen(WebSocket webSocket, Response response) {
        if (state != State.DIALLING) {
            webSocket.cancel();
            return;
        }
        outflow.serve(webSocket);
        Requests requests = new Requests(webSocket);
        open = new Open(
                requests,
                new Inbox(dialler, requests, listeners),
                new Heartbeat(
                        settings.heartbeat(), dialler.protocol().connection().probe(), inflow, requests));
        state = State.OPEN;
        for (Link.Listener listener : listeners) {
            listener.onOpen();
        }
        dialled.countDown();
    }

    @Override
    public void onMessage(WebSocket webSocket, String text) {
        inflow.endMessage();
        Open parts = open;
        try {
            if (parts != null && isOpen()) {
                parts.inbox.onText(text);
            }
        } catch (Error e) {
            // OkHttp would let its reader die and go on accepting requests.
            lose("reading a message failed with " + e.getClass().getName(), e);
        }
    }

    @Override
    public void onMessage(WebSocket webSocket, ByteString bytes) {
        inflow.endMessage();
        Open parts = open;
        if (parts != null && isOpen()) {
            parts.inbox.onBinary();
        }
    }

    @Override
    public void onClosing(WebSocket webSocket, int code, String reason) {
        lose("the server closed it with code " + code, null);
    }

    @Override
    public void onFailure(WebSocket webSocket, Throwable cause, @Nullable Response response) {
        if (state == State.DIALLING) {
            failDial(dialler.explainFailure(cause, response));
            return;
        }
        Open parts = open;
        Call<?> culprit = parts != null && inflow.isOverrun() ? parts.requests.claim(Frame.NULL_ID) : null;
        if (culprit != null) {
            culprit.failReply(settings.limits().replyTooLarge());
        }
        lose(dialler.endpoint().describe(cause), cause);
    }

    private synchronized void failDial(AgentStoreException failure) {
        if (state == State.DIALLING) {
            end(failure, false);
        }
    }

    private void lose(String reason, @Nullable Throwable cause) {
        end(
                new TransportException(
                        Phase.CLOSE, true, "the connection to " + dialler.endpoint() + " was lost: " + reason, cause),
                true);
    }

    private synchronized void end(AgentStoreException reason, boolean lost) {
        if (isClosed()) {
            return;
        }
        Open parts = open;
        WebSocket webSocket = Objects.requireNonNull(socket);
        deadline = System.nanoTime() + CLOSE_NANOS;
        state = State.CLOSED;
        if (parts == null) {
            dialFailure = reason;
            webSocket.cancel();
            dialled.countDown();
            return;
        }
        if (lost && reason instanceof TransportException loss) {
            for (Link.Listener listener : listeners) {
                listener.onLost(loss);
            }
        }
        for (Call<?> call : parts.requests.close()) {
            call.lose(Phase.CLOSE, reason.retryable(), String.valueOf(reason.getMessage()), reason.getCause());
        }
        webSocket.close(NORMAL_CLOSURE, null);
        dialler.calls().watchdog().watch(this);
    }
}
