import { editor, gestures } from "../../app.js";
import { rowAndColumn } from "../../model/board.js";
import { t } from "../../text/language.js";
import { vertexGroups } from "./groups.js";

/** @import { Signal } from "@preact/signals" */
/** @import { Spot } from "../../model/board.js" */
/** @import { Graph } from "../../python/messages.js" */
/** @typedef {{vertices: number[], spot?: Spot}} Pointing */

const WIDTH = 320;
const RADIUS = 10;
const PITCH = 24;

/** The vertices and the edge that a cell of the board stands for.
 * @type {(graph: Graph, cell: number | null) => Pointing | null} */
export function pointingAt(graph, cell) {
  const all = [...graph.left, ...graph.right];
  const vertices = all.flatMap((cells, vertex) => (cells.includes(cell ?? -1) ? [vertex] : []));
  const spot = graph.edges.find(([, , cells]) => cells.length === 1 && cells[0] === cell)?.[2];
  return vertices.length ? { vertices, spot } : null;
}

/** At `spread` 0 the vertices lie where they do on the board; at 1 they form two columns.
 * @param {{graph: Graph, matched: Spot[], path?: Spot[], marked?: number[],
 *   spread?: number, hovered: Signal<Pointing | null>}} props */
export function GraphPicture({ graph, matched, path = [], marked = [], spread = 1, hovered }) {
  const { board } = editor.position.value;
  const height = Math.max(graph.left.length, graph.right.length, 7) * PITCH;
  const scale = Math.min(WIDTH / board.width, height / board.height);
  const groups = vertexGroups(graph);
  const pointing = hovered.value ?? pointingAt(graph, gestures.pointed.value);
  /** @type {(vertex: number, cell: number) => [number, number]} */
  const place = (vertex, cell) => {
    const right = vertex >= graph.left.length;
    const [index, total] = right
      ? [vertex - graph.left.length, graph.right.length]
      : [vertex, graph.left.length];
    const [row, column] = rowAndColumn(board, cell);
    const x = (WIDTH - board.width * scale) / 2 + (column + 0.5) * scale;
    const y = (height - board.height * scale) / 2 + (row + 0.5) * scale;
    return [
      x + ((right ? 0.85 : 0.15) * WIDTH - x) * spread,
      y + (((index + 0.5) * height) / total - y) * spread,
    ];
  };
  /** @type {(from: number[], to: number[]) => string} */
  const line = (from, to) => `M${from.join(" ")}L${to.join(" ")}`;
  /** @param {Pointing} target */
  const watch = (target) => ({
    onPointerEnter: () => (hovered.value = target),
    onPointerLeave: (/** @type {PointerEvent} */ event) =>
      event.pointerType !== "touch" && (hovered.value = null),
  });
  /** @param {Record<string, unknown>} flags */
  const classes = (flags) =>
    Object.keys(flags)
      .filter((name) => flags[name])
      .join(" ");
  /** @type {(spots: Spot[], spot: Spot) => boolean} */
  const among = (spots, spot) => spots.some((each) => each.join() === spot.join());

  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={t().why.graph.label(graph.left.length, graph.right.length, graph.edges.length)}
    >
      {graph.edges.map(([u, right, spot]) => {
        const v = graph.left.length + right;
        /** @param {number} vertex */
        const end = (vertex) =>
          place(vertex, spot.find((cell) => groups[vertex].cells.includes(cell)) ?? 0);
        const lit = pointing?.spot
          ? pointing.spot === spot
          : pointing?.vertices.some((each) => each === u || each === v);
        return (
          <g
            key={spot.join()}
            class={classes({
              edge: true,
              matched: among(matched, spot),
              path: among(path, spot),
              lit,
            })}
            {...watch({ vertices: [u, v], spot })}
          >
            <path class="target" d={line(end(u), end(v))} />
            <path d={line(end(u), end(v))} />
          </g>
        );
      })}
      {groups.map(({ cells, tone, label }, vertex) => {
        const [start, end] = [place(vertex, cells[0]), place(vertex, cells[cells.length - 1])];
        const flags = {
          vertex: true,
          right: tone,
          lit: pointing?.vertices.includes(vertex),
          marked: marked.includes(vertex),
        };
        return (
          <g key={vertex} class={classes(flags)} {...watch({ vertices: [vertex] })}>
            <path class="ring" d={line(start, end)} stroke-width={2 * RADIUS + 6} />
            <path d={line(start, end)} stroke-width={2 * RADIUS} />
            <text x={start[0]} y={start[1]}>
              {label}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
