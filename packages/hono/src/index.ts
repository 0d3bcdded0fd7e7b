export { toHonoApp } from "./app.ts";
