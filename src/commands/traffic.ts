import { startCapture } from '../github/capture.js';
import { isWrite, type Exchange } from '../github/exchange.js';
import { costsQuota } from '../github/refusals.js';
import type { Host } from '../model/host.js';
import type { Results } from '../model/results.js';
import { secretsOf } from '../model/settings.js';
import { AssumptionMonitor } from '../runner/assumptions/monitor.js';
import { ASSUMPTIONS } from '../runner/assumptions/table.js';
import type { Options } from './options/options.js';

/** Counts and captures a run's requests, and checks the replies against our assumptions. */
export interface Traffic {
  observe: (exchange: Exchange) => void;
  /** For requests that are not about the sandbox, and so test no assumption. */
  count: (exchange: Exchange) => void;
  requests: Results['requests'];
  assumptions: () => Results['assumptions'];
}

export function watchTraffic(options: Options, { progress }: Host): Traffic {
  const { out, offline } = options;
  const requests = { total: 0, charged: 0, writes: 0 };
  const monitor = new AssumptionMonitor(ASSUMPTIONS, { offline });
  const capture = startCapture({
    out,
    enabled: options.capture,
    tokens: secretsOf(options),
    warn: progress.warn,
  });
  const count = (exchange: Exchange): void => {
    requests.total++;
    if (costsQuota(exchange)) requests.charged++;
    if (isWrite(exchange.request)) requests.writes++;
    capture(exchange);
  };
  return {
    count,
    observe(exchange) {
      count(exchange);
      monitor.observe(exchange);
    },
    requests,
    assumptions: () => monitor.findings(),
  };
}
