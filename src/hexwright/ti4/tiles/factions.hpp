// The factions, from data/ti4/factions.json. Their abilities are left out, but for their wishes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/ti4/tiles/systems.hpp"

namespace hexwright::ti4 {

/// What a faction would like of the map. A house rule, not a rule of the game.
struct Wish {
  enum class Sort : std::uint8_t {
    beside,      ///< A system adjacent to the home has one of the features.
    not_beside,  ///< None has.
    clear_way,   ///< One shortest way to the centre has none.
    on_board,    ///< The weaker form of `beside`.
  };

  Sort sort = Sort::beside;
  EnumSet<Feature> features;
};
inline constexpr Names<4> wish_sort_names{"beside", "not_beside", "clear_way", "on_board"};

struct Faction {
  std::string id;
  std::string name;
  std::string short_name;
  std::vector<std::string> aliases;
  Sets sets;  ///< Any of these brings it.
  /// The tile at its seat. The Council Keleres has three, each a copy of another faction's.
  std::vector<Tile> homes;
  std::vector<std::string> home_names;  ///< For the Council Keleres, an alias for each home.
  Tile off_board = nullptr;             ///< The home behind its gate, if it has one.
  std::vector<Wish> wishes;

  [[nodiscard]] bool borrows_home() const { return homes.size() > 1; }
};

/// A faction as someone named it, with the homes that it may still take.
struct Candidate {
  const Faction* faction = nullptr;
  std::vector<Tile> homes;

  friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// The faction's id, or the alias that also names its home.
std::string id_of(const Candidate& candidate);

/// A home for each, no two the same piece; nothing if the Council Keleres is left without one.
std::optional<std::vector<Tile>> settle_homes(const std::vector<Candidate>& table);

}  // namespace hexwright::ti4
