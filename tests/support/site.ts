import { createServer } from "node:http";
import serveStatic from "serve-static";

/** Serves a folder on loopback under a sub-path, as GitHub Pages does. With `hasCleanUrls`, it redirects page.html to page, as some hosts do. The other options are serve-static's. */
export async function serveSite(folder = "dist", { hasCleanUrls, ...options } = {}) {
  const base = "/pig/";
  const sendFile = serveStatic(folder, { ...options, extensions: hasCleanUrls && ["html"] });
  const server = createServer((request, response) => {
    const refuse = () => response.writeHead(404).end();
    if (!request.url.startsWith(base)) return refuse();
    const clean = request.url.replace(/(index)?\.html$/, "");
    if (hasCleanUrls && clean !== request.url)
      return response.writeHead(308, { location: clean }).end();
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
