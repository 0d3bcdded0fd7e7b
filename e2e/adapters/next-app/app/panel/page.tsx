import { redirect } from "next/navigation";
import { server } from "../../surfaces.ts";

async function callEcho(form: FormData) {
  "use server";
  const scope = server.for(form.get("principal") as string);
  const { content } = await scope.callTool("echo", { text: "from-an-action" });
  redirect(`/${content as string}`);
}

export default async function Panel(props: { searchParams: Promise<{ principal: string }> }) {
  const surfaces = await server.for((await props.searchParams).principal).listSurfaces();
  return <form action={callEcho} data-surfaces={surfaces.map(({ id }) => id).join()} />;
}
