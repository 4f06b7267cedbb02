import { entrySchema, matrixSchema } from '../../../model/matrix.js';
import { RUNNING } from '../commands.js';
import { option, type Settings } from '../setting.js';
import * as values from '../values.js';

/** One suite against several refs. */
export const MATRIX = {
  selection: {
    description:
      'Which gh-aw refs to test: `quick` (main), `release`, `prerelease` or `full` (all three)',
    commands: ['matrix'],
    default: 'full',
    ...option('--selection <name>', values.oneOf(['quick', 'release', 'prerelease', 'full'])),
  },
  refs: {
    description:
      'The gh-aw refs to test, in place of `selection`. Each is written as for `gh-aw-ref`',
    commands: ['matrix'],
    ...option('--refs <refs>', values.list),
  },
  modes: {
    description: 'Test each ref with `samples`, with a `live` engine, or with both',
    commands: ['matrix'],
    default: 'samples',
    ...option('--modes <modes>', values.listOf(values.oneOf(['samples', 'live']))),
  },
  sandboxes: {
    description:
      'Spread the matrix entries, or the probes of `bisect`, over these sandbox repositories. By default each job uses its own `repository`',
    commands: ['matrix', 'bisect'],
    ...option('--sandboxes <repositories>', values.listOf(values.repositoryName)),
  },
  shards: {
    description: 'Split the tests of each ref into this many jobs',
    commands: ['matrix'],
    default: '1',
    ...option('--shards <count>', values.wholeNumber(1, 64)),
  },
  entry: {
    description:
      'Run one entry of the `matrix` output, passed as `toJSON(matrix)`. The entry sets the ref, mode, sandbox, shard and artifact name. Issues are then filed by `report`',
    commands: RUNNING,
    ...option(
      '--entry <json>',
      values.json(entrySchema, 'an entry of the matrix output').optional(),
    ),
  },
  matrix: {
    description:
      'The output of the `matrix` command. With it, the report shows which entries left no results',
    commands: ['report'],
    ...option('--matrix <json>', values.json(matrixSchema, 'the matrix output').optional()),
  },
  sources: {
    description:
      'The result folders to merge, one per line, or the names of tests in `fails.txt` to file issues for. The action defaults to the artifacts of the current workflow run',
    schema: values.lines,
    commands: ['report'],
  },
} as const satisfies Settings;
