export type { NodeMount } from "./node/exchange.ts";
export { serveNode, toNodeHandler } from "./node/handler.ts";
