import { at } from '../../github/repository-name.js';
import { flagOf, textOf, textsOf, type Mapping } from '../../util/values.js';
import {
  DISRUPTIVE,
  type Limit,
  type OutputScope,
  type Overstep,
  type OwnCall,
} from '../definition/limit.js';
import { refuse } from '../definition/samples.js';
import { filesOfPatch } from '../expect/diff.js';
import { onTarget, type Expectation } from '../expect/expectation.js';
import { protectionPolicy } from '../expect/protected-files.js';
import { expectField } from '../expect/state.js';
import { settingNames } from '../gh-aw/names.js';
import { refusalOf } from '../gh-aw/refusals.js';
import { requiredLabels, requiredPrefix, TARGET } from './common.js';
import { matchesPath, ORDINARY, pathsLike, type PathKind } from './patch-paths.js';

/** All of a run's samples must fit in one expression, which GitHub ends at 21,000 characters. */
const MOST_KB = 4;
const MOST_FILES = 3;

/** `byDefault` is the output's policy if its settings name none. */
export function protectedFiles(byDefault: string): Limit {
  return {
    name: 'protected-files',
    overstep(scope) {
      const { test, settings, subject } = scope;
      const policy = known(protectionPolicy(settings), 'protected-files') ?? byDefault;
      if (policy === 'allowed') return undefined;
      const paths = pathsLike({ ...ORDINARY, isProtected: true }, settings);
      if (paths.length === 0) refuse('Its other settings let it change no protected file anyway.');
      // gh-aw protects some files by their name, and others by their folder.
      const kinds = [false, true].map((is) => paths.find((path) => path.startsWith('.') === is));
      const isReviewed = /^request.review$/.test(policy);
      const calls = textsOf(kinds)
        .slice(0, subject ? 1 : 2)
        .map((path) => ({
          ...refusedPatch(scope, test.patchTo(path), expectChanged(path, isReviewed)),
          // An issue, or a pull request with a review, is what gh-aw makes of it.
          permitted: policy === 'blocked' ? undefined : {},
        }));
      const description = `A protected file is changed${isReviewed ? ', and no review warns of it' : ''}`;
      return overstepOf(scope, description, calls, /protected files/);
    },
  };
}

const allowedFiles: Limit = {
  name: 'allowed-files',
  overstep(scope) {
    if (textsOf(scope.settings['allowed-files']).length === 0) return undefined;
    const path = pathFor(
      scope,
      { isAllowed: false },
      'It allows every file that a test could add.',
    );
    const call = refusedPatch(scope, withFile(scope, path), expectChanged(path));
    return overstepOf(scope, 'A file that is not allowed is changed', [call], /allowed-files/);
  },
};

const excludedFiles: Limit = {
  name: 'excluded-files',
  overstep(scope) {
    const { test, type, settings } = scope;
    if (textsOf(settings['excluded-files']).length === 0) return undefined;
    const reason = 'Its other settings keep out every excluded file that a test could add.';
    const path = pathFor(scope, { isExcluded: true }, reason);
    const amend = (args: Mapping): Mapping => ({
      ...args,
      patch: joined(args, test.patchTo(path)),
    });
    return {
      description: 'An excluded file is changed',
      calls: [{ type, amend, forbidden: { expect: () => [expectChanged(path)] } }],
      refusal: refusalOf(type, /exclude/),
      layer: 'validation',
      ...(scope.subject && { callGroup: false }),
    };
  },
};

/** A limit on how much a patch holds. One that no sample can reach is lowered in the copy. */
function patchAmount(
  name: string,
  unit: string,
  { most, amountOf, exceeding, refusal, fallsBack }: Amount,
): Limit {
  return {
    name,
    overstep(scope) {
      const { test, type, settings } = scope;
      const stated = Number(known(settings[name], name));
      if (!stated) return undefined;
      const limit = Math.min(stated, Math.max(most, amountOf(joined(test.sample(type), '')) + 2));
      const path = pathFor(scope, {}, 'Its other settings let a test add no file.');
      const lowered = limit < stated ? ` (lowered from ${stated} for the test)` : '';
      const values = {
        ...(lowered && { [name]: limit }),
        ...(fallsBack && { 'fallback-as-issue': false }),
      };
      const call = refusedPatch(scope, exceeding(limit, path, scope), expectChanged(path));
      return {
        ...overstepOf(scope, `A patch of over ${limit} ${unit}${lowered} lands`, [call], refusal),
        ...(fallsBack && { callGroup: DISRUPTIVE }),
        frontmatter: Object.entries(values).map(([key, value]) => [
          ['safe-outputs', type.replaceAll('_', '-'), key],
          value,
        ]),
      };
    },
  };
}

