import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface ProxyOptions {
  /** Cuts every connection this often. Without it, only `cut()` does. */
  cutEveryMs?: number;
  /** Cuts a connection that has carried nothing for this long, as load balancers do. */
  idleMs?: number;
}

/** A TCP proxy in front of a port on loopback. A cut resets both sides, and loses what is between. */
export async function cuttingProxy(target: number, { cutEveryMs, idleMs = 0 }: ProxyOptions = {}) {
  const links = new Set<() => void>();
  const counts = { connections: 0, cuts: 0 };

  const tcp = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: target, noDelay: true });
    const sever = () => {
      if (!links.delete(sever)) return;
      counts.cuts++;
      reset(near);
      reset(far);
    };
    links.add(sever);
    counts.connections++;
    near.on("error", sever).setTimeout(idleMs, sever);
    far.on("error", sever);
    near.on("close", () => {
      links.delete(sever);
      far.destroy();
    });
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(tcp, "listening");

  const cut = () => links.forEach((sever) => sever());
  const timer = cutEveryMs === undefined ? undefined : setInterval(cut, cutEveryMs);
  const { port } = tcp.address() as AddressInfo;
  const close = async () => {
    clearInterval(timer);
    const closed = new Promise((resolve) => tcp.close(resolve));
    cut();
    await closed;
  };
  return { port, origin: `http://127.0.0.1:${port}`, counts, cut, close };
}

/** A socket that is still connecting, or has begun to close, cannot be reset. */
function reset(socket: Socket) {
  if (socket.readyState === "open") socket.resetAndDestroy();
  else socket.destroy();
}
