import { useSurfaceTool } from "@surfacekit/react";
import { type ReactNode, useState } from "react";
import * as z from "zod";

const Column = z.enum(["To do", "Doing", "Done"]);
const NewCard = z.object({ title: z.string().min(1).max(120) });
const Card = NewCard.extend({ column: Column });

const FIRST_CARDS: z.infer<typeof Card>[] = [
  { title: "Record the demo", column: "To do" },
  { title: "Draft the announcement", column: "To do" },
  { title: "Fix the flaky test", column: "Doing" },
  { title: "Pick a name", column: "Done" },
];

/** The cards are this tab's state. The server knows only the two tools. */
export function Board(): ReactNode {
  const [cards, setCards] = useState(FIRST_CARDS);
  const find = (title: string): z.infer<typeof Card> | undefined =>
    cards.find((card) => card.title.toLowerCase() === title.toLowerCase());

  useSurfaceTool({
    name: "board.addCard",
    description: "Add a card to the To do column",
    parameters: NewCard,
    execute({ title }) {
      if (find(title)) return `"${title}" is already on the board.`;
      setCards((current) => [...current, { title, column: "To do" }]);
      return `Added "${title}".`;
    },
  });

  useSurfaceTool({
    name: "board.moveCard",
    description: "Move a card to another column",
    parameters: Card,
    execute({ title, column }) {
      const card = find(title);
      if (!card) return `There is no card called "${title}".`;
      setCards((current) => [...current.filter((other) => other !== card), { ...card, column }]);
      return `Moved "${card.title}" to ${column}.`;
    },
  });

  return (
    <div className="board">
      {Column.options.map((column) => (
        <section key={column} aria-label={column}>
          <h2>{column}</h2>
          <ul>
            {cards
              .filter((card) => card.column === column)
              .map(({ title }) => (
                <li key={title}>{title}</li>
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
