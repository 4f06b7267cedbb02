import { OUTPUT_TYPES, toolKey } from '../../outputs/index.js';
import { bySetting } from './schema.js';

export const ANY = '*';
export const UNLIMITED = 'unlimited';
export const WRITERS = ['admin', 'maintainer', 'write'];

const MAXIMA = Object.entries(OUTPUT_TYPES).map(([type, { max }]): [string, unknown] => [
  `safe-outputs.${toolKey(type)}.max`,
  Number.isFinite(max) ? max : UNLIMITED,
]);

/** What gh-aw takes for a setting that is absent. With no row, to state any value is a change. */
export const defaultOf = bySetting<unknown>({
  'on.pull_request|pull_request_target.types': ['opened', 'synchronize', 'reopened'],
  'on.*.max-stack': 1,
  'on.*.lock-for-agent': false,
  'on.*_command.strategy': 'inline',
  'on.label_command.remove_label': true,
  'on.*.inputs.*.required': false,
  'on.*.inputs.*.type': 'string',
  'on.skip-if-match|skip-if-no-match.max|min': 1,
  'on.restore-memory': false,
  'who.allow-bot-authored-trigger-comment': false,
  'on.report-blocked-version|stale-check': true,
  'who.roles': WRITERS,

  'tools.github|edit': true,
  'tools.github.toolsets': ['default'],
  'tools.github.mode': 'local',
  'tools.github.read-only|integrity-proxy': true,
  'tools.cache-memory.scope': 'workflow',
  'tools.cache-memory.restore-only': false,
  'tools.repo-memory.branch-prefix': 'memory',
  'tools.repo-memory.max-file-size': 102_400,
  'tools.repo-memory.max-file-count': 100,
  'tools.repo-memory.max-patch-size': 10_240,
  'tools.repo-memory.create-orphan': true,
  'tools.repo-memory.wiki|format-json': false,
  'tools.cli-proxy': false,
  'tools.startup-timeout': 120,
  'tools.mcp-servers.*.required': true,

  ...Object.fromEntries(MAXIMA),
  'safe-outputs.noop|missing-tool|missing-data|report-incomplete|threat-detection': true,
  'safe-outputs.missing-tool|missing-data|report-incomplete.create-issue': true,
  'safe-outputs.noop.report-as-issue': true,
  'safe-outputs.footer|mentions|activation-comments|report-failure-as-issue': true,
  'safe-outputs.report-failed-jobs': true,
  'safe-outputs.staged|steer|group-reports': false,
  'safe-outputs.allowed-github-references': [ANY],
  'safe-outputs.max-bot-mentions': 10,
  'safe-outputs.max-patch-size': 4096,
  'safe-outputs.max-patch-files': 100,
  'safe-outputs.timeout-minutes': 45,
  'safe-outputs.runs-on': 'ubuntu-slim',
  'safe-outputs.threat-detection.continue-on-error': true,
  'safe-outputs.mentions.allowed-collaborators|allow-context': true,
  'safe-outputs.mentions.max': 50,
  'safe-outputs.missing-tool.title-prefix': '[missing tool]',
  'safe-outputs.missing-data.title-prefix': '[missing data]',
  'safe-outputs.report-incomplete.title-prefix': '[incomplete]',
  'safe-outputs.*.target': 'triggering',
  'safe-outputs.*.signed-commits|fallback-as-*|fallback-to-issue': true,
  'safe-outputs.*.staged|group|group-by-day|hide-older-comments|allow-workflows': false,
  'safe-outputs.*.close-older-issues|close-older-discussions|close-older-pull-requests': false,
  'safe-outputs.*.if-no-changes': 'warn',
  'safe-outputs.*.patch-format': 'bundle',
  'safe-outputs.add-comment.issues|pull-requests': true,
  'safe-outputs.add-comment.discussions': false,
  'safe-outputs.create-issue|create-pull-request.expires': false,
  'safe-outputs.create-pull-request.draft|auto-close-issue|stacked': true,
  'safe-outputs.create-pull-request.auto-merge|allow-empty|preserve-branch-name': false,
  'safe-outputs.create-pull-request.recreate-ref': false,
  'safe-outputs.*.protected-files.policy': 'request-review',
  'safe-outputs.push-*.check-branch-protection': true,
  'safe-outputs.push-*.ignore-missing-branch-failure': false,
  'safe-outputs.create-pull-request-review-comment.side': 'RIGHT',
  'safe-outputs.create-discussion.expires': '7d',
  'safe-outputs.update-pull-request.title|body|sync-stack': true,
  'safe-outputs.update-pull-request.update-branch': false,
  'safe-outputs.update-pull-request.operation': 'replace',
  'safe-outputs.assign-to-agent.name': 'copilot',
  'safe-outputs.assign-to-*.ignore-if-error|unassign-first': false,
  'safe-outputs.upload-asset.max-size': 10_240,
  '**.github-app.ignore-if-missing': false,

  'settings.engine|sandbox|env|features|checkout|strict|check-for-updates': true,
  'settings.engine.id': 'copilot',
  'settings.engine.bare': false,
  'settings.sandbox.agent': true,
  'settings.sandbox.agent.id': 'awf',
  'settings.checkout.fetch-depth': 1,
  'settings.checkout.lfs|wiki': false,
  'settings.concurrency.cancel-in-progress': false,
  'settings.features.samples': false,
  'settings.user-rate-limit.window': 60,
  'settings.timeout-minutes': 20,
  'settings.max-ai-credits': 1000,
  'settings.max-daily-ai-credits': 5000,
  'settings.runs-on': 'ubuntu-latest',
  'settings.runs-on-slim': 'ubuntu-slim',
  'settings.private|inlined-imports': false,
});

/** The key that a bare text or list is short for. */
export const longFormOf = bySetting({
  'on.*_command': 'name',
  'on.skip-if-match|skip-if-no-match': 'query',
  'safe-outputs.dispatch-workflow|call-workflow': 'workflows',
  'safe-outputs.*.protected-files': 'policy',
  'settings.engine': 'id',
  'settings.sandbox.agent': 'id',
  'settings.concurrency': 'group',
  'settings.environment': 'name',
});

/** The members of a list that stand for others. */
export const synonymsOf = bySetting<Record<string, string[]>>({
  // As a pattern of paths or refs, a star stops at a slash.
  'on.*.paths|branches': { [ANY]: ['"*"'] },
  'safe-outputs.*.allowed-files': { [ANY]: ['"*"'] },
  'who.roles|skip-roles': { all: [ANY], maintain: ['maintainer'] },
  'tools.github.toolsets': {
    all: [ANY],
    default: ['context', 'repos', 'issues', 'pull_requests'],
    'action-friendly': ['context', 'repos', 'issues', 'pull_requests'],
  },
});

/** The present name of a key that gh-aw has renamed. */
export const presentNameOf = bySetting({
  'on.command': 'slash_command',
  'on.label_command.names': 'name',
  'tools.github.repos': 'allowed-repos',
  'tools.github.toolset': 'toolsets',
  'safe-outputs.close-*|mark-*|push-*.title-prefix': 'required-title-prefix',
  'safe-outputs.push-*.labels': 'required-labels',
  'safe-outputs.add-reviewer.reviewers': 'allowed-reviewers',
  'safe-outputs.add-reviewer.team-reviewers': 'allowed-team-reviewers',
  'settings.sandbox.agent.type': 'id',
  'settings.timeout_minutes': 'timeout-minutes',
});
