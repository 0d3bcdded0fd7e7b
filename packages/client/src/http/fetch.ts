import type { HttpRequest, Receiver, Transport, TransportOptions } from "./transport.ts";

/** The transport of browsers, workerd, Deno and Bun, and of anyone who passes `fetch`. */
export function createTransport({ fetch: custom, credentials }: TransportOptions): Transport {
  async function exchange(
    { url, method, headers, body }: HttpRequest,
    receiver: Receiver,
    signal: AbortSignal,
  ): Promise<void> {
    // A page that is going away can still say so.
    const keepalive = method === "DELETE";
    const init = { method, headers, body, credentials, keepalive, signal };
    const response = await (custom ?? fetch)(url, init);
    receiver.status(response.status);
    const reader = response.body?.getReader();
    if (!reader) return;
    // A `fetch` that calls a server in this process may pay no heed to the signal.
    const cancel = (): void => void reader.cancel().catch(() => {});
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    const decoder = new TextDecoder();
    for (let chunk; !(chunk = await reader.read()).done;) {
      receiver.text(decoder.decode(chunk.value, { stream: true }));
    }
  }

  return (request, receiver) => {
    const controller = new AbortController();
    exchange(request, receiver, controller.signal).then(receiver.end, receiver.fail);
    return () => controller.abort();
  };
}
