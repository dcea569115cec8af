// Takes a seat at the invitation on the command line, in Chromium, and plays to the end. A test of the native app runs it.
import { App, launch } from "./app.js";
import { takeSeat, takeTurn } from "./friends.js";

const invitation = process.argv[2];
const browser = await launch();
try {
  const context = await browser.newContext({ viewport: { width: 800, height: 600 }, reducedMotion: "reduce" });
  const app = new App(await context.newPage());
  await takeSeat(app, invitation, "Browser");
  while (await takeTurn(app, invitation));
} finally {
  await browser.close();
}
