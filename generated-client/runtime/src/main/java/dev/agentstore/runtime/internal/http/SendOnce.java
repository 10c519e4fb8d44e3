package dev.agentstore.runtime.internal.http;

import dev.agentstore.runtime.internal.call.Call;
import dev.agentstore.runtime.protocol.Replay;
import java.io.IOException;
import okhttp3.Interceptor;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.BufferedSink;
import org.jspecify.annotations.Nullable;

/**
 * Keeps OkHttp, and any interceptor of the user's, from repeating a write. It sits next to the wire, where it also
 * learns the moment from which the server may have the request.
 */
final class SendOnce implements Interceptor {
    /** Tags the request that carries a call itself, as opposed to a handshake or a probe on its behalf. */
    static final class Ticket {
        private final Call<?> call;
        private boolean used;

        Ticket(Call<?> call) {
            this.call = call;
        }
    }

    /** A body that OkHttp will not send twice, so that the first failure is the one that is reported. */
    static RequestBody oneShot(RequestBody body) {
        return new RequestBody() {
            @Override
            public @Nullable MediaType contentType() {
                return body.contentType();
            }

            @Override
            public long contentLength() throws IOException {
                return body.contentLength();
            }

            @Override
            public void writeTo(BufferedSink sink) throws IOException {
                body.writeTo(sink);
            }

            @Override
            public boolean isOneShot() {
                return true;
            }
        };
    }

    @Override
    public Response intercept(Chain chain) throws IOException {
        Ticket ticket = chain.call().request().tag(Ticket.class);
        if (ticket != null) {
            if ((ticket.used && ticket.call.method().replay() != Replay.READ) || !ticket.call.markSent()) {
                // The one kind of IOException that OkHttp does not try to recover from.
                throw new java.net.ProtocolException("the request was not repeated");
            }
            ticket.used = true;
        }
        return chain.proceed(chain.request());
    }
}
