import * as v from "valibot";
import type { WorkFormat } from "../state/format";
import type { Work } from "../state/work";

/** The value of `layout` or `template` that stands for the user's own. */
export const own = "own";

const strings = v.array(v.string());
const numbers = v.array(v.number());

export const modes = ["balanced", "conflictive", "random"] as const;

const settings = v.object({
  players: v.number(),
  /** Empty for the most even board, and `own` for that of the present map. */
  layout: v.string(),
  sets: strings,
  mode: v.picklist(modes),
  method: v.picklist(["search", "tiers"]),
  /** A built-in one's name, `own`, or empty. */
  template: v.string(),
  /** The user's own, which brings its board. It is kept while another is in use. */
  templateFile: v.string(),
  conflict: v.nullable(v.number()),
  /** The house rules that are switched off. */
  waived: strings,
  excluded: strings,
  required: strings,
  wishes: v.optional(v.picklist(["beside", "board", "off"]), "beside"),
  /** The file of the group's own tiles, or empty. */
  tiles: v.optional(v.string(), ""),
});

const draftOptions = v.object({
  /** As typed. */
  names: v.string(),
  keepOrder: v.boolean(),
  kind: v.picklist(["milty", "eq", "nucleus", "minor", "map"]),
  /** Empty for a board that one box can lay. */
  layout: v.string(),
  required: strings,
  banned: strings,
  /** Slices from elsewhere, as typed. */
  pool: v.string(),
  alike: v.optional(v.boolean(), false),
  /** For each player. */
  bans: v.optional(v.number(), 0),
  dealFactions: v.optional(v.boolean(), false),
  teams: v.optional(v.picklist(["none", "listed", "random"]), "none"),
  teamSeats: v.optional(v.picklist(["free", "opposite", "neighbours"]), "free"),
});
const usualDraft: v.InferOutput<typeof draftOptions> = {
  names: "",
  keepOrder: false,
  kind: "milty",
  layout: "",
  required: [],
  banned: [],
  pool: "",
  alike: false,
  bans: 0,
  dealFactions: false,
  teams: "none",
  teamSeats: "free",
};

const schema = v.object({
  /** The engine's `galaxy` string. Empty until the first map is made, or its draft is over. */
  map: v.string(),
  /** Its homes, which the string alone may leave in doubt. */
  homes: v.optional(numbers, []),
  /** The home of a drafted map's seat 1, or 0 where that is the first from north. */
  firstSeat: v.optional(v.number(), 0),
  /** The seed and version, while the map is just as they made it. */
  origin: v.string(),
  notes: strings,
  /** The house rules that gave way to the tiers of the template that dealt this map. */
  gaveWay: strings,
  locks: numbers,
  /** The swaps of the repair that led to this map. */
  repair: v.nullable(v.array(v.object({ positions: numbers, explanation: v.string() }))),
  /** The positions that are ticked off on the build sheet. */
  laid: numbers,
  settings,
  pool: v.string(),
  /** For each slice of the pool, the seat that took it, or 0. */
  takenBy: numbers,
  /** The size, board and limits of a pool as typed, by their fields in `ti4.slices`. */
  poolOptions: v.optional(v.record(v.string(), v.string()), {}),
  /** The players, from seat 1. */
  names: v.optional(strings, []),
  /** Each seat's place, from seat 1; none where no draft has settled them. */
  speakerOrder: v.optional(numbers, []),
  /** The draft that is under way, or that made the map as it now is; otherwise empty. */
  draft: v.optional(v.string(), ""),
  /** That draft's last revision, which Undo leaves alone. Links are compared with this. */
  latest: v.optional(v.string(), ""),
  /** A copy that went another way, until the user chooses between the two. */
  fork: v.optional(v.string(), ""),
  /** The draft's id on this page's server, which then has the copy that counts; or empty. */
  live: v.optional(v.string(), ""),
  draftOptions: v.optional(draftOptions, usualDraft),
});

export type Settings = v.InferOutput<typeof settings>;
export type Table = v.InferOutput<typeof schema>;
export type DraftOptions = v.InferOutput<typeof draftOptions>;
export type Ti4Work = Work<Table>;

export const format: WorkFormat<Table> = {
  game: "ti4",
  noun: "galaxy",
  plural: "galaxies",
  version: 4,
  schema,
  isEmpty: ({ map, draft }) => map === "" && draft === "",
  outsideUndo: ["latest", "fork", "live"],
  // A link that is tapped twice opens two tabs, and each stores every pick.
  areTwins: (one, other) =>
    [one, other].every(({ live, draft }) => live !== "" && live === one.live && draft !== "") &&
    String(one.laid) === String(other.laid),
  migrate({ settings, ...table }, from) {
    // Version 1 used the user's template whenever it held one.
    const template = from === 1 && settings.templateFile ? own : settings.template;
    const tiles = withQuotedNames(settings.tiles);
    return { ...table, latest: table.draft, settings: { ...settings, template, tiles } };
  },
  initial: {
    map: "",
    homes: [],
    firstSeat: 0,
    origin: "",
    notes: [],
    gaveWay: [],
    locks: [],
    repair: null,
    laid: [],
    settings: {
      players: 6,
      layout: "",
      sets: ["base", "pok"],
      mode: "balanced",
      method: "search",
      template: "",
      templateFile: "",
      conflict: null,
      waived: [],
      excluded: [],
      required: [],
      wishes: "beside",
      tiles: "",
    },
    pool: "",
    takenBy: [],
    poolOptions: {},
    names: [],
    speakerOrder: [],
    draft: "",
    latest: "",
    fork: "",
    live: "",
    draftOptions: usualDraft,
  },
};

/** Quotes keep a planet of a file that Hexwright wrote, such as Crab Nebula, from seeming two things. */
export function withQuotedNames(tiles: string): string {
  return tiles.replace(/([:,] )([^,:'\n][^,:\n]*?)(?= \d\/\d)/g, "$1'$2'");
}

/** The tile at each position. A map names its centre, in braces, only if that is unusual. */
export function tilesOf(map: string): string[] {
  const words = map.split(" ");
  return map.startsWith("{") ? words.map((word) => word.replace(/[{}]/g, "")) : ["18", ...words];
}

export function withItem<T>(items: readonly T[], item: T, wanted: boolean): T[] {
  const others = items.filter((each) => each !== item);
  return wanted ? [...others, item] : others;
}
