import { expectThat, listOf } from "../probe/expect.ts";
import type { Probe } from "../probe/probe.ts";
import type { RunOptions, SampleTool } from "../probe/samples.ts";

/** The name under which the agent is offered a client's tool. */
export async function agentNameOf(
  probe: Probe,
  tool: SampleTool,
  options?: RunOptions,
): Promise<string> {
  const { tools } = await probe.ask({ do: "echo" }, options);
  const offered = listOf(tools).find(({ description }) => description === tool.description);
  expectThat(typeof offered?.name === "string", `The agent was not offered ${tool.name}.`);
  return offered.name;
}
