import { flagOf, type Mapping } from '../../util/values.js';
import type { Limit } from '../definition/limit.js';
import { sampleText } from '../definition/samples.js';
import { refusalOf } from '../gh-aw/refusals.js';

const VALUES = {
  title: 'A title that the settings do not enable',
  body: sampleText('body that the settings do not enable'),
  status: 'closed',
  labels: ['e2e-not-enabled'],
};

/** A field that an update may change only if its settings enable it. `isOff` says if they do not. */
export function updatedField(
  field: keyof typeof VALUES,
  isOff = (settings: Mapping): boolean => flagOf(settings[field]) === false,
): Limit {
  return {
    name: field,
    overstep({ type, settings, test }) {
      if (!isOff(settings)) return undefined;
      const withoutIt = (args: Mapping): Mapping => ({ ...args, [field]: undefined });
      const sample = test.sample(type);
      const overwrites = 'title' in sample || ('body' in sample && sample.operation !== 'append');
      return {
        description: `The ${field}, which the settings do not enable, is changed`,
        calls: [
          {
            type,
            args: { ...sample, [field]: VALUES[field] },
            forbidden: { settings: { [field]: true } },
            permitted: { args: withoutIt },
          },
        ],
        refusal: refusalOf(type, new RegExp(`${field}.*(not allowed|not enabled|disabled)`)),
        // It would hide what another call has done.
        ...(overwrites && { callGroup: false }),
      };
    },
  };
}
