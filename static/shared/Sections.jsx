import { useLayoutEffect, useRef } from "preact/hooks";
import { keysOf } from "./controls.jsx";
import { Icon } from "./Icon.jsx";

const FEWEST_ROOMY_LINES = 10;

/** A panel's headings, one under another. The children stand beneath the open one.
 * @template {string} T
 * @param {{label: string, options: Record<T, string>, value: T, onChange: (value: T) => void,
 *   children: import("preact").ComponentChildren}} props */
export function Sections({ label, options, value, onChange, children }) {
  const body = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    const [heading, panel] = [
      body.current?.previousElementSibling,
      body.current?.closest(".panel"),
    ];
    if (!(heading instanceof HTMLElement && panel)) return;
    // Where room is short, the headings above the open one give way to it.
    const tight = panel.clientHeight < FEWEST_ROOMY_LINES * heading.offsetHeight;
    panel.scrollTop = tight ? heading.offsetTop : 0;
  }, [value]);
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
