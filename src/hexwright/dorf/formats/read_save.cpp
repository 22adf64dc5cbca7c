// Dorfromantik's saves: what their objects mean. nrbf.hpp reads the objects.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "embedded/dorf_quest_tiles_csv.hpp"
#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/nrbf.hpp"
#include "hexwright/dorf/rules/game.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

constexpr std::size_t max_save_bytes = std::size_t{256} << 20;

/// A quest tile's unturned edges, by its id.
const std::map<int, Tile>& quest_tiles() {
  static const std::map<int, Tile> tiles = [] {
    std::map<int, Tile> read;
    for (const text::Line& line : text::read_lines({.bytes = embedded::dorf_quest_tiles_csv})) {
      const auto cells = text::split(line.text);
      const auto id = text::parse_integer(cells[0].text);
      if (id) read[static_cast<int>(*id)] = tile_of(cells[1].text);
    }
    return read;
  }();
  return tiles;
}

struct Segment {
  int group = 0;
  int type = 0;
  int rotation = 0;
};

/// False for a segment of an unknown kind.
bool paint_segment(Tile& tile, Segment segment) {
  constexpr std::array groups{Terrain::dwelling, Terrain::forest, Terrain::ranch, Terrain::train,
                              Terrain::water};
  constexpr std::array<std::string_view, 14> edges_by_type{"",     "0",    "01",    "02",    "03",
                                                           "012",  "013",  "014",   "024",   "0123",
                                                           "0124", "0134", "01234", "012345"};
  constexpr int whole_tile = 13;
  static const std::map<int, int> lake_shapes{{102, 2}, {105, 5}, {109, 9}, {111, 12}, {112, 13}};

  const auto lake = lake_shapes.find(segment.type);
  const int shape = lake == lake_shapes.end() ? segment.type : lake->second;
  if (segment.group < 0 || segment.group > 4 || shape < 1 || shape > whole_tile) return false;
  Terrain terrain = groups[segment.group];
  if (lake != lake_shapes.end() || (terrain == Terrain::water && shape == whole_tile)) {
    terrain = Terrain::coast;
  }
  for (const char edge : edges_by_type[shape]) {
    tile.edges[hex::turn_side(edge - '0', segment.rotation % sides)] = terrain;
  }
  return true;
}

Quest quest_of_kind(int id, int target) {
  static const std::map<int, std::pair<std::string_view, bool>> kinds{
      {1, {"flag", false}},    {10, {"houses", false}}, {11, {"houses", true}},
      {20, {"forest", false}}, {30, {"fields", false}}, {31, {"fields", true}},
      {41, {"rail", false}},   {42, {"rail", true}},    {50, {"river", false}},
      {51, {"river", true}}};
  const auto found = kinds.find(id);
  if (found == kinds.end()) return {.kind = "unknown", .target = target};
  return {.kind = found->second.first, .exact = found->second.second, .target = target};
}

struct SavedTile {
  Axial at;
  std::optional<Tile> tile;  ///< As it lies; nothing where its kind is unknown.
  bool had_quest = false;
  std::optional<Quest> active_quest;
};

/// Reads members by name, as the game's classes have them.
class SaveDecoder {
 public:
  explicit SaveDecoder(std::string_view bytes) : stream_(bytes), root_(stream_.root()) {}

  [[nodiscard]] const nrbf::Object& root() const { return root_; }

  /// An integer, a truth value or an enumerator.
  int number(const nrbf::Object& object, std::string_view name) {
    nrbf::Value value = object.find(name);
    if (value.kind != nrbf::Value::Kind::integer) {
      value = stream_.object(value, name).find("value__");
    }
    if (value.kind != nrbf::Value::Kind::integer ||
        value.number != static_cast<int>(value.number)) {
      throw nrbf::Damaged(fmt::format("{} is not a number", name));
    }
    return static_cast<int>(value.number);
  }

  /// For a member that some versions of the game may lack.
  int number_or(const nrbf::Object& object, std::string_view name, int otherwise) {
    return object.find(name).is_null() ? otherwise : number(object, name);
  }

  /// Gives nothing if there are more than `most`.
  std::optional<std::vector<nrbf::Value>> list(const nrbf::Object& object, std::string_view name,
                                               int most) {
    const nrbf::Object holder = stream_.object(object.find(name), name);
    const int size = number(holder, "_size");
    if (size < 0) throw nrbf::Damaged(fmt::format("{} has a negative size", name));
    if (size > most) return std::nullopt;
    return stream_.items(holder.find("_items"), size, name);
  }

