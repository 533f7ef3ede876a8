// A mouse's wheel zooms, a trackpad's two fingers pan, and its pinch zooms.

import type { Stage } from "../stage.js";

/** Wheel events closer than this many milliseconds are one gesture. */
const GESTURE_GAP = 200;

/**
 * Browsers don't say which device it is. A wheel turns along one axis, by lines or by whole
 * notches, which on a Mac are multiples of 4.000244 pixels. Fingers start gently.
 */
function isWheel({ deltaMode, deltaX, deltaY }: WheelEvent): boolean {
  return !deltaX && (deltaMode > 0 || Math.abs(deltaY) >= 40 || (!!deltaY && deltaY % 4.000244140625 === 0));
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
    const [at, unit] = [stage.pointOf(event), event.deltaMode ? 40 : 1];
    const turn = Math.max(-160, Math.min(160, event.deltaY * unit * (event.ctrlKey ? 4 : 1)));
    if (action === "zoom") stage.moveView(Math.exp(-turn / 400), at);
    else stage.moveView(1, at, [-event.deltaX * unit, -event.deltaY * unit]);
  };
  stage.node.addEventListener("wheel", follow, { signal, passive: false });
}
