// Plays a whole game of M in Firefox and steps to the end of its replay, then prints what the page showed.
// Playwright needs commands that Debian's Firefox lacks, so this drives it by WebDriver BiDi with Puppeteer.

import puppeteer from "puppeteer-core";

const [executablePath, address] = process.argv.slice(2);
const PLAYABLE = ".held[aria-disabled=false]";
const CHOICES = ".cell.legal, [data-move]";
// No name but localhost resolves, so nothing that Firefox does in the background leaves the machine.
const OFFLINE = { "network.dns.disabled": true, "network.proxy.type": 0, "network.trr.mode": 5 };

const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: { ...OFFLINE, "ui.prefersReducedMotion": 1 },
  defaultViewport: { width: 1280, height: 900 },
  timeout: 120_000,
});
try {
  const page = await firefox.newPage();
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  const texts = (selector) => page.$$eval(selector, (found) => found.map((element) => element.textContent));
  // The mouse goes away first: two quick clicks on one spot are a double click, which plays nothing.
  async function click(selector) {
    await page.mouse.move(0, 0);
    await (await page.waitForSelector(selector)).click();
  }

  await page.goto(address);
  await click("input[aria-label=M]");
  await click(".new-game .primary");
  for (;;) {
    await page.waitForSelector(".turn, .results");
    while (!await page.$(`${PLAYABLE}, ${CHOICES}, .results`)) await page.keyboard.press("Escape");
    if (await page.$(".results")) break;
    const made = (await texts(".log .move")).length;
    if (await page.$(PLAYABLE)) await click(PLAYABLE);
    await click(CHOICES);
    await page.waitForFunction((made) => document.querySelectorAll(".log .move").length > made, {}, made);
  }
  const shown = {
    id: page.url().split("/").at(-1),
    points: await texts(".players .points"),
    moves: (await texts(".log .move")).length,
  };

  await click("a[href*=replay]");
  await click("[aria-label='Last move']");
  await page.waitForSelector(`::-p-text(Move ${shown.moves} of ${shown.moves})`);
  console.log(JSON.stringify({ ...shown, complaints: [...complaints, ...await texts(".notice")] }));
} finally {
  await firefox.close();
}
