// The one script for posts: defines the element, and makes boards of fenced blocks.

import "../element/define.js";
import { followFences } from "./fences.js";

if (customElements.get("stroke-board")) {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", followFences);
  else followFences();
}
