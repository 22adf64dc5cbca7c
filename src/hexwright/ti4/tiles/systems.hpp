// What is printed on a tile.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hexwright/core/enum_set.hpp"

namespace hexwright::ti4 {

enum class Set : std::uint8_t {
  base,
  pok,
  te,
  ds,   ///< Discordant Stars, made by fans: factions.
  us,   ///< Uncharted Space, made by fans: systems.
  own,  ///< From a group's own file.
};
enum class Back : std::uint8_t { blue, red, green, hyperlane, other };
enum class Trait : std::uint8_t { cultural, hazardous, industrial };
enum class Tech : std::uint8_t { biotic, cybernetic, propulsion, warfare };
enum class Wormhole : std::uint8_t { alpha, beta, gamma, delta, epsilon };
enum class Anomaly : std::uint8_t {
  asteroid_field,
  gravity_rift,
  nebula,
  supernova,
  entropic_scar
};
enum class Tier : std::uint8_t { b1, b2, b3 };

enum class Role : std::uint8_t {
  system,  ///< Blue or red: the only tiles that are dealt.
  centre,
  home,
  gate,            ///< Stands on the board for a home that lies off it.
  home_off_board,  ///< Lies behind its faction's gate.
  off_board,
  fracture,
  faction_effect,
  hyperlane,
};

template <std::size_t Count>
using Names = std::array<std::string_view, Count>;

inline constexpr Names<6> set_names{"base", "pok", "te", "ds", "us", "own"};
inline constexpr Names<5> back_names{"blue", "red", "green", "hyperlane", "other"};
inline constexpr Names<3> trait_names{"cultural", "hazardous", "industrial"};
inline constexpr Names<4> tech_names{"biotic", "cybernetic", "propulsion", "warfare"};
inline constexpr Names<5> wormhole_names{"alpha", "beta", "gamma", "delta", "epsilon"};
inline constexpr Names<5> anomaly_names{"asteroid_field", "gravity_rift", "nebula", "supernova",
                                        "entropic_scar"};
inline constexpr Names<3> tier_names{"B1", "B2", "B3"};
inline constexpr Names<9> role_names{"system",   "centre",         "home",
                                     "gate",     "home_off_board", "off_board",
                                     "fracture", "faction_effect", "hyperlane"};

template <class Enum, std::size_t Count>
std::string name_of(Enum value, const Names<Count>& names) {
  return std::string(names[static_cast<std::size_t>(value)]);
}

template <class Enum, std::size_t Count>
std::optional<Enum> named(std::string_view name, const Names<Count>& names) {
  for (std::size_t i = 0; i < Count; ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

using Sets = EnumSet<Set>;
inline constexpr Sets official_sets{Set::base, Set::pok, Set::te};

std::vector<std::string> names_in(Sets sets);

struct Planet {
  std::string name;
  int resources = 0;
  int influence = 0;
  std::vector<Trait> traits;
  std::vector<Tech> tech;  ///< One for each symbol.
  bool legendary = false;
  bool station = false;
};

/// What a tile adds to a seat. The first three are optimal values: each planet counts for its
/// larger number, and a tie counts half as each.
enum class Figure : std::uint8_t {
  resources,
  influence,
  total,
  planets,
  tech,
  printed_resources,
  printed_influence,
  legendaries,
};
inline constexpr int figure_count = 8;
inline constexpr Names<figure_count> figure_names{
    "resources",         "influence",         "total",      "planets", "tech",
    "printed_resources", "printed_influence", "legendaries"};
inline constexpr std::array main_figures{Figure::resources, Figure::influence, Figure::total};

/// A number for each figure.
template <class Number>
struct Figures {
  std::array<Number, figure_count> values{};

  constexpr Number& operator[](Figure figure) { return values[static_cast<int>(figure)]; }
  constexpr Number operator[](Figure figure) const { return values[static_cast<int>(figure)]; }
};

/// What the rules and the routes of ships care about.
enum class Feature : std::uint8_t {
  anomaly,
  alpha,
  beta,
  supernova,
  nebula,
  asteroid_field,
  gravity_rift,
  hindrance,  ///< An anomaly that a ship cannot freely fly through.
  legendary,
};
inline constexpr int feature_count = 9;
inline constexpr Names<feature_count> feature_names{"anomaly",      "alpha",     "beta",
                                                    "supernova",    "nebula",    "asteroid_field",
                                                    "gravity_rift", "hindrance", "legendary"};

/// What other tools call a tile, where that is not its id.
struct ToolIds {
  std::string async;
  std::string keeganw;
  std::string lab;
};

struct System {
  int index = 0;  ///< Its own, among the tiles of one catalogue.
  std::string id;
  int number = 0;  ///< Both sides of a piece share it: 83 for 83A and 83B.
  ToolIds ids;
  Set set = Set::base;
  Back back = Back::other;
  Role role = Role::system;
  std::string faction;
  std::vector<Planet> planets;  ///< Then its stations.
  std::vector<Wormhole> wormholes;
  std::vector<Anomaly> anomalies;
  std::vector<std::pair<int, int>> lanes;  ///< The sides that its lines join when it is unturned.

  // These follow from the rest, by `derive_figures`.
  Figures<int> halves;                           ///< Doubled, so that they are whole.
  std::array<int, trait_names.size()> traits{};  ///< The planets with each.
  EnumSet<Feature> features;

  [[nodiscard]] bool is_dealt() const { return role == Role::system; }
  [[nodiscard]] bool has(Feature feature) const { return features.has(feature); }
};

void derive_figures(System& system);

/// Points into a `Catalogue`.
using Tile = const System*;

/// Thunder's Edge's hyperlanes, 119A to 124B.
inline bool is_late_lane(const System& tile) { return tile.number >= 119 && tile.number <= 124; }

/// The tier generator's score for a blue tile.
int points_of(const System& system);
Tier tier_of(const System& system);

/// "Bereg, Lirta IV", "alpha wormhole", "empty".
std::string title_of(const System& system);

/// The title with each planet's values, traits and specialties.
std::string describe(const System& system);

}  // namespace hexwright::ti4
