#include "hexwright/ti4/formats/find_homes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/board/geometry.hpp"

namespace hexwright::ti4 {
namespace {

using Positions = std::vector<int>;

int size_of(const Positions& positions) { return static_cast<int>(positions.size()); }

/// A home that lies behind a gate. Strings put it at its seat or beside the board.
bool belongs_off_board(const Cell& cell) {
  return cell.tile != nullptr && cell.tile->role == Role::home_off_board;
}

/// A string's cells, before its homes are known.
class HomeFinder {
 public:
  explicit HomeFinder(const Words& words) : words_(words), end_(static_cast<int>(words.size())) {
    for (int position = 0; position < end_; ++position) sketch_[position] = words[position].cell;
    Cell& middle = sketch_[centre];
    if (middle.kind == Kind::home || middle.kind == Kind::parked) {
      middle.kind = middle.tile == nullptr ? Kind::hole : Kind::system;
    }
    for (const int position : sketch_.positions_of(Kind::home)) classify_home(position);
    for (const int position : sketch_.positions_of(Kind::parked)) {
      if (is_enclosed(position)) sketch_[position].kind = Kind::system;
    }
  }

  [[nodiscard]] std::optional<Positions> on_known_board() const {
    for (const bool with_minors : {false, true}) {
      const auto match =
          match_board([&](int position, Kind kind) { return fits(position, kind, with_minors); });
      if (!match) continue;
      if (!with_minors || has_minors_on_equidistants(*match)) {
        return match->board->frame.turned(match->turns).positions_of(Kind::home);
      }
    }
    return std::nullopt;
  }

  /// The zeros, if every home tile lies nearer the centre than they do, as minor factions would.
  [[nodiscard]] std::optional<Positions> round_minor_factions(std::optional<int> players) const {
    Positions homes = seats_ + zeros_without_padding();
    const int count = size_of(homes);
    if (size_of(tiles_) < min_players || count < min_players || count > max_players ||
        count != players.value_or(count)) {
      return std::nullopt;
    }
    std::sort(homes.begin(), homes.end());
    if (ring_of(tiles_.back()) >= ring_of(homes.front())) return std::nullopt;
    return homes;
  }

  /// So many of the zeros and home tiles, if the rest are home tiles that lie nearer the centre.
  [[nodiscard]] std::optional<Positions> outermost(int players) const {
    Positions all = seats_ + tiles_ + zeros_without_padding();
    if (size_of(all) <= players) return std::nullopt;
    std::sort(all.begin(), all.end());
    const auto first = all.end() - players;
    const bool leaves_only_tiles =
        std::all_of(all.begin(), first, [&](int at) { return sketch_[at].tile != nullptr; });
    if (!leaves_only_tiles || ring_of(first[-1]) == ring_of(*first)) return std::nullopt;
    return Positions(first, all.end());
  }

  /// Whether home tiles lie on different rings, where the inner ones may be minor factions.
  [[nodiscard]] bool could_have_minors(const Positions& homes) const {
    for (int players = min_players; players < size_of(homes); ++players) {
      if (outermost(players)) return true;
    }
    return false;
  }

  /// Whether home tiles are taken for minor factions, though only home tiles mark the seats, and
  /// all of them together would make a table.
  [[nodiscard]] bool leaves_out_players(const Positions& homes) const {
    return zeros_.empty() && seats_.empty() && size_of(tiles_) <= max_players &&
           size_of(tiles_) > size_of(homes);
  }

  /// Where home tiles are taken for the seats, whether there are zeros enough to be the seats too.
  [[nodiscard]] bool zeros_could_be(const Positions& homes) const {
    const int zeros = size_of(seats_ + zeros_without_padding());
    return zeros >= min_players && zeros <= max_players &&
           size_of(homes) == size_of(seats_ + tiles_) && !tiles_.empty() && size_of(seats_) < zeros;
  }

  /// Every zero and home tile; failing that, the home tiles alone or the zeros alone.
  [[nodiscard]] std::optional<Positions> as_written(std::optional<int> players) const {
    const auto is_table = [&](const Positions& homes) {
      if (players) return size_of(homes) == *players;
      return size_of(homes) >= min_players && size_of(homes) <= max_players;
    };
    const Positions zeros = zeros_without_padding();
    for (const Positions& homes :
         {seats_ + tiles_ + zeros, seats_ + tiles_ + zeros_, seats_ + tiles_}) {
      if (is_table(homes)) return homes;
    }
    if (players && is_table(seats_ + zeros)) return seats_ + zeros;
    const bool ends_inside_ring = end_ < position_count && ring_of(end_) == ring_of(end_ - 1);
    Positions with_dropped = seats_ + tiles_ + zeros + Positions{end_};
    if (players && ends_inside_ring && is_table(with_dropped)) return with_dropped;
    return std::nullopt;
  }

