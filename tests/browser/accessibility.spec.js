import axe from "axe-core";
import { expect, PHONE, paste, test } from "./fixtures.js";

/** Each state of the site worth checking: where it is, and how to get the rest of the way. */
const tab = (name) => (page) => page.getByRole("tab", { name }).click();
const STATES = {
  page: ["", (page) => paste(page, "1x")],
  draw: ["", (page) => tab("Draw")(page).then(() => page.getByText("Keys and gestures").click())],
  found: [
    "",
    (page) => paste(page, 'check([" /", "/ "])\ncheck(["/"])').then(() => page.locator("#found").waitFor()),
  ],
  share: ["", tab("Share")],
  lesson: ["#board=120-212-021&method=right-meets-right&step=end"],
  pixels: ["#board=12-21&method=pixels-2&step=end"],
  views: ["#board=12-21&method=triangles&step=7&code=python&views=board,forest,parents,table"],
  quiz: ["#board=12-21&method=triangles&quiz"],
  methods: ["#board=12-21&methods"],
  compare: ["#board=12-21&compare"],
  cost: ["#board=12-21&cost"],
  learn: ["", tab("Learn")],
  tour: ["#tour=6"],
  walk: ["#tour=5"],
  broken: ["#size=2x2"],
  example: ["example/"],
};

async function* states(page, open) {
  test.slow();
  for (const [name, [address, arrange]] of Object.entries(STATES)) {
    await open(address);
    await arrange?.(page);
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll("stroke-board")].map((board) => board.ready)),
    );
    yield name;
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    for await (const name of states(page, open)) {
      await page.evaluate(axe.source);
      const { violations, passes } = await page.evaluate(() =>
        axe.run({ rules: { "target-size": { enabled: true } } }),
      );
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`),
          name,
        )
        .toEqual([]);
      expect(passes.length).toBeGreaterThan(10);
    }
  });
}

// 640×400 is what a 1280×800 window has at 200% zoom.
for (const viewport of [
  { width: 320, height: 568 },
  { width: 640, height: 400 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("nothing sticks out sideways, and every control is large enough to touch", async ({
      page,
      open,
    }) => {
      for await (const name of states(page, open)) {
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
          .toBe(viewport.width);
        const misfits = await page
          .locator("button:visible, select:visible, input:visible, .button:visible")
          .evaluateAll((controls) =>
            controls
              .filter((control) => {
                const { width, height, right } = (
                  control.closest("label") ?? control
                ).getBoundingClientRect();
                return Math.min(width, height) < 32 || right > innerWidth;
              })
              .map((control) => control.outerHTML),
          );
        expect.soft(misfits, name).toEqual([]);
      }
    });
  });
}

test("Tab reaches every control, and each shows its focus", async ({ page, open }) => {
  for await (const name of states(page, open)) {
    const controls = page.locator(
      ":is(button, select, input, textarea, summary, a, [tabindex='0']):not([tabindex='-1'], :disabled, [type=radio]:not(:checked)):visible",
    );
    const reached = new Set();
    for (let press = 0; press < (await controls.count()) + 6; press++) {
      await page.keyboard.press("Tab");
      const [index, outline] = await controls.evaluateAll((all) => {
        const index = all.findIndex((control) => control.matches(":focus"));
        return [
          index,
          index >= 0 &&
            getComputedStyle(all[index].querySelector("[part=canvas]") ?? all[index]).outlineStyle,
        ];
      });
      expect(outline, name).not.toBe("none");
      reached.add(index);
    }
    const missed = await controls.evaluateAll(
      (all, reached) =>
        all
          .filter((control, index) => !reached.includes(index) && !control.getRootNode().host?.inert)
          .map((control) => control.outerHTML),
      [...reached],
    );
    expect(missed, name).toEqual([]);
  }
});
