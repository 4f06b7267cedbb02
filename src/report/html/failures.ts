import { groupBy } from '../../util/group-by.js';
import { plural } from '../../util/text.js';
import type { Blame } from '../blame.js';
import { blamesOf, shortReasonOf, type Failure, type Group } from '../causes.js';
import { describeTrend } from '../history/describe.js';
import type { MergedResults } from '../merged-results.js';
import { anchor, facts, joined, markup, type Content } from './markup.js';
import {
  addressOf,
  renderChecks,
  renderEvidence,
  renderPlace,
  renderTags,
  warningFacts,
} from './test.js';

/** Only this many groups start open, so that the table of tests stays within reach. */
const UNFOLDED = 3;

export function renderFailures(groups: readonly Group[], merged: MergedResults): Content {
  if (groups.length === 0) return undefined;
  return groups.map((group, index) => renderGroup(group, merged.hasRefs, index < UNFOLDED));
}

function renderGroup({ failures, names }: Group, withRefs: boolean, isOpen: boolean): Content {
  const [{ test, offline }] = failures;
  const failed = test.checks.filter(({ status }) => status === 'failed');
  const needsMessage = failed.length === 0 && test.message !== shortReasonOf(test);
  const byTest = groupBy(failures, (failure) => failure.test.name);
  return markup`<details class="card cause" ${isOpen && 'open'}>
    <summary>
      <strong>${shortReasonOf(test)}</strong>
      <span class="muted">${names.length === 1 ? test.name : plural(names.length, 'test')}</span>
    </summary>
    ${blamesOf(failures).map(renderBlame)}
    ${renderPlace(test, offline)}
    ${renderEvidence(test) ?? (needsMessage && markup`<p class="text">${test.message}</p>`)}
    ${facts(warningFacts(test))}
    ${renderChecks(failed, offline)}
    <ul class="members">${[...byTest.values()].map((own) => renderMember(own, withRefs))}</ul>
  </details>`;
}

function renderBlame({ message, compare, culprit }: Blame): Content {
  const link = compare
    ? anchor('Compare them', compare)
    : culprit?.url && anchor('See the change', culprit.url);
  const command =
    culprit?.reproduce &&
    markup`<p class="text">To reproduce it: <code>${culprit.reproduce}</code></p>`;
  return markup`<p class="notice">${message} ${link}</p>${command}`;
}

function renderMember(failures: [Failure, ...Failure[]], withRefs: boolean): Content {
  const [{ test: first }] = failures;
  const places = failures.map(({ column, test }) => [
    withRefs && `on ${column.title}`,
    renderTags(test),
    test.trend && markup` ${describeTrend(test)}`,
  ]);
  return markup`<li>
    <a href="#${addressOf(first)}">${first.name}</a>
    <span class="muted">${joined(places, withRefs ? ', ' : '')}</span>
    ${first.issue && anchor('issue', first.issue)}
  </li>`;
}
