import type { ReactNode } from "react";
import { Workspace } from "../components/workspace.tsx";
import { signIn } from "../server/actions.ts";
import { currentUser } from "../server/session.ts";

export default async function Page(): Promise<ReactNode> {
  if (await currentUser()) return <Workspace />;
  return (
    <form action={signIn} className="panel welcome">
      <h1>Launch board</h1>
      <p>This page lends its tools to an agent. A session cookie says whose page it is.</p>
      <button className="primary">Continue as a guest</button>
    </form>
  );
}
