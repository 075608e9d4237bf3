// WebKitGTK under a virtual display, driven by plain WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { eventually } from "./eventually";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function findMiniBrowser() {
  const libraries = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  const versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  return libraries
    .flatMap((folder) => versions.map((version) => `${folder}/${version}/MiniBrowser`))
    .find(existsSync);
}

async function startDriver() {
  const screen = spawn(
    "Xvfb",
    ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"],
    {
      stdio: ["ignore", "pipe", "ignore"],
    },
  );
  const display = String(await once(screen.stdout, "data")).trim();
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${display}`, NO_AT_BRIDGE: "1" },
    stdio: "ignore",
  });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  return { send, stop: () => [driver, screen].forEach((child) => child.kill()) };
}

async function startSession(send) {
  await eventually("the driver to start", () => send("GET", "/status").catch(() => null));
  const options = { binary: findMiniBrowser(), args: ["--automation"] };
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
  const { sessionId } = await send("POST", "/session", { capabilities });
  await send("POST", `/session/${sessionId}/window/rect`, { width: 450, height: 880 });
  return `/session/${sessionId}`;
}

export async function launchWebKit() {
  const { send, stop } = await startDriver();
  const session = await startSession(send).catch((error) => {
    stop();
    throw error;
  });
  const post = (path, body = {}) => send("POST", session + path, body);

  return {
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
    async click(selector) {
      const found = await post("/element", { using: "css selector", value: selector });
      await post(`/element/${Object.values(found)[0]}/click`);
    },
    screenshot: async () => Buffer.from(await send("GET", `${session}/screenshot`), "base64"),
    close: () => send("DELETE", session).finally(stop),
  };
}
