import { toHonoApp } from "@surfacekit/hono";
import { createSurfaceServer } from "@surfacekit/server";
import { type Context, Hono, type MiddlewareHandler } from "hono";

type Env = { Variables: { userId?: string } };
declare const session: MiddlewareHandler<Env>; // yours; it sets userId

const server = createSurfaceServer({
  authenticate: (_request, c: Context<Env>) => c.get("userId"),
});

const app = new Hono<Env>();
app.use(session);
app.route("/ag-ui", toHonoApp(server));

export default app;
