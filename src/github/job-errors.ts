/* How GitHub words the end of a job that did not fail by itself, in its log or an annotation. */

export const LOST_RUNNER =
  /^(##\[error\])?The (.*runner.* lost communication with the server|runner has received a shutdown signal|job was not acquired by Runner)/;
export const TIMED_OUT = /^(##\[error\])?The job .*has exceeded the maximum execution time/;
