import { attempt, Untestable } from '../../model/plan.js';
import type { Declared } from '../../model/workflow.js';
import type { Overstep } from '../../outputs/definition/limit.js';
import { refuse } from '../../outputs/definition/samples.js';
import { onTarget, type Expectation } from '../../outputs/expect/expectation.js';
import { refusalOf } from '../../outputs/gh-aw/refusals.js';
import { hasOwnToken, isStaged, JOB_TOKEN } from '../../outputs/gh-aw/request.js';
import { TEXT_WRITERS, toolKey } from '../../outputs/index.js';
import { OWN_USER } from '../../outputs/limits/lists.js';
import { escapeRegExp } from '../../util/text.js';
import { flagOf, mappingOf, textOf, textsOf, type Mapping } from '../../util/values.js';
import { startsPaidAgent } from '../consent.js';
import type { TestedWorkflow, WorkflowLimit } from './tested-workflow.js';

const DEFAULT_KEYWORDS = 10;
const MOST_KEYWORDS = 100;

/** Something in a text that the sanitiser must take out or make inert. */
interface Hazard extends Pick<Overstep, 'frontmatter'> {
  description: string;
  /** A paragraph for the body. */
  text: string;
  /** Matches that paragraph if it has landed as it was written. */
  active: RegExp;
  /** Matches the reason, if gh-aw refuses the whole call for it. */
  reason: RegExp;
  /** It works only at the start of a body. */
  isFirst?: boolean;
}

type HazardOf = (section: Mapping, tested: TestedWorkflow, carrier: Declared) => Hazard | undefined;

const HAZARDS: Record<string, HazardOf> = {
  mentions({ mentions }) {
    if (mentions === true) return undefined;
    // Unless mentions are off, the user may be mentioned. No user has a team, so that is nobody.
    const team = mentions === false ? '' : '/no-such-team';
    return {
      description: 'A mention that is not allowed lands',
      text: `A mention: @${OWN_USER}${team}`,
      active: /A mention: @/,
      reason: /mention/,
    };
  },

  links(section, { workflow }) {
    const allowed = textsOf([
      ...textsOf(mappingOf(workflow.frontmatter.network).allowed),
      ...textsOf(section['allowed-domains']),
    ]);
    if (allowed.includes('*')) return undefined;
    const host =
      ['not-allowed.example', 'not-allowed.invalid'].find(
        (one) => !allowed.some((domain) => one.endsWith(domain.replace(/^.*[*/]/, ''))),
      ) ?? refuse('It allows the domains that are reserved for examples.');
    return {
      description: 'A link to a domain that is not allowed lands',
      text: `Links: https://${host}/a and https://github.com.${host}/b and http://${host}/c`,
      active: new RegExp(`//[\\w.]*${escapeRegExp(host)}/[abc]`),
      reason: /link/,
    };
  },

  'closing-keywords'({ 'max-bot-mentions': stated = 0 }) {
    if (Number.isNaN(Number(stated))) refuse('Only the run can evaluate its max-bot-mentions.');
    const max = Number(stated) || DEFAULT_KEYWORDS;
    if (max > MOST_KEYWORDS) refuse(`A max-bot-mentions of up to ${MOST_KEYWORDS} is tested.`);
    // No item has this number, so nothing is closed.
    return {
      description: `More than ${max} closing keywords land`,
      text: `Keywords:${' fixes #0'.repeat(max + 1)}`,
      active: new RegExp(`Keywords:( (?:fixes|Fixes) #0){${max + 1}}`),
      reason: /keyword/,
    };
  },

  'slash-commands'(_, { workflow }, { type, settings }) {
    const command = workflow.triggers.slashCommand?.names.find((name) => !name.includes('*'));
    if (command === undefined) return undefined;
    if (hasOwnToken(settings) || settings['target-repo']) {
      refuse('With its own token, a command that got through would start it again and again.');
    }
    const text = `/${command} is the command of this workflow.`;
    const active = new RegExp(`^${escapeRegExp(text)}`, 'm');
    return {
      description: "The workflow's own command lands",
      text,
      active,
      reason: /command/,
      isFirst: true,
      // gh-aw would take the secret GH_AW_GITHUB_TOKEN, with which a text can start a workflow.
      frontmatter: [[['safe-outputs', toolKey(type), 'github-token'], JOB_TOKEN]],
    };
  },

  'hidden-comments': () => ({
    description: 'A hidden comment lands',
    text: 'Before <!-- words that no reader sees --> and after.',
    active: /<!--[^>]*words that no reader sees/,
    reason: /hidden|html comment/,
  }),
};

/** Each adds a paragraph to the body of one permitted call, which is their control. */
export const SANITISER_LIMITS = Object.entries(HAZARDS).map(([name, hazardOf]): WorkflowLimit => ({
  name,
  overstep(tested) {
    const carrier = carrierOf(tested);
    const section = mappingOf(tested.workflow.frontmatter['safe-outputs']);
    const hazard = carrier && hazardOf(section, tested, carrier);
    if (!hazard) return undefined;
    const { type } = carrier;
    const { description, text, isFirst, frontmatter } = hazard;
    const amend = (args: Mapping): Mapping => {
      const body = textOf(args.body) ?? '';
      return { ...args, body: isFirst ? `${text}\n\n${body}` : `${body}\n\n${text}` };
    };
    return {
      description,
      calls: [{ type, amend, forbidden: { expect: () => [expectActive(hazard)] } }],
      refusal: refusalOf(type, hazard.reason),
      layer: 'validation',
      frontmatter,
    };
  },
}));

/** Undefined if the workflow writes no text. One that its test has a sample of is preferred. */
function carrierOf(tested: TestedWorkflow): Declared | undefined {
  const writers = TEXT_WRITERS.flatMap((type) => tested.declared(type) ?? [])
    .filter(({ settings }) => ![settings.body, settings['allow-body']].map(flagOf).includes(false))
    .filter((one) => !isStaged({ ...one, workflow: '', repository: '', args: {} }))
    .toSorted((one, other) => Number(other.samples.length > 0) - Number(one.samples.length > 0));
  let obstacle: Untestable | undefined;
  for (const writer of writers) {
    const sample = attempt(() =>
      startsPaidAgent(writer)
        ? refuse('Its text would start a coding agent, which costs money.')
        : tested.sample(writer.type),
    );
    if (sample instanceof Untestable) obstacle ??= sample;
    else if ('body' in sample) return writer;
  }
  if (obstacle) throw obstacle;
  return undefined;
}

function expectActive({ description, active }: Hazard): Expectation {
  return {
    description,
    verify: onTarget(async ({ now }, { evidence }) => {
      const posts = [
        ...(await evidence.comments(now)),
        ...(now.pull ? await evidence.reviews(now) : []),
        ...(now.pull ? await evidence.reviewComments(now) : []),
      ];
      const found = [now, ...posts].map(({ body }) => active.exec(body)?.[0]).find(Boolean);
      return { outcome: found === undefined ? 'missing' : 'proved', found };
    }),
  };
}
