import type { GitHub } from '../../github/client.js';
import { keyOf, type Item } from '../../github/items.js';
import { at, sameName } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { textOf } from '../../util/values.js';
import type { OutputContext, Target } from '../evidence/context.js';
import { nameKey } from '../gh-aw/text.js';
import { type Expectation, type Finding, NO_ITEM, onTarget, proofOn } from './expectation.js';
import { expectField } from './state.js';

export function expectMilestoneNumber(number: string): Expectation {
  return expectField('milestone', number, (item) => item.milestone?.number.toString());
}

export function expectParent(
  reference: string,
  find: (context: OutputContext) => Promise<{ parent?: Target; child?: Target }>,
): Expectation {
  return {
    description: `The issue is a sub-issue of ${reference}`,
    expected: `parent ${reference}`,
    async verify(context): Promise<Finding> {
      const { parent, child } = await find(context);
      if (!parent || !child) return NO_ITEM;
      const { repository, number, url } = child.now;
      const reply = await ifFound(
        context.github.rest.issues.getParent({ ...at(repository), issue_number: number }),
      );
      if (!reply) return { outcome: 'missing', found: 'no parent', url };
      const isIt = reply.data.node_id === parent.now.nodeId;
      return {
        outcome: isIt ? proofOn(child, false) : 'wrong',
        found: `parent ${reply.data.number}`,
        url,
      };
    },
  };
}

/** gh-aw only mentions a parent that is in another repository. */
export function expectNewIssueParent(reference: string): Expectation {
  const find = async (context: OutputContext): Promise<{ parent?: Target; child?: Target }> => ({
    parent: await context.item(reference, ['issue']),
    child: await context.target(),
  });
  const linked = expectParent(reference, find);
  return {
    ...linked,
    async verify(context) {
      const finding = await linked.verify(context);
      const { parent, child } = await find(context);
      if (!parent || !child || sameName(parent.now.repository, child.now.repository)) {
        return finding;
      }
      return finding.outcome === 'wrong' ? finding : { ...finding, outcome: 'held-before' };
    },
  };
}

/** `owner/name#1`, or an issue's URL. */
const ISSUE_ELSEWHERE = /([\w.-]+\/[\w.-]+)(?:#|\/issues\/)(\d+)/;

export function expectBlocker(reference: string): Expectation {
  return {
    description: `The issue is blocked by ${reference}`,
    expected: reference,
    verify: onTarget(async ({ now }, context) => {
      const { github } = context;
      const blockers = await github.paginate(github.rest.issues.listDependenciesBlockedBy, {
        ...at(now.repository),
        issue_number: now.number,
      });
      const keys = blockers.map(({ url }) => keyInText(url));
      const local = await context.item(reference, ['issue']);
      const wanted = local ? keyOf(local.now) : keyInText(reference);
      const isIt = wanted !== undefined && keys.includes(wanted);
      return { outcome: isIt ? 'proved' : 'missing', found: keys.join(', ') || 'no blocker' };
    }),
  };
}

function keyInText(text: string): string | undefined {
  const [, repository, number] = ISSUE_ELSEWHERE.exec(text) ?? [];
  return repository && keyOf({ repository, number: Number(number) });
}

interface FieldValue {
  issue_field_name?: string;
  node_id: string;
  value: string | number | null;
  single_select_option?: { name: string } | null;
}

/** `field` is a name or a node id. */
export function expectIssueField(field: string, value: string): Expectation {
  return {
    description: `The field ${field} is ${value}`,
    expected: value,
    sets: `field ${nameKey(field)}`,
    verify: onTarget(async (target, { evidence }) => {
      const values = await evidence.once(`fields ${keyOf(target.now)}`, (github) =>
        fieldValues(github, target.now),
      );
      const one = values.find(
        ({ issue_field_name: name = '', node_id }) =>
          nameKey(name) === nameKey(field) || node_id === field,
      );
      const found = one?.single_select_option?.name ?? textOf(one?.value);
      if (found === undefined) return { outcome: 'missing', found: 'no value' };
      const isIt = nameKey(found) === nameKey(value) || Number(found) === Number(value);
      return { outcome: isIt ? proofOn(target, false) : 'wrong', found };
    }),
  };
}

function fieldValues(github: GitHub, issue: Item): Promise<FieldValue[]> {
  return github.paginate<FieldValue>(
    'GET /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values',
    {
      ...at(issue.repository),
      issue_number: issue.number,
    },
  );
}
