import { useSurfaceStatus } from "@surfacekit/react";
import { type ReactNode, useState } from "react";
import { pushGreeting } from "../server/actions.ts";

export function Connection(): ReactNode {
  const { state, id, error } = useSurfaceStatus();
  const [failure, setFailure] = useState<string>();
  const push = (): void => void pushGreeting(id).catch(String).then(setFailure);

  return (
    <>
      <span className="error">{failure ?? (state === "closed" && error?.message)}</span>
      <span role="status" data-state={state}>
        {state}
      </span>
      <button disabled={state !== "connected"} onClick={push}>
        Push a call from the server
      </button>
    </>
  );
}
