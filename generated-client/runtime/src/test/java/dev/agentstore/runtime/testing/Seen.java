package dev.agentstore.runtime.testing;

import java.util.concurrent.CompletableFuture;
import mockwebserver3.MockResponse;
import mockwebserver3.RecordedRequest;
import okhttp3.WebSocket;
import tools.jackson.databind.JsonNode;

/** One request that the stub server got, and the ways to answer it. {@code socket} is null over HTTP, {@code http} otherwise. */
public record Seen(
        String method,
        JsonNode params,
        long id,
        WebSocket socket,
        RecordedRequest http,
        CompletableFuture<MockResponse> response) {
    public void reply(Object result) {
        String json = result.toString().replace('\'', '"');
        if (socket == null) {
            respond(200, "application/json", json);
        } else {
            socket.send("{\"id\":" + id + ",\"jsonrpc\":\"2.0\",\"result\":" + json + "}");
        }
    }

    public void fail(String code, boolean retryable) {
        String error = "{'code':'%s','message':'no','retryable':%s,'details':{'why':1},'request_id':%s}"
                .formatted(code, retryable, socket == null ? null : id);
        if (socket == null) {
            respond(retryable ? 500 : 400, "application/json", error.replace('\'', '"'));
        } else {
            frame("{'error':" + error + ",'id':$id,'jsonrpc':'2.0'}");
        }
    }

    /** Sends a text frame, with single quotes for double ones and {@code $id} for the request's id. */
    public void frame(String text) {
        socket.send(text.replace('\'', '"').replace("$id", Long.toString(id)));
    }

    public void respond(int status, String contentType, String body) {
        response.complete(new MockResponse.Builder()
                .code(status)
                .setHeader("Content-Type", contentType)
                .body(body)
                .build());
    }
}
