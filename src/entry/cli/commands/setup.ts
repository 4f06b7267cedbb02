import { setupCommand } from '../../../commands/setup/index.js';
import { JOB_FILE } from '../../../commands/setup/local.js';
import { TOKEN_SECRET } from '../../../commands/setup/templates.js';
import { fold, joinParagraphs } from '../../../report/console/terminal.js';
import { EXIT, type ExitCode } from '../../../report/verdict.js';
import { labelled } from '../../../util/printable.js';
import type { Invocation } from '../invocation.js';

export async function handle(invocation: Invocation): Promise<ExitCode> {
  const { options, host, colors, columns, answer } = invocation;
  const setup = await setupCommand(options, host);
  const { repository, done, failed } = setup;
  const changes = [
    ...done.flatMap((what) => labelled('✓ ', what)),
    ...failed.flatMap(({ what, reason, byHand }) =>
      labelled('✗ ', `${what}\n${reason}\nBy hand: ${byHand}`).map(colors.red),
    ),
  ];
  const next = [
    colors.bold(`${repository} is ${changes.length > 0 ? 'now' : 'already'} a sandbox. Next:`),
    `  gh-aw-e2e doctor --repository ${repository}`,
    `  gh-aw-e2e run --repository ${repository}`,
    ...(options.action ? [`  gh secret set ${TOKEN_SECRET}    # for ${JOB_FILE}`] : []),
  ];
  answer(setup, fold(joinParagraphs([changes]), columns) + joinParagraphs([next]));
  return failed.length > 0 ? EXIT.failed : EXIT.success;
}
