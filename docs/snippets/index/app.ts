import type { HttpAgent } from "@ag-ui/client";

export declare const agent: HttpAgent;
export declare function userIdOf(request: Request): Promise<string | null>;
