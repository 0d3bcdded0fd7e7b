export { SurfaceError } from "./error.ts";
export type {
  CallErrorCode,
  ConnectionErrorCode,
  RequestErrorCode,
  RunErrorCode,
  SurfaceErrorCode,
  SurfaceErrorOptions,
} from "./error.ts";
export { createChunkExpander } from "./events/chunks.ts";
export { toInputMessages } from "./events/result-order.ts";
export { nextState } from "./events/state.ts";
export { Transcript } from "./events/transcript.ts";
export { frame, HEARTBEAT_FRAME } from "./sse.ts";
export type * from "./wire.ts";
