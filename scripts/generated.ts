import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { z } from 'zod';
import { COMMAND_NAMES, COMMANDS } from '../src/commands/options/commands.js';
import { INPUTS, NAMES, SETTINGS, type Name } from '../src/commands/options/table.js';
import { OUTPUTS } from '../src/entry/action/conclusion.js';
import { resultsSchema } from '../src/model/results.js';
import { FAULTS } from '../src/offline/faults.js';
import { row, tableHead } from '../src/report/markdown.js';
import { ASSUMPTIONS } from '../src/runner/assumptions/table.js';
import { configSchema } from '../src/suite/config.js';
import { scenarioSchema } from '../src/suite/scenario/schema.js';
import { checkRows } from './checks.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** From a file's present text to what the source says that it should be. */
const GENERATORS: Record<string, (present: string) => string> = {
  'action.yml': (present) => fill(present, (name) => `# ${name}`, { interface: actionInterface() }),
  'docs/reference.md': (present) => fill(present, (name) => `<!-- ${name} -->`, referenceTables()),
  'docs/results.schema.json': () => jsonSchema('results', resultsSchema),
  'docs/scenario.schema.json': () => jsonSchema('scenario', scenarioSchema),
  'docs/config.schema.json': () => jsonSchema('config', configSchema),
};

export async function generatedFiles(): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const [name, generate] of Object.entries(GENERATORS)) {
    const filepath = join(ROOT, name);
    const text = generate(readFileSync(filepath, 'utf8'));
    files.set(name, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}

/** As a reader's input: before defaults, and for results with keys that a later release added. */
function jsonSchema(subject: string, schema: z.ZodType): string {
  const title = `gh-aw-e2e ${subject}`;
  return JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input', reused: 'ref' }) });
}

/** Replaces what stands between each part's two comments. */
function fill(
  text: string,
  comment: (words: string) => string,
  parts: Record<string, string>,
): string {
  return Object.entries(parts).reduce((filled, [name, content]) => {
    const start = comment(`npm run generate: ${name}`);
    const end = comment(`end of ${name}`);
    const [from, to] = [filled.indexOf(start), filled.indexOf(end)];
    if (from === -1 || to < from) throw new Error(`Expected "${start}", then "${end}".`);
    return `${filled.slice(0, from)}${start}\n${content}\n${filled.slice(to)}`;
  }, text);
}

function actionInterface(): string {
  const input = (name: Name): object => {
    const { description, default: common, actionDefault = common } = SETTINGS[name];
    return { description, default: actionDefault };
  };
  return stringify({
    inputs: Object.fromEntries(INPUTS.map((name) => [name, input(name)])),
    outputs: Object.fromEntries(
      Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]),
    ),
  }).trimEnd();
}

function referenceTables(): Record<string, string> {
  const described = (record: Record<string, string>): string[][] =>
    Object.entries(record).map(([name, description]) => [code(name), description]);
  return {
    commands: table(
      ['Command', 'What it does'],
      COMMAND_NAMES.map((name) => [code(name), COMMANDS[name].description]),
    ),
    settings: table(['Input', 'CLI', 'Commands', 'Default', 'Meaning'], NAMES.map(settingRow)),
    outputs: table(['Output', 'Value'], described(OUTPUTS)),
    checks: table(['Safe output', 'Fixtures', 'Checks'], checkRows(ROOT)),
    assumptions: assumptionsTable(),
    faults: table(
      ['Fault', 'Effect'],
      Object.entries(FAULTS).map(([name, { scoped, effect }]) => [
        code(scoped ? `${name}[:GLOB]` : name),
        effect,
      ]),
    ),
  };
}

function settingRow(name: Name): string[] {
  const { flags = [], variables = [], default: common, actionDefault, ...setting } = SETTINGS[name];
  const spellings = [...flags.map(({ syntax }) => syntax), ...variables].map(code);
  const defaults = [actionDefault && `action: ${code(actionDefault)}`, common && code(common)];
  return [
    setting.cliOnly ? '' : code(name),
    COMMAND_NAMES.some((command) => COMMANDS[command].argument?.setting === name)
      ? 'arguments'
      : spellings.join(', '),
    setting.commands === COMMAND_NAMES ? 'all' : setting.commands.join(', '),
    defaults.filter(Boolean).join('; CLI: '),
    setting.description,
  ];
}

function assumptionsTable(): string {
  return table(
    ['Id', 'Belief', 'If it is false', 'Can a run tell?'],
    Object.entries(ASSUMPTIONS).map(([id, { belief, ifFalse, watch }]) => [
      code(id),
      belief,
      ifFalse,
      watch ? 'yes' : 'no',
    ]),
  );
}

function table(titles: string[], rows: string[][]): string {
  return ['', tableHead(titles), ...rows.map(row), ''].join('\n');
}

function code(text: string): string {
  return `\`${text}\``;
}
