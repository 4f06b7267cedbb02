import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from '../../model/finding.js';
import type { Host } from '../../model/host.js';
import { needsOutsider, type Plan } from '../../model/plan.js';
import { defaultPlanOptions, type PlanOptions } from '../../plan/options.js';
import { planTest, isPlan } from '../../plan/plan-test.js';
import { preflight, planOptionsFor, whyUnreachable } from '../../sandbox/preflight/preflight.js';
import type { Selection } from '../../sandbox/publish/outgoing.js';
import type { Sandbox } from '../../sandbox/sandbox.js';
import { WORKFLOWS_FOLDER } from '../../suite/files.js';
import { readSuite } from '../../suite/read-suite.js';
import { withNeeds } from '../../suite/scenario/steps/needs.js';
import { hasTests, selectTests } from '../../suite/select.js';
import { AbortedError } from '../../util/errors.js';
import { unique } from '../../util/values.js';
import { openSandbox, requireRepository } from '../backend.js';
import { readRemotes, homesOf } from '../current-repository.js';
import type { Options } from '../options/options.js';
import { withTempDirectory } from '../temp-directory.js';
import { checkPrerequisites, engineSecrets } from './prerequisites.js';

export interface Diagnosis {
  repository: string;
  /** How many are selected. */
  tests: number;
  findings: Finding[];
}

const NO_TESTS: Finding = {
  subject: 'Tests',
  status: 'note',
  message:
    'There are none here, so only the sandbox was checked. Write one with "gh-aw-e2e new WORKFLOW".',
};

/** Checks what a run would check, but goes on past an obstacle, and never writes. */
export async function doctorCommand(options: Options, outerHost: Host): Promise<Diagnosis> {
  const selection = selectionOf(options);
  const remotes = await readRemotes(options.workingDirectory, outerHost);
  const homes = homesOf(remotes);
  const repository = requireRepository(options.repository ?? homes[0]);
  const findings: Finding[] = [];

  await withTempDirectory(outerHost, async (host) => {
    const sandbox = openSandbox(options, host, { repository, journalFolder: host.tempDirectory });
    try {
      const checked = await preflight(sandbox, { remotes, selection }, (one) => findings.push(one));
      const plans: Plan[] = [];
      if (selection) {
        const planOptions = {
          ...defaultPlanOptions(sandbox.runId, repository),
          ...(await planOptionsFor(sandbox, checked, selection)),
          homes,
          useSamples: options.useSamples,
        };
        plans.push(...(await runnablePlans(sandbox, selection, planOptions, findings)));
      } else findings.push(NO_TESTS);
      findings.push(...(await checkPrerequisites(sandbox, checked.actor, plans)));
      // The outsider's role means nothing until the sandbox itself is usable.
      if (findings.some(({ status }) => status === 'blocking')) return;
      findings.push(...(await checkOutsider(sandbox, plans)));
    } catch (error) {
      if (!(error instanceof AbortedError) || host.signal.aborted) throw error;
      findings.push({ subject: 'Access', status: 'blocking', message: error.message });
    }
  });
  return { repository, tests: selection?.tests.length ?? 0, findings: mergeFindings(findings) };
}

/** Without filters, having no tests yet is no mistake. */
function selectionOf(settings: Options): Selection | undefined {
  const { workingDirectory: directory, filters } = settings;
  const isOptional = filters.length === 0;
  if (isOptional && !existsSync(join(directory, WORKFLOWS_FOLDER))) return undefined;
  const suite = readSuite(directory);
  if (isOptional && !hasTests(suite)) return undefined;
  return { suite, tests: withNeeds(suite, selectTests(suite, filters)), settings };
}

/** The plans that could run if their prerequisites hold. The other tests get a finding. */
async function runnablePlans(
  sandbox: Sandbox,
  { suite, tests }: Selection,
  planOptions: PlanOptions,
  findings: Finding[],
): Promise<Plan[]> {
  const plans: Plan[] = [];
  for (const name of tests) {
    const plan = planTest(suite, name, planOptions);
    if (!isPlan(plan)) {
      const message = plan.message ?? '';
      findings.push({ subject: 'Tests', status: 'missing', message, tests: [name] });
      continue;
    }
    const finding = await checkSideRepositories(sandbox, plan);
    if (finding) findings.push(finding);
    if (finding?.status === 'missing') continue;
    plans.push({ ...plan, prerequisites: [...plan.prerequisites, ...engineSecrets(suite, plan)] });
  }
  return plans;
}

async function checkSideRepositories(sandbox: Sandbox, plan: Plan): Promise<Finding | undefined> {
  const subject = 'Side repositories';
  const sides = Object.keys(plan.raises).filter((name) => name !== plan.repository);
  if (sides.length === 0) return undefined;
  try {
    const message = await whyUnreachable(sandbox, sides);
    return message
      ? { subject, status: 'missing', message, tests: [plan.name] }
      : { subject, status: 'ok', message: `${sides.join(', ')}: marked` };
  } catch (error) {
    if (!(error instanceof AbortedError)) throw error;
    return { subject, status: 'blocking', message: error.message };
  }
}

/** Says nothing unless a test needs an outsider. */
async function checkOutsider(sandbox: Sandbox, plans: Plan[]): Promise<Finding[]> {
  const tests = plans.filter(needsOutsider).map(({ name }) => name);
  if (tests.length === 0) return [];
  const [subject, outsider] = ['Outsider', await sandbox.outsider()];
  return outsider.obstacle === undefined
    ? [{ subject, status: 'ok', message: `${outsider.login} can do no more than read` }]
    : [{ subject, status: 'missing', message: outsider.obstacle, tests }];
}

/** Merges equal findings and their tests, and drops "ok" for a subject that also lacks something. */
function mergeFindings(findings: Finding[]): Finding[] {
  const merged = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${finding.subject}\n${finding.message}`;
    const earlier = merged.get(key);
    const tests = unique([...(earlier?.tests ?? []), ...(finding.tests ?? [])]);
    merged.set(key, tests.length > 0 ? { ...finding, status: 'missing', tests } : finding);
  }
  const all = [...merged.values()];
  const lacks = (subject: string): boolean =>
    all.some((one) => one.subject === subject && one.status === 'missing');
  return all.filter(({ subject, status }) => status !== 'ok' || !lacks(subject));
}
