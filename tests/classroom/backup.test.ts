import { expect, test } from "vitest";
import { formatBackup, restoreBackup } from "../../src/classroom/backup";
import { resultRows } from "../../src/classroom/results-table";
import { SAVED_CLASSES } from "../../src/storage/class-formats";
import { ClassResults } from "../../src/storage/class-results";
import backupV1 from "../fixtures/classroom/backup-v1.json?raw";
import resultV1 from "../fixtures/classroom/class-result-v1.json?raw";
import { fakeStorage, openTable } from "../support/table";

const restore = ({ data }, text) => restoreBackup(data, new Blob([text]));

test("version 1 of the backup opens, is written back whole, and adds nothing twice", async () => {
  const tab = openTable();
  expect(await restore(tab, backupV1)).toBe("Added 1 class. Added 1 result.");
  expect(JSON.parse(formatBackup(tab.data))).toEqual(JSON.parse(backupV1));
  expect(await restore(tab, `\ufeff${backupV1}`)).toBe("Added 0 classes. Added 0 results.");
});

test("version 1 of a stored result opens", () => {
  const { data } = openTable({
    local: fakeStorage({ "pig:class-result:5f0c2a9be1d47a38": resultV1 }),
  });
  const [{ id }] = new ClassResults(data).list();
  expect(resultRows(new ClassResults(data).read(id))[1].slice(0, 5)).toEqual([
    "Zoë",
    5,
    5,
    1,
    "7A",
  ]);
});

test("another list under the same name is kept beside the one that is here", async () => {
  const tab = openTable();
  for (const text of [backupV1, ...Array(2).fill(backupV1.replace("\\nAl", "\\nBo"))])
    await restore(tab, text);
  expect(tab.storedValue(SAVED_CLASSES).read().classes).toEqual([
    { name: "7A", roster: "Zoë\nAl" },
    { name: "7A (2)", roster: "Zoë\nBo" },
  ]);
});

test.each([
  ["", "The file is empty."],
  ['{"format":"pig-games"}', "The file is not a backup of Pig classes."],
  [backupV1.slice(0, 200), "damaged or cut short, at line"],
  [backupV1.replace('"version": 1', '"version": 2'), "from a newer version"],
  [backupV1.replace('"roster"', '"pupils"'), "Class 1 in the file can't be used. Its “roster”"],
  [
    backupV1.replace('"rounds": 1', '"rounds": 2'),
    "Result 1 in the file can't be used. Its “events”",
  ],
])("a bad file names its fault, and changes nothing (%#)", async (text, fault) => {
  const tab = openTable();
  expect([await restore(tab, text), { ...tab.local }]).toEqual([
    expect.stringContaining(fault),
    {},
  ]);
});

test("a file that doesn't all fit adds nothing", async () => {
  const tab = openTable({
    local: fakeStorage({}, JSON.stringify(JSON.parse(resultV1)).length + 10),
  });
  expect([await restore(tab, backupV1), { ...tab.local }]).toEqual([
    expect.stringContaining("full"),
    {},
  ]);
});
