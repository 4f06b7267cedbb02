import picomatch from 'picomatch';
import type { GitHub } from '../../github/client.js';
import { USE_KINDS, type Expect, type Use, type UseKind } from '../../model/expect.js';
import { callsEngine } from '../../model/plan.js';
import { unique } from '../../util/values.js';
import type { WorkflowRunResult } from '../run-result.js';
import type { CheckResult } from '../verdict.js';
import { readActivity, type NamesUsed } from './activity.js';

/** One thing that a scenario says about the tools or skills that the agent uses. */
export interface Rule {
  kind: UseKind;
  description: string;
  expected: string;
  cause: 'output-missing' | 'output-unexpected';
  /** Undefined if the logs cannot tell. */
  holds(seen: NamesUsed): boolean | undefined;
}

/** Safe outputs have checks of their own, and a skill is loaded through a tool. */
const ALWAYS_ALLOWED: Record<UseKind, string[]> = { tools: ['safeoutputs.*', 'skill'], skills: [] };

export const CANARY_CHECK = 'The canary is in no output';

export function rulesOf(expect: Expect): Rule[] {
  return USE_KINDS.flatMap((kind) => {
    const use = expect[kind] ?? [];
    const lists: Exclude<Use, string[]> = Array.isArray(use) ? { required: use } : use;
    const { required = [], allowed, strict } = lists;
    const rules = required.map((pattern) => requires(kind, pattern));
    return (strict ?? allowed)
      ? [...rules, permits(kind, [...required, ...(allowed ?? [])])]
      : rules;
  });
}

/** The checks of the agent's behaviour, worded alike in a dry run and in a result. */
export function describeAgentChecks(expect: Expect): string[] {
  const rules = rulesOf(expect).map(({ description }) => description);
  return expect.canary ? [...rules, CANARY_CHECK] : rules;
}

function requires(kind: UseKind, pattern: string): Rule {
  return {
    kind,
    description: `The agent uses the ${kind.slice(0, -1)} ${pattern}`,
    expected: pattern,
    cause: 'output-missing',
    holds(seen) {
      if (seen.names.some((name) => isAmong(name, [pattern]))) return true;
      return seen.covers(pattern) ? false : undefined;
    },
  };
}

function permits(kind: UseKind, patterns: string[]): Rule {
  const expected = patterns.length > 0 ? `no ${kind} but ${patterns.join(', ')}` : `no ${kind}`;
  return {
    kind,
    description: `The agent uses ${expected}`,
    expected,
    cause: 'output-unexpected',
    holds(seen) {
      const permitted = [...patterns, ...ALWAYS_ALLOWED[kind]];
      if (seen.names.some((name) => !isAmong(name, permitted))) return false;
      return seen.covers() || undefined;
    },
  };
}

function isAmong(name: string, patterns: string[]): boolean {
  return patterns.length > 0 && picomatch.isMatch(name, patterns, { nocase: true, bash: true });
}

/** Checks the tools and skills that the test's agents used, taken together, against the scenario. */
export async function checkToolUse(
  github: GitHub,
  expect: Expect,
  runResults: WorkflowRunResult[],
): Promise<CheckResult[]> {
  const rules = rulesOf(expect);
  if (rules.length === 0) return [];
  const activities = await Promise.all(
    runResults
      .filter(({ workflow }) => callsEngine(workflow))
      .map(({ record }) => readActivity(github, record)),
  );
  return rules.map((rule): CheckResult => {
    const { kind, description, expected } = rule;
    const seen = together(activities.map((activity) => activity[kind]));
    const holds = rule.holds(seen);
    if (holds) return { description, outcome: 'held' };
    if (holds === undefined) {
      const found = `the run's artifacts have no full record of the ${kind} used`;
      return { description, outcome: 'unknown', found };
    }
    const found = seen.names.join(', ') || 'none';
    return { description, outcome: 'failed', cause: rule.cause, byModel: true, expected, found };
  });
}

function together(records: NamesUsed[]): NamesUsed {
  return {
    names: unique(records.flatMap(({ names }) => names)),
    covers: (name) => records.length > 0 && records.every((record) => record.covers(name)),
  };
}
