export interface CheckOptions {
  /** Where the routes are mounted, such as `http://127.0.0.1:3000/ag-ui`. */
  url: string;
  /** Credentials. Use a principal of its own, since its runs are offered the test tools. */
  headers?: Record<string, string> | undefined;
  /** A second principal's credentials, to check that the two are kept apart. */
  otherHeaders?: Record<string, string> | undefined;
  /** The server runs the specification's test agent. Without this, no run is ever started. */
  hook?: boolean | undefined;
  /** The server's grace period. Given this, the checks that wait it out run too. */
  graceMs?: number | undefined;
  /** How long the server may take over any one step. Default 10 s. */
  timeoutMs?: number | undefined;
  /** Rules (`"5.3"`) or sections (`"5"`) to check. Default: all. */
  only?: readonly string[] | undefined;
  /** Rules or sections to leave out. */
  skip?: readonly string[] | undefined;
  /** Stops the checks. What they registered is removed before `checkServer` rejects. */
  signal?: AbortSignal | undefined;
  fetch?: ((request: Request) => Response | Promise<Response>) | undefined;
  /** Gets each result as soon as it and all before it are known. */
  onResult?: ((result: RuleResult) => void) | undefined;
}

export interface RuleResult {
  /** Its number in the specification, such as `"5.3"`. */
  rule: string;
  level: "MUST" | "SHOULD";
  title: string;
  status: "pass" | "fail" | "not checked";
  /** What the server did wrong, or why the rule was not checked. */
  detail?: string;
}
