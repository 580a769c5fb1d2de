import type { Element } from "../engine/discharge.js";
import type { Happening, ItemHappening, StackHappening } from "../engine/events.js";
import type { MageSpell } from "../engine/monsters/spell-choice.js";
import type { Threat } from "../engine/state.js";
import type { Status } from "../engine/status.js";
import type { Phrase } from "./message.js";

type FlightHappening = "hit" | "missed" | "reflected" | "deflected" | "breathed" | "hurled" | "charged" | "cast-ray";

export const PHRASES: Readonly<Record<Happening | ItemHappening | StackHappening | FlightHappening, Phrase>> = {
  hit: ["The {what} hits you!", "danger", "The {what} hits {who}."],
  missed: ["The {what} just misses you.", "warning", "The {what} misses {who}.", "quiet"],
  reflected: ["You reflect the {what}.", "good", "{who} reflects the {what}!"],
  deflected: ["The {what} swerves away from you.", "good", "The {what} swerves away from {who}."],
  breathed: ["", "plain", "{who} breathes a {what}!", "warning"],
  "cast-ray": ["", "plain", "{who} casts a {what}!", "warning"],
  "cast-frost": ["", "plain", "{who} covers you in frost!", "danger"],
  hurled: ["", "plain", "{who} hurls a {what}!", "warning"],
  charged: ["", "plain", "{who} charges!", "warning"],
  "caught-in-blast": ["The blast hits you!", "danger", "The blast hits {who}."],
  spared: ["Your pack takes the worst of it.", "warning"],
  sheltered: ["", "plain", "Nothing can hurt {who} while a keeper lives.", "warning"],
  veiled: ["", "plain", "{who} is veiled: only a bank shot hurts it.", "warning"],
  resisted: ["You resist it.", "good", "{who} resists it."],
  shrugged: ["You resist one blow.", "quiet"],
  "flash-blinded": ["You are blinded by the flash!", "warning", "The flash blinds {who}."],
  tingled: ["Your arm tingles.", "warning"],
  died: ["You die.", "danger", "{who} is killed!", "good"],
  exploded: ["", "plain", "{who} explodes!", "warning"],
  drowned: ["You drown.", "danger", "{who} drowns!", "good"],
  stranded: ["", "plain", "{who} is stranded!", "good"],
  "fell-in-water": ["You plunge into deep water!", "danger"],
  "crawled-out": ["You crawl out, dripping.", "plain"],
  "fell-in-lava": ["You step into the lava!", "danger", "{who} falls into the lava!"],
  "fell-in-pit": ["You drop into a pit!", "warning", "{who} drops into a pit."],
  struggled: ["You are held fast.", "warning"],
  "broke-free": ["You wrench yourself free.", "good"],
  scratched: ["Thorns tear at you.", "warning"],
  "chopped-hedge": ["You chop down the hedge.", "plain"],
  "trifid-grip": ["The trifid squeezes, harder each time!", "danger"],
  "set-in-rock": ["The rock sets around your legs!", "danger"],
  "ice-cracking": ["The ice under you is about to give way!", "danger"],
  woke: ["", "plain", "{who} wakes.", "quiet"],
  staggered: ["You reel.", "quiet"],
  reeled: ["", "plain", "{who} reels!", "good"],
  hunted: ["With enemies at your heels, you get no rest on the stairs, and grow no stronger.", "warning"],
  "wand-drained": ["Charges drain from your fullest wand!", "danger"],
  warped: ["", "plain", "{who} warps!", "warning"],
  leapt: ["", "plain", "{who} leaps over its pack!", "warning"],
  "traded-places": ["", "plain", "{who} trades places with a guard!", "warning"],
  "flung-friend": ["", "plain", "{who} flings a friend at you!", "warning"],
  "raised-dead": ["", "plain", "{who} raises the dead!", "warning"],
  divided: ["", "plain", "{who} splits in two!", "warning"],
  calling: ["", "plain", "{who} calls for the other! Kill it, or it will come.", "warning"],
  "called-twin": ["", "plain", "{who} has called the other back!", "warning"],
  "lent-veils": ["", "plain", "{who} veils its band!", "warning"],
  unveiled: ["", "plain", "{who}'s veil falls.", "good"],
  "stood-mirror": ["", "plain", "{who} stands a mirror in your line!", "warning"],
  hauled: ["The harpoon drags you in!", "danger", "The harpoon drags {who} in."],
  "fell-to-dust": ["", "plain", "{who} falls to dust.", "good"],
  followed: ["", "plain", "{who} follows you down!", "danger"],
  hurried: ["Encore! You act again before they move.", "good"],
  "thrown-back": ["", "plain", "{who} is thrown back.", "good"],
  "opened-door": ["The door creaks open.", "quiet", "{who} opens a door.", "quiet"],
  "closed-door": ["You shut the door.", "quiet"],
  healed: ["Your wounds close.", "good", "{who}'s wounds close."],
  teleported: ["You are suddenly somewhere else.", "plain", "{who} vanishes!"],
  "dug-away": ["", "plain", "{who} digs through the floor and is gone, pack and all!", "warning"],
  gripped: ["", "plain", "{who} coils around you! Get free, or it will drown you.", "danger"],
  gazed: ["", "plain", "{who} turns a dazzling gaze on you.", "warning"],
  fumbled: ["", "plain", "{who} fumbles a spell.", "quiet"],
  summoned: ["", "plain", "{who} appears out of nowhere!", "warning"],
  drained: ["Your life drains away, and your maximum HP with it!", "danger"],
  weakened: ["Your strength ebbs.", "loss"],
  "lost-constitution": ["All those shocks have cost you a point of constitution.", "loss"],
  "gained-skill": ["You have got the knack of wands.", "good"],
  warded: ["The spell fails to take hold of you.", "good"],
  "aim-cancelled": ["You hold your fire, but the charge is gone.", "loss"],
  "nothing-happened": ["Nothing comes of it.", "quiet"],
  "elbereth-worn": ["Your Elbereth is no longer legible!", "danger"],
  "elbereth-erased": ["Your attack wipes out the Elbereth beneath you.", "warning"],
  mapped: ["The whole level takes shape in your mind.", "good"],
  uncursed: ["Your belongings are free of curses.", "good"],
  zapped: ["You zap the {what}.", "plain", "{who} zaps a wand!", "warning"],
  broke: ["You snap the {what} in two!", "warning", "{who} snaps a wand in two!", "warning"],
  backfired: ["Your cursed {what} explodes!", "danger", "{who}'s wand explodes!"],
  "curse-felt": ["The {what} is cursed!", "warning"],
  emptied: ["That was the last charge of the {what}.", "warning"],
  wrested: ["You wring one last charge from the {what}.", "good"],
  "turned-to-dust": ["The {what} turns to dust.", "loss"],
  burnt: ["Flames eat into your {what}!", "loss", "Flames eat into {who}'s {what}."],
  soaked: ["The water washes your {what} blank!", "loss"],
  diluted: ["Water gets into your {what}!", "loss"],
  crumbled: ["You lose your {what}: it is in shreds!", "loss"],
  cracked: ["Your {what} cracks.", "warning", "{who}'s {what} cracks."],
  shattered: ["Your {what} shatters!", "loss", "{who}'s {what} shatters!", "good"],
  cursed: ["A shadow falls on your {what}.", "loss"],
  drank: ["You drink the {what}.", "plain", "{who} drinks the {what}."],
  read: ["You read the {what}.", "plain", "{who} reads the {what}."],
  threw: ["You throw the {what}.", "plain"],
  vapour: ["You breathe the vapour of the {what}.", "plain", "{who} breathes the vapour."],
  recharged: ["Magic pours into the {what}.", "plain"],
  overcharged: ["The {what} can take no more, and explodes!", "danger"],
  "trifid-killed": ["The trifid drinks your {what}, and withers away.", "good"],
  took: ["You take {what}.", "plain", "{who} picks up {what}.", "warning"],
  dropped: ["You drop {what}.", "plain"],
  wore: ["You equip {what}.", "plain"],
  removed: ["You take off {what}.", "plain"],
  stashed: ["You put {what} in your bag.", "plain"],
  unstashed: ["You take {what} out of your bag.", "plain"],
  appraised: ["You have {what}.", "plain"],
  received: ["You receive {what}.", "good"],
  robbed: ["A cutpurse snatches {what}! Kill it to get that back.", "danger"],
  discarded: ["To make room, you throw away {what}.", "plain"],
  "left-behind": ["Your belt is full, so you leave {what}.", "plain"],
  underfoot: ["At your feet: {what}.", "plain"],
};

