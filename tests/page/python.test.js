// The page's end of the solver worker, against a worker that says only what a test tells it to.

import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Editor } from "../../static/model/editor.js";
import { resized } from "../../static/model/transforms.js";
import { Answers } from "../../static/python/answer.js";
import { JobError } from "../../static/model/job-error.js";
import { SolverClient } from "../../static/python/client.js";
import { Task } from "../../static/python/task.js";
import { FakeWorker, position } from "./support.js";

let workers, worker, solver, loadable;

beforeEach(async () => {
  mock.timers.enable({ apis: ["setInterval"] });
  [workers, loadable] = [[], true];
  solver = new SolverClient(async () => {
    assert.ok(loadable);
    workers.push((worker = new FakeWorker()));
    return worker;
  });
  await settle();
});
afterEach(() => mock.timers.reset());

const stateOf = (task) => [task.state.value, task.canGoOn.value];
const TIME_LIMIT = { limit: { kind: "time", megabytes: null } };

test("a task tells its progress, updates and result", async () => {
  const task = new Task(solver, "judge");
  const result = task.start({ file: 1 });
  assert.deepEqual(worker.latest, { id: 1, name: "judge", values: { file: 1 } });
  await worker.say("news", { updates: ["a"], progress: 0.5 });
  assert.deepEqual([task.running.value, task.progress.value], [true, 0.5]);
  await worker.say("ended", { updates: ["b"], result: 7 });
  assert.deepEqual([await result, task.updates.value], [7, ["a", "b"]]);
  assert.deepEqual(stateOf(task), ["done", false]);
});

test("a run that was replaced is cancelled, and not heard from", async () => {
  const [task, first] = [new Task(solver, "judge"), mock.fn()];
  task.start({}).then(first);
  task.start({});
  await worker.say("ended", { updates: ["late"], result: 1 }, 1);
  assert.deepEqual(worker.orders, ["start 1", "cancel 1", "start 2"]);
  assert.deepEqual([first.mock.callCount(), task.updates.value, task.running.value], [0, [], true]);
});

test("a stop and a limit keep the work, and go on from there", async () => {
  const task = new Task(solver, "design");
  task.start({});
  await worker.say("news", { updates: ["kept"] });
  task.stop();
  task.stop();
  assert.deepEqual(stateOf(task), ["stopped", true]);
  task.keepGoing();
  task.keepGoing();
  await worker.say("paused", TIME_LIMIT);
  assert.deepEqual([...stateOf(task), task.limit.value.kind], ["limit", true, "time"]);
  task.keepGoing();
  assert.deepEqual(worker.orders, ["start 1", "pause 1", "resume 1", "resume 1"]);
  assert.deepEqual(task.updates.value, ["kept"]);
});

test("a result that crosses with Stop still counts", async () => {
  const task = new Task(solver, "design");
  task.start({});
  task.stop();
  await worker.say("ended", { result: 3 });
  assert.deepEqual([...stateOf(task), task.result.value], ["done", false, 3]);
});

test("bad input and a last limit offer no way on", async () => {
  const task = new Task(solver, "judge");
  task.start({});
  await worker.say("ended", { error: { code: "empty", values: {}, message: "no board" } });
  assert.deepEqual([...stateOf(task), task.error.value.message], ["failed", false, "no board"]);
  task.start({});
  await worker.say("ended", { limit: { kind: "size", megabytes: null } });
  assert.deepEqual([...stateOf(task), task.error.value], ["limit", false, null]);
});

test("a question that Stop interrupts is asked again, and answered once", async () => {
  const [task, replies] = [new Task(solver, "stress"), []];
  task.start({}, { onQuestion: () => new Promise((reply) => replies.push(reply)) });
  await worker.say("asking", { question: { input: "1" } });
  task.stop();
  task.keepGoing();
  replies.forEach((reply, index) => reply(index));
  await settle();
  assert.deepEqual(
    worker.heard.filter(({ order }) => order === "reply").map(({ text }) => text),
    ["1"],
  );
});

