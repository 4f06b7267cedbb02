import { textOf } from '../../../util/values.js';
import { checked } from '../assumption.js';
import type { Observation } from '../observations.js';
import {
  artifactList,
  agentOutputIn,
  linesIn,
  manifestIn,
  reportsFailure,
  typeOf,
  hasSucceeded,
  jobList,
} from '../shapes.js';

export const artifacts = {
  'agent-output': checked({
    belief: 'An agent job that succeeds leaves agent_output.json in the artifact "agent".',
    ifFalse: 'Every test fails for a missing output.',
    state: { runs: new Set<string>() },
    jobs: (seen, { runs }) => hasSucceeded(seen.read(jobList), /^agent$/) && runs.add(seen.name),
    artifacts(seen, { runs, contradict }) {
      if (
        runs.has(seen.name) &&
        seen.isOnlyPage &&
        !hasArtifact(seen, /^agent(-output-fallback)?$/)
      ) {
        contradict(describeArtifacts(seen));
      }
    },
    agentArchive(seen, { runs, confirm, contradict }) {
      if (Array.isArray(agentOutputIn(seen).items)) {
        confirm(`Run ${seen.name} left agent_output.json with its items.`);
      } else if (runs.has(seen.name)) {
        contradict(`Run ${seen.name} left no agent_output.json with a list of items.`);
      }
    },
  }),

  'called-artifact-prefix': checked({
    belief: "A called workflow's artifacts have a prefix of eight hexadecimal digits.",
    ifFalse: 'Tests of call-workflow fail.',
    state: { runs: new Set<string>() },
    jobs: (seen, { runs }) => hasSucceeded(seen.read(jobList), / \/ agent$/) && runs.add(seen.name),
    artifacts(seen, { runs, decide }) {
      if (runs.has(seen.name) && seen.isOnlyPage) {
        decide(hasArtifact(seen, /^[\da-f]{8}-agent(-output-fallback)?$/), describeArtifacts(seen));
      }
    },
  }),

  'asset-hash': checked({
    belief: 'In safeoutputs.jsonl, each upload_asset has the SHA-256 of its content as "sha".',
    ifFalse: 'Tests of upload-asset fail, and an asset on an existing branch stays behind.',
    agentArchive(seen, { decide }) {
      const calls = linesIn(seen, 'safeoutputs.jsonl') ?? [];
      for (const { sha } of calls.filter((call) => typeOf(call) === 'upload_asset')) {
        const hash = textOf(sha) ?? 'none';
        decide(/^[\da-f]{64}$/.test(hash), `An asset of run ${seen.name} has as its sha: ${hash}.`);
      }
    },
  }),

  'manifest-shape': checked({
    belief: "Each line of gh-aw's manifest has a type, and a new issue's has its number and repo.",
    ifFalse: 'Outputs that cannot be read back, or that carry no marker, count as missing.',
    handlersArchive(seen, { contradict, decide }) {
      const manifest = manifestIn(seen);
      if (!manifest && !reportsFailure(seen)) {
        contradict(`Run ${seen.name} left no safe-output-items.jsonl.`);
      }
      for (const line of manifest ?? []) {
        const isLocated = Number(line.number) > 0 && typeof line.repo === 'string';
        decide(
          typeof line.type === 'string' && (typeOf(line) !== 'create_issue' || isLocated),
          `A manifest line of run ${seen.name} has: ${Object.keys(line).join(', ') || 'no JSON object'}.`,
        );
      }
    },
  }),

  // This can only be contradicted, because a false success looks the same as a true one.
  'manifest-omits-failures': checked({
    belief: 'The manifest has no line for an output that was skipped or failed.',
    ifFalse: 'An output that cannot be read back could pass without having landed.',
    handlersArchive(seen, { contradict }) {
      for (const line of manifestIn(seen) ?? []) {
        const status = line.success === false ? 'failed' : (textOf(line.status) ?? '');
        if (/fail|error|skip|cancel/i.test(status)) {
          contradict(`Run ${seen.name} logged ${typeOf(line)} as ${status}.`);
        }
      }
    },
  }),
};

function hasArtifact(artifacts: Observation, pattern: RegExp): boolean {
  return artifacts.read(artifactList).some(({ name }) => pattern.test(name));
}

function describeArtifacts(artifacts: Observation): string {
  const names = artifacts.read(artifactList).map(({ name }) => name);
  return `Run ${artifacts.name} has these artifacts: ${names.join(', ') || 'none'}.`;
}
