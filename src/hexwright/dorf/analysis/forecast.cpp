#include "hexwright/dorf/analysis/forecast.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace hexwright::dorf {
namespace {

constexpr int recent_move_count = 200;

/// Every tile that is perfect on all six sides of a hole.
std::vector<Tile> perfect_partners(const Tile& shown) {
  std::vector<Tile> tiles{Tile{}};
  for (int side = 0; side < sides; ++side) {
    std::vector<Tile> longer;
    for (int terrain = 0; terrain < terrain_count; ++terrain) {
      if (!is_perfect_pair(shown.edges[side], static_cast<Terrain>(terrain))) continue;
      for (const Tile& start : tiles) {
        longer.emplace_back(start).edges[side] = static_cast<Terrain>(terrain);
      }
    }
    tiles = std::move(longer);
  }
  return tiles;
}

std::vector<Tile> known_fillers(const Tile& shown, const Odds& odds) {
  std::map<std::pair<int, Tile>, Tile> by_rarity_and_form;
  for (const Tile& tile : perfect_partners(shown)) {
    const Tile form = tile.form();
    const int weight = odds.weight_of(form);
    if (weight > 0) by_rarity_and_form.emplace(std::pair(-weight, form), tile);
  }
  std::vector<Tile> fillers;
  fillers.reserve(by_rarity_and_form.size());
  for (const auto& entry : by_rarity_and_form) fillers.push_back(entry.second);
  return fillers;
}

/// The perfect tiles that the last `moves` moves completed.
int recently_perfect(const Board& board, int moves) {
  std::vector<CellId> completed;
  for (auto id = board.order().end() - moves; id != board.order().end(); ++id) {
    completed.push_back(*id);
    completed.insert(completed.end(), board[*id].neighbours.begin(), board[*id].neighbours.end());
  }
  std::erase_if(completed, [&](CellId id) { return !board[id].is_perfect(); });
  std::sort(completed.begin(), completed.end());
  return static_cast<int>(std::unique(completed.begin(), completed.end()) - completed.begin());
}

/// A save does not say when a quest ended, or how. So recent quest tiles whose quests are over
/// count as fulfilled in the proportion of the whole game.
double recently_fulfilled(const Game& game, int moves) {
  std::set<Axial> open;
  for (const Quest& quest : game.quests) open.insert(quest.at);
  double ended = 0;
  double recent = 0;
  for (int i = 0; i < std::ssize(game.history); ++i) {
    if (!game.history[i].quest || open.contains(game.board[game.board.order()[i]].at)) continue;
    ++ended;
    if (i >= game.board.size() - moves) ++recent;
  }
  return recent == 0 ? 0 : game.standing.quests_fulfilled() * recent / ended;
}

}  // namespace

std::vector<Hole> find_holes(const Board& board, const Odds& odds) {
  std::vector<Hole> holes;
  std::map<Pattern, std::vector<Tile>> fillers;
  for (const CellId id : board.slots()) {
    const Cell& cell = board[id];
    if (cell.around.count() < sides) continue;
    Hole hole{.at = cell.at, .chance = odds.chance(cell.around.pattern)};
    for (int side = 0; side < sides; ++side) {
      hole.shown.edges[side] = cell.around.at(side);
      hole.waiting += board[cell.neighbours[side]].is_ruined() ? 0 : 1;
    }
    const auto [known, is_new] = fillers.try_emplace(cell.around.pattern);
    if (is_new) known->second = known_fillers(hole.shown, odds);
    hole.fillers = known->second;
    holes.push_back(std::move(hole));
  }
  std::sort(holes.begin(), holes.end(), [](const Hole& a, const Hole& b) {
    return a.chance != b.chance ? a.chance > b.chance : a.at < b.at;
  });
  return holes;
}

std::optional<std::int64_t> Forecast::moves_left() const {
  constexpr double steady = -1e-6;
  if (stack == 0) return 0;
  if (!stack || change() > steady) return std::nullopt;
  return std::llround(*stack / -change());
}

Forecast forecast_of(const Game& game) {
  const int moves = std::min(game.board.size() - 1, recent_move_count);
  Forecast forecast{.recent_moves = moves, .stack = game.standing.stack};
  if (moves == 0) return forecast;
  forecast.perfect_rate = static_cast<double>(recently_perfect(game.board, moves)) / moves;
  forecast.quest_rate = recently_fulfilled(game, moves) / moves;
  return forecast;
}

}  // namespace hexwright::dorf
