// A pushed call on the wire. These are written out rather than built as objects and encoded,
// since they are on the path of every call. Only ids that the server minted go in unescaped.

/** The part that is stored: the call's `TOOL_CALL_START` and `TOOL_CALL_ARGS`. */
export function openingFrames(id: string, name: string, args: string, extension: string): string {
  return (
    `data: {"type":"TOOL_CALL_START","toolCallId":"${id}","toolCallName":${JSON.stringify(name)},"metadata":{"surfacekit":${extension}}}\n\n` +
    `data: {"type":"TOOL_CALL_ARGS","toolCallId":"${id}","delta":${JSON.stringify(args)}}\n\n`
  );
}

/** The SSE id is on the last event, so that a client never resumes after half a call. */
export function closingFrame(id: string, epoch: string, sequence: number): string {
  return `id: ${epoch}.${sequence}\ndata: {"type":"TOOL_CALL_END","toolCallId":"${id}"}\n\n`;
}

/** Where a `Last-Event-ID` resumes. An id from another registration says nothing about this one. */
export function sequenceOf(lastEventId: string | undefined, epoch: string): number {
  const [, idEpoch, sequence] = /^(\w+)\.(\d{1,15})$/.exec(lastEventId ?? "") ?? [];
  return idEpoch === epoch ? Number(sequence) : 0;
}
