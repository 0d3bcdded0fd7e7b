interface ScriptInput {
  keys: string[];
  arguments: string[];
}

/** What the store uses of a node-redis client or cluster, whatever its modules and protocol. */
export interface RedisClient {
  eval(script: string, input: ScriptInput): Promise<unknown>;
  evalSha(sha: string, input: ScriptInput): Promise<unknown>;
  publish(channel: string, message: string): Promise<unknown>;
  subscribe(
    channels: string[],
    listener: (message: string, channel: string) => void,
  ): Promise<void>;
  unsubscribe(channel: string): Promise<void>;
  withCommandOptions(options: object): RedisClient;
  duplicate(overrides?: object): RedisClient;
  on(event: string, listener: (error: unknown) => void): unknown;
  connect(): Promise<unknown>;
  /** A cluster has none. */
  unref?(): void;
  destroy(): void;
}
