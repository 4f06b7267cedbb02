import { at } from '../../github/repository-name.js';
import { flagOf, textOf, textsOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { sampleClosing, sampleText, sampleUpdate } from '../definition/samples.js';
import { expectBody } from '../expect/body.js';
import { enabled, given, onTarget, type Expectation } from '../expect/expectation.js';
import { expectComment } from '../expect/post.js';
import { expectDraft, expectTitle, expectValue } from '../expect/state.js';
import { REPLACE_ISLAND } from '../gh-aw/markers.js';
import type { Request } from '../gh-aw/request.js';
import { PULL } from '../gh-aw/subject.js';
import { containsText } from '../gh-aw/text.js';
import { updatedField } from '../limits/fields.js';

export const updatePullRequest: OutputType = {
  max: 1,
  subject: { ...PULL, fields: [...PULL.fields, 'pr_number', 'pr'], triggerWins: true },
  changes: 'anything',
  manifest: 'even if skipped',
  arrange({ settings, args }, fixtures) {
    const pull = fixtures.subject();
    if (pull && flagOf(args.draft) === false) pull.draft = true;
    if ((args.operation ?? settings.operation) === REPLACE_ISLAND) fixtures.island(pull);
  },
  expect(request) {
    const { settings, args } = request;
    const operation = textOf(args.operation ?? settings.operation) ?? 'replace';
    return [
      ...enabled(request, 'title', expectTitle),
      ...enabled(request, 'body', (body) => expectBody(body, operation)),
      ...given(args.draft, (draft) => expectDraft(draft === 'true')),
    ];
  },
  limits: [updatedField('title'), updatedField('body')],
  sample: (settings) => sampleUpdate({ body: null, ...settings }),
};

export const closePullRequest: OutputType = {
  max: 10,
  subject: PULL,
  raises: 'closed',
  changes: ['state'],
  expect: ({ args }) => [expectValue('state', 'closed'), ...given(args.body, expectComment)],
  sample: sampleClosing,
};

export const mergePullRequest: OutputType = {
  max: 1,
  subject: PULL,
  changes: ['state', 'merge state'],
  arrange(_, fixtures) {
    const pull = fixtures.subject();
    if (pull) pull.stacked = true;
  },
  expect: ({ args }) => [
    expectValue('merge state', 'merged'),
    expectValue('state', 'closed'),
    expectMergeCommit(args),
  ],
};

export const markReadyForReview: OutputType = {
  max: 1,
  inWords: 'mark pull requests as ready for review',
  subject: PULL,
  raises: 'ready_for_review',
  changes: ['review state'],
  arrange(_, fixtures) {
    const pull = fixtures.subject();
    if (pull) pull.draft = true;
  },
  expect: ({ args }) => [expectDraft(false), ...given(args.reason, expectComment)],
  sample: () => ({ reason: sampleText('reason') }),
};

function expectMergeCommit(args: Request['args']): Expectation {
  const method = textOf(args.merge_method) ?? 'merge';
  // A rebase keeps the messages of the commits.
  const texts = method === 'rebase' ? [] : textsOf([args.commit_title, args.commit_message]);
  const methodOf = (parents: number, message: string, number: number): string => {
    if (parents > 1) return 'merge';
    // A squash has the title that it was given, or else one that ends in the pull request's number.
    const hasTitle = textsOf(args.commit_title).some((title) => containsText(message, title));
    return hasTitle || message.includes(`(#${number})`) ? 'squash' : 'rebase';
  };
  return {
    description: [
      `The method is ${method}`,
      ...texts.map((text) => `the commit says "${text}"`),
    ].join(', and '),
    expected: [method, ...texts].join('\n'),
    verify: onTarget(async ({ now: { pull, repository, number } }, { github }) => {
      if (!pull?.merged) return { outcome: 'missing', found: 'not merged' };
      const { data } = await github.rest.repos.getCommit({
        ...at(repository),
        ref: `heads/${pull.base}`,
      });
      const { message } = data.commit;
      const found = methodOf(data.parents.length, message, number);
      const holds = found === method && texts.every((text) => containsText(message, text));
      return { outcome: holds ? 'held-before' : 'wrong', found: `${found}\n${message}` };
    }),
  };
}
