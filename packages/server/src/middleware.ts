export { visibilityMiddleware } from "./boundary/middleware.ts";
export type { VisibilityMiddleware, VisibilityMiddlewareOptions } from "./boundary/middleware.ts";
