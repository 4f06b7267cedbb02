import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { UnusableGhAw } from '../../util/errors.js';

export const SCRIPTS = {
  globals: 'setup_globals.cjs',
  sanitiser: 'sanitize_content.cjs',
  ingestion: 'collect_ndjson_output.cjs',
  manager: 'safe_output_handler_manager.cjs',
  /** Later versions start the manager through this one. */
  processor: 'process_safe_outputs.cjs',
  assets: 'upload_assets.cjs',
  noop: 'handle_noop_message.cjs',
} as const;

/** A row of the manager's table of handlers, which it does not export. */
const HANDLER_ROW = /^[\s[]*["']?(\w+)["']?\s*[:,]\s*["']\.\/[\w/-]+\.cjs["']/gm;

const REMEDY =
  'Give --runtime the folder setup/js of github/gh-aw-actions, or actions/setup/js of github/gh-aw.';

/** A folder of gh-aw's scripts, as given to `--runtime`. */
export interface RuntimeFolder {
  directory: string;
  /** The templates of its messages. */
  templates: string;
  /** The script of the step "Process Safe Outputs". */
  entry: string;
  /** The types that it has a handler for, whether or not that works. */
  types: ReadonlySet<string>;
  /** Older versions reach projects with the step's token, which their compiler chose for that. */
  hasProjectClient: boolean;
  has(script: string): boolean;
}

export function readRuntimeFolder(given: string): RuntimeFolder {
  const has = (script: string): boolean => existsSync(join(given, script));
  const missing = [SCRIPTS.globals, SCRIPTS.ingestion, SCRIPTS.manager].filter((one) => !has(one));
  if (missing.length > 0) {
    throw new UnusableGhAw(
      `${given} is not a gh-aw runtime: it lacks ${missing.join(', ')}. ${REMEDY}`,
    );
  }
  const directory = realpathSync(given);
  const manager = readFileSync(join(directory, SCRIPTS.manager), 'utf8');
  const types = new Set([...manager.matchAll(HANDLER_ROW)].map(([, type = '']) => type));
  if (types.size === 0) {
    throw new UnusableGhAw(`${join(given, SCRIPTS.manager)} lists no handlers. ${REMEDY}`);
  }
  if (has(SCRIPTS.assets)) types.add('upload_asset');
  // It needs @actions/artifact, which gh-aw installs on the runner, and a runner's artifact service.
  types.delete('upload_artifact');
  return {
    directory,
    templates: join(directory, '../md'),
    entry: has(SCRIPTS.processor) ? SCRIPTS.processor : SCRIPTS.manager,
    types,
    hasProjectClient: manager.includes('PROJECT_HANDLER_TYPES'),
    has,
  };
}
