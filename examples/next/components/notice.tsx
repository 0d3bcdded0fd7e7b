import { useSurfaceTool } from "@surfacekit/react";
import { type ReactNode, useState } from "react";
import * as z from "zod";

const Note = z.object({ text: z.string() });

/** The server calls this tool whenever it likes: no run has to be under way. */
export function Notice(): ReactNode {
  const [text, setText] = useState<string>();
  useSurfaceTool({
    name: "page.notify",
    description: "Show the user a notice",
    parameters: Note,
    execute(note) {
      setText(note.text);
      return "Shown";
    },
  });

  if (text === undefined) return null;
  return (
    <div role="alert" className="notice">
      {text}
      <button onClick={() => setText(undefined)}>Dismiss</button>
    </div>
  );
}
