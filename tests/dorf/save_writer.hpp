// Writes saves as the game does, so that tests need none of the game's own.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "hexwright/dorf/rules/board.hpp"

namespace hexwright::dorf {

struct SegmentData {
  int group = 0;
  int type = 1;
  int rotation = 0;
};

struct QuestData {
  int tile_id = 0;
  bool active = false;
  int quest_id = 0;
  int target = -1;
};

struct TileData {
  int x = 0;
  int y = 0;
  int rotation = 0;
  std::vector<SegmentData> segments;
  int special_id = 0;
  std::optional<QuestData> quest;
};

struct SaveData {
  std::vector<TileData> tiles;
  std::vector<TileData> stack;
  std::map<std::string, int> counters{{"perfectPlacements", 0},
                                      {"surroundedTilesCount", 0},
                                      {"tileStackCount", 40},
                                      {"questsFulfilled", 0},
                                      {"score", 0}};
  int mode = 0;
  std::string root_class = "SaveGameData_003";
};

/// Each edge as a segment of its own. A lake needs two edges, and a station all six.
inline TileData tile_data(const Placement& placement) {
  const Position position = position_of(placement.at);
  TileData data{.x = position.b, .y = position.a + ((position.b + 1) >> 1)};
  const std::string letters = placement.tile.letters();
  data.special_id = letters == "SSSSSS" ? 1 : 0;
  for (int side = 0; side < sides && data.special_id == 0; ++side) {
    const std::size_t group = std::string_view("DFRTW").find(letters[side]);
    if (group != std::string_view::npos) {
      data.segments.push_back({static_cast<int>(group), 1, side});
    }
    if (letters[side] == 'C' && letters[(side + 1) % sides] == 'C') {
      data.segments.push_back({4, 102, side});
    }
  }
  return data;
}

/// For a board that starts with the start tile.
inline SaveData save_data(const Board& board, const std::vector<Tile>& next = {}) {
  SaveData save;
  for (const Placement& placement : board.placements()) save.tiles.push_back(tile_data(placement));
  save.tiles.erase(save.tiles.begin());
  for (const Tile& tile : next) save.stack.push_back(tile_data({{}, tile}));
  save.counters["perfectPlacements"] = board.counts().perfect;
  save.counters["surroundedTilesCount"] = board.counts().enclosed;
  return save;
}

/// Like .NET's, it writes objects breadth first, so that references point forwards, and describes
/// each class once.
class SaveWriter {
 public:
  static std::string write(const SaveData& save) {
    SaveWriter writer;
    writer.out_ = std::string("\0\1\0\0\0\xFF\xFF\xFF\xFF\1\0\0\0\0\0\0\0", 17);
    writer.tagged(12, 2);
    writer.text("Assembly-CSharp");
    writer.root(save);
    for (; !writer.waiting_.empty(); writer.waiting_.pop_front()) writer.waiting_.front()();
    return writer.out_ + '\x0B';
  }

 private:
  /// A member's name, and its primitive type's code, or 0 for an object.
  using Members = std::vector<std::pair<std::string, char>>;
  static constexpr char boolean = 1;
  static constexpr char int32 = 8;
  static constexpr char null = 10;

  void number(int value) {
    for (int shift = 0; shift < 32; shift += 8) out_ += static_cast<char>(value >> shift);
  }
  void tagged(char tag, int value) {
    out_ += tag;
    number(value);
  }
  void text(const std::string& word) { out_ += static_cast<char>(word.size()) + word; }

  void object(int id, const std::string& name, const Members& members) {
    const auto [known, is_new] = classes_.emplace(name, id);
    tagged(is_new ? 5 : 1, id);
    if (!is_new) return number(known->second);
    text(name);
    number(static_cast<int>(members.size()));
    for (const auto& member : members) text(member.first);
    for (const auto& member : members) out_ += static_cast<char>(member.second == 0 ? 2 : 0);
    for (const auto& member : members) out_.append(member.second == 0 ? 0 : 1, member.second);
    number(2);
  }

  void enumerator(int value) {
    object(-++last_id_, "Enum", {{"value__", int32}});
    number(value);
  }

  void reference(std::function<void(int id)> write) {
    tagged(9, ++last_id_);
    waiting_.emplace_back([write = std::move(write), id = last_id_] { write(id); });
  }

  template <class Item>
  void list(const std::vector<Item>& items) {
    constexpr int spare = 3;
    const int size = static_cast<int>(items.size());
    reference([this, &items, size](int id) {
      object(id, "List", {{"_items", 0}, {"_size", int32}});
      reference([this, &items, size](int array_id) {
        tagged(7, array_id);
        tagged(0, 1);
        number(size + spare);
        out_ += '\2';
        for (const Item& item : items) {
          reference([this, &item](int each) { write_item(each, item); });
        }
        out_ += {13, spare};
      });
      number(size);
    });
  }

  void write_item(int id, const SegmentData& segment) {
    object(id, "SegmentData002", {{"groupType", 0}, {"segmentType", 0}, {"rotation", int32}});
    enumerator(segment.group);
    enumerator(segment.type);
    number(segment.rotation);
  }

  void write_item(int id, const QuestData& quest) {
    object(id, "QuestTileData_002",
           {{"questTileId", 0}, {"questActive", boolean}, {"targetValue", int32}, {"questId", 0}});
    enumerator(quest.tile_id);
    out_ += static_cast<char>(quest.active);
    number(quest.target);
    enumerator(quest.quest_id);
  }

  void write_item(int id, const TileData& tile) {
    object(id, "TileData_003",
           {{"gridPos", 0},
            {"rotation", int32},
            {"segments", 0},
            {"specialTileId", 0},
            {"questTileData", 0}});
    reference([this, &tile](int array_id) {
      tagged(15, array_id);
      number(2);
      tagged(int32, tile.x);
      number(tile.y);
    });
    number(tile.rotation);
    if (tile.segments.empty()) {
      out_ += null;
    } else {
      list(tile.segments);
    }
    enumerator(tile.special_id);
    if (tile.quest) {
      reference([this, &tile](int quest_id) { write_item(quest_id, *tile.quest); });
    } else {
      out_ += null;
    }
  }

  void root(const SaveData& save) {
    Members members{{"gameMode", 0}, {"tiles", 0}, {"tileStack", 0}, {"fileName", 0}};
    for (const auto& counter : save.counters) members.emplace_back(counter.first, int32);
    object(1, save.root_class, members);
    enumerator(save.mode);
    list(save.tiles);
    list(save.stack);
    tagged(6, ++last_id_);
    text("test.sav");
    for (const auto& counter : save.counters) number(counter.second);
  }

  std::string out_;
  int last_id_ = 2;
  std::map<std::string, int> classes_;
  std::deque<std::function<void()>> waiting_;
};

}  // namespace hexwright::dorf
