import type { ContentPart, PartSource, ToolMessage } from "@ag-ui/core";
import type { FilePart, TextPart, ToolResultPart } from "ai";

type Content = ToolMessage["content"];
export type ToolOutput = ToolResultPart["output"];
type OutputPart = Extract<ToolOutput, { type: "content" }>["value"][number];
type FileOutput = Extract<OutputPart, { type: "file" }>;

/** For a source that names no type: the AI SDK then finds the rest of it out. */
const MEDIA_TYPES = { image: "image", audio: "audio", video: "video", document: "application/pdf" };

/** An AG-UI content part as a model takes it, in a user's message or in a tool's result. */
export function toModelPart(part: ContentPart): TextPart | (FilePart & FileOutput) {
  if (part.type === "text") return { type: "text", text: part.text };
  const mediaType = part.source.mimeType ?? MEDIA_TYPES[part.type];
  const filename: unknown = part.metadata?.filename;
  const data = toFileData(part.source);
  return { type: "file", mediaType, data, ...(typeof filename === "string" && { filename }) };
}

export function toModelOutput(content: Content): ToolOutput {
  return typeof content === "string"
    ? { type: "text", value: content }
    : { type: "content", value: content.map(toModelPart) };
}

/** What a model was given as a tool's result, as the content of an AG-UI message. */
export function fromModelOutput(output: ToolOutput): Content {
  if (output.type === "content") return output.value.flatMap(fromOutputPart);
  return output.type === "execution-denied" ? (output.reason ?? "") : toText(output.value);
}

export function toText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "null");
}

function toFileData(source: PartSource): FileOutput["data"] {
  if (source.type === "data") return { type: "data", data: source.value };
  if (source.type === "url") return { type: "url", url: new URL(source.value) };
  if (source.provider) return { type: "reference", reference: { [source.provider]: source.value } };
  throw new TypeError("A content part whose source is a file needs the source's provider.");
}

function fromOutputPart(part: OutputPart): ContentPart | [] {
  switch (part.type) {
    case "text":
      return { type: "text", text: part.text };
    case "file":
      return fromFile(part.data, part.mediaType);
    case "file-data":
    case "image-data":
      return fromFile({ type: "data", data: part.data }, part.mediaType);
    case "file-url":
      return fromFile({ type: "url", url: new URL(part.url) }, part.mediaType ?? "application/pdf");
    case "image-url":
      return fromFile({ type: "url", url: new URL(part.url) }, "image");
    default:
      return [];
  }
}

function fromFile(file: FileOutput["data"], mimeType: string): ContentPart | [] {
  const kind = mimeType.split("/")[0];
  const type = kind === "image" || kind === "audio" || kind === "video" ? kind : "document";
  switch (file.type) {
    case "text":
      return { type: "text", text: file.text };
    case "url":
      return { type, source: { type: "url", value: String(file.url), mimeType } };
    case "data":
      return { type, source: { type: "data", value: toBase64(file.data), mimeType } };
    case "reference": {
      const [provider, value] = Object.entries(file.reference)[0] ?? [];
      return value ? { type, source: { type: "file", provider, value, mimeType } } : [];
    }
  }
}

function toBase64(data: string | ArrayBuffer | Uint8Array): string {
  if (typeof data === "string") return data;
  return btoa(Array.from(new Uint8Array(data), (byte) => String.fromCharCode(byte)).join(""));
}
