import type { Progress } from '../model/host.js';
import { findInstalled } from '../sandbox/compiler/executable.js';
import { obtainCompiler } from '../sandbox/compiler/index.js';
import type { Compiler, CompilerServices } from '../sandbox/compiler/types.js';
import type { Suite } from '../suite/suite.js';
import { UsageError } from '../util/errors.js';

/** Why gh-aw cannot compile these workflows without the network, if it cannot. */
export function needsNetwork(suite: Suite, workflows: string[]): string | undefined {
  for (const name of workflows) {
    const [spec] = suite.workflows.get(name)?.unresolvedImports ?? [];
    if (spec === undefined) continue;
    return `${name} imports ${spec}, which gh-aw would have to ask GitHub for. Import a full SHA, and commit its copy in .github/aw/imports.`;
  }
  return undefined;
}

/** The user's own gh-aw, if there is one and it can do this rehearsal. Otherwise it says why not. */
export async function installedCompiler(
  { useSamples, obstacle }: { useSamples: boolean; obstacle?: string },
  services: CompilerServices,
  progress: Progress,
): Promise<Compiler | undefined> {
  const bin = findInstalled(services);
  if (bin === undefined) return undefined;
  try {
    if (obstacle) throw new UsageError(obstacle);
    const compiler = await obtainCompiler({ bin }, services);
    if (useSamples && !(await compiler.hasSamples())) {
      throw new UsageError(
        `gh-aw ${compiler.info.version ?? ''} cannot replay samples. Get v0.79.8 or later with "gh extension upgrade aw".`,
      );
    }
    progress.phase(`Using gh-aw ${compiler.info.version ?? ''} from ${bin}`);
    return compiler;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    progress.warn(`The stand-in compiles in place of ${bin}: ${error.message}`);
    return undefined;
  }
}
