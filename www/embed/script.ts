// The one script for posts: defines the element, and makes boards of fenced blocks.

import { defineStrokeBoard } from "../element/define.js";
import { followFences } from "./fences.js";

if (defineStrokeBoard()) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", followFences);
  else followFences();
}
