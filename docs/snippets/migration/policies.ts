import { visibility } from "@surfacekit/server";

// Step 3: hide what must not be seen.
export const hiding = visibility().exposeAllTools({ except: ["lookup_customer_record"] });

// Step 4: expose what the interface renders.
export const exposing = visibility().exposeTool("web_search").exposeTool("generate_report");
