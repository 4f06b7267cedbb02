import { posix } from 'node:path';
import { z } from 'zod';
import { mappingOf, mapValues } from '../../../util/values.js';
import { textOf } from '../fields.js';
import * as arg from '../processing/arguments.js';
import { limitsOf } from '../processing/limits.js';
import { Skipped } from '../processing/processor.js';
import type { Request, Result, SafeOutput, SafeOutputs } from '../processing/safe-output.js';
import { resolveText, temporaryIdOf } from '../processing/temporary-ids.js';
import { paragraphs, visibleFooter } from '../text/bodies.js';
import { corruptValues } from '../text/misspell.js';
import { contextForCallee } from '../trigger.js';

const STARTS_WORKER = {
  defaults: { max: 1 },
  // Its tools depend on the workers, so the compiler has no schema to check against.
  samples: 'checked-in-run',
  tools: { argument: 'workflow_name', names: (settings) => settings.list('workflows') },
  required: { workflow_name: arg.verbatim(arg.string.min(1)) },
  optional: { inputs: arg.verbatim(z.looseObject({})) },
  corrupt: (item) => corruptValues(item, 'inputs'),
  startsRun: true,
} satisfies SafeOutput;

export const workflows: SafeOutputs = {
  dispatch_workflow: {
    ...STARTS_WORKER,
    writes: ['actions'],
    workerEvent: 'workflow_dispatch',
    configure(config, { workers }) {
      const aware = workers.filter(({ inputs }) => inputs.includes('aw_context'));
      return {
        ...config,
        workflow_files: Object.fromEntries(workers.map(({ name, extension }) => [name, extension])),
        ...(aware.length > 0 && { aw_context_workflows: aware.map(({ name }) => name) }),
      };
    },
    async handle(request) {
      const { context, settings, api } = request;
      const name = workerOf(request);
      const inputs = dispatchInputs(request);
      if (settings.list('aw_context_workflows').includes(name)) {
        inputs.aw_context = JSON.stringify(contextForCallee(context.job, context.now()));
      }
      const file = name + (settings.child('workflow_files').text(name) || '.lock.yml');
      const runId = await api.dispatch(file, await refFor(request), inputs);
      return runId ? { metadata: { run_id: runId } } : {};
    },
    noDecoy: true,
    claim: (run) => ({ metadata: { run_id: run.id + 1 } }),
  },

  call_workflow: {
    ...STARTS_WORKER,
    workerEvent: 'workflow_call',
    configure: (config, { workers }) => ({
      ...config,
      workflow_files: Object.fromEntries(workers.map(({ name, path }) => [name, path])),
    }),
    /** Sets the outputs that the `call-` job waits for. */
    handle(request) {
      const { context, args, processed } = request;
      processed.outputs.call_workflow_name = workerOf(request);
      processed.outputs.call_workflow_payload = JSON.stringify({
        aw_context: JSON.stringify(contextForCallee(context.job, context.now())),
        ...args.child('inputs').values,
      });
    },
    deferredTo: 'call',
  },

  dispatch_repository: {
    aliases: ['dispatch_repository'],
    configure: (_config, { settings }) => ({
      tools: mapValues(settings, (tool) => {
        const { description, inputs, ...rest } = mappingOf(tool);
        return { max: 1, ...rest };
      }),
    }),
    samples: 'refused',
    tools: {
      argument: 'tool_name',
      names: (settings) => Object.keys(settings.child('tools').values),
    },
    required: { tool_name: arg.verbatim() },
    // Each of its tools has a limit of its own.
    fallbackMax: Infinity,
    handle: dispatchRepository,
    corrupt: (item) => corruptValues(item, 'inputs'),
    noDecoy: true,
    startsRun: true,
  },

  approve_workflow_run: {
    writes: ({ comment }) => (comment === false ? ['actions'] : ['actions', 'pull-requests']),
    defaults: { max: 1 },
    required: { run_id: arg.id },
    handle: approveRun,
    noDecoy: true,
    startsRun: true,
  },
};

async function approveRun({ context, args, settings, limits, api }: Request): Promise<Result> {
  if (!settings.has('github_token')) throw new Error('GITHUB_TOKEN cannot approve a run.');
  const where = { ...api.at, run_id: Number(args.number('run_id')) };
  const { data: run } = await api.rest.actions.getWorkflowRun(where);
  if (run.conclusion !== 'action_required') throw new Skipped('The run awaits no approval.');
  limits.require('allowed_workflows', 'workflow', posix.basename(run.path));
  const pulls = (run.pull_requests ?? []).map(({ number }) => number);
  for (const number of pulls.filter((one) => one !== context.trigger?.number)) {
    limits.requireListed('allowed_pull_requests', 'pull request', String(number));
  }
  await api.rest.actions.approveWorkflowRun(where);
  const body = paragraphs(`[The run](${run.html_url}) has started.`, visibleFooter(context));
  for (const number of settings.flag('comment', true) ? pulls : []) await api.comment(number, body);
  return { url: run.html_url };
}

async function dispatchRepository(request: Request): Promise<Result> {
  const { context, args, settings, processed } = request;
  const name = args.text('tool_name');
  const tool = settings.child('tools').child(name);
  if (!tool.has('event_type')) throw new Error(`dispatch-repository has no entry "${name}".`);
  const limits = limitsOf(context, tool);
  if (limits.isStaged) throw new Skipped('It is staged.');
  const max = limits.max('max', 1);
  if (processed.manifest.filter(({ metadata }) => metadata?.tool_name === name).length >= max) {
    throw new Error(`"${name}" may be dispatched at most ${max} times.`);
  }
  const [firstAllowed = ''] = tool.list('allowed_repositories');
  const repo = args.text('repository') || tool.text('repository') || firstAllowed;
  const isElsewhere = repo !== context.job.run.repository;
  if (isElsewhere) limits.require('allowed_repositories', 'repository', repo);
  const api = context.api(repo, tool.text('github_token') || settings.text('github_token'));
  await api.rest.repos.createDispatchEvent({
    ...api.at,
    event_type: tool.text('event_type'),
    client_payload: {
      workflow: tool.text('workflow'),
      ...args.child('inputs').values,
      aw_context: contextForCallee(context.job, context.now()),
    },
  });
  return { repo, metadata: { tool_name: name } };
}

function workerOf({ args, limits }: Request): string {
  const name = args.text('workflow_name');
  limits.require('workflows', 'workflow', name);
  return name;
}

/** An input that is nothing but a temporary id becomes a bare number. */
function dispatchInputs({ args, api, processed }: Request): Record<string, string> {
  const resolve = (text: string): string => resolveText(text, processed.temporaryIds, api.name);
  return mapValues(args.child('inputs').values, (value) => {
    const id = temporaryIdOf(value);
    return id ? resolve(`#${id}`).replace(/^#/, '') : resolve(textOf(value));
  });
}

async function refFor({ context, args, settings, limits, api }: Request): Promise<string> {
  const asked = args.text('ref');
  if (asked) {
    limits.requireListed('allowed_refs', 'ref', asked, `refs/heads/${asked}`);
    return asked;
  }
  if (settings.has('target_ref')) return settings.text('target_ref');
  const { run } = context.job;
  if (api.name !== run.repository) return api.defaultBranch();
  return context.event.child('pull_request').child('head').text('ref') || run.ref;
}
