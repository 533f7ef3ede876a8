// The Draw, Learn and Share tabs, and the panel that they fill. None is open at first, so the board has the page.

import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../../element/icon-button.js";
import { CLOSE_ICON } from "../controls.js";
import type { ModeName } from "../mode.js";
import { useStore } from "../use-store.js";

export function Tabs() {
  const store = useStore();
  const list = useRef<HTMLDivElement>(null);
  const tabs = Object.entries(store.modes).flatMap(([mode, { tab }]) =>
    tab ? { mode: mode as ModeName, label: store.t(tab) } : [],
  );
  const selected = tabs.findIndex(({ mode }) => mode === store.mode);
  const buttonAt = (index: number) =>
    [...(list.current?.children ?? [])].at(index) as HTMLElement | undefined;

  function move(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    buttonAt(to)?.focus();
    buttonAt(to)?.click();
  }

  function close(): void {
    store.close();
    buttonAt(selected)?.focus();
  }

  const closesLesson = store.mode === "lesson" && store.hasLesson;
  return (
    <div class="tabs">
      <div ref={list} role="tablist" aria-label={store.t("page-tools")}>
        {tabs.map(({ mode, label }, index) => (
          <button
            key={mode}
            type="button"
            role="tab"
            id={`${mode}-tab`}
            aria-controls="panel"
            aria-selected={index === selected}
            tabIndex={index === Math.max(0, selected) ? 0 : -1}
            onClick={() => mode === store.mode || store.open(mode)}
            onKeyDown={(event) => move(event, index)}
          >
            {label}
          </button>
        ))}
      </div>
      {selected >= 0 && (
        <IconButton
          label={store.t(closesLesson ? "page-close-lesson" : "page-close-tools")}
          path={CLOSE_ICON}
          onClick={close}
        />
      )}
    </div>
  );
}

export function PanelSlot() {
  const store = useStore();
  const { Panel, tab } = store.modes[store.mode];
  const panel = useRef<HTMLDivElement>(null);

  // On a phone the panel opens below the window's edge.
  useEffect(() => {
    const top = panel.current?.getBoundingClientRect().top ?? 0;
    const isFromTab = document.activeElement?.matches("[role=tab]");
    if (tab && isFromTab && top > 0.6 * innerHeight) panel.current?.scrollIntoView();
  }, [tab]);

  const role = tab && { role: "tabpanel" as const, "aria-labelledby": `${store.mode}-tab` };
  return (
    <div key={store.mode} ref={panel} id="panel" class="panel" {...role}>
      {Panel && <Panel />}
    </div>
  );
}
