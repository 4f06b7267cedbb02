import { createHash } from 'node:crypto';

const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const CRON = /^[\d*][\d*,/-]*( [\d*][\d*,/-]*){2}( [\w*,/-]+){2}$/;
const CALENDAR = new RegExp(
  `^(hourly|daily|weekly|bi-weekly|tri-weekly)(?: on (${DAYS.join('|')}))?(?: (?:around|between) .+)?$`,
);
const INTERVAL = /^every (\d+) ?(m|minutes?|h|hours?|d|days?|w|weeks?)$/;

/**
 * The cron line for a schedule such as `daily` or `every 2h`, if it is one. No schedule fires
 * offline, so the time of day is only scattered by `seed`, whatever was asked for.
 */
export function cronOf(schedule: string, seed: string): string | undefined {
  const written = schedule.trim().replace(/\s+/g, ' ');
  if (CRON.test(written)) return written;

  const text = written.toLowerCase().replace(/ on weekdays$/, '');
  const days = text.length < written.length ? '1-5' : '*';
  const scatter = createHash('sha256').update(seed).digest().readUInt32BE();
  const minute = scatter % 60;
  const time = `${minute} ${Math.floor(scatter / 60) % 24}`;

  const [, period, day] = CALENDAR.exec(text) ?? [];
  if (period === 'hourly') return `${minute} * * * ${days}`;
  if (period === 'daily') return `${time} * * ${days}`;
  if (period === 'weekly') return `${time} * * ${day ? DAYS.indexOf(day) : scatter % 7}`;
  if (period) return `${time} */${period === 'bi-weekly' ? 14 : 21} * *`;

  const [, count, unit] = INTERVAL.exec(text) ?? [];
  if (!count || !unit) return undefined;
  if (unit.startsWith('m')) return `*/${count} * * * ${days}`;
  if (unit.startsWith('h')) return `${minute} */${count} * * ${days}`;
  return `${time} */${Number(count) * (unit.startsWith('w') ? 7 : 1)} * *`;
}
