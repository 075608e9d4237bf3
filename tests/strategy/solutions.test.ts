import { expect, test, vi } from "vitest";
import { Solutions } from "../../src/strategy/solutions";

const pig = (target) => ({ ruleSet: "pig", target });

function connect() {
  const jobs = [];
  const solutions = new Solutions(({ ruleSet, target }, events) => {
    const job = {
      target,
      isRunning: true,
      finish: () => events.onSolved({ ruleSet, size: target }),
      ...events,
    };
    jobs.push(job);
    return () => (job.isRunning = false);
  });
  const onChange = vi.fn();
  const running = () => jobs.filter((job) => job.isRunning).map((job) => job.target);
  return { solutions, client: solutions.connect(onChange), jobs, running, onChange };
}

test("a target is solved once, and then serves smaller ones", () => {
  const { client, jobs, running, onChange } = connect();
  client.want(pig(100));
  client.want(pig(100));
  jobs[0].onProgress(0.5);
  expect(client.state()).toEqual({ progress: 0.5 });
  jobs[0].finish();
  client.want(pig(50));
  expect(client.state()).toEqual({ solution: { ruleSet: "pig", size: 100 } });
  expect([jobs.length, running(), onChange.mock.calls.length]).toEqual([1, [], 2]);
});

test("a solve that is no longer wanted is stopped, and its late answer ignored", () => {
  const { client, jobs, running } = connect();
  client.want(pig(1000));
  client.want(pig(50));
  jobs[0].onFailed();
  expect([running(), client.state()]).toEqual([[50], {}]);
  client.want(null);
  expect(running()).toEqual([]);
});

test("of two demands, the quicker is met first", () => {
  const { solutions, client, jobs, running } = connect();
  client.want(pig(1000));
  solutions.connect(() => {}).want(pig(100));
  expect(running()).toEqual([100]);
  jobs[1].finish();
  expect(running()).toEqual([1000]);
});

test("a failure stands until it is retried", () => {
  const { client, jobs, running } = connect();
  client.want(pig(100));
  jobs[0].onFailed();
  client.want(pig(100));
  expect([client.state(), running()]).toEqual([{ hasFailed: true }, []]);
  client.retry();
  expect([client.state(), running()]).toEqual([{}, [100]]);
});

test("a worker that can't even start is a failure", () => {
  const client = new Solutions(() => {
    throw new Error("No workers here");
  }).connect(() => {});
  client.want(pig(100));
  expect(client.state()).toEqual({ hasFailed: true });
});

test("a solution serves no other rule set, and under house rules no other target", () => {
  const { client, jobs } = connect();
  for (const config of [
    pig(100),
    { ruleSet: "two-dice", target: 100 },
    { ruleSet: "two-dice", target: 50 },
  ]) {
    client.want(config);
    expect(client.state()).toEqual({});
    jobs.at(-1).finish();
  }
  client.want(pig(50));
  expect(client.state().solution).toEqual({ ruleSet: "pig", size: 100 });
});
