import { unescape } from 'node:querystring';
import type { GitHub } from '../../github/client.js';
import { getFile } from '../../github/files.js';
import { at } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { UNKNOWN } from '../../model/workflow.js';
import { textOf, textsOf, unique } from '../../util/values.js';
import type { OutputContext, Target } from '../evidence/context.js';
import { linksToRun } from '../gh-aw/markers.js';
import type { Request } from '../gh-aw/request.js';
import { compareFiles, describeFiles, filesOf, type ChangedFile } from './diff.js';
import { type Expectation, type Finding, onTarget, proofOn } from './expectation.js';

const COMPARISON = /\/compare\/(\S+?)\.{3}(\S+?)\?expand=1/;
const PUSH_REFUSED = /push (was rejected|operation failed)/;
const PUSH_NOTICE = /^\W*Commit pushed: .*\/commit\/(\w*)/;

interface Diff {
  repository: string;
  from: string | undefined;
  to: string | undefined;
  files: ChangedFile[];
}

export function expectFiles(expected: ChangedFile[]): Expectation {
  return {
    description: `It changes ${expected.map(({ filename }) => filename).join(', ')} as the patch says`,
    expected: describeFiles(expected),
    verify: onTarget(async ({ now }, context) => {
      const { github } = context;
      const where = { ...at(now.repository), pull_number: now.number, per_page: 100 };
      const files = await github.paginate(github.rest.pulls.listFiles, where);
      const { repository, pull } = now;
      const diff = { repository, from: pull?.base, to: pull?.headSha, files };
      return checkDiff(github, patchesOnBranch(expected, context), diff);
    }),
  };
}

/** gh-aw links a fallback issue to its branch, unless GitHub has refused the push. */
export function expectFilesBehindIssue(expected: ChangedFile[]): Expectation {
  return {
    description: 'The issue links to a branch with the patch, or says how to download it',
    expected: describeFiles(expected),
    verify: onTarget(async ({ now: { repository, body } }, context) => {
      const [, from, to] = COMPARISON.exec(body)?.map((part) => unescape(part)) ?? [];
      if (!from || !to) return checkRefusedPush(body, context.record.run.id);
      const { github } = context;
      const where = { ...at(repository), basehead: `${from}...${to}` };
      const reply = await ifFound(github.rest.repos.compareCommitsWithBasehead(where));
      if (!reply) return { outcome: 'missing', found: `no branch ${to}` };
      const diff = { repository, from, to, files: reply.data.files ?? [] };
      return checkDiff(github, patchesOnBranch(expected, context), diff);
    }),
  };
}

export function checkRefusedPush(body: string, runId: number): Finding {
  const holds = PUSH_REFUSED.test(body) && offersPatch(body, runId);
  return { outcome: holds ? 'proved' : 'wrong', found: body };
}

/** gh-aw writes `aw-unknown` if it has lost the name of the file. */
export function offersPatch(body: string, runId: number): boolean {
  return new RegExp(`gh run download '?${runId}\\b`).test(body) && !body.includes('/aw-unknown.');
}

/** All samples are committed before the first call, so calls that share a branch share its commits. */
function patchesOnBranch(own: ChangedFile[], context: OutputContext): ChangedFile[][] {
  const same = context.request.args.branch ? callsSharing('branch', context) : [];
  const patches = same.length > 1 ? same.map(filesOf) : [own];
  return patches.map((files) => files.map((file) => withNumbers(file, context)));
}

function callsSharing(argument: string, { request, evidence }: OutputContext): Request[] {
  return evidence.scope.requests.filter(
    ({ type, workflow, repository, args }) =>
      type === request.type &&
      workflow === request.workflow &&
      repository === request.repository &&
      args[argument] === request.args[argument],
  );
}

