/** The body of a streamed response, as a runtime offers it. */
export interface Pipe {
  /** Returns false when the reader is behind. The listener's `drained` follows when it is not. */
  write(chunk: string | Uint8Array): boolean;
  /** Ends the response after what has been written. */
  end(): void;
  /** Cuts the connection. */
  destroy(): void;
  /** Runs a task once the work that is ready has been done, and before any waiting. */
  defer(task: () => void): void;
}

/** Neither is called from within a method of the pipe. */
export interface PipeListener {
  drained(): void;
  /** The response is over, for whatever reason. */
  closed(): void;
}

export type OpenPipe = (listener: PipeListener) => Pipe;
