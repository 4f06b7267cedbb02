// Runs one benchmark in its own process, so that the peak memory is that benchmark's alone.
import { limitHeapGrowth } from '../../src/entry/host.js';
import { runBenchmark, type BenchmarkName } from './benchmarks.js';

// As the CLI and the action do.
limitHeapGrowth();
const [name, suite = '', scratch = ''] = process.argv.slice(2);
console.log(JSON.stringify(await runBenchmark(name as BenchmarkName, { suite, scratch })));
