// The rules and Dorfperfekt's score, written slowly and plainly on strings, as twins for the fast
// code. Nothing here uses the engine's tables or its geometry.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "hexwright/dorf/rules/board.hpp"

namespace hexwright::dorf::reference {

using Spot = std::pair<int, int>;
using Tiles = std::map<Spot, std::string>;
using Triple = std::array<int, 3>;

inline Spot spot_of(Axial at) { return {position_of(at).a, position_of(at).b}; }

inline Tiles tiles_of(const Board& board) {
  Tiles tiles;
  for (const Placement& each : board.placements()) tiles[spot_of(each.at)] = each.tile.letters();
  return tiles;
}

inline Spot beside(Spot spot, int side) {
  constexpr std::array<Spot, 6> steps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};
  return {spot.first + steps[side].first, spot.second + steps[side].second};
}

inline bool perfect(char one, char other) {
  const std::string pair{std::min(one, other), std::max(one, other)};
  return one == other || pair == "CG" || pair == "GS" || pair == "CS" || pair == "CW" ||
         pair == "SW" || pair == "ST";
}

inline bool legal(char one, char other) {
  return perfect(one, other) || std::string{one, other}.find_first_of("WT") == std::string::npos;
}

/// The edges that the neighbours show, with a dot where there is none.
inline std::string shown(const Tiles& tiles, Spot spot) {
  std::string edges;
  for (int side = 0; side < 6; ++side) {
    const auto other = tiles.find(beside(spot, side));
    edges += other == tiles.end() ? '.' : other->second[(side + 3) % 6];
  }
  return edges;
}

inline bool all_sides(bool (*test)(char, char), const std::string& tile,
                      const std::string& around) {
  for (int side = 0; side < 6; ++side) {
    if (around[side] != '.' && !test(tile[side], around[side])) return false;
  }
  return true;
}

inline std::string turned(std::string tile, int turns) {
  std::rotate(tile.begin(), tile.end() - turns, tile.end());
  return tile;
}

inline std::string form_of(const std::string& tile) {
  std::string form = tile;
  for (int turns = 1; turns < 6; ++turns) form = std::min(form, turned(tile, turns));
  return form;
}

inline bool is_ruined(const Tiles& tiles, Spot spot) {
  return tiles.contains(spot) && !all_sides(perfect, tiles.at(spot), shown(tiles, spot));
}

inline std::set<Spot> open_spots(const Tiles& tiles) {
  std::set<Spot> open;
  for (const auto& entry : tiles) {
    for (int side = 0; side < 6; ++side) {
      if (!tiles.contains(beside(entry.first, side))) open.insert(beside(entry.first, side));
    }
  }
  return open;
}

inline BoardCounts counts_of(const Tiles& tiles) {
  BoardCounts counts{.tiles = static_cast<int>(tiles.size()),
                     .open = static_cast<int>(open_spots(tiles).size())};
  for (const auto& [spot, tile] : tiles) {
    const std::string around = shown(tiles, spot);
    const bool enclosed = around.find('.') == std::string::npos;
    counts.enclosed += enclosed ? 1 : 0;
    counts.ruined += is_ruined(tiles, spot) ? 1 : 0;
    counts.perfect += enclosed && !is_ruined(tiles, spot) ? 1 : 0;
    for (int side = 0; side < 3; ++side) {
      counts.matched_edges += perfect(tile[side], around[side]) ? 1 : 0;
    }
  }
  return counts;
}

class Scorer {
 public:
  Scorer(Tiles tiles, int threshold) : tiles_(std::move(tiles)), threshold_(threshold) {
    for (const auto& entry : tiles_) ++counts_[form_of(entry.second)];
  }

  [[nodiscard]] int fit(Spot spot) const {
    const std::string around = shown(tiles_, spot);
    int sum = 0;
    for (const auto& [form, count] : counts_) {
      bool fits = false;
      for (int turns = 0; turns < 6 && count >= threshold_ && !fits; ++turns) {
        fits = all_sides(perfect, turned(form, turns), around);
      }
      sum += fits ? count : 0;
    }
    return sum;
  }

  /// Nothing for a move that is not valid.
  std::optional<Triple> score(Spot spot, const std::string& tile) {
    if (!all_sides(legal, tile, shown(tiles_, spot))) return std::nullopt;
    Triple triple{-ruined_around(spot), fit(spot), std::numeric_limits<int>::min()};
    tiles_[spot] = tile;
    ++counts_[form_of(tile)];
    triple[0] += ruined_around(spot);
    for (int side = 0; side < 6; ++side) {
      if (!tiles_.contains(beside(spot, side))) {
        triple[2] = std::max(triple[2], -fit(beside(spot, side)));
      }
    }
    --counts_[form_of(tile)];
    tiles_.erase(spot);
    return triple;
  }

  /// The best score at each position that has a valid move.
  std::map<Spot, Triple> best_scores(const std::string& tile) {
    std::map<Spot, Triple> best;
    for (const Spot& spot : open_spots(tiles_)) {
      for (int turns = 0; turns < 6; ++turns) {
        const auto triple = score(spot, turned(tile, turns));
        if (triple && (!best.contains(spot) || *triple < best[spot])) best[spot] = *triple;
      }
    }
    return best;
  }

 private:
  [[nodiscard]] int ruined_around(Spot spot) const {
    int ruined = is_ruined(tiles_, spot) ? 1 : 0;
    for (int side = 0; side < 6; ++side) ruined += is_ruined(tiles_, beside(spot, side)) ? 1 : 0;
    return ruined;
  }

  Tiles tiles_;
  int threshold_;
  std::map<std::string, int> counts_;
};

}  // namespace hexwright::dorf::reference