/** How each status begins and ends. */
export const STATUS_PHRASES: Readonly<Record<Status, readonly [Phrase, Phrase]>> = {
  blind: [
    ["Everything goes dark!", "warning", "{who} is blinded."],
    ["You can see again.", "good", "{who} can see again.", "quiet"],
  ],
  deaf: [
    ["You can hear nothing.", "warning"],
    ["Your hearing returns.", "good"],
  ],
  hallucinating: [
    ["The walls begin to breathe.", "warning"],
    ["The world settles down.", "good"],
  ],
  stunned: [
    ["You are stunned!", "warning", "{who} is stunned."],
    ["You find your feet.", "good"],
  ],
  confused: [
    ["Your head swims.", "warning", "{who} is confused."],
    ["Your head clears.", "good"],
  ],
  asleep: [
    ["You fall asleep!", "danger", "{who} falls asleep.", "good"],
    ["You wake.", "plain", "{who} wakes."],
  ],
  paralysed: [
    ["You cannot move!", "danger", "{who} goes rigid.", "good"],
    ["You can move again.", "plain", "{who} stirs."],
  ],
  fast: [
    ["You speed up.", "good", "{who} speeds up.", "warning"],
    ["You slow down.", "plain"],
  ],
  invisible: [
    ["You fade from sight.", "plain", "{who} fades from sight.", "warning"],
    ["", "plain", "{who} reappears."],
  ],
  scared: [
    ["", "plain", "{who} shrinks from the name of Elbereth.", "good"],
    ["", "plain"],
  ],
  trapped: [
    ["", "plain"],
    ["You can move on now.", "plain"],
  ],
  sliming: [
    ["Slime takes hold of you! Only fire will stop it.", "danger"],
    ["The slime burns away.", "good"],
  ],
  braced: [
    ["", "plain"],
    ["", "plain"],
  ],
  sinking: [
    ["You are sinking in the lava! Get out, or freeze it.", "danger"],
    ["You are no longer sinking.", "good"],
  ],
};

