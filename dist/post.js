import { entries } from './index.js';

const { main } = await entries['post']();
await main(import.meta.url);
