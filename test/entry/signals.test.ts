import { EventEmitter } from 'node:events';
import { expect, it, onTestFinished, vi } from 'vitest';
import { watchSignals } from '../../src/entry/processes.js';
import { AbortedError } from '../../src/util/errors.js';

it('aborts on the first signal, ignores its echo through npm, and gives up on the next', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const process = new EventEmitter();
  const giveUp = vi.fn();
  const signal = watchSignals(process, giveUp);

  process.emit('SIGINT');
  process.emit('SIGINT');
  expect(signal.reason).toBeInstanceOf(AbortedError);
  expect(giveUp).not.toHaveBeenCalled();

  vi.advanceTimersByTime(1000);
  process.emit('SIGINT');
  expect(giveUp).toHaveBeenCalledOnce();
});

it('gives up when the runner follows its SIGINT with SIGTERM', () => {
  const process = new EventEmitter();
  const giveUp = vi.fn();
  watchSignals(process, giveUp);
  process.emit('SIGINT');
  process.emit('SIGTERM');
  expect(giveUp).toHaveBeenCalledOnce();
});
