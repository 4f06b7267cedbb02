import { entries } from './index.js';

const { main } = await entries['runtime-host']();
await main(import.meta.url);
