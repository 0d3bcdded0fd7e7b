import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

/** Serves on loopback until `close()`, which also cuts open connections. */
export async function listen(
  handler?: (...args: Parameters<RequestListener>) => unknown,
  port = 0,
) {
  const http = createServer(handler).listen(port, "127.0.0.1");
  await once(http, "listening");
  const address = http.address() as AddressInfo;
  const close = async () => {
    const closed = new Promise((resolve) => http.close(resolve));
    http.closeAllConnections();
    await closed;
  };
  return { http, port: address.port, origin: `http://127.0.0.1:${address.port}`, close };
}

export async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}
