import type { ArtifactFiles } from '../../actions/job.js';
import type { GhAwContext } from '../context.js';
import type { Values } from '../fields.js';
import type { OutputSettings } from '../settings.js';

/** One request of the agent's: its arguments, and its tool's name as `type`. */
export type Item = Values & { type: string };

/** What temporary ids stand for, by their lower-case name without `#`. */
export type TemporaryIds = Record<string, { repo: string; number: number }>;

/** Patches and uploads, by base name. */
export type Files = Record<string, Uint8Array>;

export interface Batch {
  items: readonly Item[];
  settings: OutputSettings;
  files: Files;
  /** The ids that earlier batches defined. */
  temporaryIds: TemporaryIds;
}

/** A line of the manifest, without its time. */
export interface ManifestEntry {
  type: string;
  url?: string;
  number?: number;
  repo?: string;
  temporaryId?: string;
  metadata?: Values;
}

export interface Processed {
  manifest: ManifestEntry[];
  failures: { type: string; error: string }[];
  temporaryIds: TemporaryIds;
  /** The job's outputs. */
  outputs: Record<string, string>;
  /** For the job to upload, by name. */
  artifacts: Record<string, ArtifactFiles>;
}

/** Carries out items. One that fails is reported in the result, and does not stop the others. */
export type ItemProcessor = (context: GhAwContext, batch: Batch) => Promise<Processed>;

export function nothingProcessed({ temporaryIds }: Batch): Processed {
  return {
    manifest: [],
    failures: [],
    temporaryIds: { ...temporaryIds },
    outputs: {},
    artifacts: {},
  };
}

/** The job's outputs describe the first item of each type. */
export function setFirstOutputs(processed: Processed, outputs: Processed['outputs']): void {
  processed.outputs = { ...outputs, ...processed.outputs };
}

/** Leaves an item undone without failing the job. */
export class Skipped extends Error {
  override readonly name = 'Skipped';
}
