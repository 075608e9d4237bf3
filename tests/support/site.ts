import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder on loopback under a sub-path, as GitHub Pages does. */
export async function serveSite(folder = "dist", base = "/pig/") {
  const files = sirv(folder, { dev: true, etag: true, gzip: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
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
