import { setTimeout as sleep } from "node:timers/promises";
import { webApi } from "@slack/bolt";

const MAX_ATTEMPTS = 4;

/**
 * Bolt's own client retries a post whose reply was lost, and so can post it twice. This one
 * retries only after a rate limit, when Slack has said that it did nothing.
 */
export function createSlackClient(token: string, slackApiUrl: string): webApi.WebClient {
  return new webApi.WebClient(token, {
    slackApiUrl,
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    async fetch(url, init) {
      for (let attempt = 1; ; attempt++) {
        const response = await fetch(url, init);
        if (response.status !== 429 || attempt === MAX_ATTEMPTS) return response;
        await response.body?.cancel();
        await sleep(1000 * Number(response.headers.get("retry-after") ?? 1));
      }
    },
  });
}