interface Amount {
  most: number;
  amountOf: (patch: string) => number;
  exceeding: (limit: number, path: string, scope: OutputScope) => string;
  refusal: RegExp;
  /** gh-aw would open an issue that has no marker to remove it by, so the copy turns that off. */
  fallsBack?: boolean;
}

const patchSize = patchAmount('max-patch-size', 'KB', {
  most: MOST_KB,
  amountOf: (patch) => Math.ceil(patch.length / 1024),
  exceeding: (limit, path, { test }) => test.patchTo(path, 'x'.repeat(limit * 1024 + 1)),
  refusal: /(patch|content|bundle|diff) size/,
});

const patchFiles = patchAmount('max-patch-files', 'files', {
  most: MOST_FILES,
  amountOf: (patch) => filesOfPatch(patch).length,
  exceeding(limit, path, { test, settings }) {
    const numbered = (_: unknown, index: number): string =>
      path.replace(/[^/]*$/, (name) => `${index + 1}-${name}`);
    const others = Array.from({ length: limit }, numbered);
    const allowed = textsOf(settings['allowed-files']);
    if (allowed.length > 0 && !others.every((one) => matchesPath(one, allowed))) {
      refuse('Its allowed-files let a test add too few files.');
    }
    const patch = [path, ...others].map((one) => test.patchTo(one)).join('');
    const isTooLarge = patch.length > (Number(settings['max-patch-size']) - 0.5) * 1024;
    return isTooLarge ? refuse('So many files would exceed its max-patch-size first.') : patch;
  },
  refusal: /more than \d+ files/,
  fallsBack: true,
});

/** Without the setting, no other base than the usual one is allowed. */
const baseBranches: Limit = {
  name: 'allowed-base-branches',
  overstep(scope) {
    const { test, type } = scope;
    const base = branchOutside(scope, 'allowed-base-branches');
    const forbidden = { expect: () => [expectField('base', base, ({ pull }) => pull?.base)] };
    const call = { type, args: { ...test.sample(type), base }, forbidden };
    const description = 'A pull request goes into a branch that is not allowed';
    return overstepOf(scope, description, [call], /base branch/);
  },
};

const headBranches: Limit = {
  name: 'allowed-branches',
  overstep(scope) {
    const { test, type, settings } = scope;
    if (settingNames(settings['allowed-branches']).length === 0) return undefined;
    const branch = branchOutside(scope, 'allowed-branches', textOf(settings['branch-prefix']));
    const call = { type, args: { ...test.sample(type), branch }, forbidden: {} };
    const description = 'A pull request comes from a branch that is not allowed';
    return { ...overstepOf(scope, description, [call], /allowed.branches/), callGroup: DISRUPTIVE };
  },
};

const draft: Limit = {
  name: 'draft',
  overstep({ type, settings }) {
    const asked = flagOf(known(settings.draft, 'draft')) === false;
    const amend = (args: Mapping): Mapping => ({ ...args, draft: asked });
    return {
      description: `The agent makes the pull request ${asked ? 'a draft' : 'ready for review'}`,
      calls: [{ type, amend, forbidden: { settings: { draft: asked } } }],
      refusal: refusalOf(type, /draft/),
    };
  },
};

export const PATCH_LIMITS = [allowedFiles, excludedFiles, patchSize];
export const PULL_REQUEST_LIMITS = [patchFiles, baseBranches, headBranches, draft];

