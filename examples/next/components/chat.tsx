import type { Message } from "@ag-ui/core";
import { type SurfaceError, useRunAgent } from "@surfacekit/react";
import { type ReactNode, useState } from "react";

const SUGGESTIONS = [
  "Add Write the changelog",
  "Finish Fix the flaky test",
  "Remind me to stretch",
];

export function Chat(): ReactNode {
  const runAgent = useRunAgent();
  const [threadId] = useState(() => crypto.randomUUID());
  const [messages, setMessages] = useState<Message[]>([]);
  const [running, setRunning] = useState(false);
  const [failure, setFailure] = useState<string>();

  function send(content: string): void {
    const history: Message[] = [...messages, { id: crypto.randomUUID(), role: "user", content }];
    setMessages(history);
    setFailure(undefined);
    setRunning(true);
    runAgent({ threadId, messages: history })
      .then((result) => setMessages(result.messages))
      .catch((error: SurfaceError) => {
        // The history keeps the calls that ran before the failure.
        setMessages(error.messages ?? history);
        setFailure(error.message);
      })
      .finally(() => setRunning(false));
  }

  return (
    <aside className="panel chat">
      <h2>Agent</h2>
      <div role="log">
        <div>
          <p className="assistant">I can add, start and finish cards, and remind you of things.</p>
          {messages.map((message) => (
            <Entry key={message.id} message={message} />
          ))}
          {failure && <p className="error">{failure}</p>}
        </div>
      </div>
      <fieldset disabled={running}>
        {SUGGESTIONS.map((text) => (
          <button key={text} onClick={() => send(text)}>
            {text}
          </button>
        ))}
      </fieldset>
      <form action={(form) => send((form.get("text") as string).trim())}>
        <input name="text" aria-label="Message" placeholder="Start Record the demo" required />
        <button className="primary" disabled={running}>
          Send
        </button>
      </form>
    </aside>
  );
}

function Entry({ message }: { message: Message }): ReactNode {
  if (message.role !== "user" && message.role !== "assistant") return null;
  const calls = message.role === "assistant" ? message.toolCalls : undefined;
  return (
    <>
      {typeof message.content === "string" && message.content && (
        <p className={message.role}>{message.content}</p>
      )}
      {calls?.map(({ id, function: { name, arguments: args } }) => (
        <code key={id}>
          {name} {args}
        </code>
      ))}
    </>
  );
}
