import { createServer } from "node:http";
import serveStatic from "serve-static";

/** Serves a folder on loopback under a sub-path, as GitHub Pages does. `options` are serve-static's. */
export async function serveSite(folder = "dist", options = {}) {
  const base = "/pig/";
  const sendFile = serveStatic(folder, options);
  const server = createServer((request, response) => {
    const refuse = () => response.writeHead(404).end();
    if (!request.url.startsWith(base)) return refuse();
    request.url = request.url.slice(base.length - 1);
    sendFile(request, response, refuse);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    /** The same server by a name that is not a secure context, so with no service worker. */
    plainUrl: `http://pig.test:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
