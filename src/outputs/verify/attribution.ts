import type { Item } from '../../github/items.js';
import type { Job } from '../../github/jobs.js';
import { sameName } from '../../github/repository-name.js';
import { GH_AW_JOB } from '../../model/run-checks.js';
import type { OutputContext } from '../evidence/context.js';
import type { Evidence } from '../evidence/evidence.js';
import type { ManifestLine } from '../evidence/run-record.js';
import type { Finding } from '../expect/expectation.js';
import { isStaged } from '../gh-aw/request.js';
import { OUTPUT_TYPES, outputType, outputTypeOf, toolKey } from '../index.js';

/**
 * A label, a state or a title does not show who changed it. So a finding without the run's marker is
 * proof only if the run's manifest has a line for it.
 */
export async function creditedToRun(context: OutputContext, finding: Finding): Promise<Finding> {
  const { evidence, record, request } = context;
  const { creates, manifest } = outputTypeOf(request);
  if (finding.outcome !== 'proved' || creates || manifest === 'optional') return finding;
  if (evidence.isSignedByUs(finding.found ?? '')) return finding;
  const item = manifest === 'any item' ? undefined : (await context.target())?.now;
  const covers = ({ type }: ManifestLine): boolean =>
    type === request.type || (manifest === 'per review' && outputType(type).manifest === manifest);
  if (record.manifest.some((line) => covers(line) && mayBeAbout(line, item))) return finding;
  if (!record.artifacts.some(({ name }) => name.endsWith('safe-outputs-items'))) {
    const found = 'the change has no marker, and the run left no artifact "safe-outputs-items"';
    return { ...finding, outcome: 'held-before', found };
  }
  const found = `it, but the run's manifest has no such ${toolKey(request.type)}. Something else made the change`;
  return { ...finding, outcome: 'missing', found };
}

/** Whether the runs report anything that can have changed this aspect, such as `labels bug`. */
export function reportsChange({ scope }: Evidence, item: Item, aspect: string): boolean {
  const canChangeIt = (type: string): boolean => {
    // A type that gh-aw has added since may change anything.
    const isNew =
      !(type in OUTPUT_TYPES) &&
      !scope.requests.some((one) => one.type === type && one.settings.custom);
    const { changes = isNew ? 'anything' : [] } = outputType(type);
    return changes === 'anything' || changes.some((name) => `${aspect} `.startsWith(`${name} `));
  };
  return scope.records.some(({ manifest }) =>
    manifest.some((line) => canChangeIt(line.type) && mayBeAbout(line, item)),
  );
}

/** Whether the runs had a job or a custom output of the user's, which may change anything unreported. */
export function ranOwnCode({ scope: { records, requests } }: Evidence): boolean {
  const isOwn = ({ name, conclusion }: Job): boolean =>
    conclusion === 'success' && !GH_AW_JOB.test(name);
  return (
    records.some(({ jobs }) => jobs.some(isOwn)) ||
    requests.some((one) => one.settings.custom && !isStaged(one))
  );
}

/** Many lines name no item, above all those of older releases. */
function mayBeAbout({ number, repository }: ManifestLine, item?: Item): boolean {
  if (!item) return true;
  const isThere = sameName(repository ?? item.repository, item.repository);
  return isThere && (number ?? item.number) === item.number;
}
