// Rewrites the parts of action.yml and docs/ that follow from the source.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedFiles, ROOT } from './generated.js';

for (const [name, text] of await generatedFiles()) writeFileSync(join(ROOT, name), text);
