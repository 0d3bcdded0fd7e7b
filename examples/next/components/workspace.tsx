"use client";

import { SurfaceProvider } from "@surfacekit/react";
import type { ReactNode } from "react";
import { Board } from "./board.tsx";
import { Chat } from "./chat.tsx";
import { Connection } from "./connection.tsx";
import { Notice } from "./notice.tsx";

export function Workspace(): ReactNode {
  return (
    <SurfaceProvider url="/ag-ui" pushed>
      <header>
        <h1>Launch board</h1>
        <Connection />
      </header>
      <main>
        <Board />
        <Chat />
      </main>
      <Notice />
    </SurfaceProvider>
  );
}
