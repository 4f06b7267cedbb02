// Plays one night in a process of its own, so that the peak of memory is that night's.
import { playNight, type NightName } from './nights.js';

const [name, suite = '', scratch = ''] = process.argv.slice(2);
console.log(JSON.stringify(await playNight(name as NightName, { suite, scratch })));
