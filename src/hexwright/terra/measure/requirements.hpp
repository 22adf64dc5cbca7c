// The four requirements of de Araújo, Grichshenko, Pinheiro, Saraiva and Gimaeva, "Map Generation
// and Balance in the Terra Mystica Board Game Using Particle Swarm and Local Search" (2020).
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra {

/// The paper's equations, its prose and its authors' later program differ on f2, f3 and f4.
enum class Reading : std::uint8_t { equations, prose, authors };

inline constexpr auto readings = enumerators<Reading, 3>();
inline constexpr EnumArray<Reading, std::string_view, 3> reading_names{
    {"equations", "prose", "authors"}};

/// How often each requirement is broken.
struct Terms {
  int f1 = 0;  ///< Neighbours of the same colour, counted from both sides.
  int f2 = 0;  ///< Water that does not run like a river.
  int f3 = 0;  ///< Bodies of water too many.
  int f4 = 0;  ///< Land with no neighbour one spade away.

  [[nodiscard]] int total() const { return f1 + f2 + f3 + f4; }
  [[nodiscard]] std::array<int, 4> each() const { return {f1, f2, f3, f4}; }

  friend bool operator==(const Terms&, const Terms&) = default;
};

Terms score_requirements(const Map& map, Reading reading);

/// The hexes that break f1 to f4. For f3 they are the bodies of water too many, the smallest.
using Offenders = std::array<std::vector<Hex>, 4>;

Offenders find_offenders(const Map& map, Reading reading);

}  // namespace hexwright::terra
