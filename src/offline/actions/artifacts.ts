import { zipSync } from 'fflate';
import { MINUTE } from '../../util/clock.js';
import { sha256 } from '../../util/sha256.js';
import { mapValues } from '../../util/values.js';
import type { ArtifactFiles, ArtifactStore } from './job.js';
import type { Archive, Artifact, RepoActions, Run } from './model.js';

const RETENTION = 90 * 24 * 60 * MINUTE;

export function isValidArtifactName(name: string): boolean {
  return /^[^":<>|*?\\/\r\n]+$/.test(name);
}

export function archiveOf(bytes: Uint8Array, contentType = 'application/zip'): Archive {
  return { bytes, contentType, digest: `sha256:${sha256(bytes)}` };
}

export function zip(files: ArtifactFiles, time: number): Archive {
  return archiveOf(zipSync(toBytes(files), { level: 1, mtime: time }));
}

export function addArtifact(
  { world, artifacts }: RepoActions,
  fields: Omit<Artifact, 'id' | 'createdAt' | 'expiresAt'>,
): Artifact {
  const createdAt = world.clock.now();
  const artifact = { ...fields, id: world.ids.next(), createdAt, expiresAt: createdAt + RETENTION };
  artifacts.push(artifact);
  return artifact;
}

/** One job's access to its run's artifacts. Its uploads become visible when it ends. */
export class JobArtifacts implements ArtifactStore {
  readonly #uploads = new Map<string, Record<string, Uint8Array>>();

  constructor(private readonly run: Run) {}

  upload(name: string, files: ArtifactFiles): void {
    if (!isValidArtifactName(name)) throw new Error(`The artifact name is not valid: ${name}`);
    if (this.download(name)) throw new Error(`The run already has an artifact named ${name}.`);
    this.#uploads.set(name, toBytes(files));
  }

  download(name: string): Record<string, Uint8Array> | undefined {
    const { artifacts } = this.run.actions;
    const isIt = (other: Artifact): boolean => other.run === this.run && other.name === name;
    return this.#uploads.get(name) ?? artifacts.find(isIt)?.files;
  }

  publish(): void {
    const { run } = this;
    const time = run.actions.world.clock.now();
    for (const [name, files] of this.#uploads) {
      let archive: Archive | undefined;
      addArtifact(run.actions, { name, run, files, archive: () => (archive ??= zip(files, time)) });
    }
  }
}

function toBytes(files: ArtifactFiles): Record<string, Uint8Array> {
  return mapValues(files, (content) => Buffer.from(content));
}
