import type { BaseEvent } from "@ag-ui/core";
import { filterEvents, visibility } from "@surfacekit/server";

declare const recorded: BaseEvent[];

const policy = visibility().exposeTool("web_search");
for await (const event of filterEvents(recorded, { visibility: policy })) console.log(event);
