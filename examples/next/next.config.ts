import type { NextConfig } from "next";

export default { agentRules: false, experimental: { agentUpgrade: false } } satisfies NextConfig;