test("a question that cannot be answered ends the job with its cause", async () => {
  const task = new Task(solver, "stress");
  task.start({}, { onQuestion: () => Promise.reject(new JobError({ code: "wheel" })) });
  await worker.say("asking", { question: {} });
  assert.deepEqual([task.error.value.code, worker.orders.at(-1)], ["wheel", "cancel 1"]);
});

test("a crashed worker is replaced once, and then the user decides", async () => {
  const task = new Task(solver, "judge");
  task.start({ file: 5 });
  await worker.crash();
  assert.deepEqual([workers[0].terminated, solver.status.value], [true, "ready"]);
  assert.deepEqual(stateOf(task), ["failed", true]);
  task.keepGoing();
  assert.deepEqual(workers[1].latest.values, { file: 5 });
  await worker.crash();
  assert.deepEqual([workers.length, solver.status.value], [2, "crashed"]);
});

test("jobs wait, stopped or not, for a Python that loads at the second try", async () => {
  loadable = false;
  await worker.crash();
  assert.equal(solver.status.value, "unloadable");
  const tasks = [1, 2, 3].map(() => new Task(solver, "solve"));
  for (const task of tasks) task.start({});
  tasks[1].stop();
  tasks[2].reset();
  loadable = true;
  await solver.start();
  assert.deepEqual(worker.orders, ["start 1", "start 2", "pause 2"]);
});

test("a minute's silence is a crash, but only while a job is running", async () => {
  const task = new Task(solver, "solve");
  task.start({});
  task.stop();
  mock.timers.tick(120_000);
  task.keepGoing();
  mock.timers.tick(59_000);
  await worker.say("working", {});
  mock.timers.tick(59_000);
  assert.equal(solver.restarts.value, 0);
  mock.timers.tick(2000);
  assert.deepEqual([solver.restarts.value, task.error.value.code], [1, "crashed"]);
});

test("an answer grows with each update, and leaves with its board", async () => {
  const editor = new Editor(position("../.X"));
  const answers = new Answers(solver, editor);
  assert.deepEqual(worker.latest.values.position, {
    piece: "rook",
    width: 2,
    cells: "...X",
    pins: [],
  });
  await worker.say("news", { updates: [{ maximum: 1, placement: [[0]] }, { maximum: 2 }] });
  assert.deepEqual(answers.current.value, { maximum: 2, placement: [[0]] });
  editor.open(position("."));
  await worker.say("ended", { result: { count: "1" } }, 1);
  assert.deepEqual(answers.current.value, {});
  await worker.say("paused", TIME_LIMIT);
  assert.ok(answers.halted.value);
  await worker.crash();
  assert.deepEqual([answers.halted.value, worker.latest.values.position.cells], [false, "."]);
});

test("quick steps add up, go round at the ends, and are exact at any length", async () => {
  const [answers, count] = [new Answers(solver, new Editor(position(".."))), 10n ** 30n];
  await worker.say("ended", { result: { number: "1", count: String(count) } });
  answers.step(-1n);
  answers.step(-1n);
  const { number } = worker.latest.values;
  assert.equal(number, String(count - 1n));
  await worker.say("ended", { result: { number, placement: [[1]] } });
  assert.deepEqual(answers.current.value, { number, placement: [[1]], count: String(count) });
});

test("a large board is solved when the stroke ends, and shows no answer meanwhile", async () => {
  const editor = new Editor(resized(position("."), 60, 60));
  const answers = new Answers(solver, editor);
  await worker.say("ended", { result: { maximum: 60 } });
  editor.begin({ row: 0.5, column: 0.5 });
  editor.extend({ row: 0.5, column: 2.5 });
  assert.deepEqual([worker.latest.id, answers.current.value], [1, {}]);
  editor.end();
  assert.deepEqual(
    [worker.latest.id, worker.latest.values.position.cells.slice(0, 4)],
    [2, "XXX."],
  );
});
