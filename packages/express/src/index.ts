export { toExpressHandler } from "./handler.ts";
