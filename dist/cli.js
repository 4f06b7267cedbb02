#!/usr/bin/env node
import { entries } from './index.js';

const { main } = await entries['cli']();
await main(import.meta.url);
