import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseDocument } from 'yaml';
import { sameName } from '../../github/repository-name.js';
import { CONFIG_FILE, readConfig } from '../../suite/config.js';
import { WORKFLOWS_FOLDER } from '../../suite/files.js';
import { readSuite } from '../../suite/read-suite.js';
import { hasTests } from '../../suite/select.js';
import { decodeText } from '../../util/encoding.js';
import { starterConfig, starterJob, STARTER_TEST } from './templates.js';

const STARTER_TEST_FILE = `${WORKFLOWS_FOLDER}/test-copilot-create-issue.md`;
export const JOB_FILE = `${WORKFLOWS_FOLDER}/e2e.yml`;

/** One thing that `setup` would do. Working it out writes nothing. */
export interface Change {
  /** In the imperative. */
  what: string;
  apply(): Promise<unknown> | undefined;
  /** How to do it by hand. A change without this is one that the rest depend on. */
  byHand?: string;
}

/** Whether starter files belong in a folder. A home folder, say, gets none. */
export function isCheckout(directory: string): boolean {
  return ['.git', '.github'].some((entry) => existsSync(join(directory, entry)));
}

/** The starter files that the checkout lacks. One that exists is never replaced. */
export function localChanges(directory: string, sandbox: string, action?: string): Change[] {
  const newFile = (file: string, purpose: string, text: string): Change[] => {
    const path = join(directory, file);
    if (existsSync(path)) return [];
    const apply = (): undefined => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'wx' });
    };
    return [{ what: `Write ${file}, ${purpose}`, apply }];
  };
  const isTested = existsSync(join(directory, WORKFLOWS_FOLDER)) && hasTests(readSuite(directory));
  return [
    ...listInConfig(directory, sandbox),
    ...newFile(CONFIG_FILE, 'a starter config', starterConfig(sandbox)),
    ...(isTested ? [] : newFile(STARTER_TEST_FILE, 'a first test', STARTER_TEST)),
    ...(action
      ? newFile(JOB_FILE, 'which runs the tests nightly', starterJob(sandbox, action))
      : []),
  ];
}

/** A config that lists sandboxes must list this one. Its comments stay. */
function listInConfig(directory: string, sandbox: string): Change[] {
  const { sandboxes } = readConfig(directory);
  if (!sandboxes || sandboxes.some((name) => sameName(name, sandbox))) return [];
  const apply = (): undefined => {
    const path = join(directory, CONFIG_FILE);
    const document = parseDocument(decodeText(readFileSync(path)));
    document.addIn(['sandboxes'], sandbox);
    writeFileSync(path, document.toString({ lineWidth: 0 }));
  };
  return [{ what: `Add ${sandbox} to the sandboxes in ${CONFIG_FILE}`, apply }];
}
