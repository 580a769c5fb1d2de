import { pointOf } from "../../../core/grid.js";
import { InputError } from "../../../core/input-error.js";
import {
  isBarrier,
  isOptic,
  isRoom,
  isSolid,
  TERRAINS,
  Terrain,
  terrainAt,
  terrainName,
} from "../../../engine/terrain.js";
import {
  BARE_FLOOR,
  contentsOf,
  entryAt,
  isOccupied,
  withEntries,
  withEntry,
  withTerrain,
} from "../../../formats/maps/edit-map.js";
import { terrains } from "../../../formats/maps/read-fields.js";
import { glyphOfTerrain } from "../../../formats/maps/read-grid.js";
import { type LegendEntry, readLegendEntry } from "../../../formats/maps/read-legend.js";
import { tomlValueOf } from "../../../formats/toml/read.js";
import { loneLeg } from "../../../puzzles/course.js";
import { planText } from "../../../puzzles/hints.js";
import { findPar, puzzleOf } from "../../../puzzles/puzzle.js";
import { PuzzlePlay } from "../puzzles/puzzle-play.js";
import { listDoubts } from "./doubts.js";
import { type MapChange, movedDraft } from "./draft.js";
import { monsterChoices, pick } from "./forms/choices.js";
import { editHero, editSettings, editSquare } from "./forms/editors.js";
import type { Lab } from "./lab.js";
import type { Command } from "./mode.js";
import { CarryMode } from "./modes/carry.js";
import { PaintMode } from "./modes/paint.js";

function toARay(terrain: Terrain): string {
  if (isSolid(terrain)) return "bounces rays";
  if (isOptic(terrain)) return terrain === Terrain.Prism ? "splits rays" : "turns rays";
  return isBarrier(terrain) ? "ends rays" : isRoom(terrain) ? "open, and room" : "open";
}

function paintTerrain(lab: Lab, terrain: Terrain): void {
  lab.enter(new PaintMode(lab, terrainName(terrain), (map, squares) => withTerrain(map, squares, terrain)));
}

function paintMonster(lab: Lab, monster: LegendEntry["monster"]): void {
  const place: MapChange = (map, squares) => {
    const contents = contentsOf(map);
    const free = squares.filter((square) => square !== map.hero.square);
    if (free.length === 0) throw new InputError("the hero stands there; move the cursor first");
    return withEntries(map, new Map(free.map((at) => [at, { ...(contents.get(at) ?? BARE_FLOOR), monster }])));
  };
  lab.enter(new PaintMode(lab, monster?.species.name ?? "", place));
}

function chooseTerrain(lab: Lab): void {
  pick(lab.app, {
    title: "Paint terrain",
    choices: TERRAINS.map((terrain) => ({
      name: terrainName(terrain),
      note: `${toARay(terrain)}  ${glyphOfTerrain(terrain) ?? " "}`,
    })),
    current: "wall",
    onPick: (name) => paintTerrain(lab, terrains.get(name)),
  });
}

function chooseMonster(lab: Lab): void {
  pick(lab.app, {
    title: "Place monsters",
    choices: monsterChoices(),
    onPick: (monster) => paintMonster(lab, readLegendEntry("a", tomlValueOf({ monster })).monster),
  });
}

function copy(lab: Lab): void {
  const { monster, terrain = Terrain.Stone } = lab.square === undefined ? BARE_FLOOR : entryAt(lab.map, lab.square);
  if (monster === undefined) paintTerrain(lab, terrain);
  else paintMonster(lab, monster);
}

/** Takes away the monster, or else all that lies there, or else the terrain. */
function erase(lab: Lab): void {
  const { map, square } = lab;
  if (square === undefined) return;
  const entry = contentsOf(map).get(square);
  if (entry === undefined && terrainAt(map, square) === Terrain.Floor) return;
  const left = entry?.monster
    ? { ...entry, monster: undefined }
    : { ...BARE_FLOOR, terrain: entry ? undefined : Terrain.Floor };
  lab.edit([lab.cursor], (before) => withEntry(before, square, left));
}

function carry(lab: Lab): void {
  const { square } = lab;
  if (square === undefined || !isOccupied(lab.map, square))
    throw new InputError("put the cursor on a creature first; Tab finds one");
  lab.enter(new CarryMode(lab, square));
}

function bringHero(lab: Lab): void {
  if (lab.square === undefined) throw new InputError("that is outside the map");
  lab.commit(movedDraft(lab.draft, lab.map.hero.square, lab.square));
}

export function editHere(lab: Lab): void {
  if (lab.square === lab.map.hero.square) editHero(lab);
  else editSquare(lab);
}

function nextCreature(lab: Lab): void {
  const everyone = [lab.map.hero, ...lab.map.monsters];
  const next = everyone[everyone.findIndex(({ square }) => square === lab.square) + 1] ?? lab.map.hero;
  lab.moveCursor(pointOf(lab.map, next.square));
}

export function editCommands(lab: Lab): Command[] {
  return [
    { key: "t", label: "Paint terrain", hint: "terrain", run: () => chooseTerrain(lab) },
    { key: "m", label: "Place monsters", hint: "monster", run: () => chooseMonster(lab) },
    { key: "C", label: "Paint copies of what is here", run: () => copy(lab) },
    { key: "enter", label: "Edit the creature or things here", hint: "edit", run: () => editHere(lab) },
    { key: "g", label: "Move the creature here", hint: "move", run: () => carry(lab) },
    { key: "@", label: "Bring the hero here", run: () => bringHero(lab) },
    { key: "x", label: "Erase what is here", hint: "erase", run: () => erase(lab) },
    { key: "delete", label: "", run: () => erase(lab) },
    { key: "tab", label: "Go to the next creature", run: () => nextCreature(lab) },
    { key: "D", label: "Settle the doubts about a NetHack screen", run: () => listDoubts(lab) },
    { key: "M", label: "Edit the map's name and settings", run: () => editSettings(lab) },
    { key: "ctrl-u", label: "Undo", hint: "undo", run: () => lab.retrace("undo") },
    { key: "ctrl-r", label: "Redo", run: () => lab.retrace("redo") },
  ];
}

/** Solves the map as a puzzle, and gives it its par. A hint that its maker wrote is kept. */
function setPar(lab: Lab): void {
  const { draft } = lab;
  const found = findPar(draft.map);
  if (found.solution === null) throw new InputError(found.failure);
  const { solution } = found;
  const puzzle = { par: solution.length, hint: draft.map.puzzle?.hint ?? "" };
  if (puzzle.par !== draft.map.puzzle?.par) lab.commit({ ...draft, map: { ...draft.map, puzzle } });
  lab.solved = lab.map;
  lab.notice = `Par ${puzzle.par}: ${planText(solution)}. Save it, and "brainfire puzzles FILE" plays it.`;
}

function tryOut({ app, map }: Lab): void {
  PuzzlePlay.open(app, loneLeg(puzzleOf(map, "")), { progress: null });
}

export function puzzleCommands(lab: Lab): Command[] {
  return [
    { key: "=", label: "Solve it as a puzzle, and set its par", run: () => setPar(lab) },
    { key: "T", label: "Try it as a puzzle", run: () => tryOut(lab) },
  ];
}
