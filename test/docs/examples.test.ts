import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import type { CommandName } from '../../src/commands/options/commands.js';
import { read, type Given } from '../../src/commands/options/read.js';
import { resolveOptions } from '../../src/commands/options/resolve.js';
import { INPUTS } from '../../src/commands/options/table.js';
import { OUTPUTS } from '../../src/entry/action/conclusion.js';
import { parseArguments } from '../../src/entry/cli/arguments.js';
import { parseWorkflowFile } from '../../src/offline/actions/workflow-file.js';
import { configSchema } from '../../src/suite/config.js';
import { readScenarioFile } from '../../src/suite/scenario/read.js';
import { StrictFile } from '../../src/suite/strict-file.js';
import { readWorkflow } from '../../src/suite/workflow.js';
import { compileMain } from '../offline/stand-in/support.js';
import { examplesIn, PAGES, ROOT } from './pages.js';

const NIGHTLY = '.github/workflows/nightly.yml';
const OUR_ACTION = /^(org\/e2e-action@|\.\/$)/;

/** Every step that uses an action, however deep. */
function usesIn(value: any): any[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'uses' in value ? [value] : Object.values(value).flatMap(usesIn);
}

function checkAgenticWorkflow(code: string) {
  const workflow = readWorkflow('main', (path) => (path.endsWith('/main.md') ? code : undefined));
  expect(workflow?.problem).toBeUndefined();
  expect(compileMain({}, { 'main.md': code })).toMatchObject({ error: undefined, warnings: [] });
}

function checkActionsWorkflow(code: string, value: any) {
  if (value.on) expect(parseWorkflowFile('example.yml', code)).not.toHaveProperty('error');
  for (const step of usesIn(value).filter(({ uses }) => !uses.startsWith('actions/'))) {
    if (step.uses.startsWith(`org/e2e-action/${NIGHTLY}@`)) {
      checkCall(step);
      continue;
    }
    expect(step.uses).toMatch(OUR_ACTION);
    const inputs = Object.entries(step.with ?? {}).map(([name, text]) => [name, String(text)]);
    expect(INPUTS).toEqual(expect.arrayContaining(inputs.map(([name]) => name)));
    checkSettings('action', Object.fromEntries(inputs));
    for (const [, output] of code.matchAll(
      RegExp(`steps\\.${step.id}\\.outputs\\.([\\w-]+)`, 'g'),
    )) {
      expect(OUTPUTS).toHaveProperty(output!);
    }
  }
}

/** GitHub refuses a call with an unknown input or secret, or with too few permissions. */
function checkCall(job: any) {
  const { on, jobs } = parse(readFileSync(join(ROOT, NIGHTLY), 'utf8'));
  for (const name of Object.keys(job.with)) expect(on.workflow_call.inputs).toHaveProperty(name);
  for (const name of Object.keys(job.secrets)) {
    expect(on.workflow_call.secrets).toHaveProperty(name);
  }
  for (const { permissions } of Object.values<any>(jobs)) {
    expect(job.permissions).toMatchObject(permissions);
  }
}

function checkSettings(shell: 'action' | 'cli', written: Given, command?: CommandName) {
  // What a variable holds is not known, and the folders of an example do not exist here.
  const literal = Object.entries(written).filter(([, text]) => !text.includes('$'));
  const folders = { 'working-directory': '.', ...(written.runtime && { runtime: '.' }) };
  const given = { ...Object.fromEntries(literal), ...folders };
  const source = { shell, given, env: {}, cwd: ROOT };
  resolveOptions(command ?? read('command', source), source);
}

/** What an example is follows from its keys. Whatever is nothing else must be a scenario. */
function checkYaml(code: string) {
  const value = code.startsWith('---\n') ? undefined : parse(code);
  if (value === undefined) checkAgenticWorkflow(code);
  else if (usesIn(value).length > 0) checkActionsWorkflow(code, value);
  else if (Object.keys(value).some((key) => key in configSchema.shape)) {
    new StrictFile('config.yml', () => code).parse(configSchema);
  } else {
    readScenarioFile('example', () => (Array.isArray(value) ? stringify({ steps: value }) : code));
  }
}

function checkCommands(code: string) {
  const calls = code
    .replaceAll('\\\n', '')
    .matchAll(/^(?:gh-aw-e2e|node dist\/cli\.js)\b([^#>|&\n]*)/gm);
  for (const [, line] of calls) {
    const words = line!.match(/'[^']*'|"[^"]*"|\S+/g) ?? [];
    const request = parseArguments(
      words.map((word) => word.replace(/^(['"])(.*)\1$/, '$2')),
      String,
    );
    if (request) checkSettings('cli', request.given, request.command);
  }
}

describe('the documentation', () => {
  it.each(examplesIn(PAGES, /^ya?ml$/))('has valid YAML at $place', ({ code }) => {
    expect(() => checkYaml(code)).not.toThrow();
  });

  it.each(examplesIn(PAGES, /^sh$/))('has valid commands at $place', ({ code }) => {
    expect(() => checkCommands(code)).not.toThrow();
  });

  it.each([
    [checkYaml, 'workflow: a\ngivn: {}'],
    [checkYaml, 'sandboxes: [nope]'],
    [checkYaml, '- uses: org/e2e-action@v1\n  with: { filter: a }'],
    [checkYaml, '- uses: org/e2e-action@v1\n  with: { command: clean, offline: true }'],
    [checkYaml, '---\non: daily\nsafe-outputs: { noop: { samples: [{ mesage: a }] } }\n---\n'],
    [checkCommands, 'gh-aw-e2e clean --offline'],
  ])('would not get away with a slip (%#)', (check, code) => {
    expect(() => check(code)).toThrow();
  });
});
