const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: value < 1 ? 2 : 3 });
const SIGNS = { nethack: "N", node: "× `node -e 0`" };

/**
 * A result is `{ what, value, unit }`. It may have a target, `atLeast` or `atMost`, which is in its own unit unless
 * `against` names a yardstick.
 */
export function tableLine(row, { what, value, unit, against, atLeast, atMost }, yardsticks) {
  const judged = against === undefined ? value : value / yardsticks[against];
  const isJudged = !Number.isNaN(judged);
  const ratio = against !== undefined && isJudged ? `, ${rounded(judged)} ${SIGNS[against]}` : "";
  const limit = atLeast ?? atMost;
  const target = limit === undefined ? "" : `${limit} ${SIGNS[against] ?? unit}`;
  const met = limit === undefined || !isJudged ? "" : judged >= atLeast || judged <= atMost ? "yes" : "no";
  return `| ${[`\`${row}\``, what, `${rounded(value)} ${unit}${ratio}`, target, met].join(" | ")} |`;
}
