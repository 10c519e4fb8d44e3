package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.error.AppServerException;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.internal.call.Limits;
import dev.agentstore.runtime.internal.call.Log;
import dev.agentstore.runtime.internal.link.Link;
import dev.agentstore.runtime.internal.link.WireErrors;
import dev.agentstore.runtime.internal.okhttp.Endpoint;
import dev.agentstore.runtime.protocol.Notification;
import java.util.List;
import okio.Utf8;

/** Hands each message of one WebSocket to the call or the listeners that it is for. It runs on the reader. */
final class Inbox {
    private static final int MAX_UTF8_BYTES_PER_CHAR = 3;

    private final Requests requests;
    private final FrameDecoder decoder;
    private final Limits limits;
    private final Endpoint endpoint;
    private final List<Link.Listener> listeners;

    Inbox(Dialler dialler, Requests requests, List<Link.Listener> listeners) {
        this.requests = requests;
        this.decoder = new FrameDecoder(dialler.protocol(), requests);
        this.limits = dialler.settings().limits();
        this.endpoint = dialler.endpoint();
        this.listeners = listeners;
    }

    void onText(String text) {
        Frame frame;
        if (text.length() > limits.replyBytes() / MAX_UTF8_BYTES_PER_CHAR && Utf8.size(text) > limits.replyBytes()) {
            frame = decoder.envelopeOf(text);
            frame.fault = limits.replyTooLarge();
        } else {
            frame = decoder.decode(text);
        }
        if (frame.method != null) {
            onNotification(frame, frame.method, text.length());
        } else if (isReply(frame)) {
            Call<?> call = requests.claim(frame.id);
            if (call != null) {
                answer(call, frame);
            }
        } else if (frame.id != Frame.NO_ID) {
            requests.suspect(new ProtocolException(Kind.UNEXPECTED_RESPONSE, "the reply's id matches no request"));
        } else {
            onStray(frame.fault != null ? frame.fault : invalid("the message has neither an id nor a method"));
        }
    }

    void onBinary() {
        onStray(invalid("the server sent a binary frame where text was due"));
    }

    private boolean isReply(Frame frame) {
        return (frame.id != Frame.NULL_ID || frame.error != null) && requests.wasSent(frame.id);
    }

    private void answer(Call<?> call, Frame frame) {
        if (frame.fault != null) {
            call.failReply(frame.fault);
        } else if (frame.error != null) {
            AppServerException error = WireErrors.read(frame.error);
            if (error != null) {
                call.fail(endpoint.secrets().mask(error));
            } else {
                call.failReply(invalid("the error has no code or no message"));
            }
        } else if (frame.hasPayload) {
            call.succeed(frame.payload);
        } else {
            call.failReply(invalid("the reply has neither a result nor an error"));
        }
    }

    private void onNotification(Frame frame, String method, int size) {
        if (frame.fault != null) {
            reportUnreadable(frame.fault);
            return;
        }
        Notification notification = decoder.notificationIn(frame, method);
        for (Link.Listener listener : listeners) {
            listener.onNotification(notification, size);
        }
    }

    /** The message may have been a reply or a notification, so both kinds of receiver hear of it. */
    private void onStray(ProtocolException fault) {
        requests.suspect(fault);
        reportUnreadable(fault);
    }

    private void reportUnreadable(ProtocolException fault) {
        Log.debug("A message from the server could not be read", fault);
        for (Link.Listener listener : listeners) {
            listener.onMissing(1);
        }
    }

    private static ProtocolException invalid(String problem) {
        return new ProtocolException(Kind.INVALID_MESSAGE, problem);
    }
}
