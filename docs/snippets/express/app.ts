import { toExpressHandler } from "@surfacekit/express";
import { createSurfaceServer } from "@surfacekit/server";
import express, { type Request, type RequestHandler } from "express";

declare const session: RequestHandler; // yours; it sets req.userId

const server = createSurfaceServer({
  authenticate: (_request, req: Request & { userId?: string }) => req.userId,
});

const app = express();
app.use(session);
app.use("/ag-ui", toExpressHandler(server));
app.use(express.json());
const http = app.listen(3000);

process.once("SIGTERM", () => {
  void server.close({ drainMs: 5000 }).then(() => http.close());
});
