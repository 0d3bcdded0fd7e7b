export { visibilityMiddleware, type VisibilityMiddlewareOptions } from "./visibility/middleware.ts";
