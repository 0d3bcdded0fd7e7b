export { globalStore, type GlobalStoreOptions } from "./global-store.ts";
export { toNextHandlers } from "./handlers.ts";
export type { NextHandler, NextHandlers, NextOptions, RouteContext } from "./handlers.ts";
