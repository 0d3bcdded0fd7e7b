import { progress, visibility } from "@surfacekit/server";

const searchOnly = visibility().exposeTool("web_search");

export const policies = {
  private: visibility(),
  exposed: searchOnly,
  projected: searchOnly.projectTool("charge_card", progress({ running: "Charging", done: "Paid" })),
  public: visibility().exposeAllTools(),
};

export type PolicyName = keyof typeof policies;
