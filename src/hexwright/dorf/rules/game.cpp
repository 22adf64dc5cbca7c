#include "hexwright/dorf/rules/game.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace hexwright::dorf {

Piece Piece::turned_to(const Tile& lying) const {
  Piece turned = *this;
  turned.segments = segments.turned(tile().turns_to(lying));
  return turned;
}

std::vector<Piece> pieces_of(const std::vector<Tile>& tiles) {
  std::vector<Piece> pieces;
  pieces.reserve(tiles.size());
  for (const Tile& tile : tiles) pieces.emplace_back(tile);
  return pieces;
}

std::vector<Tile> tiles_of(const std::vector<Piece>& pieces) {
  std::vector<Tile> tiles;
  tiles.reserve(pieces.size());
  for (const Piece& piece : pieces) tiles.push_back(piece.tile());
  return tiles;
}

double WaitingTile::distance_to(Axial at) const {
  constexpr double section_width = 28;
  constexpr double root_three = 1.7320508075688772;
  const Position position = position_of(at);
  return std::max(
      std::abs(1.5 * position.b - section_width * section_x),
      std::abs(root_three * (position.a + position.b / 2.0) - section_width * section_y));
}

bool WaitingTile::may_lie_beside(Axial at) const {
  // All 59 that were reached in real saves lay within 14.5, and a neighbour is up to 1.8 further.
  return distance_to(at) <= 14.5 + 1.8;
}

void Game::guess_groups() {
  if (has_groups()) return;
  const std::vector<Placement> placements = board.placements();
  board = Board();
  groups = Groups();
  for (const Placement& placement : placements) set_up(placement.at, Piece(placement.tile));
}

void Game::set_up(Axial at, const Piece& piece) {
  board.place({at, piece.tile()});
  groups.add(board, piece.segments);
  history.push_back({piece.quest, piece.is_guessed, piece.is_preplaced});
  if (piece.aim) quests.push_back({at, piece.quest.value(), *piece.aim});
}

std::vector<Piece> Game::pieces() const {
  std::map<Axial, Aim> aims;
  for (const Quest& quest : quests) aims[quest.at] = quest.aim;
  std::vector<Piece> all;
  all.reserve(history.size());
  for (std::size_t i = 0; i < history.size(); ++i) {
    const CellId id = board.order()[i];
    Piece& piece = all.emplace_back(groups.segments_of(id));
    piece.quest = history[i].quest;
    piece.is_guessed = history[i].is_guessed;
    piece.is_preplaced = history[i].is_preplaced;
    if (const auto open = aims.find(board[id].at); open != aims.end()) piece.aim = open->second;
  }
  return all;
}

void Game::rebuild(const std::vector<Placement>& positions, const std::vector<Piece>& pieces) {
  board = Board();
  groups = Groups();
  history.clear();
  quests.clear();
  for (std::size_t i = 0; i < pieces.size(); ++i) set_up(positions[i].at, pieces[i]);
}

int Game::open_number_quests() const {
  return static_cast<int>(std::count_if(quests.begin(), quests.end(),
                                        [](const Quest& quest) { return quest.aim.is_number(); }));
}

std::vector<Axial> Game::preplaced_tiles() const {
  std::vector<Axial> positions;
  for (std::size_t i = 0; i < history.size(); ++i) {
    if (history[i].is_preplaced) positions.push_back(board[board.order()[i]].at);
  }
  return positions;
}

int Game::guessed_tiles() const {
  return static_cast<int>(std::count_if(history.begin(), history.end(),
                                        [](const TileHistory& tile) { return tile.is_guessed; }));
}

bool Game::may_meet_waiting_tile(Axial at) const {
  return std::any_of(waiting.begin(), waiting.end(),
                     [&](const WaitingTile& tile) { return tile.may_lie_beside(at); });
}

int Game::paid_edges() const {
  int paid = board.counts().matched_edges;
  std::vector<bool> is_earlier(board.cell_count());
  for (std::size_t i = 0; i < history.size(); ++i) {
    const Cell& cell = board[board.order()[i]];
    is_earlier[board.order()[i]] = true;
    for (int side = 0; side < sides && history[i].is_preplaced; ++side) {
      const bool joins = is_earlier[cell.neighbours[side]];
      if (joins && is_perfect_pair(cell.tile.edges[side], cell.around.at(side))) --paid;
    }
  }
  return paid;
}

std::int64_t Game::score_by_count() const {
  return std::int64_t{points_for_edge} * paid_edges() +
         std::int64_t{points_for_perfect} * board.counts().perfect +
         std::int64_t{points_for_quest} * standing.pace.level +
         std::int64_t{points_for_flag} * standing.flags_closed;
}

std::optional<int> Game::start_stack() const {
  if (!standing.stack) return std::nullopt;
  const auto moves = board.size() - 1 - std::ssize(preplaced_tiles());
  return *standing.stack + static_cast<int>(moves) - board.counts().perfect -
         tiles_for_quest * standing.quests_fulfilled();
}

bool Game::is_consistent() const {
  if (!board.is_consistent()) return false;
  if (!has_groups()) return history.empty() && quests.empty();
  return groups.is_consistent(board) &&
         std::all_of(quests.begin(), quests.end(), [&](const Quest& quest) {
           return board.at(quest.at).filled &&
                  groups.segments_of(board.find(quest.at)).has(quest.kind);
         });
}

}  // namespace hexwright::dorf
