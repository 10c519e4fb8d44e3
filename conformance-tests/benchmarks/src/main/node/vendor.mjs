// vendor.mjs TASK URL JOB   The vendor's client, doing what Tasks.java does and speaking as Worker.java does.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { AppServerClient, WebSocketTransport } from "@flowy-agent-store/client";

const [task, url, jobFile] = process.argv.slice(2);
const client = new AppServerClient({
  transport: new WebSocketTransport(url),
  client: { name: "benchmark", version: "1.0" },
});
await client.connect();
if (task === "first-reply") {
  console.log((await client.conversations.get(process.argv[4])).name);
  process.exit();
}

const job = JSON.parse(readFileSync(jobFile, "utf8"));
const check = (actual) => {
  if (String(actual) !== job.expected) throw new Error(`expected ${job.expected} but got ${actual}`);
};
const timed = (work) => async () => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};
const get = async () => check((await client.conversations.get(job.conversationId)).name);
const digest = ({ items }) =>
  items.reduce((sum, item) => sum + item.name.length + item.quick_prompts.at(-1).zh.length, 0);
const textBytes = Buffer.from(job.text);
const decoder = new TextDecoder();

async function withDeltas(listener, work) {
  const subscription = await client.conversations.follow(job.conversationId);
  subscription.onEvent((event) => event.event_type === "message.delta" && listener(event.payload.content));
  const millis = await work();
  await subscription.close();
  return millis;
}
const send = () => client.conversations.send(job.conversationId, job.text, crypto.randomUUID());
const probe = async () => {
  if (!(await client.connectors.test(job.connectorId)).success) throw new Error("the probe failed");
};
const behindSlow = (call) => async () => {
  const slow = probe();
  await sleep(20);
  const millis = await timed(call)();
  await slow;
  return millis;
};

const tasks = {
  "round-trip": timed(get),
  "in-flight": timed(() => Promise.all(Array.from({ length: job.count }, get))),
  "large-request": timed(async () => check((await send()).message_id)),
  "store-list": timed(async () => check(digest(await client.listStore()))),
  // All that the vendor's transport does with a frame's bytes.
  decode: timed(() => check(digest(JSON.parse(decoder.decode(textBytes))))),
  flood() {
    const { promise: last, resolve } = Promise.withResolvers();
    let seen = 0;
    let length = 0;
    const listener = (text) => {
      length += text.length;
      if (++seen === job.count) resolve(length);
    };
    return withDeltas(listener, timed(async () => check((await Promise.all([send(), last]))[1])));
  },
  "call-behind-slow": behindSlow(get),
  "skills-behind-slow": behindSlow(async () => check((await client.skills.list()).length)),
  async "delta-behind-slow"() {
    const arrivals = [];
    let text = "";
    const listener = (delta) => {
      arrivals.push(performance.now());
      text += delta;
    };
    return withDeltas(listener, async () => {
      await send();
      while (arrivals.length === 0) await sleep(1);
      await probe();
      const end = performance.now();
      do await sleep(100);
      while ((await client.conversations.get(job.conversationId)).is_processing);
      check(text.trim().split(" ").length);
      return Math.max(...arrivals.slice(1).map((at, before) => (arrivals[before] < end ? at - arrivals[before] : 0)));
    });
  },
};

console.log("ready");
for await (const line of createInterface({ input: process.stdin })) {
  const end = performance.now() + Number(line);
  const samples = [];
  do samples.push(await tasks[task]());
  while (performance.now() < end);
  samples.sort((a, b) => a - b);
  console.log(`${Math.round(samples[samples.length >> 1] * 1e6)} ${samples.length}`);
}
process.exit();
