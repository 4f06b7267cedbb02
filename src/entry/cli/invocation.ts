import type { Options } from '../../commands/options/options.js';
import type { Host } from '../../model/host.js';
import type { View } from '../../report/console/terminal.js';

/** What the CLI passes to a command's handler. */
export interface Invocation extends View {
  options: Options;
  host: Host;
  /** Writes `text` to standard output, or `record` with `--json`. */
  answer: (record: unknown, text: string) => void;
}
