import type { Declared } from '../model/workflow.js';
import { CLOSING_OLDER } from '../outputs/gh-aw/older.js';
import { OUTPUT_TYPES, toolKey } from '../outputs/index.js';
import type { Workflow } from '../suite/workflow.js';
import { flagOf, mappingOf, textOf, unique } from '../util/values.js';
import { startsPaidAgent } from './consent.js';
import { gatingStubs } from './needed-stubs.js';

/** What these outputs could do beyond the test's own items, or at a price. */
export function hazardsOf(outputs: Declared[], { withEngine = false } = {}): string[] {
  const known = outputs.filter(({ type }) => type in OUTPUT_TYPES);
  const keysOf = (some: Declared[]): string =>
    unique(some.map(({ type }) => toolKey(type))).join(', ');
  const closing = Object.values(CLOSING_OLDER).filter((key) =>
    known.some(({ settings }) => flagOf(settings[key])),
  );
  const anyTarget = withEngine
    ? keysOf(known.filter(({ settings }) => settings.target === '*'))
    : '';
  const paid = keysOf(known.filter(startsPaidAgent));
  return [
    ...closing.map(
      (key) =>
        `With ${key}, its test is skipped while the sandbox has an open item of an earlier run.`,
    ),
    anyTarget && `With --live, target: "*" lets the engine change any item (${anyTarget}).`,
    paid &&
      `It hands work to Copilot, which costs money even with samples (${paid}). On GitHub, list its test under allow-paid-work in the config.`,
  ].filter(Boolean);
}

/** The search that `skip-if-no-match` makes. */
export function requiredMatch({
  frontmatter,
}: Workflow): { query: string; min: number; inRepository: boolean } | undefined {
  const written = mappingOf(frontmatter.on)['skip-if-no-match'];
  const { query = written, min, scope } = mappingOf(written);
  const text = textOf(query);
  return text ? { query: text, min: Number(min) || 1, inRepository: scope !== 'none' } : undefined;
}

/** What may keep a workflow from activating, and is not ours to arrange. */
export function gatesOf(workflow: Workflow, { isStubbed = false } = {}): string[] {
  const stubs = isStubbed ? {} : gatingStubs(workflow);
  const unstubbed = Object.keys({ ...stubs.jobs, ...stubs.steps }).join(' and ');
  const sought = requiredMatch(workflow)?.query ?? '';
  const roles = workflow.triggers.skipRoles.join(', ');
  return [
    unstubbed &&
      `Its "if:" depends on ${unstubbed}, which a rehearsal does not execute. A scenario can give "stubs:".`,
    sought && `It starts only while the sandbox has a match for "${sought}".`,
    roles &&
      `It turns away the roles ${roles}, so a test needs "as: outsider" and the outsider-token.`,
  ].filter(Boolean);
}
