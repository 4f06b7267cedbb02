import { escapeRegExp } from '../util/text.js';
import { listOf, mappingOf, textOf, textsOf, type Mapping } from '../util/values.js';
import { parseWorkflowYaml } from '../util/workflow-yaml.js';

/* GitHub lists a job under its display name alone. Only the workflow's file has its id. */

const EXPRESSION = /\$\{\{.*?\}\}/s;
/** GitHub's limit on nested reusable workflows. */
const MAX_NESTING = 10;

export interface DeclaredJob {
  /** For a job of a called workflow, `CALLER / JOB`. */
  id: string;
  /** A regular expression for its display name. Its capture group, if any, completes the id. */
  pattern: string;
  /** How many characters of the display name do not come from an expression. */
  known: number;
  /** The names of its steps, except those that hold an expression. */
  steps: string[];
  /** Whether a matrix can list it several times. */
  repeats: boolean;
}

interface ListedJob {
  id: number;
  name: string;
  steps?: { name: string }[];
}

/** The jobs of a workflow and of those that it calls, each after those that it needs. */
export async function declaredJobs(
  file: string,
  read: (file: string) => Promise<string | undefined>,
  nesting = 0,
): Promise<DeclaredJob[]> {
  const text = nesting < MAX_NESTING ? await read(file) : undefined;
  const jobs = jobsIn(text ?? '');
  const declared: DeclaredJob[] = [];
  for (const id of inOrderOfNeeds(jobs)) {
    const job = mappingOf(jobs[id]);
    const own = declare(id, job);
    declared.push(own);
    const uses = textOf(job.uses);
    if (!uses) continue;
    const called = uses.startsWith('./')
      ? await declaredJobs(uses.slice(2), read, nesting + 1)
      : [];
    const unknown = { id: '', pattern: '(.+)', known: 0, steps: [], repeats: true };
    for (const inner of called.length > 0 ? called : [unknown]) {
      declared.push({
        id: `${id} / ${inner.id}`,
        pattern: `${own.pattern} / ${inner.pattern}`,
        known: own.known + ' / '.length + inner.known,
        steps: inner.steps,
        repeats: own.repeats || inner.repeats,
      });
    }
  }
  return declared;
}

/**
 * Returns the id of each listed job. If several declared jobs match its name, the steps decide,
 * then the more exact name, then the order (GitHub creates a job after those that it needs).
 */
export function idsOf(listed: ListedJob[], declared: DeclaredJob[]): string[] {
  const fits = declared
    .flatMap((one) => {
      const pattern = new RegExp(`^${one.pattern}$`, 's');
      return listed.flatMap((job) => {
        const match = pattern.exec(job.name);
        if (!match) return [];
        const hasSteps = one.steps.every((step) => job.steps?.some(({ name }) => name === step));
        return { job, one, id: one.id + (match[1] ?? ''), steps: hasSteps ? one.steps.length : 0 };
      });
    })
    .sort((a, b) => b.steps - a.steps || b.one.known - a.one.known || a.job.id - b.job.id);

  const ids = new Map<ListedJob, string>();
  const taken = new Set<DeclaredJob>();
  for (const { job, one, id } of fits) {
    if (ids.has(job) || taken.has(one)) continue;
    ids.set(job, id);
    if (!one.repeats) taken.add(one);
  }
  // Each attempt of a run lists the job again.
  return listed.map((job) => ids.get(job) ?? fits.find((fit) => fit.job === job)?.id ?? job.name);
}

/** A name such as `1.10` is listed as it is written. */
function jobsIn(text: string): Mapping {
  try {
    return mappingOf(mappingOf(parseWorkflowYaml(text, { asWritten: true })).jobs);
  } catch {
    return {};
  }
}

function declare(id: string, job: Mapping): DeclaredJob {
  const name = textOf(job.name)?.trim() ?? '';
  const parts = (name === '' ? id : name).split(EXPRESSION);
  const repeats = mappingOf(job.strategy).matrix !== undefined;
  return {
    id,
    // A matrix adds its values, and GitHub may cut them short.
    pattern: parts.map(escapeRegExp).join('.*') + (repeats ? '(?: \\(.*)?' : ''),
    known: parts.join('').length,
    steps: listOf(job.steps)
      .flatMap((step) => textOf(mappingOf(step).name) ?? [])
      .filter((step) => !EXPRESSION.test(step)),
    repeats,
  };
}

function inOrderOfNeeds(jobs: Mapping): string[] {
  const seen = new Set<string>();
  const withNeeds = (id: string): string[] => {
    if (seen.has(id) || !Object.hasOwn(jobs, id)) return [];
    seen.add(id);
    return [...textsOf(mappingOf(jobs[id]).needs).flatMap(withNeeds), id];
  };
  return Object.keys(jobs).flatMap(withNeeds);
}
