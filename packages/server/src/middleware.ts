export { visibilityMiddleware } from "./visibility/middleware.ts";
export type { VisibilityMiddleware, VisibilityMiddlewareOptions } from "./visibility/middleware.ts";
