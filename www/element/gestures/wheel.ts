// A mouse's wheel zooms, a trackpad's two fingers pan, and its pinch zooms.

import type { Stage } from "../stage.js";

/** Wheel events closer than this many milliseconds are one gesture. */
const GESTURE_GAP = 200;
/** In pixels: a wheel's smallest notch on most systems, and what its notches are multiples of on a Mac. */
const NOTCH = 40;
const MAC_NOTCH = 4.000244140625;
/** In pixels: the most that one event may count for, and the turn that zooms by a factor of e. */
const LARGEST_TURN = 160;
const TURN_PER_ZOOM = 400;

/** Browsers don't say which device it is. A wheel turns along one axis, by lines or by whole notches. */
function isWheel({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  const isNotch = Math.abs(deltaY) >= NOTCH || (deltaY !== 0 && deltaY % MAC_NOTCH === 0);
  return !deltaX && (deltaMode > 0 || isNotch);
}

export function followWheel(stage: Stage, signal: AbortSignal): void {
  let gesture: "zoom" | "pan" | "scroll" = "scroll";
  let lastTime = -Infinity;

  function begin(event: WheelEvent): typeof gesture {
    const { zoom, maxZoom } = stage.figure.state.view;
    if (!stage.host.immersive || !stage.isOnBoard(stage.pointOf(event))) return "scroll";
    if (zoom > 1) return isWheel(event) ? "zoom" : "pan";
    // A board that fits has nowhere to pan, and can zoom only in.
    return isWheel(event) && event.deltaY < 0 && maxZoom > 1 ? "zoom" : "scroll";
  }

  const follow = (event: WheelEvent) => {
    if (event.timeStamp - lastTime > GESTURE_GAP) gesture = begin(event);
    lastTime = event.timeStamp;
    // A pinch comes as a wheel with Ctrl, in much smaller turns.
    const action = event.ctrlKey || event.metaKey ? "zoom" : gesture;
    if (action === "scroll") return;
    event.preventDefault();
    const at = stage.pointOf(event);
    const unit = event.deltaMode ? NOTCH : 1;
    const turn = Math.max(
      -LARGEST_TURN,
      Math.min(LARGEST_TURN, event.deltaY * unit * (event.ctrlKey ? 4 : 1)),
    );
    if (action === "zoom") stage.moveView(Math.exp(-turn / TURN_PER_ZOOM), at);
    else stage.moveView(1, at, [-event.deltaX * unit, -event.deltaY * unit]);
  };
  stage.node.addEventListener("wheel", follow, { signal, passive: false });
}