  SavedTile tile(nrbf::Value value) {
    const nrbf::Object data = stream_.object(value, "a tile");
    SavedTile saved{.at = position(data)};
    if (const nrbf::Value held = data.find("questTileData"); !held.is_null()) {
      const nrbf::Object quest = stream_.object(held, "questTileData");
      const auto found = quest_tiles().find(number(quest, "questTileId"));
      if (found != quest_tiles().end()) saved.tile = found->second;
      saved.had_quest = true;
      if (number_or(quest, "questActive", 0) != 0) {
        const int id = number_or(quest, "questId", 0);
        saved.active_quest = quest_of_kind(id, number_or(quest, "targetValue", 0));
      }
    } else {
      saved.tile = plain_tile(data);
    }
    if (saved.tile) saved.tile = saved.tile->turned(number(data, "rotation") % sides);
    return saved;
  }

 private:
  Axial position(const nrbf::Object& data) {
    const auto grid = stream_.items(data.find("gridPos"), 2, "gridPos");
    for (const nrbf::Value& part : grid) {
      if (part.kind != nrbf::Value::Kind::integer || part.number < -max_coordinate / 2 ||
          part.number > max_coordinate / 2) {
        throw nrbf::Damaged("a tile's position is out of range");
      }
    }
    const int x = static_cast<int>(grid[0].number);
    const int y = static_cast<int>(grid[1].number);
    return Position{y - ((x + 1) >> 1), x}.axial();
  }

  std::optional<Tile> plain_tile(const nrbf::Object& data) {
    constexpr int station_id = 1;
    const int special = number_or(data, "specialTileId", 0);
    if (special == station_id) return tile_of("SSSSSS");
    const auto segments = data.find("segments").is_null() ? std::vector<nrbf::Value>()
                                                          : list(data, "segments", 2 * sides);
    if (!segments) throw nrbf::Damaged("a tile has too many segments");
    // A station has no segments either, so a bare special tile need not be grass.
    if (special != 0 && segments->empty()) return std::nullopt;
    Tile tile;
    for (const nrbf::Value value : *segments) {
      const nrbf::Object segment = stream_.object(value, "a segment");
      if (!paint_segment(tile, {number(segment, "groupType"), number(segment, "segmentType"),
                                number(segment, "rotation")})) {
        return std::nullopt;
      }
    }
    return tile;
  }

  nrbf::Stream stream_;
  nrbf::Object root_;
};

std::string positions_in_words(const std::vector<Axial>& positions) {
  constexpr std::size_t most_named = 20;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(positions.size(), most_named); ++i) {
    names.push_back(position_name(positions[i]));
  }
  if (positions.size() > most_named) {
    names.push_back(fmt::format("{} more", positions.size() - most_named));
  }
  return (positions.size() == 1 ? "the tile at " : "the tiles at ") + text::list_of(names);
}

/// Gives each tile of an unknown kind the edges that its known neighbours show it.
void guess_unknown_tiles(std::vector<SavedTile>& tiles, Game& game) {
  if (std::all_of(tiles.begin(), tiles.end(), [](const SavedTile& each) { return each.tile; })) {
    return;
  }
  Board known;
  for (const SavedTile& each : tiles) {
    if (each.tile && !known.at(each.at).filled) known.place({each.at, *each.tile});
  }
  std::vector<Axial> guessed;
  for (SavedTile& each : tiles) {
    if (each.tile) continue;
    const Surround& around = known.at(each.at).around;
    each.tile = Tile{};
    for (int side = 0; side < sides; ++side) {
      if (around.has(side)) each.tile->edges[side] = around.at(side);
    }
    guessed.push_back(each.at);
  }
  game.warnings.push_back(fmt::format(
      "Hexwright does not know the kind of {}; such a tile gets the edges that its neighbours show "
      "it, and grass elsewhere, so advice beside it may be wrong",
      positions_in_words(guessed)));
}

