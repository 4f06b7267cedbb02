import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { workflowFilesOf } from '../../plan/workflows.js';
import type { Clone } from '../../sandbox/git/clone.js';
import { publish } from '../../sandbox/publish/commit.js';
import { readHistory } from '../../sandbox/publish/history.js';
import { outdated } from '../../sandbox/publish/outgoing.js';
import { awaitRegistration, REGISTRATION_TIMEOUT } from '../../sandbox/publish/registration.js';
import { checkSharedImports } from '../../sandbox/publish/self-hosting.js';
import { openWorkspace, removeFrom, overlay } from '../../sandbox/publish/workspace.js';
import { filesIn } from '../../suite/files.js';
import { IMPORT_CACHE } from '../../suite/import-paths.js';
import { listensTo } from '../../suite/listener.js';
import { sourcesOf } from '../../suite/suite.js';
import { workflowsOf } from '../../suite/tests.js';
import { MINUTE } from '../../util/clock.js';
import { unique } from '../../util/values.js';
import type { RunContext } from '../context.js';
import { refusePlans } from './plan.js';

/** Clones the sandbox. A separate one then gets the checkout's files, and loses those it has lost. */
export async function checkOutSandbox(run: RunContext): Promise<void> {
  const { sandbox, suite, settings, progress } = run;
  const { relation, selfHosted, separate } = run.preflight;
  const workspace = await openWorkspace(await sandbox.clone(), selfHosted, settings.branch);
  const { clone, base } = (run.workspace = workspace);
  if (!separate) {
    checkSharedImports(suite, workflowsOf(suite, run.recorder.open()), clone.directory);
    if (relation === 'copy') workspace.replaceable = new Set();
    return;
  }

  const { project, history } = separate;
  // Another run may have published while we waited for the lease.
  const { published, replaceable, foreign } =
    history.head === base.commit ? history : await readHistory(await sandbox.clone());
  if (project.filtered[0]) {
    progress.warn(
      `Files that have a git filter are not published: ${project.filtered.length}, such as ${project.filtered[0]}.`,
    );
  }
  if (project.hidden.length > 0) {
    progress.warn(
      `Files with edits that git was told to overlook are not published: ${project.hidden.join(', ')}.`,
    );
  }
  workspace.replaceable = replaceable;
  workspace.outdated = outdated(published, suite, project);
  removeFrom(clone, workspace.outdated);
  const wanted = project.files.filter((file) => !foreign.has(file));
  workspace.extraFiles.push(...overlay(clone, suite, wanted));
}

/** Pushes the tests' workflows to the sandbox, and waits until GitHub has registered them. */
export async function publishTests(run: RunContext): Promise<void> {
  const { suite, sandbox, workspace, plans, toggles } = run;
  const { clone, base, destination, extraFiles, withheld } = workspace;
  run.progress.phase(`Publishing to ${sandbox.name}`);
  const workflows = unique(plans.flatMap(workflowFilesOf));
  const added = workflows.filter((file) => base.read(file) === undefined);
  const read = filesIn(clone.directory);
  // A workflow that this push adds cannot be disabled beforehand, and a bystander stays enabled.
  const skipCi =
    added.some((file) => listensTo((event) => event === 'push', read(file) ?? '')) ||
    run.bystanders.some(({ events }) => !events || 'push' in events);

  const names = plans.flatMap((plan) => plan.workflows.map(({ name }) => name));
  const sources = names.flatMap((name) => sourcesOf(suite, name));
  const files = unique([...extraFiles, ...sources, ...workflows, ...fetchedImports(clone)]).filter(
    (file) => !withheld.includes(file),
  );
  const commit = await publish(workspace, { files, added, skipCi });
  run.published = { branch: destination.branch, commit };

  const registration = { files: workflows, added, skipCi };
  const unregistered = await awaitRegistration(workspace, registration, toggles, run.host);
  refusePlans(run, (plan) => {
    const file = workflowFilesOf(plan).find((one) => unregistered.includes(one));
    const message = `GitHub did not register ${file ?? ''} within ${REGISTRATION_TIMEOUT / MINUTE} minutes. See that Actions are on, push a change to that file on the default branch, and run again.`;
    return file ? { status: 'failed', cause: 'infrastructure', message } : undefined;
  });
}

/** The compiler keeps remote imports here, and the run reads them again. */
function fetchedImports({ directory }: Clone): string[] {
  const folder = join(directory, IMPORT_CACHE);
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)).split(sep).join('/'));
}
