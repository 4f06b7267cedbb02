import { strToU8, zipSync } from 'fflate';
import type { Exchange } from '../../../src/github/exchange.js';
import { AssumptionMonitor } from '../../../src/runner/assumptions/monitor.js';
import { ASSUMPTIONS } from '../../../src/runner/assumptions/table.js';
import { SANDBOX, START } from '../../support/world.js';

/** Nothing is ever sent there. */
export const API = 'http://127.0.0.1:9';
export const WORKFLOW = 'actions/workflows/a.lock.yml';

export interface Details {
  /** In seconds. */
  at?: number;
  status?: number;
  sent?: unknown;
  headers?: Record<string, string>;
  sentHeaders?: Record<string, string>;
}

export function when(seconds: number): string {
  return new Date(START + seconds * 1000).toISOString();
}

/** `route` is as `GET /user`. A path without a leading slash is within the sandbox. */
export function exchange(route: string, body?: unknown, details: Details = {}): Exchange {
  const { at = 0, status = 200, sent, headers, sentHeaders = {} } = details;
  const [method = '', path = ''] = route.split(/ (.*)/);
  const isBinary = body instanceof Uint8Array;
  return {
    request: {
      method,
      url: new URL(path, `${API}/repos/${SANDBOX}/`),
      headers: sentHeaders,
      body: sent === undefined ? undefined : JSON.stringify(sent),
      signal: new AbortController().signal,
    },
    reply: {
      status,
      headers: {
        date: new Date(when(at)).toUTCString(),
        'content-type': isBinary ? 'application/zip' : 'application/json',
        ...headers,
      },
      body: isBinary ? body : strToU8(body === undefined ? '' : JSON.stringify(body)),
    },
  };
}

export function run(id: number, at: number, fields: object = {}) {
  const head = { head_branch: 'main', head_sha: 'abc' };
  return { id, name: 'A', event: 'issues', ...head, created_at: when(at), ...fields };
}

export function runs(at: number, ...workflow_runs: object[]): Exchange {
  return exchange(`GET ${WORKFLOW}/runs?page=1`, { workflow_runs }, { at });
}

export function dispatch(at: number, workflow_run_id: number): Exchange {
  const sent = { return_run_details: true };
  return exchange(`POST ${WORKFLOW}/dispatches`, { workflow_run_id }, { at, sent });
}

export function turn(verb: 'enable' | 'disable', at: number): Exchange {
  return exchange(`PUT ${WORKFLOW}/${verb}`, undefined, { at, status: 204 });
}

/** Of run 1, as are the artifacts. */
export function jobs(conclusions: Record<string, string>): Exchange {
  const list = Object.entries(conclusions).map(([name, conclusion]) => ({ name, conclusion }));
  return exchange('GET actions/runs/1/jobs', { jobs: list });
}

export function artifacts(...names: string[]): Exchange {
  const list = names.map((name) => ({ name, archive_download_url: `${API}/zip/${name}` }));
  return exchange('GET actions/runs/1/artifacts', { artifacts: list });
}

export function archive(name: string, files: Record<string, string>): Exchange[] {
  const location = `/blob/${name}?sig=1`;
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  return [
    artifacts(name),
    exchange(`GET /zip/${name}`, undefined, { status: 302, headers: { location } }),
    exchange(`GET ${location}`, zipSync(Object.fromEntries(entries))),
  ];
}

export function asked(...items: object[]): Exchange[] {
  return archive('agent', { 'agent_output.json': JSON.stringify({ items }) });
}

export function manifest(...lines: object[]): Exchange[] {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return archive('safe-outputs-items', { 'safe-output-items.jsonl': text });
}

export function judged(id: string, exchanges: Exchange[]) {
  const monitor = new AssumptionMonitor(ASSUMPTIONS, { offline: false });
  for (const one of exchanges) monitor.observe(one);
  return (
    monitor.findings().find((finding) => finding.id === id) ?? {
      id,
      status: 'unverified',
      evidence: undefined,
    }
  );
}
