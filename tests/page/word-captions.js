// For test_captions.py: reads what Python sent about some boards, and prints the page's sentences.

import { json } from "node:stream/consumers";
import { proofCaption, stepCaption } from "../../static/features/why/captions.js";
import { en } from "../../static/text/en/index.js";
import { zh } from "../../static/text/zh/index.js";

const worded = (await json(process.stdin)).map(({ puzzle, maximum, proof, steps }) =>
  [en, zh].map((text) => [
    proofCaption(text, puzzle, maximum, proof),
    ...steps.map((step) => stepCaption(text, puzzle, step)),
  ]),
);
process.stdout.write(JSON.stringify(worded));
