// The process that serves runs.
import type { RequestListener } from "node:http";
import { type AbstractAgent, FilterToolCallsMiddleware } from "@ag-ui/client";
import type { RunAgentInput } from "@ag-ui/core";
import { RunAgentInputSchema } from "@ag-ui/core/schemas";
import { EventEncoder } from "@ag-ui/encoder";
import { aiSdkAgent } from "@surfacekit/ai-sdk";
import { type Agent, createSurfaceServer } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { pipeUIMessageStreamToResponse, streamText, toUIMessageStream } from "ai";
import express, { type Response } from "express";
import { listen } from "test-support/listen";
import { GeneratorAgent, ScriptedAgent, scriptedEvents } from "./agents.ts";
import { wordyModel } from "./model.ts";
import { PRIVATE_TOOL, type Script } from "./script.ts";

function surfacekit(agent: Agent): RequestListener {
  return toNodeHandler(createSurfaceServer({ authenticate: () => "user", agent }));
}

function expressWith(run: (input: RunAgentInput, res: Response) => void): RequestListener {
  return express().post("/ag-ui", express.json({ limit: "32mb" }), (req, res) => {
    run(RunAgentInputSchema.parse(req.body), res);
  });
}

function filtered(agent: AbstractAgent): RequestListener {
  const filter = new FilterToolCallsMiddleware({ disallowedToolCalls: [PRIVATE_TOOL] });
  const encoder = new EventEncoder();
  return expressWith((input, res) => {
    res.writeHead(200, { "content-type": encoder.getContentType() });
    filter.run(input, agent).subscribe({
      next: (event) => void res.write(encoder.encode(event)),
      complete: () => void res.end(),
    });
  });
}

const modelFor = (input: RunAgentInput): ReturnType<typeof wordyModel> =>
  wordyModel((input.forwardedProps as Script).deltas);

const servers = {
  surfacekit: () => surfacekit(new ScriptedAgent()),
  "surfacekit-generator": () => surfacekit(scriptedEvents),
  "surfacekit-ai-sdk": () =>
    surfacekit((input, context) => aiSdkAgent({ model: modelFor(input) })(input, context)),

  filter: () => filtered(new ScriptedAgent()),
  "filter-generator": () => filtered(new GeneratorAgent()),
  "ai-sdk": () =>
    expressWith((input, response) => {
      const { stream } = streamText({ model: modelFor(input), prompt: "Go on." });
      void pipeUIMessageStreamToResponse({ response, stream: toUIMessageStream({ stream }) });
    }),
} satisfies Record<string, () => RequestListener>;

export type Kind = keyof typeof servers;

export async function start(kind: Kind): Promise<string> {
  return `${(await listen(servers[kind]())).origin}/ag-ui`;
}
