import { acknowledgement } from "./acknowledgement.ts";
import { delivery } from "./delivery.ts";
import { hotReload } from "./hot-reload.ts";
import { lifetime } from "./lifetime.ts";
import { registration } from "./registration.ts";
import { requests } from "./requests.ts";
import { results } from "./results.ts";
import type { Rule } from "./rule.ts";
import { runs } from "./runs.ts";
import { visibility } from "./visibility.ts";

/** Every rule of the specification, in its order. */
export const RULES: readonly Rule[] = [
  ...requests,
  ...registration,
  ...acknowledgement,
  ...hotReload,
  ...delivery,
  ...results,
  ...lifetime,
  ...runs,
  ...visibility,
];
