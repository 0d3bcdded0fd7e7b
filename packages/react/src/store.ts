import {
  createSurface,
  SurfaceError,
  type Surface,
  type SurfaceOptions,
  type SurfaceStatus,
} from "@surfacekit/client";
import { watchPage, type PageState } from "./page.ts";
import { ToolList, type ToolEntry } from "./tool-list.ts";

export interface SurfaceSettings extends Omit<SurfaceOptions, "tools"> {
  /**
   * Whether to hold a stream open for calls that the agent pushes. Default false: the tools then
   * serve `useRunAgent` alone. `"visible"` holds it only while the tab is visible, so that a
   * hidden tab's tools are not offered.
   */
  pushed?: boolean | "visible" | undefined;
  /** How long running calls may take once the tab is hidden or `pushed` is off. Default 30 s. */
  drainMs?: number | undefined;
}

export interface ProviderStatus extends SurfaceStatus {
  /** The surface's id, while it takes pushed calls. */
  id?: string;
}

/** A surface that holds a stream. */
interface Subscription {
  surface: Surface;
  /** Of the tools that it was last given. */
  signature: string;
  reloading: boolean;
}

export const IDLE: ProviderStatus = { state: "idle" };
const DEFAULT_DRAIN_MS = 30_000;

/**
 * Keeps surfaces in line with what is mounted. Effects only note what they want, and one microtask
 * acts on it, so a commit makes one request and StrictMode's second mount makes none.
 */
export class SurfaceStore {
  #settings: SurfaceSettings;
  readonly #tools = new ToolList();
  readonly #listeners = new Set<() => void>();
  #status = IDLE;
  /** Undefined while the provider is not mounted. */
  #page: PageState | undefined;
  #scheduled = false;
  /** The settings that the surfaces were made with. */
  #identity: string | undefined;
  /** Never connected, so that a run goes on when its tab is hidden. */
  #inline: Surface | undefined;
  #subscription: Subscription | undefined;
  /** Every surface that has not closed, draining ones included. */
  readonly #open = new Set<Surface>();

  constructor(settings: SurfaceSettings) {
    this.#settings = settings;
  }

  readonly getStatus = (): ProviderStatus => this.#status;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  configure(settings: SurfaceSettings): void {
    const changed =
      settings.pushed !== this.#settings.pushed || identityOf(settings) !== this.#identity;
    this.#settings = settings;
    if (changed) this.#schedule();
  }

  mount(): () => void {
    const setPage = (page?: PageState): void => {
      this.#page = page;
      this.#schedule();
    };
    const unwatch = watchPage(setPage);
    return () => {
      unwatch();
      setPage();
    };
  }

  addTool(entry: ToolEntry): () => void {
    this.#tools.add(entry);
    this.#schedule();
    return () => {
      this.#tools.remove(entry);
      this.#schedule();
    };
  }

  /** The surface for runs, once the current commit's other effects have added their tools. */
  async forRuns(): Promise<Surface> {
    await Promise.resolve();
    this.#reconcile();
    if (this.#inline) return this.#inline;
    throw new SurfaceError("closed", "The SurfaceProvider is not mounted.");
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    queueMicrotask(() => {
      this.#scheduled = false;
      try {
        this.#reconcile();
      } catch (error) {
        this.#report(error as SurfaceError);
      }
    });
  }

  #reconcile(): void {
    const { pushed, drainMs = DEFAULT_DRAIN_MS } = this.#settings;
    const identity = this.#page && this.#page !== "gone" ? identityOf(this.#settings) : undefined;
    if (identity !== this.#identity) {
      this.#identity = identity;
      this.#inline = undefined;
      this.#unsubscribe(0);
      for (const surface of this.#open) void surface.close();
    }
    if (!identity) return;

    const { signature, tools } = this.#tools.snapshot();
    this.#inline ??= this.#create({});
    void this.#inline.setTools(tools);

    const subscription = this.#subscription;
    const stopped = subscription?.surface.status.state === "closed";
    const reason = stopped ? subscription.surface.status.error?.code : undefined;
    // Coming back as a new instance would get round the revocation.
    if (reason === "revoked") return;
    if (pushed === "visible" ? this.#page !== "visible" : !pushed) {
      this.#unsubscribe(drainMs);
    } else if (!subscription || (isAboutTools(reason) && signature !== subscription.signature)) {
      const surface = this.#create({
        id: this.#inline.id,
        tools,
        onStatus: (status) => {
          if (this.#subscription?.surface === surface) this.#publish({ ...status, id: surface.id });
        },
      });
      this.#subscription = { surface, signature, reloading: false };
      surface.connect().catch(() => {
        // The status has the reason. The tools may have been mended in the meantime.
        void surface.closed.then(() => this.#schedule());
      });
    } else if (signature !== subscription.signature && !stopped && !subscription.reloading) {
      void this.#reload(subscription);
    }
  }

  /** One at a time, so that changes made while the server is away become one request. */
  async #reload(subscription: Subscription): Promise<void> {
    const { surface } = subscription;
    const { signature, tools } = this.#tools.snapshot();
    subscription.reloading = true;
    const error = await surface.setTools(tools).catch((thrown: SurfaceError) => thrown);
    subscription.reloading = false;
    const { state } = surface.status;
    if (this.#subscription !== subscription || state === "closing" || state === "closed") return;
    subscription.signature = signature;
    if (error) this.#report(error);
    else if (state === "connected" && this.#status.error) this.#publish({ state, id: surface.id });
    this.#schedule();
  }

  #unsubscribe(drainMs: number): void {
    const surface = this.#subscription?.surface;
    if (!surface) return;
    this.#subscription = undefined;
    void surface.close({ drainMs });
    this.#publish(IDLE);
  }

  #create(overrides: Partial<SurfaceOptions>): Surface {
    const { url, id, credentials, fetch: custom } = this.#settings;
    const surface = createSurface({
      url,
      id,
      credentials,
      // Read for each request, so that a new token needs no new connection.
      headers: () => {
        const { headers = {} } = this.#settings;
        return typeof headers === "function" ? headers() : headers;
      },
      fetch: custom && ((url, init) => (this.#settings.fetch ?? fetch)(url, init)),
      ...overrides,
    });
    this.#open.add(surface);
    void surface.closed.then(() => this.#open.delete(surface));
    return surface;
  }

  /** No promise of the application's is there to reject, so the error must be hard to miss. */
  #report(error: SurfaceError): void {
    console.error(error);
    this.#publish({ ...this.#status, error });
  }

  #publish(status: ProviderStatus): void {
    this.#status = status;
    for (const listener of this.#listeners) listener();
    this.#settings.onStatus?.(status);
  }
}

function identityOf({ url, id, credentials }: SurfaceSettings): string {
  return JSON.stringify([url, id, credentials]);
}

function isAboutTools(code: string | undefined): boolean {
  return code === "invalid_manifest" || code === "limit_exceeded";
}
