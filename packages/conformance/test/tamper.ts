export interface Sent {
  /** Such as `POST /tools`. */
  route: string;
  query: URLSearchParams;
  headers: Headers;
  body: string;
}

export interface Tampering {
  /** Changes a request, or answers in the server's place. */
  request?: (sent: Sent) => Response | void | Promise<Response | void>;
  /** Changes a response's headers. */
  headers?: (headers: Headers) => void;
  /** Rewrites a JSON body, or one frame of a stream. */
  text?: (text: string, sent: Sent) => string;
}

/** A `fetch` through which a sound server looks like one with a particular fault. */
export function tamper({ request: onRequest, headers: onHeaders, text: onText }: Tampering) {
  return async (request: Request) => {
    const { method, signal } = request;
    const url = new URL(request.url);
    const sent = {
      route: `${method} ${url.pathname.replace("/ag-ui", "") || "/"}`,
      query: url.searchParams,
      headers: new Headers(request.headers),
      body: Buffer.from(await request.arrayBuffer()).toString(),
    };
    const early = await onRequest?.(sent);
    if (early) return early;

    const body = sent.body || undefined;
    const response = await fetch(url, { method, headers: sent.headers, body, signal });
    const headers = new Headers(response.headers);
    onHeaders?.(headers);
    let rest = "";
    const rewrite = (text: string) => (text && onText ? onText(text, sent) : text);
    const frames = new TransformStream<string, string>({
      transform(chunk, controller) {
        const parts = (rest + chunk).split(/(?<=\n\n)/);
        rest = parts.at(-1)!.endsWith("\n\n") ? "" : parts.pop()!;
        for (const frame of parts) controller.enqueue(rewrite(frame));
      },
      flush: (controller) => controller.enqueue(rewrite(rest)),
    });
    const stream = response.body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(frames)
      .pipeThrough(new TextEncoderStream());
    return new Response(stream, { status: response.status, headers });
  };
}