  /// The zeros that touch most systems, and among equals those farthest from the homes so far.
  [[nodiscard]] std::optional<Positions> best_placed(int players) const {
    Positions homes = seats_ + tiles_;
    if (size_of(homes) > players || size_of(homes + zeros_) < players) return std::nullopt;
    Positions left = zeros_;
    while (size_of(homes) < players) {
      const auto merit = [&](int zero) {
        int room = unreachable;
        for (const int home : homes) {
          room = std::min(room, hex::distance(hex_at(zero), hex_at(home)));
        }
        return std::tuple(room > 1, systems_touching(zero), room);
      };
      const auto best = std::max_element(left.begin(), left.end(),
                                         [&](int a, int b) { return merit(a) < merit(b); });
      homes.push_back(*best);
      left.erase(best);
    }
    std::sort(homes.begin(), homes.end());
    return homes;
  }

  [[nodiscard]] int candidates() const { return size_of(seats_ + tiles_ + zeros_); }

  [[nodiscard]] bool can_be_home(int position) const {
    const Kind kind = sketch_[position].kind;
    return position != centre && (kind == Kind::home || kind == Kind::hole);
  }

  /// Other zeros become holes, and other home tiles are parked or become ordinary systems.
  [[nodiscard]] Galaxy with_homes(const Positions& homes) const {
    Galaxy galaxy = sketch_;
    for (const int position : sketch_.positions_of(Kind::home)) {
      Cell& cell = galaxy[position];
      const Kind demoted = belongs_off_board(cell) ? Kind::parked : Kind::system;
      cell.kind = cell.tile == nullptr ? Kind::hole : demoted;
    }
    for (const int home : homes) galaxy[home].kind = Kind::home;
    return galaxy;
  }

 private:
  void classify_home(int position) {
    const Tile tile = sketch_[position].tile;
    if (tile == nullptr) {
      (is_zero(position) ? zeros_ : seats_).push_back(position);
    } else if (belongs_off_board(sketch_[position]) && has_gate(tile->faction)) {
      sketch_[position].kind = Kind::parked;
    } else {
      tiles_.push_back(position);
    }
  }

  [[nodiscard]] bool has_gate(const std::string& faction) const {
    return std::any_of(words_.begin(), words_.end(), [&](const Word& word) {
      const Tile tile = word.cell.tile;
      return tile != nullptr && tile->role == Role::gate && tile->faction == faction;
    });
  }

  [[nodiscard]] bool is_zero(int position) const {
    return position < end_ && words_[position].sense == Word::Sense::zero;
  }

  [[nodiscard]] int count_touching(int position, EnumSet<Kind> kinds) const {
    int count = 0;
    for (int side = 0; side < hex::sides; ++side) {
      const auto next = position_at(hex::neighbour(hex_at(position), side));
      if (next && kinds.has(sketch_[*next].kind)) ++count;
    }
    return count;
  }

  [[nodiscard]] int systems_touching(int position) const {
    return count_touching(position, {Kind::system, Kind::lane});
  }

  [[nodiscard]] bool is_enclosed(int position) const {
    return count_touching(position, {Kind::system, Kind::lane, Kind::home}) == hex::sides;
  }

  [[nodiscard]] bool has_minors_on_equidistants(const BoardMatch& match) const {
    const Galaxy& frame = match.board->frame;
    const Geometry geometry(frame);
    PositionSet equidistants = geometry.disputed;
    for (const auto& [left, front, right, equidistant, inner] : match.board->slices) {
      equidistants.add(equidistant);
    }
    return std::all_of(tiles_.begin(), tiles_.end(), [&](int position) {
      const int unturned = turned_position(position, -match.turns);
      return !frame.is_slot(unturned) || equidistants.has(unturned);
    });
  }

  [[nodiscard]] bool fits(int position, Kind wanted, bool with_minors) const {
    const Cell& cell = sketch_[position];
    switch (wanted) {
      case Kind::home:
        // Some tools drop the last home, and some write every home as a hole.
        return cell.kind == Kind::home || position >= end_ ||
               (cell.kind == Kind::hole && candidates() == 0);
      case Kind::hole:
        return cell.kind == Kind::hole || cell.kind == Kind::parked || is_zero(position) ||
               belongs_off_board(cell);
      case Kind::system:
        // A spare home tile may serve as a system where zeros mark the seats.
        return cell.kind == Kind::system ||
               (cell.kind == Kind::home && cell.tile != nullptr && !belongs_off_board(cell) &&
                (with_minors || size_of(tiles_) < size_of(seats_ + zeros_)));
      default:
        return cell.kind == wanted;
    }
  }

