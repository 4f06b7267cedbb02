import type { Frame } from './frame.js';
import type { JobRecord, Result } from './model.js';
import type { GraphJob } from './workflow-file.js';

/** From now on the job is in its run's list. */
export function addJob({ run }: Frame, job: GraphJob, name: string): JobRecord {
  const { ids, clock } = run.site.world;
  const record: JobRecord = {
    id: ids.next(),
    run,
    name,
    labels: [job['runs-on']].flat().filter((label) => typeof label === 'string'),
    status: 'queued',
    createdAt: clock.now(),
    steps: [],
    log: [],
  };
  run.jobs.push(record);
  return record;
}

export function writeLog(record: JobRecord, text: string): void {
  const time = new Date(record.run.site.world.clock.now()).toISOString().replace('Z', '0000Z');
  record.log.push(...text.split('\n').map((line) => `${time} ${line}\n`));
}

export function reportError(record: JobRecord, message: string): void {
  record.error = message;
  writeLog(record, `##[error]${message}`);
}

export function completeJob(record: JobRecord, conclusion: Result): void {
  record.status = 'completed';
  record.conclusion = conclusion;
  record.completedAt = record.run.site.world.clock.now();
}

export function failJob(record: JobRecord, message: string): void {
  reportError(record, message);
  completeJob(record, 'failure');
}
