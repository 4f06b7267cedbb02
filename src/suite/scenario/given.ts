import { z } from 'zod';
import { ITEM_KEYS } from '../../model/expect.js';
import { repository, scalar } from './shapes.js';

/** Refuses paths that leave the repository, or that would add an unchecked workflow. */
export function isFixturePath(path: string): boolean {
  const parts = path.toLowerCase().split('/');
  const isPlain = parts.every((part) => !['', '.', '..', '.git'].includes(part));
  return isPlain && !/\\|^\.github\/workflows\/[^/]*\.ya?ml$/i.test(path);
}

export const fixturePath = z
  .string()
  .refine(
    isFixturePath,
    'expected a path from the root of the repository, and no Actions workflow',
  );

const name = z.string().min(1);

const item = {
  title: z.string().trim().min(1).max(256).optional(),
  body: z.string().optional().describe('A hidden comment that names the test is added'),
  labels: z.array(name).optional(),
  locked: z.boolean().optional().describe('Whether its conversation is locked'),
  closed: z.boolean().optional(),
};

const assignees = z.array(name).optional();

const givenIssue = z.strictObject({ ...item, assignees });

const givenPullRequest = z.strictObject({
  ...item,
  assignees,
  draft: z.boolean().optional(),
  fork: repository.optional().describe('The fork that it comes from, which must be a sandbox too'),
  files: z
    .union([z.array(fixturePath).min(1), z.record(fixturePath, z.string())], {
      error: 'expected a list of paths, or "path: content" lines',
    })
    .optional()
    .describe('The files that it changes: a list of paths, or each path with its content'),
});

const givenDiscussion = z.strictObject({ ...item, category: name.optional() });

export const givenItems = {
  issue: givenIssue.optional(),
  'pull-request': givenPullRequest.optional(),
  discussion: givenDiscussion.optional(),
};

export const givenSchema = z
  .strictObject({
    ...givenItems,
    comment: name.optional().describe('The text of the comment or review that starts the workflow'),
    label: name.optional().describe('The label whose adding or removal starts the workflow'),
    review: z
      .enum(['commented', 'approved', 'changes_requested'])
      .optional()
      .describe('The state of the review that starts the workflow'),
    payload: z
      .record(name, z.json())
      .optional()
      .describe('The client_payload of the repository_dispatch that starts the workflow'),
    push: z
      .strictObject({
        message: name.optional(),
        files: z.record(fixturePath, z.string()).optional(),
      })
      .optional()
      .describe(
        'The commit whose push starts the workflow: its message, and each path with its content',
      ),
    conclusion: z
      .enum(['success', 'failure'])
      .optional()
      .describe('How the run ends that starts the workflow by workflow_run'),
  })
  .describe('What the fixtures are like. Whatever is left out is derived from the workflow');

export const inputsSchema = z
  .record(name, scalar)
  .describe('Inputs of the dispatch or call. Those that are left out are derived');

export type Given = z.infer<typeof givenSchema>;
export type GivenItem = z.infer<typeof givenPullRequest> & z.infer<typeof givenDiscussion>;

/** Later layers override earlier ones, field by field. */
export function mergeGiven(layers: (Given | undefined)[]): Given {
  const merged: Given = {};
  for (const layer of layers) {
    const items = Object.values(ITEM_KEYS)
      .filter((key) => layer?.[key])
      .map((key) => [key, { ...merged[key], ...layer?.[key] }]);
    Object.assign(merged, layer, Object.fromEntries(items));
  }
  return merged;
}

/** The same, with a pull request from the sandbox itself. */
export function withoutFork(given: Given | undefined): Given | undefined {
  if (!given?.['pull-request']) return given;
  const { fork, ...pull } = given['pull-request'];
  return { ...given, 'pull-request': pull };
}
