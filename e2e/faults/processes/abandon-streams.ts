import { once } from "node:events";
import { connect } from "node:net";

/**
 * Opens watchers' and surfaces' streams and drops them: some once they have begun, some while
 * the server is still authenticating. Resolves with their number.
 */
export async function abandonStreams(port: number, count: number) {
  for (let done = 0; done < count; done += 50) {
    await Promise.all(Array.from({ length: 50 }, (_, n) => abandon(port, done + n)));
  }
  return count;
}

async function abandon(port: number, n: number) {
  const early = n % 3 === 0;
  const query = n % 2 ? "watch=true" : "instance=i";
  const headers = `host: localhost\r\nuser: passer-by ${n}\r\n${early ? "slow: 1\r\n" : ""}`;
  const socket = connect(port, "127.0.0.1");
  await new Promise((sent) =>
    socket.write(`GET /ag-ui/events?${query} HTTP/1.1\r\n${headers}\r\n`, sent),
  );
  if (!early) await once(socket, "data");
  socket.destroy();
}
