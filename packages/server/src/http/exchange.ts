import type { SurfaceError } from "@surfacekit/core";
import type { Pipe, PipeListener } from "../streams/pipe.ts";

export type ResponseHeaders = Readonly<Record<string, string>>;

/** What an adapter knows of a request that the request does not say. */
export interface Mount {
  /** The path below the mount point, such as `/tools`. Default: what follows `basePath`. */
  readonly path?: string | undefined;
  /** The framework's own object, for `authenticate`'s second argument. */
  readonly context?: unknown;
  /** The host's limit on a response's duration, where it is below `timing.maxStreamMs`. */
  readonly maxStreamMs?: number | undefined;
  /** The framework has refused the request: the server only reports this, and no route runs. */
  readonly refusal?: SurfaceError | undefined;
}

/** One request and its response, as little of them as the server needs from a runtime. */
export interface Exchange {
  readonly mount: Mount;
  readonly method: string;
  readonly url: URL;
  /** Whether the client has gone. */
  readonly aborted: boolean;
  /** Takes a name in lower case. */
  header(name: string): string | undefined;
  /** The request as applications see it. It need not have the body. */
  request(): Request;
  /** Hands the body over as it arrives. If `take` throws, reading stops and this rejects. */
  readBody(take: (chunk: Uint8Array) => void): Promise<void>;
  respond(status: number, headers: ResponseHeaders, body?: string): void;
  stream(headers: ResponseHeaders, listener: PipeListener): Pipe;
}
