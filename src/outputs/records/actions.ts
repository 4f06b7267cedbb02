import type { OutputType } from '../definition/output-type.js';
import { refuse } from '../definition/samples.js';
import { workerOf } from '../gh-aw/request.js';

function workerType(worker: 'dispatched' | 'called'): OutputType {
  return {
    max: 1,
    worker,
    manifest: 'optional',
    expect: (request) => [
      {
        description: `${workerOf(request)} is ${worker}, and succeeds`,
        // The runner has followed the request into its worker, and checked that run.
        verify({ evidence }) {
          const record = evidence.scope.records.find(({ startedBy }) => startedBy === request);
          return record
            ? { outcome: 'proved', url: record.run.url }
            : { outcome: 'missing', found: `no run of ${workerOf(request)}` };
        },
      },
    ],
    sample: () => refuse('Its worker needs samples too, under "workflows:".'),
  };
}

export const dispatchWorkflow = workerType('dispatched');
export const callWorkflow = workerType('called');
