#include "hexwright/dorf/formats/save_decoder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "hexwright/dorf/odds/deal.hpp"

namespace hexwright::dorf {
namespace {

/// Nothing for a segment of an unknown kind.
std::optional<Segment> decode_segment(int group, int type, int rotation) {
  constexpr std::array<Edges, 14> edges_by_type{0,        0b000001, 0b000011, 0b000101, 0b001001,
                                                0b000111, 0b001011, 0b010011, 0b010101, 0b001111,
                                                0b010111, 0b011011, 0b011111, 0b111111};
  constexpr int whole_tile = 13;
  static const std::map<int, int> lake_shapes{{102, 2}, {105, 5}, {109, 9}, {111, 12}, {112, 13}};

  const auto lake = lake_shapes.find(type);
  const int shape = lake == lake_shapes.end() ? type : lake->second;
  if (group < 0 || group >= kind_count || shape < 1 || shape > whole_tile) return std::nullopt;
  Terrain terrain = terrain_of(all_kinds[group]);
  if (lake != lake_shapes.end() || (terrain == Terrain::water && shape == whole_tile)) {
    terrain = Terrain::coast;
  }
  return usual_segment(terrain, edges_by_type[shape]).turned(rotation % sides);
}

}  // namespace

int SaveDecoder::number(const nrbf::Object& object, std::string_view name) {
  nrbf::Value value = object.find(name);
  if (value.kind != nrbf::Value::Kind::integer) {
    value = stream_.object(value, name).find("value__");
  }
  if (value.kind != nrbf::Value::Kind::integer || value.number != static_cast<int>(value.number)) {
    throw nrbf::Damaged(fmt::format("{} is not a number", name));
  }
  return static_cast<int>(value.number);
}

std::optional<int> SaveDecoder::number_if_any(const nrbf::Object& object, std::string_view name) {
  return object.find(name).is_null() ? std::nullopt : std::optional(number(object, name));
}

std::optional<std::vector<nrbf::Value>> SaveDecoder::list(const nrbf::Object& object,
                                                          std::string_view name, int most) {
  if (object.find(name).is_null()) return std::vector<nrbf::Value>();
  const nrbf::Object holder = stream_.object(object.find(name), name);
  const int size = number(holder, "_size");
  if (size < 0) throw nrbf::Damaged(fmt::format("{} has a negative size", name));
  if (size > most) return std::nullopt;
  return stream_.items(holder.find("_items"), size, name);
}

SavedTile SaveDecoder::tile(nrbf::Value value) {
  const nrbf::Object data = stream_.object(value, "a tile");
  SavedTile saved{.at = position(data), .seed = number_if_any(data, "seed")};
  if (const nrbf::Value quest = data.find("questTileData"); !quest.is_null()) {
    read_quest(stream_.object(quest, "questTileData"), saved);
  } else {
    saved.piece = plain_tile(data);
  }
  if (saved.piece) {
    saved.piece->turns = hex::turn_side(0, number(data, "rotation") % sides);
    saved.piece->segments = saved.piece->segments.turned(saved.piece->turns);
  }
  return saved;
}

WaitingTile SaveDecoder::preplaced_tile(nrbf::Value value) {
  const nrbf::Object data = stream_.object(value, "a pre-placed tile");
  const auto section = [&](std::string_view name) {
    return std::clamp(number(data, name), -max_coordinate, max_coordinate);
  };
  const int x = section("sectionGridPosX");
  const int y = section("sectionGridPosY");
  return {x, y, std::clamp(number(data, "preplacedTileId"), 0, max_coordinate)};
}

Axial SaveDecoder::position(const nrbf::Object& data) {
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

std::optional<Piece> SaveDecoder::plain_tile(const nrbf::Object& data) {
  constexpr int station_id = 1;
  const int special = number_if_any(data, "specialTileId").value_or(0);
  if (special == station_id) return Piece(guess_segments(tile_of("SSSSSS")));
  const auto listed = list(data, "segments", 2 * sides);
  if (!listed) throw nrbf::Damaged("a tile has too many segments");
  // A station has no segments either, so a bare special tile need not be grass.
  if (special != 0 && listed->empty()) return std::nullopt;
  Segments segments;
  for (const nrbf::Value value : *listed) {
    const nrbf::Object object = stream_.object(value, "a segment");
    const int group = number(object, "groupType");
    const int type = number(object, "segmentType");
    const auto segment = decode_segment(group, type, number(object, "rotation"));
    if (!segment) return std::nullopt;
    segments.add(*segment);
  }
  return Piece(segments);
}

void SaveDecoder::read_quest(const nrbf::Object& quest, SavedTile& saved) {
  constexpr int flag_id = 1;
  static const std::map<int, std::pair<Kind, Goal>> goals{
      {10, {Kind::houses, Goal::at_least}}, {11, {Kind::houses, Goal::exactly}},
      {20, {Kind::forest, Goal::at_least}}, {30, {Kind::fields, Goal::at_least}},
      {31, {Kind::fields, Goal::exactly}},  {41, {Kind::rail, Goal::at_least}},
      {42, {Kind::rail, Goal::exactly}},    {50, {Kind::water, Goal::at_least}},
      {51, {Kind::water, Goal::exactly}}};
  saved.piece = quest_tile(number(quest, "questTileId"));
  if (number_if_any(quest, "questActive").value_or(0) == 0) return;
  const int id = number_if_any(quest, "questId").value_or(0);
  saved.aim = {id == flag_id ? Goal::close : Goal::unknown,
               std::clamp(number_if_any(quest, "targetValue").value_or(0), -1, max_target)};
  saved.quest_level = number_if_any(quest, "questLevel").value_or(-1);
  if (const auto found = goals.find(id); found != goals.end()) {
    saved.kind = found->second.first;
    saved.aim->goal = found->second.second;
  }
}

}  // namespace hexwright::dorf
