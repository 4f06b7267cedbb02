import { entries } from './index.js';

const { main } = await entries['main']();
await main(import.meta.url);
