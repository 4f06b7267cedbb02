// What the bundle's runtime-host.js is, for the sources.
import { entries } from '../../../src/index.js';

const { main } = await entries['runtime-host']();
await main();
