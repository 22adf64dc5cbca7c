// Whether a map is even under each of the five measures.
#pragma once

#include <cstdint>
#include <vector>

#include "hexwright/ti4/value/peers.hpp"
#include "hexwright/ti4/value/seats.hpp"

namespace hexwright::ti4 {

enum class Measure : std::uint8_t { hexwright, cartographer, lab, keeganw, milty };
inline constexpr Names<5> measure_names{"hexwright", "cartographer", "lab", "keeganw", "milty"};

struct Verdict {
  Measure measure = Measure::hexwright;
  /// Our widest main gap, a peer's imbalance or gap, or the seats outside the Milty limits.
  double figure = 0;
  double even_up_to = 0;

  [[nodiscard]] bool is_even() const { return figure <= even_up_to + 1e-9; }
};

/// Those of resources, influence, total and tech in which the best seat is too far from the worst.
std::vector<Figure> uneven_figures(const Worth& gaps);

/// In the order of `Measure`. Milty's is left out on a board without slices.
std::vector<Verdict> judge(const Worth& gaps, const PeerFigures& peers);

}  // namespace hexwright::ti4
