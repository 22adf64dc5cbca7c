// The printed tiles, from data/ti4/systems.json.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexwright::ti4 {

/// A few values of one small enumeration.
template <class Enum>
class Flags {
 public:
  constexpr Flags() = default;
  constexpr Flags(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }
  constexpr void add(Enum value) { bits_ |= 1U << static_cast<int>(value); }
  constexpr void remove(Enum value) { bits_ &= ~(1U << static_cast<int>(value)); }
  [[nodiscard]] constexpr bool has(Enum value) const {
    return ((bits_ >> static_cast<int>(value)) & 1U) != 0;
  }
  [[nodiscard]] constexpr bool any() const { return bits_ != 0; }
  [[nodiscard]] constexpr unsigned bits() const { return bits_; }

 private:
  unsigned bits_ = 0;
};

enum class Set : std::uint8_t { base, pok, te };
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

inline constexpr Names<3> set_names{"base", "pok", "te"};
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

using Sets = Flags<Set>;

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
  hindrance,  ///< An anomaly that a ship cannot freely fly through.
  legendary,
};
inline constexpr int feature_count = 7;

struct System {
  int index = 0;  ///< In `all_systems()`.
  std::string id;
  int number = 0;  ///< Both sides of a piece share it: 83 for 83A and 83B.
  Set set = Set::base;
  Back back = Back::other;
  Role role = Role::system;
  std::string faction;
  std::vector<Planet> planets;  ///< Then its stations.
  std::vector<Wormhole> wormholes;
  std::vector<Anomaly> anomalies;
  /// The pairs of sides that its lines join when it is unturned; nothing where they are not known.
  std::optional<std::vector<std::pair<int, int>>> lanes;
  Figures<int> halves;  ///< Doubled, so that they are whole.
  Flags<Feature> features;

  [[nodiscard]] bool is_dealt() const { return role == Role::system; }
  [[nodiscard]] bool has(Feature feature) const { return features.has(feature); }
};

/// Points into `all_systems()`.
using Tile = const System*;

/// In number order.
const std::vector<System>& all_systems();

/// Null if no tile has this id, which is in capitals and has no padding.
Tile find_tile(std::string_view id);

/// The blue and red tiles of these sets, in number order.
std::vector<Tile> dealt_tiles(Sets sets);

/// Thunder's Edge has its own.
Tile mecatol_rex(Sets sets);

/// The factions that a name, a part of one, or a tile number could mean. A name gives the tile that
/// lies at the faction's seat: its home, or its gate.
std::vector<Tile> find_factions(std::string_view name);

/// The tier generator's score for a blue tile.
int points_of(const System& system);
Tier tier_of(const System& system);

/// "Bereg, Lirta IV", "alpha wormhole", "empty".
std::string title_of(const System& system);

/// The title with each planet's values, traits and specialties.
std::string describe(const System& system);

}  // namespace hexwright::ti4
