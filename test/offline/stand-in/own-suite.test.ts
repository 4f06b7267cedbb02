import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { parseWorkflowFile } from '../../../src/offline/actions/workflow-file.js';
import { filesOf, ghAw, samplesOf } from './support.js';

const files = filesOf(fileURLToPath(new URL('../../..', import.meta.url)));
const { stdout, write } = ghAw(['compile', '--json', '--use-samples'], files);
const tests = Object.entries(write)
  .filter(([path]) => path.endsWith('.lock.yml'))
  .map(([path, text]) => ({
    name: /([^/]+)\.lock\.yml$/.exec(path)![1]!,
    lock: parse(text),
    prompt: files[path.replace(/lock\.yml$/, 'md')]!.split(/^---$/m)[2]!,
  }));

describe('our own suite', () => {
  it('compiles cleanly, to files that Actions accepts', () => {
    const verdicts = JSON.parse(stdout);
    expect(verdicts.flatMap(({ errors, warnings }) => [...errors, ...warnings])).toEqual([]);
    expect(tests).toHaveLength(verdicts.length);
    const parsed = Object.entries(write)
      .filter(([path]) => path.endsWith('.yml'))
      .map(([path, text]) => parseWorkflowFile(path, text));
    expect(parsed.filter((file) => 'error' in file)).toEqual([]);
  });

  it('has no committed lock', () => {
    expect(Object.keys(files).filter((path) => path.endsWith('.lock.yml'))).toEqual([]);
  });

  it('starts on no event without its own marker or command', () => {
    const listeners = tests.filter(({ lock }) =>
      Object.keys(lock.on).some((event) => /^(issue|pull_request|discussion)/.test(event)),
    );
    expect(listeners.length).toBeGreaterThan(20);
    for (const { name, lock } of listeners) {
      const gate = new RegExp(`'e2e-marker:${name}'|startsWith\\(|label\\.name == 'e2e-command'`);
      expect(lock.jobs.pre_activation.if, name).toMatch(gate);
    }
  });

  it("has no marker that would let another test's fixture through", () => {
    const marked = tests.filter(({ lock }) => lock.jobs.activation.if?.includes('e2e-marker:'));
    const clashes = marked.flatMap((a) =>
      marked
        .filter((b) => a !== b && b.name.startsWith(a.name))
        .filter((b) => Object.keys(a.lock.on).some((event) => event in b.lock.on))
        .map((b) => [a.name, b.name]),
    );
    expect(clashes).toEqual([]);
  });

  it('asks a live engine for what the samples say', () => {
    const texts = (value: any): string[] =>
      typeof value === 'object' ? Object.values(value).flatMap(texts) : [String(value)];
    // Two prompts leave a blank for the engine to fill in, and the sanitiser's have no words for theirs.
    const literal = tests.filter(
      ({ name }) => !/-(mcp|gh-steps|sanitiser|no-mentions)$/.test(name),
    );
    for (const { name, lock, prompt } of literal) {
      const asked = samplesOf(lock).flatMap((sample) => texts(sample.arguments));
      // gh-aw allows neither in a prompt.
      for (const text of asked.filter((one) => !/client_payload|category\.node_id/.test(one))) {
        expect
          .soft(prompt.toLowerCase(), name)
          .toContain(text.replace('vars.', 'env.').toLowerCase());
      }
    }
  });
});