/// The game allows no illegal pair, so one means a misread edge. It is mended, so that the board
/// can still be written and read again.
void lay_tiles(const std::vector<SavedTile>& tiles, Game& game) {
  std::vector<Axial> mended;
  for (const SavedTile& each : tiles) {
    if (game.board.at(each.at).filled) {
      throw nrbf::Damaged("two tiles lie at " + position_name(each.at));
    }
    Placement placement{each.at, *each.tile};
    while (const auto side = game.board.illegal_side(placement)) {
      placement.tile.edges[*side] = game.board.at(each.at).around.at(*side);
    }
    if (placement.tile != *each.tile) mended.push_back(each.at);
    if (each.active_quest) {
      Quest& quest = game.saved->active_quests.emplace_back(*each.active_quest);
      quest.at = each.at;
    } else if (each.had_quest) {
      game.saved->ended_quest_moves.push_back(game.board.size());
    }
    game.board.place(placement);
  }
  std::reverse(game.saved->active_quests.begin(), game.saved->active_quests.end());
  if (mended.empty()) return;
  game.warnings.push_back(fmt::format(
      "a river or a rail seems to end at {}; the edge was changed to match its neighbour",
      positions_in_words(mended)));
}

void read_next_tiles(SaveDecoder& save, Game& game) {
  if (save.root().find("tileStack").is_null()) return;
  const auto stack = save.list(save.root(), "tileStack", max_tiles);
  if (!stack) throw nrbf::Damaged("tileStack is too long");
  for (std::size_t i = 0; i < std::min<std::size_t>(stack->size(), 3); ++i) {
    const auto tile = save.tile((*stack)[i]).tile;
    if (!tile) {
      game.warnings.push_back(fmt::format(
          "Hexwright does not know the kind of tile {} of the stack; type its edges to plan it",
          i + 1));
      return;
    }
    game.next.push_back(*tile);
  }
}

Saved read_standing(SaveDecoder& save) {
  constexpr std::array<std::string_view, 7> modes{"Classic", "Tutorial", "Creative", "Custom",
                                                  "Quick",   "Hard",     "Monthly"};
  const auto count = [&](std::string_view name) {
    return std::max(save.number_or(save.root(), name, 0), 0);
  };
  const auto mode = static_cast<std::size_t>(count("gameMode"));
  Saved saved{.mode = mode < modes.size() ? modes[mode] : "Unknown",
              .score = count("score"),
              .quests_fulfilled = count("questsFulfilled")};
  if (saved.mode != "Creative") saved.stack = count("tileStackCount");
  return saved;
}

void check_counters(SaveDecoder& save, Game& game) {
  const Tally tally = game.board.tally();
  const auto check = [&](std::string_view counter, int ours, std::string_view kind) {
    const int theirs = save.number_or(save.root(), counter, ours);
    if (theirs == ours) return;
    game.warnings.push_back(fmt::format(
        "the game counts {} {} tiles ({}) but the board as read has {}, so some edges may be wrong",
        theirs, kind, counter, ours));
  };
  check("perfectPlacements", tally.perfect, "perfect");
  check("surroundedTilesCount", tally.enclosed, "enclosed");
}

Game decode_save(const text::Source& source) {
  SaveDecoder save(source.bytes);
  if (!save.root().class_name.starts_with("SaveGameData") || save.root().find("tiles").is_null()) {
    throw text::InputError(
        "this file holds " + text::in_quotes(save.root().class_name) + ", not a saved game",
        source.at(), "choose a .sav file from Dorfromantik's Saves folder");
  }
  const auto listed = save.list(save.root(), "tiles", max_tiles - 1);
  if (!listed) throw too_many_tiles(source.at());
  std::vector<SavedTile> tiles{{.tile = Tile{}}};  // A save leaves out the start tile.
  tiles.reserve(listed->size() + 1);
  for (const nrbf::Value value : *listed) tiles.push_back(save.tile(value));

  Game game{.saved = read_standing(save)};
  guess_unknown_tiles(tiles, game);
  lay_tiles(tiles, game);
  read_next_tiles(save, game);
  check_counters(save, game);
  return game;
}

}  // namespace

Game read_save(const text::Source& source) {
  if (source.bytes.size() > max_save_bytes) {
    throw text::InputError("the save is too large", source.at(), "the limit is 256 MiB");
  }
  try {
    return decode_save(source);
  } catch (const nrbf::Damaged& damage) {
    if (damage.kind == nrbf::Damaged::Kind::cut_short) {
      throw text::InputError(fmt::format("the save is cut short: {}", damage.what()), source.at(),
                             "the game may still be writing it, so try again in a moment");
    }
    throw text::InputError(fmt::format("the save is corrupt: {}", damage.what()), source.at(),
                           "open the game's menu to make it save again, or choose another save");
  }
}

}  // namespace hexwright::dorf
