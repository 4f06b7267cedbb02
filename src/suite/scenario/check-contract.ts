import type { LocatedFinding } from '../../model/results.js';
import { nearest } from '../../util/nearest.js';
import { mappingOf, type Mapping } from '../../util/values.js';
import { digestOfStep, nameOfEntry } from '../contract/canonical.js';
import { changesSince } from '../contract/contract.js';
import { customStepsOf, namesOfStep } from '../custom-steps.js';
import { filesIn, foldersIn, WORKFLOWS_FOLDER } from '../files.js';
import type { Suite } from '../suite.js';
import { readWorkflow, type Workflow } from '../workflow.js';
import { readScenarioFile, type Scenario } from './read.js';

/** Notes what breaks a scenario's contract. A step's name is not in that, so its stub follows it. */
export function checkContract(suite: Suite, scenario: Scenario): void {
  const changes = contractChangesOf(suite, scenario);
  if (changes.length > 0) scenario.contractChanges = changes;
  const { contract, stubs, workflow: name = '' } = scenario.definition;
  const workflow = suite.workflows.get(name);
  if (!contract || !stubs?.steps || !workflow) return;
  stubs.steps = byPresentStepNames(stubs.steps, contract, asWritten(suite, workflow));
}

/** What makes a scenario's contract untrue. A workflow that cannot be read has failed already. */
export function contractChangesOf(suite: Suite, scenario: Scenario): LocatedFinding[] {
  const { file, stem, definition } = scenario;
  const { contract, workflow: name } = definition;
  if (contract === undefined) return [];
  if (name === undefined) throw scenario.error(['contract'], 'Add "workflow: NAME".');
  const workflow = suite.workflows.get(name);
  if (!workflow) {
    const guess = nearest(name, [...suite.workflows.keys()]);
    const gone = `is gone${guess ? `, or is now ${guess}.md` : ''}`;
    const problem = suite.fragments.includes(name) ? 'has no "on:"' : gone;
    return [{ file, sentence: `${WORKFLOWS_FOLDER}/${name}.md ${problem}`, direction: 'narrower' }];
  }
  if (workflow.problem) return [];
  if (contract === null) return [{ file, sentence: 'the contract is empty' }];
  const [written] = suite.renamed.has(file) ? readScenarioFile(stem, filesIn(suite.directory)) : [];
  return changesSince(written?.definition.contract ?? contract, asWritten(suite, workflow));
}

/** A contract is about the real repositories, and not those that the config puts in their place. */
export function asWritten({ renamed, directory }: Suite, workflow: Workflow): Workflow {
  if (!workflow.sources.some(({ file }) => renamed.has(file))) return workflow;
  return readWorkflow(workflow.name, filesIn(directory), foldersIn(directory)) ?? workflow;
}

/** Gives entries the present names of their steps. The contract knows a renamed step by its digest. */
export function byPresentStepNames<T>(
  entries: Record<string, T>,
  contract: Mapping,
  { frontmatter }: Workflow,
): Record<string, T> {
  const lists = [
    ...Object.values(mappingOf(contract.steps)),
    mappingOf(contract['safe-outputs']).steps,
  ];
  const steps = customStepsOf(frontmatter);
  const presentName = (name: string): string => {
    if (steps.flatMap(namesOfStep).includes(name)) return name;
    const digests = lists.map((list) => mappingOf(list)[nameOfEntry({ name })]);
    const renamed = steps.filter(({ step }) => digests.includes(digestOfStep(step)));
    return renamed.flatMap(namesOfStep)[0] ?? name;
  };
  return Object.fromEntries(Object.entries(entries).map(([name, one]) => [presentName(name), one]));
}
