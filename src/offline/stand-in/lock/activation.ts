import { mappingOf, type Mapping } from '../../../util/values.js';
import type { Permissions } from '../safe-outputs/outputs.js';
import { isOneOf } from '../triggers/conditions.js';
import type { Triggers } from '../triggers/triggers.js';
import { ENGINE_SECRETS, type Workflow } from '../workflow.js';
import {
  artifactName,
  needsOf,
  present,
  script,
  setupStep,
  SMALL_RUNNER,
  upload,
  type Job,
  type Step,
} from './steps.js';

/** The events that have an item to react to, and the permissions that reacting needs. */
const ITEM_SCOPES: Record<string, readonly string[]> = {
  issues: ['issues'],
  issue_comment: ['issues', 'pull-requests'],
  pull_request: ['issues', 'pull-requests'],
  pull_request_review_comment: ['pull-requests'],
  discussion: ['discussions'],
  discussion_comment: ['discussions'],
};

export function activationJob(workflow: Workflow, needs: readonly string[]): Job {
  const { condition, settings } = workflow.triggers;
  const activated = "needs.pre_activation.outputs.activated == 'true'";
  const gated = condition ? `${activated} && (${condition})` : activated;
  const feedback = feedbackSteps(workflow);
  const artifact = artifactName(workflow, 'activation', 'steps.artifact-prefix.outputs.prefix');
  return {
    needs: needsOf(needs),
    if: needs.includes('pre_activation') ? gated : condition,
    'runs-on': SMALL_RUNNER,
    environment: settings['manual-approval'],
    permissions: {
      actions: 'read',
      contents: 'read',
      ...(feedback.length > 0 && itemPermissions(workflow.triggers)),
    },
    steps: present([
      setupStep(workflow),
      secretValidation(workflow),
      ...feedback,
      upload('Upload activation artifact', artifact, 'success()'),
    ]),
  };
}

export function itemPermissions({ events, slash, label }: Triggers): Permissions {
  const names = [...Object.keys(events), ...(slash?.events.keys() ?? []), ...(label?.places ?? [])];
  const scopes = names.flatMap((event) => ITEM_SCOPES[event] ?? []);
  return Object.fromEntries(scopes.map((scope) => [scope, 'write']));
}

/** gh-aw validates the engine's secret even when samples replace the engine. */
export function secretValidation({ engine, frontmatter }: Workflow): Step | undefined {
  const secrets = ENGINE_SECRETS.get(engine);
  const usesJobToken = mappingOf(frontmatter.permissions)['copilot-requests'] === 'write';
  if (!secrets || (engine === 'copilot' && usesJobToken)) return undefined;
  const env = Object.fromEntries(secrets.map((secret) => [secret, `\${{ secrets.${secret} }}`]));
  return script(`Validate ${secrets.join(' or ')} secret`, 'validate-secret', env);
}

function feedbackSteps({ triggers, name }: Workflow): Step[] {
  const { reaction, statusComment, label } = triggers;
  const onItems = (title: string, id: string, env: Mapping): Step =>
    script(title, id, env, { if: isOneOf('github.event_name', Object.keys(ITEM_SCOPES)) });
  const names = JSON.stringify(label?.names);
  return present([
    reaction &&
      onItems(`Add ${reaction} reaction for immediate feedback`, 'react', {
        GH_AW_REACTION: reaction,
      }),
    statusComment &&
      onItems('Add comment with workflow run link', 'add-comment', { GH_AW_WORKFLOW_NAME: name }),
    label?.removesLabel &&
      script('Remove trigger label', 'remove_trigger_label', { GH_AW_LABEL_NAMES: names }),
  ]);
}
