import { describe, expect, it } from 'vitest';
import type { ServedExchange } from '../../src/offline/types.js';
import { CORPUS, startHarness } from '../support/harness.js';
import { ALLOWED } from '../contract/allowances.js';
import { OPENAPI } from '../contract/description.js';
import { endpointsInSource } from '../contract/endpoints.js';
import { graphqlProblems, isGraphql } from '../contract/graphql.js';
import { RestContract } from '../contract/rest.js';
import { corpusRun, RUNS, type Run } from '../contract/runs.js';

/** Octokit methods that the harness calls, but in no run here. */
const UNREACHED = {
  'codeScanning.getAutofix': 'It takes an alert from CodeQL, which no fixture can raise.',
};

const rest = OPENAPI ? new RestContract(OPENAPI) : undefined;
const recordings = new Map<Run, Promise<ServedExchange[]>>();

/** Every exchange with the API, whoever made it. Each run is made once, for all tests. */
function exchangesOf(run: Run): Promise<ServedExchange[]> {
  const recording = recordings.get(run) ?? record(run);
  recordings.set(run, recording);
  return recording;
}

async function record(run: Run): Promise<ServedExchange[]> {
  const exchanges: ServedExchange[] = [];
  await run((options) => startHarness({ ...options, onExchange: (one) => exchanges.push(one) }));
  return exchanges.filter(({ path }) => !ALLOWED.otherServices.some((other) => other.test(path)));
}

function keepsTheContract(run: Run): void {
  it("keeps to GitHub's GraphQL schema", async () => {
    const exchanges = (await exchangesOf(run)).filter(isGraphql);
    expect([...new Set(exchanges.flatMap(graphqlProblems))]).toEqual([]);
  });

  it.skipIf(!rest)("keeps to GitHub's OpenAPI description", async () => {
    const exchanges = (await exchangesOf(run)).filter((exchange) => !isGraphql(exchange));
    expect(exchanges).not.toHaveLength(0);
    expect([...new Set(exchanges.flatMap((exchange) => rest!.problems(exchange)))]).toEqual([]);
  });
}

describe.for(Object.entries(RUNS))('%s', ([, run]) => keepsTheContract(run));

describe.skipIf(!CORPUS)('gh-aw-test', () => keepsTheContract(corpusRun));

describe.skipIf(!rest)('the runs together', () => {
  it('reach every Octokit method that the harness calls', async () => {
    const reached = new Set<string | undefined>();
    for (const run of Object.values(RUNS)) {
      const ours = (await exchangesOf(run)).filter(({ caller }) => caller === 'user');
      for (const exchange of ours) reached.add(rest!.routeOf(exchange));
    }
    const unreached = [...endpointsInSource()].filter(([, route]) => !reached.has(route));
    expect(unreached.map(([name]) => name).sort()).toEqual(Object.keys(UNREACHED));
  });
});
