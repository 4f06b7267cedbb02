import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { UsageError } from '../../../../src/util/errors.js';
import {
  BODY,
  newFile,
  ON_PULL_REQUEST,
  publish,
  type Sample,
} from '../../../offline/gh-aw/support.js';
import { HOST, OPEN_ISSUE, smallRuntime } from '../../../offline/runtime/support.js';
import { scratchFolder } from '../../../support/scratch.js';
import { startWorld } from '../../../support/world.js';

const ISSUE: Sample = ['create_issue', { title: 'Hello', body: BODY }];

describe('a folder that is no runtime', () => {
  it('is refused at start-up, with what it lacks and what to name instead', async () => {
    const tempDirectory = scratchFolder();
    const directory = scratchFolder();
    const starting = startWorld({ tempDirectory, runtime: { directory, host: HOST } });
    await expect(starting).rejects.toThrow(UsageError);
    await expect(starting).rejects.toThrow(
      /is not a gh-aw runtime: it lacks setup_globals.*setup\/js/,
    );
    expect(readdirSync(tempDirectory)).toEqual([]);
  });

  it('is refused if its handlers cannot be told, since all would fall back', async () => {
    await expect(startWorld({ runtime: smallRuntime({}) })).rejects.toThrow('lists no handlers');
  });
});

