import type { ItemKind } from '../../github/items.js';
import type { Declared } from '../../model/workflow.js';
import {
  refuse,
  STEM,
  type SampleContext as WriterContext,
} from '../../outputs/definition/samples.js';
import { outputType } from '../../outputs/index.js';
import type { Candidate } from '../../suite/candidates.js';
import type { ReadFile } from '../../suite/files.js';
import { numberVariable } from '../../suite/scenario/numbers.js';
import { textOf, type Mapping } from '../../util/values.js';
import { branchFor, patchFor } from './patch.js';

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
