import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseWorkflowFile } from '../../../../src/offline/actions/workflow-file.js';
import { filesOf, ghAw, handlersOf, stepOf, WORKFLOWS } from '../../../offline/stand-in/support.js';

const corpus = process.env.GH_AW_E2E_CORPUS;

/** The corpus replaced a login in these, after they were compiled. */
const EDITED = /Add Reviewer|(Assign To|Unassign From) User/;

function compileAll(name: string, ...flags: string[]) {
  const files = filesOf(join(corpus!, name));
  const { stdout, write } = ghAw(['compile', '--json', ...flags], files, true, 'v0.85.0-stand-in');
  const locks = Object.keys(write).filter((path) => path.endsWith('.yml'));
  return { files, write, locks, failures: JSON.parse(stdout).filter(({ valid }) => !valid) };
}

/** Real locks wrap their conditions, but a line break in a literal is significant. */
const normalised = (condition = '') =>
  condition.replace(/'[^']*'|\s+/g, (match) => (match.startsWith("'") ? match : ''));

const mapValues = (mapping: any, map: (value: any) => unknown) =>
  Object.fromEntries(Object.entries(mapping ?? {}).map(([key, value]) => [key, map(value)]));

const metadataOf = (text: string, key: string) =>
  JSON.parse(new RegExp(`^# ${key}: (.*)`, 'm').exec(text)![1]!);

function triggersOf({ on }: any) {
  const { schedule, ...events } = on;
  return {
    schedules: schedule?.length,
    ...mapValues(events, ({ inputs, outputs, secrets, ...filters }) => ({
      ...filters,
      inputs: mapValues(inputs, ({ description, ...input }) => input),
    })),
  };
}

function gatesOf({ jobs }: any) {
  return {
    conditions: [jobs.pre_activation, jobs.activation].map((job) => job && normalised(job.if)),
    needs: [jobs.pre_activation?.needs, jobs.activation.needs],
    checks: ['check_command_position', 'check_membership', 'check_skip_if_match'].map(
      (id) => stepOf(jobs.pre_activation, id)?.env,
    ),
    secrets: stepOf(jobs.activation, 'validate-secret')?.env,
  };
}

function configOf(lock: any) {
  const config = mapValues(handlersOf(lock), ({ protected_files: files, ...handler }) => ({
    ...handler,
    // Which engine's instructions are protected depends on the engine.
    protected: files?.filter((file) => !['CLAUDE.md', 'GEMINI.md'].includes(file)).sort(),
  })) as any;
  // v0.85.0 loses this one setting, and later versions do not.
  delete config.create_pull_request_review_comment?.allowed_repos;
  return config;
}

/** Without the jobs that save an agent's memory, which the stand-in leaves out. */
function graphOf({ concurrency, jobs }: any) {
  const { push_repo_memory: repository, update_cache_memory: cache, conclusion, ...rest } = jobs;
  return {
    concurrency,
    permissions: ['activation', 'agent', 'safe_outputs'].map((job) => jobs[job].permissions),
    jobs: mapValues(rest, (job) => [job.needs, normalised(job.if), job.concurrency]),
  };
}

function outlineOf(text: string) {
  const lock = parse(text);
  return {
    name: lock.name,
    hash: EDITED.test(lock.name) || metadataOf(text, 'gh-aw-metadata').frontmatter_hash,
    engine: metadataOf(text, 'gh-aw-metadata').agent_id,
    triggers: triggersOf(lock),
    gates: gatesOf(lock),
    jobs: mapValues(lock.jobs, (job) => ({
      needs: job.needs,
      if: normalised(job.if),
      with: job.with,
    })),
    permissions: ['activation', 'agent', 'safe_outputs'].map((job) => lock.jobs[job].permissions),
    samples: stepOf(lock.jobs.agent, 'agentic_execution').env.GH_AW_SAMPLES,
    handlers: configOf(lock),
  };
}

describe.skipIf(!corpus)('the stand-in on real workflows', () => {
  it("writes gh-aw-test's locks as gh-aw did", () => {
    const { files, write, locks, failures } = compileAll('gh-aw-test', '--use-samples');
    const compiled = locks.filter((path) => path.endsWith('.lock.yml'));
    expect(failures).toEqual([]);
    expect(compiled).toHaveLength(114);
    for (const path of compiled) {
      expect.soft(outlineOf(write[path]!), path).toEqual(outlineOf(files[path]!));
    }
  });

  it("starts and gates testfx's workflows as gh-aw did", () => {
    const { files, write, locks } = compileAll('testfx');
    const compiled = locks.filter((path) => path.endsWith('.lock.yml'));
    expect(compiled).toHaveLength(33);
    for (const path of compiled) {
      const [ours, real] = [write[path]!, files[path]!].map((text) => parse(text));
      expect.soft(triggersOf(ours), path).toEqual(triggersOf(real));
      expect.soft(gatesOf(ours), path).toEqual(gatesOf(real));
      expect.soft(configOf(ours), path).toEqual(configOf(real));
      expect.soft(graphOf(ours), path).toEqual(graphOf(real));
    }
  });

  it("routes testfx's commands as gh-aw did", () => {
    const { files, write } = compileAll('testfx');
    const path = `${WORKFLOWS}/agentic_commands.yml`;
    const [ours, real] = [write[path]!, files[path]!].map((text) => {
      const { on, jobs } = parse(text);
      const { compiler_version: version, ...header } = metadataOf(text, 'gh-aw-commands');
      const routes = JSON.parse(jobs.route.steps[0].env.GH_AW_SLASH_ROUTING);
      return { on, header, routes, permissions: jobs.route.permissions };
    });
    expect(ours).toEqual(real);
  });

  it.each(['gh-aw-test', 'testfx', 'agentics'])(
    'compiles %s to files that Actions accepts',
    (name) => {
      const { write, locks, failures } = compileAll(name, '--use-samples');
      expect(failures).toEqual([]);
      expect(locks.length).toBeGreaterThan(30);
      const parsed = locks.map((path) => parseWorkflowFile(path, write[path]!));
      expect(parsed.filter((file) => 'error' in file)).toEqual([]);
    },
  );
});
