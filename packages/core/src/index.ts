export { SurfaceError } from "./error.ts";
export type {
  CallErrorCode,
  ConnectionErrorCode,
  RequestErrorCode,
  RunErrorCode,
  SurfaceErrorCode,
  SurfaceErrorOptions,
} from "./error.ts";
export { frame, HEARTBEAT_FRAME } from "./sse.ts";
export type * from "./wire.ts";
