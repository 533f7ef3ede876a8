// The modes of the page, one row each. Their tabs are in this order.

import { DrawPanel } from "./draw/draw-panel.js";
import { lazy } from "./lazy.js";
import { LEARN_KEYS, LearnScreen, LessonTitle } from "./learn/index.js";
import type { Modes } from "./mode.js";
import { Share } from "./share/index.js";
import { Welcome } from "./shell/welcome.js";

export const MODES: Modes = {
  front: { Panel: Welcome },

  draw: { tab: "page-draw", Panel: DrawPanel },

  lesson: { tab: "page-learn", keys: LEARN_KEYS, Bar: LessonTitle, Screen: LearnScreen },

  share: { tab: "page-share", Panel: Share },

  slides: {
    keys: [
      "tour",
      "tour-slide",
      "tour-step",
      "course",
      "course-slide",
      "course-step",
      "slides",
      "slide",
      "draft",
    ],
    isPage: true,
    files: { name: /\.(md|markdown)$/i, place: { draft: "" } },
    Screen: lazy(() => import("./slides/index.js")),
  },

  check: { keys: ["check"], isPage: true, ownsInput: true, Screen: lazy(() => import("./check/index.js")) },
};
