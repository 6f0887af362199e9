const UNITS = Object.entries({ year: 31_557_600, day: 86_400, hour: 3600, minute: 60 });

/** A rough length of time, such as "7 minutes".
 * @type {(seconds: number, language: string) => string} */
export function duration(seconds, language) {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each) ?? ["second", 1];
  return Math.ceil(seconds / length).toLocaleString(language, {
    style: "unit",
    unit,
    unitDisplay: "long",
    notation: "compact",
    compactDisplay: "long",
  });
}
