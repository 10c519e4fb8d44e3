// stub.mjs SCRIPT   Answers over WebSocket and HTTP with the replies in SCRIPT, all rendered before it listens.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Sender, WebSocketServer } from "ws";

const BASE = "/api/app-server";
const script = JSON.parse(readFileSync(process.argv[2], "utf8"));
const textFrame = (text) => Sender.frame(Buffer.from(text), { fin: true, opcode: 1, mask: false, readOnly: false });
const replies = script.replies.map(({ method, route, when, result, notifications }) => ({
  method,
  route,
  when: Object.entries(when),
  result: Buffer.from(result),
  frames: Buffer.concat(notifications.flatMap(textFrame)),
}));
const byMethod = Map.groupBy(replies, (reply) => reply.method);
const byRoute = Map.groupBy(replies, (reply) => reply.route);

const refusal = (code, message) => ({
  error: Buffer.from(JSON.stringify({ code, details: {}, message, request_id: null, retryable: false })),
});

function handshake({ protocol_version }) {
  if (script.revision && script.revision !== protocol_version) {
    return refusal("protocol_version_unsupported", `unsupported protocol version ${protocol_version}`);
  }
  return { result: Buffer.from(JSON.stringify({ ...script.handshake, protocol_version })) };
}

const pick = (candidates, params) =>
  candidates?.find(({ when }) => when.every(([name, value]) => String(params[name] ?? "") === value)) ??
  refusal("invalid_request", "the stub has no reply for this request");

const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", () => {
    const [path, query] = request.url.slice(BASE.length).split("?");
    const params = chunks.length ? JSON.parse(Buffer.concat(chunks)) : Object.fromEntries(new URLSearchParams(query));
    const { result, error } =
      path === "/initialize" ? handshake(params) : pick(byRoute.get(`${request.method} ${path}`), params);
    response.writeHead(error ? 400 : 200, {
      "content-type": "application/json",
      "content-length": (error ?? result).length,
      "x-app-server-connection-id": script.handshake.connection_id,
    });
    response.end(error ?? result);
  });
});

const CLOSE = Buffer.from("}");
new WebSocketServer({ server, path: `${BASE}/ws` }).on("connection", (webSocket, { socket }) => {
  // A client that exits without a close frame is no fault.
  webSocket.on("error", () => {});
  webSocket.on("message", (data) => {
    const { id, method, params } = JSON.parse(data);
    if (id === undefined) return;
    // Requests that arrived together are answered with one write.
    if (!socket.writableCorked) {
      socket.cork();
      process.nextTick(() => socket.uncork());
    }
    const { result, error, frames } = method === "initialize" ? handshake(params) : pick(byMethod.get(method), params);
    const head = Buffer.from(`{"id":${JSON.stringify(id)},"jsonrpc":"2.0","${error ? "error" : "result"}":`);
    webSocket.send(Buffer.concat([head, error ?? result, CLOSE]), { binary: false });
    if (frames?.length) socket.write(frames);
  });
});

server.listen(0, "127.0.0.1", () => {
  const { port } = server.address();
  console.log(JSON.stringify({ ...script.readiness, host: "127.0.0.1", port, url: `http://127.0.0.1:${port}/` }));
});
