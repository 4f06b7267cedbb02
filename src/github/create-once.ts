import { SECOND, type Clock } from '../util/clock.js';
import { withDeadline } from '../util/deadline.js';
import { AbortedError } from '../util/errors.js';
import type { HttpReply } from '../util/http.js';
import { pollUntil } from '../util/poll.js';
import { mappingOf } from '../util/values.js';
import type { GitHub } from './client.js';
import { rowFor } from './creates/index.js';
import type { Create, Search } from './creates/search.js';
import { jsonOf, type Send } from './exchange.js';
import { CLOCK_SLACK } from './time.js';

const LOOK_EVERY = 5 * SECOND;
const AFTER_CANCELLATION = 30 * SECOND;

export interface CreateOnceOptions {
  apiUrl: string;
  clock: Clock;
  /** GitHub's clock as of its last reply, or 0. */
  time: () => number;
  reader: (signal: AbortSignal) => GitHub;
}

/**
 * A create whose reply was lost may have succeeded. This searches for its result, and resends it
 * only if that stays missing for longer than GitHub's lists can lag.
 */
export function creatingOnce({ apiUrl, clock, time, reader }: CreateOnceOptions, next: Send): Send {
  const created: Search['created'] = { ids: new Set(), withoutId: [] };

  async function lookFor(
    { lag, look }: Create,
    sought: Omit<Search, 'github'>,
  ): Promise<HttpReply | undefined> {
    const { signal } = sought.request;
    const poll = (under: AbortSignal): Promise<HttpReply | undefined> => {
      const github = reader(under);
      const polling = { clock, signal: under, every: LOOK_EVERY, atMost: lag };
      return pollUntil(() => look({ ...sought, github }), Boolean, polling);
    };
    try {
      return await poll(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
      // Keep searching after a cancellation, because cleanup must know of a run to stop it.
      const deadline = { clock, after: AFTER_CANCELLATION, reason: new AbortedError() };
      return withDeadline(deadline, poll).catch(() => undefined);
    }
  }

  return async (request) => {
    const row = rowFor(request, apiUrl);
    if (!row) return next(request);
    const sought = { ...row, request, created, since: Math.max(0, time() - CLOCK_SLACK) };
    const reply = await next({ ...request, findLostReply: () => lookFor(row.create, sought) });
    if (reply.status >= 300) return reply;
    const id = idIn(reply);
    if (id === undefined) created.withoutId.push({ path: request.url.pathname, at: time() });
    else created.ids.add(id);
    return reply;
  };
}

function idIn(reply: HttpReply): unknown {
  const { node_id: nodeId, workflow_run_id: runId, data } = mappingOf(jsonOf(reply));
  const nodes = Object.values(mappingOf(data)).flatMap((one) => Object.values(mappingOf(one)));
  return nodeId ?? runId ?? nodes.map((node) => mappingOf(node).id).find(Boolean);
}
