export function createLine() {
  const busy = new Set();
  let downUntil = 0;
  return {
    async middleware(c, next) {
      if (Date.now() < downUntil) return c.body(null, 502);
      const { incoming, outgoing } = c.env;
      const { socket } = incoming;
      busy.add(socket);
      outgoing.once("close", () => busy.delete(socket));
      return await next();
    },
    cut(ms) {
      downUntil = Date.now() + ms;
      for (const socket of busy) socket.destroy();
    },
  };
}
