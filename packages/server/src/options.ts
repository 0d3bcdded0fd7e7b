import type { ApprovalOptions } from "./approval/gate.ts";
import type { Authentication } from "./identity.ts";
import type { Hooks } from "./observe/observer.ts";
import type { Agent } from "./runs/agent.ts";
import type { Limits, Timing } from "./settings.ts";
import type { Store } from "./store/store.ts";
import type { VisibilityOptions } from "./visibility/options.ts";

/** `Data` is the type of what `authenticate` returns as `data`. */
export interface SurfaceServerOptions<Data = unknown>
  extends VisibilityOptions<NoInfer<Data>>, Hooks {
  /**
   * Says who made a request, from its URL and headers: a principal, an identity, or `null` for a
   * 401. `context` is the framework's own object, such as Express's `req` or Hono's `c`.
   */
  authenticate(
    request: Request,
    context: unknown,
  ): Authentication<Data> | Promise<Authentication<Data>>;
  /** What runs run. Without one, the server only delivers calls. */
  agent?: Agent<NoInfer<Data>>;
  /** Which calls wait for a decision, and who makes it. */
  approval?: ApprovalOptions<NoInfer<Data>>;
  /** Default: in memory, for one process. */
  store?: Store;
  timing?: Partial<Timing>;
  limits?: Partial<Limits>;
  /** Other origins whose pages may call the server, with CORS. All the rest get 403. */
  allowedOrigins?: readonly string[];
  /** Where `fetch` and `toNodeHandler` serve the routes. Default `/ag-ui`. */
  basePath?: string;
}
