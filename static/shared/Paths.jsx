/** Paths from draw/, inside an `<svg>`. @param {{paths: import("../python/messages.js").Path[]}} props */
export const Paths = ({ paths }) => (
  <g stroke-linecap="round" stroke-linejoin="round">
    {paths.map(({ d, fill = "none", stroke, width, dash }, at) => (
      <path
        key={at}
        d={d}
        fill={fill}
        stroke={stroke}
        stroke-width={width}
        stroke-dasharray={dash?.join(" ")}
      />
    ))}
  </g>
);
