export const STATUS =
  "Ann the Evoker   St:11 Dx:13 Co:16 In:18 Wi:10 Ch:7 Neutral\nDlvl:20 $:0 HP:30(45) Pw:7(7) AC:3 Xp:9/3000 T:1";

/** A screen with a message line, these rows and the status. */
export const screenOf = (rows, status = STATUS) => `You hear a door open.\n${rows.join("\n")}\n${status}\n`;

/** The hero is at 5,3, with a `D` to the east and a `d` out of every line of fire. */
export const LAIR = screenOf([
  "  -------       ---",
  "  |.....|       |d|",
  "  |..@.D|       ---",
  "  |.....|",
  "  -------",
]);