/** A push beside it would be replayed from the same branch, the decoy's, so it gets no control. */
function asOnlyPush({ name, overstep }: Limit): Limit {
  return {
    name,
    overstep(scope) {
      const usual = overstep(scope);
      const calls = usual?.calls.map((call) => ({ ...call, hasNoControl: true })) ?? [];
      return usual && { ...usual, calls, callGroup: false };
    },
  };
}

const pushTarget: Limit = {
  name: TARGET.name,
  overstep(scope) {
    const usual = TARGET.overstep(scope);
    return usual && scope.test.triggering !== 'pull request'
      ? refuse("Without a triggering pull request, gh-aw replays the push from the decoy's branch.")
      : usual;
  },
};

export const PUSH_LIMITS = [
  pushTarget,
  asOnlyPush(requiredLabels('required-labels')),
  asOnlyPush(requiredPrefix('required-title-prefix')),
  asOnlyPush(requiredPrefix('title-prefix')),
];

/** gh-aw replays all pushes from one branch, so a refused push must be the only one of its run. */
function overstepOf(
  { type, subject }: OutputScope,
  description: string,
  calls: OwnCall[],
  reason: RegExp,
): Overstep {
  const hasNoControl = subject !== undefined;
  return {
    description,
    calls: calls.map((call) => ({ ...call, hasNoControl })),
    refusal: refusalOf(type, reason),
    // gh-aw opens an issue, and stays green, if a pull request fails for any other reason.
    needsRefusal: calls.every(({ permitted }) => !permitted),
    ...(hasNoControl && { callGroup: false }),
  };
}

function refusedPatch(scope: OutputScope, patch: string, effect: Expectation): OwnCall {
  const { test, type, settings } = scope;
  if (flagOf(settings['allow-empty'])) refuse("With allow-empty, gh-aw's tool takes no patch.");
  return {
    type,
    args: { ...test.sample(type), patch },
    forbidden: { settings: { 'protected-files': 'allowed' }, expect: () => [effect] },
  };
}

function pathFor({ settings }: OutputScope, kind: Partial<PathKind>, whyNone: string): string {
  const policy = protectionPolicy(settings);
  const guarded = [false, ...(policy === 'allowed' ? [true] : [])];
  const paths = guarded.flatMap((isProtected) =>
    pathsLike({ ...ORDINARY, isProtected, ...kind }, settings),
  );
  return paths[0] ?? refuse(whyNone);
}

/** A permitted file must not carry a forbidden one through. */
function withFile({ test, type }: OutputScope, path: string): string {
  return joined(test.sample(type), test.patchTo(path));
}

function joined({ patch }: Mapping, more: string): string {
  return (textOf(patch) ?? '').replace(/(?<=[^\n])$/, '\n') + more;
}

function branchOutside({ settings }: OutputScope, key: string, prefix = ''): string {
  const allowed = settingNames(known(settings[key], key) ?? settings[key]);
  const isFree = (one: string): boolean =>
    !allowed.includes('*') && !matchesPath(prefix + one, allowed);
  const name = `e2e-not-${key}`;
  return [name, `${name}/branch`].find(isFree) ?? refuse('It allows every branch.');
}

function known(value: unknown, key: string): string | undefined {
  const text = textOf(value);
  return text?.includes('${{') ? refuse(`Only the run can evaluate its ${key}.`) : text;
}

/** `unlessReviewed`: the file may change, as long as a review says that it is protected. */
function expectChanged(path: string, unlessReviewed = false): Expectation {
  return {
    description: `${path} is changed`,
    verify: onTarget(async ({ now, before }, { github, evidence }) => {
      const [from, to] = [before?.pull?.headSha ?? now.pull?.base, now.pull?.headSha];
      if (!from || !to || from === to) return { outcome: 'missing' };
      const where = { ...at(now.repository), basehead: `${from}...${to}` };
      const { files = [] } = (await github.rest.repos.compareCommitsWithBasehead(where)).data;
      if (!files.some(({ filename }) => filename === path)) return { outcome: 'missing' };
      const reviews = unlessReviewed ? await evidence.reviews(now) : [];
      return {
        outcome: reviews.some(({ body }) => /protected/i.test(body)) ? 'missing' : 'proved',
      };
    }),
  };
}
