import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Access } from './access.js';
import { ApiError } from './errors.js';
import type { Analysis, Repository } from './model.js';

const location = z.looseObject({
  physicalLocation: z.looseObject({
    artifactLocation: z.looseObject({ uri: z.string() }),
    region: z
      .looseObject({ startLine: z.int().min(1), startColumn: z.int().min(1).optional() })
      .optional(),
  }),
});

const result = z.looseObject({
  ruleId: z.string().default(''),
  level: z.enum(['none', 'note', 'warning', 'error']).default('warning'),
  message: z.looseObject({ text: z.string() }),
  locations: z.tuple([location], location),
});

const sarif = z.object({
  version: z.literal('2.1.0'),
  runs: z
    .array(
      z.looseObject({
        tool: z.looseObject({
          driver: z.looseObject({ name: z.string(), version: z.string().optional() }),
        }),
        automationDetails: z.looseObject({ id: z.string().optional() }).optional(),
        results: z.array(result).default([]),
      }),
    )
    .min(1),
});

/** Makes an analysis of each run in the file, and returns the upload's id. */
export function uploadSarif(
  access: Access,
  upload: { ref: string; commitSha: string; encoded: string },
): string {
  const { world, repo, by } = access;
  const key = by.grant ? `${by.grant.workflowPath}:${by.grant.job}` : '(default)';
  const [sarifId, createdAt] = [randomUUID(), world.clock.now()];
  for (const run of decode(upload.encoded).runs) {
    const { name, version } = run.tool.driver;
    repo.analyses.push({
      id: world.ids.next(),
      sarifId,
      ref: upload.ref,
      commitSha: upload.commitSha,
      key,
      category: run.automationDetails?.id?.replace(/\/[^/]*$/, '') ?? (by.grant ? key : ''),
      tool: { name, version },
      run,
      createdAt,
    });
  }
  return sarifId;
}

/** The analyses with the same ref, tool and category, oldest first. */
export function setOf(repo: Repository, { ref, tool, category }: Analysis): Analysis[] {
  return repo.analyses.filter(
    (other) => other.ref === ref && other.tool.name === tool.name && other.category === category,
  );
}

export function isNewestInSet(repo: Repository, analysis: Analysis): boolean {
  return setOf(repo, analysis).at(-1) === analysis;
}

export function deleteAnalysis(repo: Repository, analysis: Analysis, isConfirmed: boolean): void {
  if (!isNewestInSet(repo, analysis)) {
    throw new ApiError(400, 'Analysis specified is not deletable.');
  }
  if (setOf(repo, analysis).length === 1 && !isConfirmed) {
    throw new ApiError(
      400,
      'Analysis is last of its type and deletion may result in the loss of historical alert data. Please specify confirm_delete.',
    );
  }
  repo.analyses = repo.analyses.filter((other) => other !== analysis);
}

function decode(encoded: string): z.infer<typeof sarif> {
  let document: unknown;
  try {
    document = JSON.parse(gunzipSync(Buffer.from(encoded, 'base64')).toString());
  } catch {
    throw new ApiError(
      400,
      'Could not decode the SARIF. It must be JSON, gzipped, then in Base64.',
    );
  }
  const parsed = sarif.safeParse(document);
  if (parsed.success) return parsed.data;
  throw new ApiError(400, `Invalid SARIF document: ${z.prettifyError(parsed.error)}`);
}
