package dev.agentstore.runtime.internal.websocket;

import dev.agentstore.runtime.codec.Codec;
import dev.agentstore.runtime.codec.Codecs;
import dev.agentstore.runtime.codec.JsonReader;
import dev.agentstore.runtime.error.ProtocolException;
import dev.agentstore.runtime.error.ProtocolException.Kind;
import dev.agentstore.runtime.protocol.Notification;
import dev.agentstore.runtime.protocol.NotificationDescriptor;
import dev.agentstore.runtime.protocol.ProtocolDescriptor;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/**
 * Reads a message into its typed value in one pass. Where the payload comes before the id or the method that decides
 * its type, the decoder guesses, and reads again only if it was wrong. It never throws.
 */
final class FrameDecoder {
    /** The replies that are due. */
    interface Expected {
        /** The result codec of the call with this id, or for {@link Frame#NO_ID} of the next call to be answered. */
        @Nullable
        Codec<?> resultCodec(long id);
    }

    private final ProtocolDescriptor protocol;
    private final Expected expected;
    private final Map<String, NotificationDescriptor<?>> descriptors = new HashMap<>();
    private @Nullable NotificationDescriptor<?> latest;

    FrameDecoder(ProtocolDescriptor protocol, Expected expected) {
        this.protocol = protocol;
        this.expected = expected;
    }

    Frame decode(String text) {
        Frame frame = scan(text, new Frame(), true);
        if (frame.fault != null && !frame.isAddressed() && frame.codec != null) {
            Frame envelope = envelopeOf(text);
            frame.id = envelope.id;
            frame.method = envelope.method;
        }
        if (frame.hasPayload && frame.isAddressed()) {
            Codec<?> right = frame.method != null ? paramsCodec(frame.method) : expected.resultCodec(frame.id);
            if (right != null && !right.equals(frame.codec)) {
                frame = reread(text, frame, right);
            }
        }
        // A notification that breaks the schema is passed on as it is, and fails for whoever asks for its type.
        return frame.method != null && frame.fault != null ? reread(text, frame, Codecs.JSON) : frame;
    }

    /** Finds whom a message is for, without decoding its payload. */
    Frame envelopeOf(String text) {
        return scan(text, new Frame(), false);
    }

    /** The notification in a frame that {@link #decode} has just read without a fault. */
    Notification notificationIn(Frame frame, String method) {
        NotificationDescriptor<?> descriptor = latest;
        if (descriptor != null
                && descriptor.name().equals(method)
                && descriptor.codec().equals(frame.codec)) {
            return typed(descriptor, frame.payload);
        }
        return Notification.of(
                method, frame.payload instanceof JsonNode tree ? tree : JsonNodeFactory.instance.objectNode());
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // The descriptor's own codec read the payload.
    private static <N> Notification typed(NotificationDescriptor<N> descriptor, @Nullable Object payload) {
        return Notification.of(descriptor, (N) payload);
    }

    private Frame reread(String text, Frame first, Codec<?> codec) {
        Frame frame = new Frame();
        frame.id = first.id;
        frame.method = first.method;
        frame.codec = codec;
        return scan(text, frame, true);
    }

    private Frame scan(String text, Frame frame, boolean withPayload) {
        try (JsonReader in = JsonReader.of(text)) {
            in.beginObject();
            for (String name = in.nextMember(); name != null; name = in.nextMember()) {
                if (name.equals("id")) {
                    frame.id = idAt(in);
                } else if (name.equals("method")) {
                    frame.method = in.readString();
                } else if (withPayload && (name.equals("result") || name.equals("params"))) {
                    readPayload(in, frame, name.equals("result"));
                } else if (withPayload && name.equals("error") && !in.isNull()) {
                    frame.error = in.readJson();
                } else {
                    in.skipValue();
                }
            }
            in.endDocument();
        } catch (ProtocolException e) {
            frame.fault = e;
        } catch (RuntimeException | Error e) {
            frame.fault = new ProtocolException(
                    Kind.INVALID_MESSAGE,
                    "its codec failed with " + e.getClass().getName(),
                    null,
                    e);
        }
        return frame;
    }

    private void readPayload(JsonReader in, Frame frame, boolean isResult) {
        if (!isResult && frame.method == null && frame.id != Frame.NO_ID) {
            in.skipValue();
            return;
        }
        frame.hasPayload = true;
        if (frame.codec == null) {
            frame.codec = isResult ? expected.resultCodec(frame.id) : paramsCodec(frame.method);
        }
        if (frame.codec == null) {
            in.skipValue();
        } else {
            frame.payload = in.readEmbedded(frame.codec);
        }
    }

    /** The codec for a method; if that is not known yet, for the latest one, since notifications come in runs. */
    private Codec<?> paramsCodec(@Nullable String method) {
        if (method != null && (latest == null || !latest.name().equals(method))) {
            if (descriptors.isEmpty()) {
                for (NotificationDescriptor<?> descriptor : protocol.notifications()) {
                    descriptors.put(descriptor.name(), descriptor);
                }
            }
            latest = descriptors.get(method);
        }
        return latest == null ? Codecs.JSON : latest.codec();
    }

    private static long idAt(JsonReader in) {
        if (in.isNull()) {
            return Frame.NULL_ID;
        }
        if (in.token() != JsonToken.VALUE_NUMBER_INT) {
            in.skipValue();
            return Frame.FOREIGN_ID;
        }
        long id = in.readLong();
        return id > 0 ? id : Frame.FOREIGN_ID;
    }
}
