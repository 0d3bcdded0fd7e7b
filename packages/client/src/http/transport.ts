export interface HttpRequest {
  method: "GET" | "POST" | "DELETE";
  url: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  body: string | undefined;
  /** Whether it does no harm if it arrives twice. */
  repeatable: boolean;
}

/** Gets a response piece by piece. Its functions never throw. */
export interface Receiver {
  status: (status: number) => void;
  text: (text: string) => void;
  end: () => void;
  fail: (cause: unknown) => void;
}

/** Sends one request, and returns the function that abandons it. */
export type Transport = (request: HttpRequest, receiver: Receiver) => () => void;

export interface TransportOptions {
  /** Whether a browser sends cookies. A cross-origin server needs `"include"`. */
  credentials?: "omit" | "same-origin" | "include" | undefined;
  /** Sends every request, in place of the platform's `fetch` or, on Node, `node:http`. */
  fetch?: ((url: string, init: RequestInit) => Response | Promise<Response>) | undefined;
}
