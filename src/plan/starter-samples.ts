import type { ItemKind } from '../github/items.js';
import { Untestable } from '../model/plan.js';
import type { Declared } from '../model/workflow.js';
import {
  refuse,
  STEM,
  type SampleContext as WriterContext,
} from '../outputs/definition/samples.js';
import { isProtected, protectionPolicy } from '../outputs/expect/protected-files.js';
import { settingNames } from '../outputs/gh-aw/names.js';
import { outputType } from '../outputs/index.js';
import type { Candidate } from '../suite/candidates.js';
import type { ReadFile } from '../suite/files.js';
import { isFixturePath } from '../suite/scenario/given.js';
import { numberVariable } from '../suite/scenario/numbers.js';
import { textOf, textsOf, type Mapping } from '../util/values.js';
import { pathsMatching } from './triggers/paths.js';

/** What a starter sample has to fit. */
export interface SampleContext extends Pick<WriterContext, 'workflow' | 'types' | 'changedFile'> {
  candidate: Candidate;
  read: ReadFile;
}

/** Throws `Untestable` with the reason why there is none. */
export function starterSample(declared: Declared, context: SampleContext): Mapping {
  const { type, settings } = declared;
  if (settings.custom) refuse('gh-aw replays no samples for a custom safe output.');
  const { sample = refuse('Its sample needs values that only you know.') } = outputType(type);
  const { workflow, candidate, read } = context;
  const args = sample(settings, {
    ...context,
    event: candidate.routed ? 'workflow_dispatch' : candidate.event,
    numberOf,
    branch: () => branchFor(settings, workflow),
    patch: (name, policy) => patchFor(settings, `${STEM}-${name}`, read, policy),
  });
  return { ...targetOf(declared, context), ...args };
}

/** With the target "*" the agent says which item it means, so a sample must too. */
function targetOf({ type, settings }: Declared, { workflow, candidate }: SampleContext): Mapping {
  const { subject } = outputType(type);
  if (!subject || textOf(settings.target) !== '*') return {};
  const kinds = subject.kinds({ workflow, type, settings, repository: '', args: {} });
  const kind = kinds.find((one) => one === candidate.kind) ?? kinds[0] ?? 'issue';
  return { [subject.sampleField ?? subject.fields[0] ?? '']: numberOf(kind) };
}

function numberOf(kind: ItemKind): string {
  return `{{${numberVariable(kind)}}}`;
}

/** A patch that adds one line to a file which the settings let the agent change. */
export function patchFor(
  settings: Mapping,
  stem: string,
  read: ReadFile,
  defaultPolicy: string,
): string {
  const allowed = textsOf(settings['allowed-files']);
  const isBlocking = (protectionPolicy(settings) ?? defaultPolicy) === 'blocked';
  const paths = pathsMatching(
    allowed.length > 0 ? asOrdinaryGlobs(allowed) : ['*.txt', 'docs/*.md'],
    textsOf(settings['excluded-files']),
    stem,
  ).filter(isFixturePath);
  const unprotected = paths.filter((path) => !isProtected(path, settings));
  const usable = unprotected.length > 0 || isBlocking ? unprotected : paths;
  // A file with a name of ours will not change later.
  const path = usable.find((one) => one.includes(stem)) ?? usable[0];
  if (!path) {
    throw new Untestable('Its patch needs a file that its settings allow and do not protect.');
  }
  return patchTo(path, read);
}

export function patchTo(path: string, read: ReadFile, line = 'A sample change.'): string {
  return [`diff --git a/${path} b/${path}`, ...changeTo(path, read(path), `+${line}`), ''].join(
    '\n',
  );
}

function branchFor(settings: Mapping, workflow: string): string {
  const prefix = textOf(settings['branch-prefix']) ?? '';
  const [allowed] = pathsMatching(
    asOrdinaryGlobs(settingNames(settings['allowed-branches'])),
    [],
    STEM,
  );
  if (allowed === undefined) return `${STEM}/${workflow.replace(/\W+/g, '-')}`;
  return allowed.startsWith(prefix) ? allowed.slice(prefix.length) : allowed;
}

/** gh-aw takes braces, brackets and `?` literally, and `**` before a slash for at least one folder. */
function asOrdinaryGlobs(patterns: string[]): string[] {
  return patterns.filter((one) => !/[{[?]/.test(one)).map((one) => one.replaceAll('**/', '*/'));
}

function changeTo(path: string, content: string | undefined, added: string): string[] {
  if (content === undefined) {
    return ['new file mode 100644', '--- /dev/null', `+++ b/${path}`, '@@ -0,0 +1 @@', added];
  }
  const names = [`--- a/${path}`, `+++ b/${path}`];
  if (content === '') return [...names, '@@ -0,0 +1 @@', added];
  const [first = '', ...rest] = content.split('\n');
  const ending = rest.length === 0 ? ['\\ No newline at end of file'] : [];
  return [...names, '@@ -1 +1,2 @@', added, ` ${first}`, ...ending];
}
