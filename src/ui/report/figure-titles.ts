/** `$1` and `$2` stand for the parts of a figure's name that vary. */
const TITLES: readonly (readonly [RegExp, string])[] = [
  [/^spells\.(.*)/, "Chance of $1, as cast"],
  [/^spellRolls\.(.*)/, "Share of $1 in the bare roll"],
  [/^psiMessages\.(.*)/, 'Chance of "$1", as cast'],
  [/^psiMessagesPerBolt\.(.*)/, 'Chance of "$1" from each psi bolt'],
  [/^squares\.(.*)/, "Chance of reaching $1"],
  [/^terrain\.(.*)\.(.*)/, "Chance that $1 becomes $2"],
  [/^(.*)\.hit$/, "Chance of hitting $1"],
  [/^(.*)\.killed$/, "Chance of killing $1"],
  [/^(.*)\.damage$/, "Mean damage to $1"],
  [/^(.*)\.least$/, "Least damage to $1"],
  [/^(.*)\.most$/, "Most damage to $1"],
  [/^(.*)\.blindChance$/, "Chance of blinding $1"],
  [/^(.*)\.blinded$/, "Mean turns of blindness for $1"],
  [/^(.*)\.packLoss$/, "Chance that $1 loses an item"],
  [/^(.*)\.statuses\.(.*)/, "Chance that $1 becomes $2"],
  [/^(.*)\.lost\.(.*)/, "Mean number of $2 that $1 loses"],
  [/^(.*)\.burnt\.(.*)/, "Mean burns on the $2 of $1"],
];

/** The name of a sweep's column in words, for a reader who has not seen the command. */
export function figureTitle(name: string): string {
  const worded = name.replace(/^hero\./, "the hero.").replace(/^(\d+,\d+)\./, "the monster at $1.");
  const [pattern, title] = TITLES.find(([each]) => each.test(worded)) ?? [];
  return pattern === undefined || title === undefined ? name : worded.replace(pattern, title);
}
