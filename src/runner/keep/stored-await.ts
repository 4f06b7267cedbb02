import { z } from 'zod';
import type { Use } from '../../model/expect.js';
import type { Matchers } from '../../model/matchers.js';
import { resultsSchema } from '../../model/results.js';
import { RUN_FIELDS } from '../../model/run-checks.js';

/*
 * How a kept record stores the await that `verify` reads back again. Parsing drops every field that
 * is not listed here, and the compiler holds `restore` to our own types. So a change to those types
 * cannot change the format unnoticed. A change here needs a new KEPT_VERSION, and a migration.
 */

const text = z.string();
const texts = z.array(text);
const number = z.number();
const mapping = z.record(text, z.unknown());

export const itemSchema = z.object({
  kind: z.enum(['issue', 'pull request', 'discussion']),
  repository: text,
  number,
  nodeId: text,
  url: text,
  author: text,
  createdAt: number,
  updatedAt: number,
  title: text,
  body: text,
  state: z.enum(['open', 'closed']),
  stateReason: text.optional(),
  labels: texts,
  assignees: texts,
  milestone: z.object({ number, title: text }).optional(),
  type: text.optional(),
  category: z.object({ id: text, name: text, slug: text }).optional(),
  pull: z
    .object({
      draft: z.boolean(),
      merged: z.boolean(),
      head: text,
      headSha: text,
      headRepository: text.optional(),
      base: text,
      reviewers: texts,
    })
    .optional(),
});

export const postSchema = z.object({ nodeId: text, id: number, url: text, body: text });

const part = z.enum(['comment node id', 'review comment id', 'review thread id', 'review id']);
const fixture = z.object({ item: itemSchema, parts: z.array(z.object({ part, id: text })) });

/** Matchers and lists of tools are stored as a scenario writes them. */
const fields = z.record(text, z.custom<Matchers>());
const expectSchema = z.object({
  outputs: z.record(text, z.union([z.enum(['none', 'refused']), z.array(fields), fields])),
  refused: z.record(text, text).optional(),
  issue: fields.optional(),
  'pull-request': fields.optional(),
  discussion: fields.optional(),
  tools: z.custom<Use>().optional(),
  skills: z.custom<Use>().optional(),
  canary: text.optional(),
  nothing: z.boolean().optional(),
  ...RUN_FIELDS,
});

const runSchema = z.object({
  workflow: z.object({
    name: text,
    file: text,
    title: text,
    agentic: z.boolean(),
    replays: z.boolean(),
    version: text.optional(),
    original: text.optional(),
    generated: text.optional(),
    outputs: z.array(z.object({ type: text, settings: mapping, samples: z.array(mapping) })),
  }),
  run: z.object({
    id: number,
    repository: text,
    url: text,
    event: text,
    actor: text,
    headBranch: text,
    headSha: text,
    createdAt: number,
    updatedAt: number,
    conclusion: text.optional(),
  }),
  jobs: z.array(z.object({ id: number, name: text, url: text, conclusion: text.optional() })),
  artifacts: z.array(z.object({ name: text, downloadUrl: text, bytes: number })),
  agent: z
    .object({
      items: z.array(z.object({ type: text, args: mapping })),
      errors: texts,
      unfinished: text.optional(),
    })
    .optional(),
  manifest: z.array(
    z.object({
      type: text,
      url: text.optional(),
      number: number.optional(),
      repository: text.optional(),
    }),
  ),
  requests: z.array(z.object({ type: text, repository: text, settings: mapping, args: mapping })),
  /** Which of the requests of all runs started it, or -1. */
  startedBy: number,
  triggering: itemSchema.optional(),
});

const result = resultsSchema.shape.tests.element;

export const storedAwaitSchema = z.object({
  /** These four are absent in the short form. */
  label: text.optional(),
  position: z.object({ section: z.enum(['steps', 'finally']), index: number }).optional(),
  variables: mapping.optional(),
  otherSteps: result
    .pick({ status: true, cause: true, message: true })
    .extend({ before: result.shape.checks, after: result.shape.checks })
    .optional(),

  /** What the scenario expected at the time. */
  expect: expectSchema,
  workflows: z.array(z.object({ name: text, file: text })),
  releases: z.array(z.object({ repository: text, tag: text })),
  labelCommand: z.object({ label: text, routed: z.boolean() }).optional(),
  mayChangeOtherItems: z.boolean(),
  bystanders: texts.optional(),
  repositories: z.array(
    z.object({
      name: text,
      defaultBranch: text,
      cloneUrl: text,
      isPrivate: z.boolean(),
      hasIssues: z.boolean(),
      hasDiscussions: z.boolean(),
    }),
  ),
  fixtures: z.object({
    items: z.array(fixture),
    triggering: fixture.optional(),
    triggeringPost: postSchema.optional(),
    releases: z.array(z.object({ tag: text, body: text })),
    posts: texts,
  }),
  /** The baseline. */
  branches: z.array(
    z.object({
      repository: text,
      name: text,
      exact: z.boolean(),
      heads: z.array(z.tuple([text, text])),
    }),
  ),
  checkRuns: z.array(number),
  runs: z.array(runSchema),

  /** When the test ended: a digest of each item and release, and the checks that did not hold. */
  digests: z.record(text, text),
  digestVersion: z.literal([1, 2]),
  faults: texts,
});

export type StoredAwait = z.infer<typeof storedAwaitSchema>;
