import { describe, expect, it } from 'vitest';
import { PLACEHOLDER_SANDBOX } from '../../src/plan/circumstances.js';
import { forecast } from '../../src/plan/forecast.js';
import { testOf } from '../../src/suite/tests.js';
import { workflow } from '../support/harness.js';
import { ADD_COMMENT, createIssue } from '../support/samples.js';
import { suiteOf } from '../support/suite.js';
import { scenario } from './support.js';

describe('what YAML reads as a number', () => {
  const RELEASER = workflow('releaser', {
    on: { workflow_dispatch: { inputs: { v: {}, w: {}, x: {} } } },
    'safe-outputs': createIssue(),
  });
  const read = (text: string) => suiteOf({ ...RELEASER, ...scenario('one', text) });

  it('stays as written in inputs, from wherever they come', () => {
    const suite = suiteOf({
      ...RELEASER,
      ...scenario('config', 'tests: { one: { inputs: { x: 12345678901234567890 } } }'),
      ...scenario(
        'one',
        `workflow: releaser
engines: { claude: { agent: 007 } }
inputs: { v: 1.10, w: 'agent {{agent}}' }`,
      ),
    });
    expect(testOf(suite, 'one-claude').inputs).toEqual({
      v: '1.10',
      w: 'agent 007',
      x: '12345678901234567890',
    });
  });

  it('stays as written in steps, but is a number in JSON', () => {
    const suite = read(`variables: { price: 1.50 }
steps:
  - shell: [echo, 1.10, '{{price}}']
    env: { COMMIT: 1e3 }
    expect: { stdout: { not-contains: [0x1F] }, stderr: 1.0 }
    only-if: { price: 1.50 }
  - id: shop
    http:
      url: http://127.0.0.1:9
      method: POST
      headers: { version: 2.0 }
      body: { price: '{{price}}', body: 2.50, env: { a: 1.0 } }
    expect: { body: { jsonpath: $.price, equals: 1.50 } }
    retry: { attempts: 03 }
  - create: { pull-request: { files: { 1.10: Notes } } }
    skip-if: { shop.json.price: 1.50 }`);
    expect(suite.scenarios.get('one')?.definition.steps).toMatchObject([
      {
        shell: ['echo', '1.10', '1.50'],
        env: { COMMIT: '1e3' },
        expect: { stdout: { 'not-contains': ['0x1F'] }, stderr: '1.0' },
        'only-if': { price: '1.50' },
      },
      {
        http: { headers: { version: '2.0' }, body: { price: 1.5, body: 2.5, env: { a: 1 } } },
        expect: { body: { equals: 1.5 } },
        retry: { attempts: 3 },
      },
      {
        create: { 'pull-request': { files: { '1.10': 'Notes' } } },
        'skip-if': { 'shop.json.price': 1.5 },
      },
    ]);
  });

  it('is a number in samples and arguments, and text in what an item should say', () => {
    const suite = read(`workflow: releaser
samples: { create-issue: [{ inputs: { v: 1.10 } }] }
expect: { create-issue: { title: 1.10, arguments: { contains: { title: 1.10 } } } }`);
    expect(suite.scenarios.get('one')?.definition).toMatchObject({
      samples: { 'create-issue': [{ inputs: { v: 1.1 } }] },
      expect: { 'create-issue': { title: '1.10', arguments: { contains: { title: 1.1 } } } },
    });
  });
});

describe('given files', () => {
  const circumstances = {
    ...{ repository: PLACEHOLDER_SANDBOX, session: 'dry run', useSamples: true, compile: true },
    ...{ selfHosted: false, dispatchOnly: false, onBranch: false },
  };

  it.each([
    [{ paths: ['docs/**'] }, ['src/a.js'], true],
    [{ paths: ['docs/**'] }, ['src/a.js', 'docs/a/b.md'], false],
    [{ paths: ['*.md'] }, ['docs/a.md'], true],
    [{ paths: ['**.md'] }, ['docs/a.md'], false],
    [{ paths: ['**/a.jsx?'] }, ['a.js'], false],
    [{ paths: ['docs/**', '!docs/old/**'] }, ['docs/old/a.md'], true],
    [{ paths: ['**', '!docs/**', 'docs/v[0-9]+.md'] }, ['docs/v12.md'], false],
    [{ 'paths-ignore': ['docs/**'] }, { 'docs/a.md': 'Text' }, true],
    [{ 'paths-ignore': ['docs/**'] }, ['a.md', 'docs/a.md'], false],
  ])('under %j, as %j, get a warning: %s', (filter, files, warns) => {
    const pull = { 'pull-request': { files } };
    const suite = suiteOf({
      ...workflow('reviewer', { on: { pull_request: filter }, 'safe-outputs': ADD_COMMENT }),
      ...scenario('short', { workflow: 'reviewer', given: pull }),
      ...scenario('long', { steps: [{ create: pull }, { await: 'reviewer' }] }),
    });
    for (const name of ['short', 'long']) {
      expect(forecast(suite, name, circumstances)[1]?.warnings).toEqual(
        warns ? [expect.stringMatching(/"paths(-ignore)?".*no run/)] : [],
      );
    }
  });
});
