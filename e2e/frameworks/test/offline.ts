// Import this before any framework. It turns their telemetry, tracing and update checks off, and
// refuses every connection that would leave the machine.
import { Socket } from "node:net";

Object.assign(process.env, {
  DO_NOT_TRACK: "1",
  COPILOTKIT_TELEMETRY_DISABLED: "true",
  LANGCHAIN_TRACING: "false",
  LANGCHAIN_TRACING_V2: "false",
  LANGSMITH_TRACING: "false",
  LANGSMITH_TRACING_V2: "false",
  MASTRA_AUTO_REFRESH_PROVIDERS: "false",
  MASTRA_OFFLINE: "true",
  MASTRA_TELEMETRY_DISABLED: "1",
  OPENAI_API_KEY: "none",
});

// oxlint-disable-next-line typescript/unbound-method -- applied to the same socket below
const { connect } = Socket.prototype;

Socket.prototype.connect = function (this: Socket, ...args: any[]) {
  const [target, second] = args.flat();
  const host = (typeof target === "object" ? target.host : second) ?? "localhost";
  if (typeof host !== "string" || ["127.0.0.1", "::1", "localhost"].includes(host)) {
    return Reflect.apply(connect, this, args);
  }
  const refusal = new Error(`Something tried to connect to ${host}.`);
  // Telemetry swallows its errors. An uncaught one fails the tests.
  queueMicrotask(() => {
    throw refusal;
  });
  throw refusal;
};
