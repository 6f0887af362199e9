import { useLayoutEffect, useRef } from "preact/hooks";
import { keysOf } from "./controls.jsx";
import { Icon } from "./Icon.jsx";

const FEWEST_ROOMY_LINES = 10;

/** Where room is short, the headings above the open one give way to it.
 * @param {Element | null} [panel] */
export function scrollToStart(panel) {
  if (!panel) return;
  const heading = panel.querySelector(':scope > :not([hidden]) .sections > [aria-expanded="true"]');
  const tight =
    heading instanceof HTMLElement &&
    panel.clientHeight < FEWEST_ROOMY_LINES * heading.offsetHeight;
  panel.scrollTop = tight ? heading.offsetTop : 0;
}

/** A panel's headings, one under another. The children stand beneath the open one.
 * @template {string} T
 * @param {{label: string, options: Record<T, string>, value: T, onChange: (value: T) => void,
 *   children: import("preact").ComponentChildren}} props */
export function Sections({ label, options, value, onChange, children }) {
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => scrollToStart(body.current?.closest(".panel")), [value]);
  return (
    <div class="sections" role="group" aria-label={label}>
      {keysOf(options).flatMap((key) => [
        <button key={key} type="button" aria-expanded={key === value} onClick={() => onChange(key)}>
          <Icon name="next" />
          {options[key]}
        </button>,
        ...(key === value
          ? [
              <div key="body" class="stack" ref={body}>
                {children}
              </div>,
            ]
          : []),
      ])}
    </div>
  );
}
