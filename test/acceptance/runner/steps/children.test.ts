import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { processesOf } from '../../../../src/entry/processes.js';
import { AbortedError } from '../../../../src/util/errors.js';
import { scenario } from '../../../runner/steps/support.js';
import { launch, listener } from '../../../support/bundle.js';
import { startHarness, verdicts } from '../../../support/harness.js';
import { suiteOf } from '../../../support/suite.js';

it("ends a program's children when its step is cut short, and only then", async () => {
  const children = new Map<string, { socket: Socket; ended: Promise<unknown> }>();
  const cancel = new AbortController();
  // A child lives for as long as its connection does.
  const server = createServer((socket) => {
    socket.once('data', (name) => {
      // One that is killed before it has read the answer resets the connection.
      const ended = new Promise((resolve) => socket.on('close', resolve).on('error', resolve));
      children.set(String(name), { socket, ended });
      socket.write('Seen.');
      if (String(name) === 'cancelled') cancel.abort(new AbortedError('Stopped.'));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const { socket } of children.values()) socket.destroy();
    server.close();
  });
  const { port } = server.address() as AddressInfo;
  const parentOf = (name: string, afterwards: string, detached = false) => {
    const answer = `function (text) { if (/\\?/.test(text)) this.write('Here.'); else console.log() }`;
    const child = `net.connect(${port}, '127.0.0.1').on('data', ${answer}).write('${name}')`;
    const script = `child_process.spawn(process.execPath, ['-e', process.argv[1]], { detached: ${detached} }).stdout.on('data', () => { ${afterwards} })`;
    return { shell: [process.execPath, '-e', script, child], expect: { 'exit-code': 0 } };
  };
  const harness = await startHarness({
    files: {
      '.github/workflows/README.txt': '',
      ...scenario('a-service', { steps: [parentOf('service', 'process.exit()')] }),
      ...scenario('b-loud', { steps: [parentOf('loud', "console.log('x'.repeat(11e6))")] }),
      ...scenario('b-slow', { steps: [{ ...parentOf('slow', '', true), timeout: '3s' }] }),
      ...scenario('b-strays', {
        steps: [parentOf('stray', "console.log('x'.repeat(11e6))", true)],
      }),
      ...scenario('c-cancelled', {
        steps: [{ sleep: '1h' }, parentOf('cancelled', '')],
      }),
    },
  });

  const results = await harness.run({}, { signal: cancel.signal, processes: processesOf(process) });
  expect(verdicts(results)).toEqual({
    'a-service': 'passed',
    'b-loud': 'step-failed',
    'b-slow': 'step-failed',
    'b-strays': 'step-failed',
    'c-cancelled': 'aborted',
  });
  await Promise.all(['loud', 'stray', 'cancelled'].map((name) => children.get(name)!.ended));
  // On a busy machine it is ended before it connects.
  await children.get('slow')?.ended;
  const { socket, ended } = children.get('service')!;
  socket.write('Still there?');
  expect(String(await Promise.race([once(socket, 'data'), ended]))).toBe('Here.');
});

it('ends a final step when a second signal cuts cleanup short', async () => {
  const { server, env } = await listener(() => undefined);
  const waits = `http.get('${env.GITHUB_API_URL}', () => {})`;
  const { directory } = suiteOf({
    '.github/workflows/README.txt': '',
    ...scenario('lingers', {
      steps: [{ shell: ['true'], expect: { 'exit-code': 0 } }],
      finally: [{ shell: [process.execPath, '-e', waits] }],
    }),
  });
  const { child, exited, printed } = launch('cli', ['--offline'], directory, env);
  const [{ socket }] = await once(server, 'request');
  const ended = new Promise((resolve) => socket.on('close', resolve));

  child.kill('SIGINT');
  await printed('stderr', 'Stopping and cleaning up');
  child.kill('SIGTERM');
  expect((await exited).code).toBe(3);
  await ended;
});
