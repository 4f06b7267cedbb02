import { adoptCommand } from '../../../commands/new/adopt.js';
import { newCommand } from '../../../commands/new/index.js';
import { updateCommand } from '../../../commands/new/update.js';
import { describeFinding } from '../../../model/results.js';
import { fold, joinParagraphs } from '../../../report/console/terminal.js';
import { EXIT, type ExitCode } from '../../../report/verdict.js';
import { UsageError } from '../../../util/errors.js';
import { labelled } from '../../../util/printable.js';
import { plural } from '../../../util/text.js';
import type { Invocation } from '../invocation.js';

export function handle(invocation: Invocation): ExitCode {
  const { workflow, all, update } = invocation.options;
  if (all && workflow) throw new UsageError(`--all contradicts ${workflow}. Remove one of them.`);
  if (update) return updateScenarios(invocation);
  if (all) return adopt(invocation);
  if (workflow) return writeOne(workflow, invocation);
  throw new UsageError('Name a workflow, or give --all or --update.');
}

function writeOne(workflow: string, { options, colors, columns, answer }: Invocation): ExitCode {
  const scenario = newCommand(options.workingDirectory, workflow);
  const { test, file, event, samples, leftOut, warnings } = scenario;
  const omissions = Object.entries(leftOut).map(([key, reason]) => `${key}. ${reason}`);
  const text = joinParagraphs([
    [
      ...labelled('Wrote ', file).map(colors.bold),
      ...labelled('  fires     ', event),
      ...labelled('  samples   ', samples.join(', ')),
      ...omissions.flatMap((omission) => labelled('  left out  ', omission)),
      ...warnings.flatMap((warning) => labelled('  warning   ', warning)).map(colors.yellow),
    ],
    labelled('Rehearse it: ', `gh-aw-e2e run --offline ${test}`),
  ]);
  answer(scenario, fold(text, columns));
  return EXIT.success;
}

function adopt({ options, colors, columns, answer }: Invocation): ExitCode {
  const adoption = adoptCommand(options.workingDirectory);
  const { written, kept, untested } = adoption;
  const gaps = untested.flatMap(({ workflow, output, reason }) =>
    labelled('  ', `${workflow}${output ? ` (${output})` : ''}: ${reason}`),
  );
  const already = kept.length > 0 ? ` ${plural(kept.length, 'workflow')} had a test already.` : '';
  const text = joinParagraphs([
    written.flatMap(({ file, warnings }) => [
      ...labelled('Wrote ', file),
      ...warnings.flatMap((warning) => labelled('  warning  ', warning)).map(colors.yellow),
    ]),
    [colors.bold(`Wrote ${plural(written.length, 'scenario')}.${already}`)],
    written.length > 0 ? ['Rehearse them: gh-aw-e2e --offline'] : [],
    gaps.length > 0 ? [colors.bold('Not tested:'), ...gaps] : [],
  ]);
  answer(adoption, fold(text, columns));
  return written.length + kept.length > 0 ? EXIT.success : EXIT.usage;
}

function updateScenarios({ options, colors, columns, answer }: Invocation): ExitCode {
  const scenarios = updateCommand(options.workingDirectory, options.workflow);
  const told = scenarios.filter(({ difference, problem }) => difference.length > 0 || problem);
  const updated = told.filter(({ difference }) => difference.length > 0);
  const text = joinParagraphs([
    ...told.map(({ file, changes, difference, problem }) => [
      ...labelled(difference.length > 0 ? 'Updated ' : 'Could not update ', file).map(colors.bold),
      ...changes.flatMap((change) => labelled('  ', describeFinding(change))),
      ...difference.flatMap((line) =>
        labelled('  ', line).map(line.startsWith('+') ? colors.green : colors.red),
      ),
      ...labelled('  To do: ', problem).map(colors.yellow),
    ]),
    [`Updated ${updated.length} of ${plural(scenarios.length, 'contract')}.`],
  ]);
  answer(scenarios, fold(text, columns));
  return told.some(({ problem }) => problem) ? EXIT.failed : EXIT.success;
}
