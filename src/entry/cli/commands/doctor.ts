import { doctorCommand, type Diagnosis } from '../../../commands/doctor/index.js';
import type { Finding } from '../../../model/finding.js';
import { fold, joinParagraphs, type Colors } from '../../../report/console/terminal.js';
import { EXIT, type ExitCode } from '../../../report/verdict.js';
import { labelled } from '../../../util/printable.js';
import { plural } from '../../../util/text.js';
import { unique } from '../../../util/values.js';
import type { Invocation } from '../invocation.js';

const SYMBOLS = { ok: '✓', note: '·', warning: '!', missing: '-', blocking: '✗' };
const TESTS_NAMED = 5;

export async function handle(invocation: Invocation): Promise<ExitCode> {
  const { options, host, colors, columns, answer } = invocation;
  const diagnosis = await doctorCommand(options, host);
  const { findings } = diagnosis;
  const width = Math.max(...findings.map(({ subject }) => subject.length));
  const [code, headline] = conclusionOf(diagnosis);
  const lines = findings.flatMap((finding) => linesOf(finding, width, colors));
  answer(diagnosis, fold(joinParagraphs([lines, [colors.bold(headline)]]), columns));
  return code;
}

function conclusionOf({ repository, tests, findings }: Diagnosis): [ExitCode, string] {
  if (findings.some(({ status }) => status === 'blocking')) {
    return [EXIT.aborted, `No run could start in ${repository}.`];
  }
  const skipped = unique(findings.flatMap((finding) => finding.tests ?? [])).length;
  return skipped > 0
    ? [EXIT.failed, `${skipped} of ${plural(tests, 'test')} could not run in ${repository}.`]
    : [EXIT.success, `${repository} is ready${tests > 0 ? ` for ${plural(tests, 'test')}` : ''}.`];
}

function linesOf(finding: Finding, width: number, { dim, yellow, red }: Colors): string[] {
  const { subject, status, message, tests = [] } = finding;
  const more = tests.length > TESTS_NAMED ? ` and ${tests.length - TESTS_NAMED} more` : '';
  const stopped =
    tests.length > 0 ? `\nStops ${tests.slice(0, TESTS_NAMED).join(', ')}${more}` : '';
  const tone = { ok: String, note: dim, warning: yellow, missing: yellow, blocking: red }[status];
  const label = `${SYMBOLS[status]} ${subject.padEnd(width)}  `;
  return labelled(label, message + stopped).map((line) => tone(line));
}