/** Any other threat is a lesser spell. */
export const THREAT_PHRASES: Readonly<Partial<Record<Threat, string>>> = {
  wand: "{who} aims a wand!",
  breath: "{who} draws a deep breath!",
  ball: "{who} gathers a ball to hurl!",
  bolt: "{who} draws a bead on you!",
  "psi bolt": "{who} gathers a psi bolt!",
  "touch of death": "{who} gathers the touch of death!",
};

/** Some missiles are made ready in a way of their own. */
export const READYING_PHRASES: Readonly<Record<string, string>> = {
  bomb: "{who} lights a bomb!",
  shell: "{who} lights a shell!",
  stampede: "{who} paws the ground!",
  harpoon: "{who} raises a harpoon!",
};

export const SPELL_PHRASES: Readonly<Record<MageSpell, string>> = {
  "psi bolt": "",
  "heal self": "{who} casts a spell, and its wounds close.",
  "haste self": "{who} casts a spell on itself.",
  stun: "{who} casts a stunning spell.",
  "turn invisible": "{who} casts a spell on itself.",
  "drain strength": "{who} casts a draining spell.",
  "destroy armour": "{who} casts a spell at your armour.",
  "curse items": "{who} curses your belongings.",
  "wake the level": "{who} screams, and the whole level wakes.",
  summon: "{who} calls for help.",
  "touch of death": "{who} reaches out with the touch of death!",
};

export const PSI_BOLT_MESSAGES = [
  "You get a slight headache.",
  "Your brain is on fire!",
  "Your head suddenly aches painfully!",
  "Your head suddenly aches very painfully!",
] as const;

/** By the turns that are left. */
export const SLIMING_MESSAGES: Readonly<Record<number, string>> = {
  7: "Your arms and legs are oozing. Burn the slime off!",
  5: "Your skin is sliding loose. Burn the slime off!",
  3: "You are more slime than not. Burn it off now!",
  1: "This is your last turn as yourself!",
};

/** What a wand does to the floor when the hero can see it. */
export const ENGRAVING_MESSAGES: Readonly<Record<Element | "dig", string>> = {
  shock: "Lightning arcs from the wand.",
  fire: "A thin flame plays over the floor.",
  dig: "Grit sprays up from the floor.",
  cold: "Frost spreads through the dust.",
  magic: "Sparks pit the dust.",
  physical: "Something thuds into the floor.",
  sleep: "A spider in the dust stops moving.",
  death: "A spider in the dust stops moving.",
};
