import { mappingOf, textOf, textsOf } from '../util/values.js';
import { asPattern } from './select.js';
import { readTriggers, type EventFilter } from './triggers.js';
import { parseActionsWorkflow, parseMarkdown, tolerantly } from './yaml.js';

/** The triggers of an Actions workflow, which may or may not be a lock. */
export interface Listener {
  file: string;
  title: string;
  /** True for a lock, and for a workflow that calls one. */
  isAgent: boolean;
  /** Absent if we cannot parse the file. GitHub may still run it. */
  events?: Record<string, EventFilter>;
  /** The conditions that an event must pass for a lock to activate. */
  gates: string[];
  /** The slash commands and labels for which the central router dispatches it. */
  commands: string[];
}

/** `source` is the Markdown of a lock that the central router dispatches. */
export function readListener(file: string, text: string, source?: string): Listener {
  const workflow = tolerantly(() => parseActionsWorkflow(text, file)) ?? {};
  const jobs = mappingOf(workflow.jobs);
  const called = Object.values(jobs).flatMap((job) => textsOf(mappingOf(job).uses));
  const { slashCommand, labelCommand } = readTriggers(
    tolerantly(() => parseMarkdown(source ?? '', file).frontmatter.on),
    asPattern(file),
  );
  return {
    file,
    title: textOf(workflow.name) ?? file,
    isAgent: [file, ...called].some((one) => /\.lock\.yml(@|$)/.test(one)),
    events: eventsIn(text),
    gates: [jobs.pre_activation, jobs.activation].flatMap((job) => textOf(mappingOf(job).if) ?? []),
    commands: [
      ...(slashCommand?.names ?? []).map((name) => `/${name.replace(/\*$/, '')}`),
      ...(labelCommand?.names ?? []),
    ],
  };
}

/** A workflow that we cannot parse is assumed to be triggered by every event. */
export function listensTo(isMeant: (event: string) => boolean, workflow: string): boolean {
  const events = eventsIn(workflow);
  return !events || Object.keys(events).some(isMeant);
}

function eventsIn(workflow: string): Listener['events'] {
  return tolerantly(() => {
    // Parsing only what precedes `jobs:` skips nearly all of a lock.
    const [head = ''] = workflow.split(/^jobs:/m, 1);
    const { on = parseActionsWorkflow(workflow, '').on } = parseActionsWorkflow(head, '');
    return on === undefined ? undefined : readTriggers(on, '').events;
  });
}