  /// Without the zeros beyond the last ring of systems, where they only pad the string: up to a
  /// parked tile, or in greater number than there can be players.
  [[nodiscard]] Positions zeros_without_padding() const {
    const bool pads = !sketch_.positions_of(Kind::parked).empty() || size_of(zeros_) > max_players;
    const Positions board = sketch_.positions_of(Kind::system) + sketch_.positions_of(Kind::lane);
    if (!pads || board.empty()) return zeros_;
    const int last_ring = ring_of(*std::max_element(board.begin(), board.end()));
    Positions kept = zeros_;
    std::erase_if(kept, [&](int zero) { return ring_of(zero) > last_ring; });
    return kept;
  }

  const Words& words_;
  int end_;
  Galaxy sketch_;
  Positions zeros_;
  Positions seats_;  ///< Written as a home and nothing else: `0g`, `H2`.
  Positions tiles_;  ///< Real home tiles.
};

std::string list_positions(const Positions& positions) {
  std::vector<std::string> numbers;
  for (const int position : positions) numbers.push_back(std::to_string(position));
  return text::list_of(numbers);
}

Galaxy with_named_homes(const HomeFinder& finder, const HomeHints& hints) {
  for (const int home : hints.homes) {
    if (finder.can_be_home(home)) continue;
    throw text::InputError(fmt::format("position {} is the centre or holds another tile", home),
                           {.field = "homes"}, "name positions that hold 0, -1 or a home tile");
  }
  const Galaxy galaxy = finder.with_homes(hints.homes);
  const int count = size_of(galaxy.positions_of(Kind::home));
  if (count < min_players || count > max_players || count != hints.players.value_or(count)) {
    throw text::InputError("this names " + text::count_of(count, "home"), {.field = "homes"},
                           "name one for each of 2 to 8 players");
  }
  return galaxy;
}

ReadMap guessed(const HomeFinder& finder, Positions homes) {
  std::sort(homes.begin(), homes.end());
  return {finder.with_homes(homes),
          {fmt::format(
              "the homes of {} players are taken to be at positions {}, and any other home tile "
              "for a minor faction; if not, give `players`, or name the homes with `homes`",
              homes.size(), list_positions(homes))}};
}

text::InputError wrong_player_count(int homes, int players) {
  return text::InputError(
      fmt::format("the map has {}, not {}", text::count_of(homes, "home"), players),
      {.field = "players"}, "leave it out, or name the homes with `homes`");
}

}  // namespace

bool fits_known_board(const Words& words) { return HomeFinder(words).on_known_board().has_value(); }

std::optional<std::vector<int>> plain_homes(const Words& words) {
  const HomeFinder finder(words);
  auto homes = finder.on_known_board();
  if (!homes) homes = finder.round_minor_factions(std::nullopt);
  if (!homes) homes = finder.as_written(std::nullopt);
  if (homes) std::sort(homes->begin(), homes->end());
  return homes;
}

ReadMap find_homes(const Words& words, const HomeHints& hints, const text::Place& place) {
  const HomeFinder finder(words);
  if (!hints.homes.empty()) return {with_named_homes(finder, hints)};

  if (const auto homes = finder.on_known_board()) {
    const int players = hints.players.value_or(size_of(*homes));
    if (!hints.players && finder.leaves_out_players(*homes)) return guessed(finder, *homes);
    if (players == size_of(*homes)) return {finder.with_homes(*homes)};
    if (!finder.as_written(players)) throw wrong_player_count(size_of(*homes), players);
  }
  if (const auto homes = finder.round_minor_factions(hints.players)) return guessed(finder, *homes);
  if (const auto homes = finder.as_written(hints.players)) {
    if (!hints.players && (finder.zeros_could_be(*homes) || finder.could_have_minors(*homes))) {
      return guessed(finder, *homes);
    }
    return {finder.with_homes(*homes)};
  }

  if (!hints.players) {
    const bool too_many = finder.candidates() > max_players;
    throw text::InputError(
        fmt::format(
            "the map matches no known board, and has {} where 2 to 8 homes should be",
            text::count_of(finder.candidates(), "zero or home tile", "zeros or home tiles")),
        place,
        too_many ? "give the number of players with `players`, or write the holes as -1"
                 : "check that the string is whole, with 0 for each home, or give `players` and "
                   "`homes`");
  }
  if (const auto homes = finder.outermost(*hints.players)) return guessed(finder, *homes);
  const auto homes = finder.best_placed(*hints.players);
  if (!homes) throw wrong_player_count(finder.candidates(), *hints.players);
  return guessed(finder, *homes);
}

}  // namespace hexwright::ti4
