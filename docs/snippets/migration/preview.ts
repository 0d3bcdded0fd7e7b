import { HttpAgent } from "@ag-ui/client";
import { createSurfaceServer, visibility } from "@surfacekit/server";

declare function userIdOf(request: Request): Promise<string | null>;

export const server = createSurfaceServer({
  authenticate: userIdOf,
  agent: new HttpAgent({ url: "http://127.0.0.1:8000/agent" }),
  visibility: visibility().exposeAllTools(),
  previewVisibility: visibility().exposeTool("web_search"),
  onEvent(event) {
    if (!("preview" in event) || !event.preview) return;
    if (event.type === "call.hidden") console.log(`Would hide calls to ${event.name}`);
    if (event.type === "event.hidden") console.log(`Would hide ${event.channel} ${event.name}`);
    if (event.type === "run.stalled") console.log(`Would stall. ${event.fix}`);
  },
});
