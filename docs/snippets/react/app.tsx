import { SurfaceProvider, useSurfaceStatus, useSurfaceTool } from "@surfacekit/react";
import { useState, type ReactElement } from "react";
import * as z from "zod";

export function App(): ReactElement {
  return (
    <SurfaceProvider url="/ag-ui" pushed>
      <Todos />
    </SurfaceProvider>
  );
}

function Todos(): ReactElement {
  const [todos, setTodos] = useState<string[]>([]);
  const { state } = useSurfaceStatus();

  useSurfaceTool({
    name: "todos.add",
    description: "Add an item to the list on the page",
    parameters: z.object({ text: z.string() }),
    execute: ({ text }) => setTodos((before) => [...before, text]),
  });

  return (
    <p>
      {todos.join(", ")} ({state})
    </p>
  );
}
