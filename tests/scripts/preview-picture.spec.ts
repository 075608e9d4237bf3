import { pictureAddress } from "../../scripts/build/preview-picture";
import { expect, test } from "../support/browser";

test("a chat app finds a title, a line and a picture in the page", async ({
  page,
  player,
  request,
}) => {
  const [image, line, title] = await player.page.$$eval("meta[property^='og:']", (tags) =>
    tags.map((tag) => tag.content),
  );
  expect(`${title} ${line}`).toMatch(/^Pig.* Race to 100/);
  const picture = await request.get(new URL(image.split("/").at(-1), page.url()).href);
  expect(picture.headers()["content-type"]).toBe("image/png");
});

test("after a deploy, the picture has its full address", () => {
  for (const app of [
    "https://example.org/pig",
    "https://example.org/pig/",
    "https://example.org/pig/index.html",
  ])
    expect(pictureAddress(app)).toBe("https://example.org/pig/preview.png");
});
