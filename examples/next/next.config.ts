import type { NextConfig } from "next";

export default { agentRules: false } satisfies NextConfig;
