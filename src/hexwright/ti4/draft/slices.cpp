#include "hexwright/ti4/draft/slices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/lanes.hpp"
#include "hexwright/ti4/generate/generate.hpp"
#include "hexwright/ti4/generate/setup.hpp"

namespace hexwright::ti4 {

const SliceShape& shape_of(DraftKind kind) {
  // Ours: about two thirds of the Milty limits, for two blue tiles in place of three.
  constexpr ValueLimits two_blue_limits{1.5, 2.5, 6, 9};
  static const SliceShape whole{
      {Place::left, Place::front, Place::right, Place::equidistant, Place::inner},
      {.blue = 3, .red = 2},
      milty_limits};
  static const SliceShape no_equidistant{{Place::left, Place::front, Place::right, Place::inner},
                                         {.blue = 2, .red = 2},
                                         two_blue_limits};
  static const SliceShape beside_home{
      {Place::left, Place::front, Place::right}, {.blue = 2, .red = 1}, two_blue_limits};
  static const SliceShape none{};
  if (kind == DraftKind::map) return none;
  if (kind == DraftKind::milty) return whole;
  return kind == DraftKind::nucleus ? beside_home : no_equidistant;
}

Figures<double> slice_worth(const Slice& slice) {
  Figures<double> worth;
  for (const Tile tile : slice) {
    for (int i = 0; i < figure_count; ++i) worth.values[i] += tile->halves.values[i] / 2.0;
  }
  return worth;
}

double lean_of(const Slice& slice) {
  const Figures<double> worth = slice_worth(slice);
  return worth[Figure::resources] - worth[Figure::influence];
}

int slice_value_quarters(int doubled_lab_worth, EnumSet<Feature> features, Place place) {
  if (place == Place::equidistant) return doubled_lab_worth;
  int quarters = 2 * doubled_lab_worth;
  if (place == Place::front || place == Place::inner) {
    if (features.has(Feature::supernova)) quarters -= 8;
    if (features.has(Feature::nebula)) quarters -= 4;
  }
  return quarters;
}

double slice_value(const Slice& slice, DraftKind kind) {
  int quarters = 0;
  for (std::size_t i = 0; i < slice.size(); ++i) {
    quarters += slice_value_quarters(Lab::doubled_worth(*slice[i]), slice[i]->features,
                                     shape_of(kind).places[i]);
  }
  return quarters / 4.0;
}

DraftBoard::DraftBoard(const Board& on, DraftKind of_kind)
    : board(&on), kind(of_kind), common(on.frame.slots()) {
  if (on.slices.empty()) {
    std::vector<std::string> others;
    for (const Board& other : all_boards()) {
      if (other.players == on.players && !other.slices.empty()) others.push_back(other.id);
    }
    throw text::InputError(
        fmt::format("board {} has no slices to draft", on.id),
        {.field = others.empty() ? "players" : "layout"},
        others.empty() ? "a draft is for 3 to 8 players" : "use " + text::list_of(others, "or"));
  }
  for (const SlicePositions& positions : on.slices) {
    seats.emplace_back();
    for (const Place place : shape().places) {
      std::erase(common, seats.back().emplace_back(positions[static_cast<int>(place)]));
    }
  }
}

DraftBoard::DraftBoard(Galaxy finished) : board(nullptr), kind(DraftKind::map) {
  if (const auto match = match_board(finished)) board = match->board;
  for (const int home : finished.seating()) finished[home].tile = nullptr;
  for (const int parked : finished.positions_of(Kind::parked)) {
    if (finished[parked].tile->back == Back::green) finished[parked] = {};
  }
  seats.resize(finished.seating().size());
  map = finished;
}

bool DraftBoard::takes_minor_faction(int position) const {
  return kind == DraftKind::minor &&
         std::any_of(board->slices.begin(), board->slices.end(), [&](const SlicePositions& slice) {
           return slice[static_cast<int>(Place::equidistant)] == position;
         });
}

Counts DraftBoard::common_counts() const {
  if (common.empty()) return {};
  const int minors = kind == DraftKind::minor ? board->players : 0;
  return {.blue = board->counts.blue - board->players * shape().counts.blue - minors,
          .red = board->counts.red - board->players * shape().counts.red};
}

Galaxy DraftBoard::frame(const std::vector<Tile>& tiles, Sets sets) const {
  if (map) return *map;
  Galaxy galaxy = with_lanes_from(sets, board->frame);
  galaxy[centre].tile = mecatol_rex(sets);
  for (std::size_t i = 0; i < tiles.size(); ++i) galaxy[common[i]].tile = tiles[i];
  return galaxy;
}

void DraftBoard::lay(const Slice& slice, int seat, Galaxy& galaxy) const {
  for (std::size_t i = 0; i < slice.size(); ++i) galaxy[seats[seat][i]].tile = slice[i];
}

Sets sets_evident_in(const std::vector<Slice>& pool, bool has_lanes) {
  Sets sets{Set::base};
  for (const Slice& slice : pool) {
    for (const Tile tile : slice) sets.add(tile->set);
  }
  if (has_lanes || sets != Sets{Set::base}) sets.add(Set::pok);
  return sets;
}

const Board& slice_board(int players, Sets sets) {
  const Board* found = nullptr;
  for (const Board& board : all_boards()) {
    if (board.players != players || board.slices.empty() || !has_lanes_for(board.frame, sets)) {
      continue;
    }
    if (found == nullptr || board.is_all_slices()) found = &board;
  }
  if (found != nullptr) return *found;
  if (players == 7) check_lanes(board_named("7p_alt").frame, sets);
  throw text::InputError(fmt::format("no board takes exactly {}", text::count_of(players, "slice")),
                         {.field = "drafted"},
                         "give one for each of 3 to 8 players, or choose them with `picks`");
}

const Board& board_for_pool(int players, Sets sets) {
  const Board& usual = usual_board(players, sets);
  return !usual.slices.empty() && sets.meets({Set::pok, Set::te}) ? slice_board(players, sets)
                                                                  : usual;
}

Galaxy assemble(const std::vector<Slice>& drafted, const Board& board, const Catalogue& catalogue,
                Sets sets) {
  const DraftBoard table(board, DraftKind::milty);
  if (table.seats.size() != drafted.size()) {
    throw text::InputError(
        fmt::format("board {} takes {} slices, not {}", board.id, board.players, drafted.size()),
        {.field = "drafted"}, "give one for each player, or choose them with `picks`");
  }
  check_lanes(board.frame, sets);
  Galaxy galaxy = table.frame({}, sets);
  for (int seat = 0; seat < board.players; ++seat) {
    for (std::size_t i = 0; i < drafted[seat].size(); ++i) {
      const Tile tile = drafted[seat][i];
      if (galaxy.position_of(tile)) {
        throw text::InputError("tile " + tile->id + " is drafted twice", {.field = "drafted"},
                               "give each seat its own slice");
      }
      check_in_sets(tile, sets, "drafted");
      galaxy[table.seats[seat][i]].tile = tile;
    }
  }
  if (table.common.empty()) return galaxy;

  // Drafted slices stay as they are, even where they clash, so only the rest is the search's.
  Recipe recipe{.frame = galaxy, .counts = board.counts, .catalogue = catalogue, .sets = sets};
  recipe.counts.red = std::clamp(board.counts.red, galaxy.counts().red,
                                 galaxy.counts().red + static_cast<int>(table.common.size()));
  recipe.counts.blue = board.counts.blue + board.counts.red - recipe.counts.red;
  recipe.frame_may_clash = true;
  return generate(recipe, 1).galaxy;
}

}  // namespace hexwright::ti4
