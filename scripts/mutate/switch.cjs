// This is copied beside gh-aw's scripts, and is loaded anew for every step of every workflow run.
const { appendFileSync, readFileSync } = require('node:fs');
const { env } = require('node:process');
const { isDeepStrictEqual } = require('node:util');

/** A mutant can make a loop endless. */
const MAX_HITS = 5_000_000;

const workflow = /([^/@]+)@/.exec(env.GITHUB_WORKFLOW_REF)[1];
const { active, log } = JSON.parse(readFileSync(require.resolve('./switch.json'), 'utf8'));
const logged = new Set();
let hits = 0;

/** Logs that this mutant would change a value here, and tells whether it is switched on. */
function differs(id) {
  if (!logged.has(id)) {
    logged.add(id);
    appendFileSync(log, `${env.GITHUB_RUN_ID} ${workflow} ${id}\n`);
  }
  return active[workflow] === id;
}

function count() {
  if (active[workflow] && ++hits > MAX_HITS) throw new Error(`${active[workflow]} does not end.`);
}

exports.decide = (place, value) => {
  count();
  return differs(`${place}:${!value}`) ? !value : value;
};

exports.step = (place, before, after) => {
  count();
  return !isDeepStrictEqual(before, after) && differs(`${place}:skipped`) ? before : after;
};