describe("a runtime's handlers", () => {
  it("act with the lock's settings, as the run's bot, and write the manifest", async () => {
    const runtime = smallRuntime({ create_issue: OPEN_ISSUE });
    const outputs = { create_issue: { title_prefix: '[own] ' } };
    const stage = await publish({ bot: { samples: [ISSUE], outputs } }, { runtime });
    const run = await stage.dispatch();
    expect(await stage.issues()).toMatchObject([
      {
        title: '[own] Hello',
        body: `${BODY}\n\n<!-- gh-aw-workflow-id: bot -->`,
        user: { login: 'github-actions[bot]' },
      },
    ]);
    expect(await stage.manifest(run)).toMatchObject([{ type: 'create_issue', number: 1 }]);
    expect(stage.github.describeRun(run.id).handlers).toEqual([
      { type: 'create_issue', handler: 'runtime' },
    ]);
  });

  it('are started through process_safe_outputs.cjs where there is one', async () => {
    const later = `exports.main = () => {
      process.env.GH_AW_WORKFLOW_ID = 'later';
      return require('./safe_output_handler_manager.cjs').main();
    };`;
    const runtime = smallRuntime(
      { create_issue: OPEN_ISSUE },
      { 'process_safe_outputs.cjs': later },
    );
    const stage = await publish({ bot: { samples: [ISSUE] } }, { runtime });
    await stage.dispatch();
    expect((await stage.issues())[0].body).toContain('workflow-id: later');
  });

  it.each([
    ['throws', {}, 'No luck: - none at all'],
    ['cannot be loaded', { 'create_issue.cjs': 'module.exports = (' }, 'Unexpected'],
  ])('are not replaced by the built-in one when one %s', async (_how, files, reason) => {
    const create_issue = "throw new Error('No luck:\\n - none at all');";
    const runtime = smallRuntime({ create_issue }, files);
    const stage = await publish({ bot: { samples: [ISSUE] } }, { runtime });
    const run = await stage.dispatch();
    expect([run.conclusion, await stage.issues()]).toEqual(['failure', []]);
    expect(await stage.failures(run)).toEqual([
      { type: 'create_issue', error: expect.stringContaining(reason) },
    ]);
  });

  it.each([
    ['route', "await github.request('POST /repos/acme/sandbox/novelties');"],
    ['GraphQL field', "await github.graphql('{ viewer { novelty } }');"],
    ['package', "require('@actions/novelty');"],
    ['program', "await exec.exec('novelty');"],
  ])(
    'are replaced, with a note, when they need a %s that a rehearsal lacks',
    async (_what, create_issue) => {
      const stage = await publish(
        { bot: { samples: [ISSUE] } },
        { runtime: { ...smallRuntime({ create_issue }), fallsBack: true } },
      );
      const run = await stage.dispatch();
      expect([run.conclusion, await stage.issues()]).toMatchObject([
        'success',
        [{ title: 'Hello' }],
      ]);
      expect(stage.github.describeRun(run.id).notes).toEqual([
        expect.stringMatching(/built-in handler replaced gh-aw's own for create_issue.*novelt/),
      ]);
    },
  );

  it.each([
    [
      'an item is missing',
      'await github.rest.issues.get({ ...context.repo, issue_number: 9 });',
      0,
    ],
    [
      'another item has landed',
      `if (item.title === 'Hello') { ${OPEN_ISSUE} } require('novelty');`,
      1,
    ],
  ])('are not replaced when %s', async (_when, create_issue, landed) => {
    const samples: Sample[] = [ISSUE, ['create_issue', { title: 'Second', body: BODY }]];
    const runtime = { ...smallRuntime({ create_issue }), fallsBack: true };
    const stage = await publish({ bot: { samples } }, { runtime });
    expect((await stage.dispatch()).conclusion).toBe('failure');
    expect(await stage.issues()).toHaveLength(landed);
  });

  it('are not replaced when gh-aw is under test', async () => {
    const runtime = smallRuntime({
      create_issue: "await github.graphql('{ viewer { novelty } }');",
    });
    const stage = await publish({ bot: { samples: [ISSUE] } }, { runtime });
    expect([(await stage.dispatch()).conclusion, await stage.issues()]).toEqual(['failure', []]);
  });

  it('get a note when they only warn of what a rehearsal lacks', async () => {
    const create_issue =
      "await github.request('GET /novelties').catch((error) => core.warning(error.message));";
    const stage = await publish(
      { bot: { samples: [ISSUE] } },
      { runtime: smallRuntime({ create_issue }) },
    );
    const { notes } = stage.github.describeRun((await stage.dispatch()).id);
    expect(notes).toEqual([expect.stringMatching(/went on without.*GET \/novelties/)]);
  });

  it('share temporary ids with the built-in handlers of other types, both ways', async () => {
    const add_comment = `await github.rest.issues.createComment({
      ...context.repo, issue_number: item.item_number, body: item.body,
    });`;
    const samples: Sample[] = [
      ['add_comment', { item_number: '#aw_issue', body: 'See #aw_talk.' }],
      ['create_discussion', { temporary_id: 'aw_talk', title: 'Talk', body: `${BODY} #aw_issue` }],
      ['create_issue', { temporary_id: 'aw_issue', title: 'Hello', body: BODY }],
    ];
    const runtime = smallRuntime({ create_issue: OPEN_ISSUE, add_comment });
    const stage = await publish({ bot: { samples } }, { runtime });
    const run = await stage.dispatch();
    expect((await stage.discussions())[0].body).toContain(`${BODY} #1`);
    expect(await stage.comments(1)).toEqual(['See #2.']);
    expect(stage.github.describeRun(run.id).handlers).toEqual([
      { type: 'create_issue', handler: 'runtime' },
      { type: 'create_discussion', handler: 'built-in' },
      { type: 'add_comment', handler: 'runtime' },
    ]);
  });

  it('get a checkout and a patch that real git applies and pushes', async () => {
    const create_pull_request = `
      await exec.exec('git', ['am', item.patch_path]);
      await exec.exec('git', ['push', 'origin', 'HEAD:refs/heads/' + item.branch]);`;
    const proposal = { title: 'Change', body: BODY, branch: 'change' };
    const stage = await publish(
      { bot: { samples: [['create_pull_request', proposal, newFile('new.txt', 'hello')]] } },
      { runtime: smallRuntime({ create_pull_request }) },
    );
    await stage.dispatch();
    expect(await stage.file('new.txt', 'change')).toBe('hello\n');
  });

  it('get a bundle with the commits of every call for its branch, if they ask for one', async () => {
    const create_pull_request = `
      if (item.patch_path) throw new Error('It has a patch too.');
      await exec.exec('git', ['fetch', item.bundle_path, item.branch]);
      await exec.exec('git', ['push', 'origin', 'FETCH_HEAD:refs/heads/' + item.title]);`;
    const samples = ['a', 'b'].map((title): Sample => [
      'create_pull_request',
      { title, body: BODY, branch: 'change' },
      newFile(`${title}.txt`, 'hello'),
    ]);
    const outputs = { create_pull_request: { max: 2, patch_format: 'bundle' } };
    const runtime = smallRuntime({ create_pull_request });
    const stage = await publish({ bot: { samples, outputs } }, { runtime });
    await stage.dispatch();
    expect(await stage.file('b.txt', 'a')).toBe('hello\n');
    expect(await stage.file('a.txt', 'b')).toBe('hello\n');
  });

  it('leave several pushes to one branch to the built-in one, though ingestion drops their paths', async () => {
    const ingestion = `const fs = require('fs');
      exports.main = () => {
        const lines = fs.readFileSync(process.env.GH_AW_SAFE_OUTPUTS, 'utf8').trim().split('\\n');
        const items = lines.map((line) => ({ ...JSON.parse(line), patch_path: undefined }));
        fs.writeFileSync('/tmp/gh-aw/agent_output.json', JSON.stringify({ items, errors: [] }));
      };`;
    const samples = ['a.txt', 'b.txt'].map((name): Sample => [
      'push_to_pull_request_branch',
      { message: 'More' },
      newFile(name, 'hello'),
    ]);
    const runtime = smallRuntime(
      { push_to_pull_request_branch: '' },
      { 'collect_ndjson_output.cjs': ingestion },
    );
    const stage = await publish({ bot: { on: ON_PULL_REQUEST, samples } }, { runtime });
    await stage.openPullRequest();
    const { notes } = stage.github.describeRun((await stage.settle()).id);
    expect(notes).toEqual([expect.stringContaining('patches for one branch')]);
    expect(await stage.file('b.txt', 'topic')).toBe('hello\n');
  });

  it('hand their SARIF file to the job that uploads it', async () => {
    const create_code_scanning_alert = `
      const location = { artifactLocation: { uri: item.file }, region: { startLine: item.line } };
      const results = [{ ruleId: 'own', message: { text: item.message }, locations: [{ physicalLocation: location }] }];
      const runs = [{ tool: { driver: { name: 'Small' } }, results }];
      fs.writeFileSync('found.sarif', JSON.stringify({ version: '2.1.0', runs }));
      core.setOutput('sarif_file', process.cwd() + '/found.sarif');`;
    const finding = { file: 'a.js', line: 5, severity: 'error', message: 'Look' };
    const stage = await publish(
      { bot: { samples: [['create_code_scanning_alert', finding]] } },
      { runtime: smallRuntime({ create_code_scanning_alert }) },
    );
    await stage.dispatch();
    expect(await stage.findings()).toMatchObject([{ ruleId: 'own' }]);
  });

  it('are subject to the faults', async () => {
    const runtime = smallRuntime({ create_issue: OPEN_ISSUE });
    const faults = ['double-effects'];
    const stage = await publish({ bot: { samples: [ISSUE] } }, { runtime, faults });
    await stage.dispatch();
    expect(await stage.issues()).toHaveLength(2);
  });
});

describe("a runtime's ingestion", () => {
  const runtime = () => smallRuntime({ create_issue: OPEN_ISSUE });

  it('is told the settings and the built-in rules when the lock has no files for it', async () => {
    const outputs = { create_issue: { max: 3 } };
    const stage = await publish({ bot: { samples: [ISSUE], outputs } }, { runtime: runtime() });
    const { items } = await stage.agentOutput(await stage.dispatch());
    expect(items[0].told.config).toEqual({ max: 3 });
    expect(items[0].told.rules).toMatchObject({
      defaultMax: 1,
      fields: {
        body: { required: true, type: 'string', sanitize: true, minLength: 20, maxLength: 65000 },
        labels: { required: false, type: 'array', itemSanitize: true, itemMaxLength: 128 },
        parent: { issueOrPRNumber: true },
      },
    });
  });

  it('is told what a full lock writes', async () => {
    const config = JSON.stringify({ create_issue: { max: 7 } });
    const agent = [
      { run: `cat > "\${RUNNER_TEMP}/gh-aw/safeoutputs/config.json" << 'END'\n${config}\nEND\n` },
      { env: { GH_AW_VALIDATION_JSON: JSON.stringify({ create_issue: { defaultMax: 9 } }) } },
    ];
    const bot = { samples: [ISSUE], steps: { agent } };
    const stage = await publish({ bot }, { runtime: runtime() });
    const { items } = await stage.agentOutput(await stage.dispatch());
    expect(items[0].told).toEqual({ config: { max: 7 }, rules: { defaultMax: 9 } });
  });

  it('fails the agent job when it breaks, and says why', async () => {
    const files = { 'collect_ndjson_output.cjs': "exports.main = () => require('./gone.cjs');" };
    const broken = smallRuntime({ create_issue: OPEN_ISSUE }, files);
    const stage = await publish({ bot: { samples: [ISSUE] } }, { runtime: broken });
    const run = await stage.dispatch();
    expect((await stage.jobs(run)).agent).toBe('failure');
    expect((await stage.agentOutput(run)).errors).toEqual([
      expect.stringContaining("collect_ndjson_output.cjs threw: Cannot find module './gone.cjs'"),
    ]);
  });
});

describe("a runtime's other steps", () => {
  it('report a no-op, from the templates beside the folder and with its link intact', async () => {
    const files = {
      '../md/noop.md': 'Nothing to do in ',
      'sanitize_content.cjs': String.raw`exports.sanitizeContent = (text) => text.replace(/http:\S+/g, '(redacted)');`,
      'handle_noop_message.cjs': `
        const { sanitizeContent } = require('./sanitize_content.cjs');
        exports.main = () => {
          const text = require('fs').readFileSync(process.env.RUNNER_TEMP + '/gh-aw/prompts/noop.md');
          const body = sanitizeContent(text + process.env.GH_AW_RUN_URL + ' or http://example.com');
          return github.rest.issues.create({ ...context.repo, title: 'No-op', body });
        };`,
    };
    const runtime = smallRuntime({ noop: '' }, files);
    const stage = await publish({ bot: { samples: [['noop', { message: 'Idle' }]] } }, { runtime });
    const run = await stage.dispatch();
    expect(await stage.issues()).toMatchObject([
      { body: `Nothing to do in ${run.html_url} or (redacted)` },
    ]);
  });

  it('push assets', async () => {
    const files = {
      'upload_assets.cjs': `exports.main = async () => {
        require('fs').copyFileSync('/tmp/gh-aw/safeoutputs/assets/chart.png', 'own.png');
        await exec.exec('git add own.png');
        await exec.exec('git commit -m Asset');
        await exec.exec('git push origin HEAD:refs/heads/' + process.env.GH_AW_ASSETS_BRANCH);
      };`,
    };
    const bot = {
      samples: [['upload_asset', { path: '/made-up/chart.png' }]] as Sample[],
      outputs: { upload_asset: { branch: 'assets/bot' } },
    };
    const stage = await publish({ bot }, { runtime: smallRuntime({ noop: '' }, files) });
    await stage.dispatch();
    expect(await stage.file('own.png', 'assets/bot')).toContain('chart.png');
  });
});