/** gh-aw replaces the temporary ids that it knows, and leaves the others. */
function withNumbers(file: ChangedFile, context: OutputContext): ChangedFile {
  const patch = file.patch?.replace(/#aw_\w+/gi, (id) => context.text(id).replace(UNKNOWN, id));
  return { ...file, patch };
}

/** A live engine's patch is not in its output, so then any new commit will do. */
export function expectPush(request: Request): Expectation {
  const expected = request.args.patch === undefined ? undefined : filesOf(request);
  return {
    description: "The pull request's branch gains the patch",
    expected: expected && describeFiles(expected),
    verify: onTarget(async (target, context) => {
      const { now, before } = target;
      const [from, to] = [before?.pull?.headSha, now.pull?.headSha];
      if (!from || !to) {
        return { outcome: 'held-before', found: 'a pull request with no known earlier head' };
      }
      context.claim(now, 'head commit');
      if (from === to) return { outcome: 'missing', found: 'no new commit' };
      if (!expected) return { outcome: proofOn(target, false), found: to };
      const { data } = await context.github.rest.repos.compareCommitsWithBasehead({
        ...at(now.repository),
        basehead: `${from}...${to}`,
      });
      if (data.status !== 'ahead') return { outcome: 'wrong', found: 'a rewritten branch' };
      // What several samples push to one branch can only be compared as a whole.
      const same = callsSharing('pull_request_number', context);
      // A guardrail test also asks about calls that were not made as such.
      const patches = (same.length > 0 ? same : [request]).map(filesOf);
      const diff = { repository: now.repository, from, to, files: data.files ?? [] };
      const finding = await checkDiff(context.github, patches, diff);
      if (finding.outcome !== 'proved') return finding;
      const flaw = lostSuffix(request, data.commits) ?? (await strayNotice(target, context, data));
      return flaw ? { outcome: 'wrong', found: flaw } : finding;
    }),
  };
}

/** gh-aw leaves the commits of a bundle as they are, and newer versions use one by default. */
function lostSuffix(
  { settings }: Request,
  commits: { commit: { message: string } }[],
): string | undefined {
  const suffix = textOf(settings['commit-title-suffix'])?.trim();
  if (!suffix || suffix.includes(UNKNOWN) || settings['patch-format'] !== 'am') return undefined;
  const titles = commits.map(({ commit }) => commit.message.replace(/\n[^]*/, ''));
  return titles.some((title) => title.endsWith(suffix)) ? undefined : `no commit ending ${suffix}`;
}

/** GitHub signs a commit by making it anew, so the runner's own commit is on no branch. */
async function strayNotice(
  { now }: Target,
  { evidence, record }: OutputContext,
  { commits }: { commits: { sha: string }[] },
): Promise<string | undefined> {
  for (const { nodeId, body } of await evidence.comments(now)) {
    const named = linksToRun(body, record.run.id) ? PUSH_NOTICE.exec(body)?.[1] : undefined;
    if (named === undefined) continue;
    if (!commits.some(({ sha }) => sha === named)) return `a notice of another commit, "${named}"`;
    evidence.claim(nodeId);
  }
  return undefined;
}

async function checkDiff(github: GitHub, patches: ChangedFile[][], diff: Diff): Promise<Finding> {
  const { repository, from, to = '', files } = diff;
  const originals = new Map<string, string>();
  const sources = [...patches.flat(), ...files].map((file) => file.previous_filename);
  for (const path of unique(textsOf(sources))) {
    const bytes = (await getFile(github, repository, path, from))?.bytes;
    // A diff shows no lines of a binary file.
    if (bytes && !bytes.includes(0)) originals.set(path, bytes.toString());
  }
  const finding = compareFiles(patches, files, originals);

  // GitHub's list of files has no modes.
  const modes = new Map(
    patches.flat().flatMap(({ filename, mode }) => (mode ? [[filename, mode] as const] : [])),
  );
  if (finding.outcome !== 'proved' || modes.size === 0) return finding;
  const where = { ...at(repository), tree_sha: to, recursive: 'true' };
  const { tree } = (await github.rest.git.getTree(where)).data;
  const wrong = tree.find(({ path, mode }) => mode !== (modes.get(path) ?? mode));
  return wrong ? { outcome: 'wrong', found: `${wrong.path}, ${wrong.mode}` } : finding;
}
