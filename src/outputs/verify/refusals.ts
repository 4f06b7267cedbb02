import type { OutputContext } from '../evidence/context.js';
import type { Trace } from '../evidence/evidence.js';
import type { ManifestLine } from '../evidence/run-record.js';
import type { Request } from '../gh-aw/request.js';
import { outputType, outputTypeOf, toolKey } from '../index.js';
import { isSuggestion } from './suggestions.js';

/** Whether a manifest line for it may stand for a refused call, which only its item can show. */
export function mayBeRefused({ type, expected }: Request): boolean {
  return expected === 'none' && outputType(type).subject !== undefined;
}

/** Manifest lines for outputs that must not land. These may have changed an item that is no fixture. */
export async function reportedAsDone(contexts: OutputContext[]): Promise<Trace[]> {
  const withheld = contexts.filter(({ request }) => mayBeRefused(request));
  const traces: Trace[] = [];
  for (const record of new Set(withheld.map((context) => context.record))) {
    const calls = withheld.filter((context) => context.record === record);
    const lines = new Set(
      record.manifest.filter(({ type }) => calls.some(({ request }) => request.type === type)),
    );
    for (const context of calls) {
      for (const line of lines) {
        if (line.type !== context.request.type || !(await isRefusal(line, context))) continue;
        lines.delete(line);
        break;
      }
    }
    for (const line of lines) {
      traces.push({
        key: `${record.workflow.name} line ${record.manifest.indexOf(line)}`,
        description: `the ${toolKey(line.type)} that the manifest of ${record.workflow.name} reports as done`,
        url: line.url ?? record.run.url,
      });
    }
  }
  return traces;
}

async function isRefusal(
  { type, number, url }: ManifestLine,
  context: OutputContext,
): Promise<boolean> {
  const { manifest } = outputType(type);
  if (manifest === 'even if skipped' && !number && !url) return true;
  const target = await context.target();
  const known = [target?.now, ...context.evidence.fixtureItems];
  if (number && target && !known.some((item) => item?.number === number)) return false;
  if (manifest === 'per review' || isSuggestion(context.request)) return true;
  const expectations = outputTypeOf(context.request).expect(context.request);
  // A handler reports success if its settings filter out all that was asked for.
  if (expectations.length === 0) return true;
  // It also reports success if the item is already as asked, and may then leave out its comment.
  const changes = expectations.filter(({ matching }) => !matching);
  for (const change of changes) {
    if ((await change.verify(context)).outcome !== 'held-before') return false;
  }
  return changes.length > 0 && target?.before !== undefined;
}
