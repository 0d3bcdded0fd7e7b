const LOOPBACK = new Set(["127.0.0.1", "localhost"]);
/** The playground shows private events, so other sites must not reach it through a browser. */
export const loopbackOnly = async (c, next) => {
  const { hostname, origin } = new URL(c.req.url);
  if (LOOPBACK.has(hostname) && (c.req.header("origin") ?? origin) === origin) return await next();
  return c.text("The playground only answers its own page, at 127.0.0.1 or localhost.", 403);
};
