import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Host } from '../model/host.js';

/** Runs `work` with a host whose temporary folder is removed afterwards. */
export async function withTempDirectory<T>(
  host: Host,
  work: (host: Host) => Promise<T>,
): Promise<T> {
  mkdirSync(host.tempDirectory, { recursive: true });
  const tempDirectory = mkdtempSync(join(host.tempDirectory, 'gh-aw-e2e-'));
  try {
    return await work({ ...host, tempDirectory });
  } finally {
    rmSync(tempDirectory, { recursive: true, force: true, maxRetries: 3 });
  }
}
