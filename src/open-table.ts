// Opens what is stored, and lays the table. It draws nothing, so it runs while the views are on their way.

import { newId } from "./platform/random";
import { openLocalStore, openTabStore } from "./platform/storage";
import { now } from "./platform/timer";
import { openStoredData } from "./storage/stored-data";
import { Table } from "./table";

export const data = openStoredData({
  store: openLocalStore(),
  tabStore: openTabStore(),
  newId,
  now,
});

export const table = new Table(data);
