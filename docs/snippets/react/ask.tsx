import { useRunAgent } from "@surfacekit/react";
import { useActionState, type ReactElement } from "react";

export function PlanButton(): ReactElement {
  const run = useRunAgent();
  const [count, plan, running] = useActionState(async () => {
    const { messages } = await run({
      messages: [{ id: "1", role: "user", content: "Plan my day" }],
    });
    return messages.length;
  }, 0);

  return (
    <form action={plan}>
      <button disabled={running}>Plan my day</button> {count} messages
    </form>
  );
}
