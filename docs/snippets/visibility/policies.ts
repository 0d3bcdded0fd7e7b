import { visibility } from "@surfacekit/server";

// Only these two are public.
export const listed = visibility().exposeTool("web_search").exposeTool("generate_report");

// The tools that a predicate accepts. If it throws, the tool is private.
export const byName = visibility().exposeTools((tool) => tool.name.startsWith("public_"));

// All but these. A tool that the list misses is public.
export const allBut = visibility().exposeAllTools({ except: ["lookup_customer_record"] });

// A hide wins over any expose, in any order.
export const narrowed = byName.hideTool("public_audit_log");
