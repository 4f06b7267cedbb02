import { listArtifacts, readArtifact, type Artifact } from '../../github/artifacts.js';
import type { GitHub } from '../../github/client.js';
import { listOf, mappingOf, parseJson, textOf, textsOf, type Mapping } from '../../util/values.js';
import { artifactsNamed, type ManifestLine, type RunRecord } from '../evidence/run-record.js';
import { jsonLines } from '../gh-aw/json-lines.js';
import { reportsFailure, toolName } from '../index.js';

/** Reasons for which gh-aw adds a `report_incomplete` that only mean that no valid output came. */
export const NO_OUTPUT = ['missing_terminal_safe_output', 'invalid_safe_outputs'];
const ENGINE_TROUBLE = ['engine_driver_failure', 'safeoutputs_cli_error', 'agent_startup_failure'];

export const AGENT_OUTPUT = 'agent_output.json';
const MANIFEST = 'safe-output-items.jsonl';
const ERRORS = 'safe-output-errors.json';
const AGENT_ARTIFACTS = ['agent-output-fallback', 'agent'];
const HANDLERS_ARTIFACT = 'safe-outputs-items';

/**
 * A called workflow's artifacts have a prefix that we cannot derive, so any prefix is taken. `known`
 * artifacts save asking for the run's, if those that are read here are among them.
 */
export async function readRecord(
  github: GitHub,
  part: Pick<RunRecord, 'run' | 'workflow' | 'startedBy' | 'jobs'> & { called: boolean },
  known: Artifact[] = [],
): Promise<RunRecord> {
  const has = (names: string[]): boolean => known.some(({ name }) => names.includes(name));
  const suffices = has(AGENT_ARTIFACTS) && has([HANDLERS_ARTIFACT]);
  const artifacts = suffices ? known : await listArtifacts(github, part.run);
  const read = async (names: string[], files: string[]): Promise<Map<string, string>> => {
    const [artifact] = names.flatMap((name) => artifactsNamed(artifacts, name, part.called));
    return artifact ? readArtifact(github, artifact, files) : new Map();
  };
  const [agent, handlers] = await Promise.all([
    read(AGENT_ARTIFACTS, [AGENT_OUTPUT]),
    read([HANDLERS_ARTIFACT], [MANIFEST, ERRORS]),
  ]);
  return {
    ...part,
    artifacts,
    agent: parseAgentOutput(agent.get(AGENT_OUTPUT)),
    manifest: jsonLines(handlers.get(MANIFEST)).flatMap(parseManifestLine),
    handlerErrors: parseErrors(handlers.get(ERRORS)),
  };
}

function parseAgentOutput(text: string | undefined): RunRecord['agent'] {
  const { items, errors } = mappingOf(parseJson(text));
  if (!Array.isArray(items)) return undefined;
  const all = items.map(mappingOf).map(({ type, ...args }) => ({
    type: toolName(textOf(type) ?? ''),
    args,
  }));
  const last = all.at(-1);
  const unfinished = [...NO_OUTPUT, ...ENGINE_TROUBLE].find(
    (reason) => last && reportsFailure(last) && last.args.reason === reason,
  );
  return {
    items: unfinished ? all.slice(0, -1) : all,
    unfinished,
    errors: listOf(errors).map((error) => textOf(error) ?? JSON.stringify(error)),
  };
}

function parseManifestLine({ type, url, number, repo, status }: Mapping): ManifestLine[] {
  if (typeof type !== 'string' || /fail|skip|error|staged/i.test(textOf(status) ?? '')) return [];
  const where = { url: textOf(url), number: Number(number) || undefined, repository: textOf(repo) };
  return [{ type: toolName(type), ...where }];
}

function parseErrors(text: string | undefined): string[] {
  const { failures, message } = mappingOf(parseJson(text));
  const each = listOf(failures)
    .map(mappingOf)
    .map(({ type, error }) => textsOf([type, error]).join(': '));
  return each.length > 0 ? each : textsOf(message);
}
