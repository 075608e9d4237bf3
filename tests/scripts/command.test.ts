import { expect, test } from "vitest";
import { addressesFor, parseOptions } from "../../bin/options.js";

test.each([
  [[], "127.0.0.1", 4100],
  [["--host="], "127.0.0.1", 4100],
  [["--host"], "0.0.0.0", 4100],
  [["--host", "--port", "80"], "0.0.0.0", 80],
  [["--host", "::1", "--port=0"], "::1", 0],
])("%j means %s, port %i", (args, host, port) => {
  expect(parseOptions(args)).toEqual({ help: false, host, port });
});

test.each(["abc", "65536", "8.5", ""])("the port %j is refused", (port) => {
  expect(() => parseOptions([`--port=${port}`])).toThrow("from 0 to 65535");
});

test("on every interface, it prints addresses that a phone can type", () => {
  const interfaces = () => ({
    wifi: [
      { family: "IPv4", address: "192.0.2.7" },
      { family: "IPv6", address: "2001:db8::7" },
    ],
  });
  expect(addressesFor("0.0.0.0", 80, interfaces)).toEqual(["http://192.0.2.7:80/"]);
  expect(addressesFor("::1", 80)).toEqual(["http://[::1]:80/"]);
});
