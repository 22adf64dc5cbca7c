#include "hexwright/ti4/value/verdicts.hpp"

#include <algorithm>

namespace hexwright::ti4 {
namespace {

constexpr double even_gap = 1;  // Ours: the smallest planet.
/// Ours too. Two neighbours who split a specialty have a half each, so halves are common.
constexpr double even_tech_gap = 1.5;

}  // namespace

std::vector<Figure> uneven_figures(const Worth& gaps) {
  std::vector<Figure> uneven{Figure::resources, Figure::influence, Figure::total, Figure::tech};
  std::erase_if(uneven, [&](Figure figure) {
    return gaps[figure] <= (figure == Figure::tech ? even_tech_gap : even_gap) + 1e-9;
  });
  return uneven;
}

std::vector<Verdict> judge(const Worth& gaps, const PeerFigures& peers) {
  constexpr double cartographers_aim = 0.05;  // Where that program's own search stops.
  // Ours: about what a seat adds by being half a point from the mean in each figure.
  constexpr double keeganw_for_each_seat = 0.75;

  double widest = 0;
  for (const Figure figure : main_figures) widest = std::max(widest, gaps[figure]);
  const auto players = static_cast<double>(peers.lab_seats.size());
  std::vector<Verdict> verdicts{
      {Measure::hexwright, widest, even_gap},
      {Measure::cartographer, peers.cartographer_imbalance, cartographers_aim},
      {Measure::lab, peers.lab_gap, even_gap},
      {Measure::keeganw, peers.keeganw_imbalance, keeganw_for_each_seat * players}};
  if (!peers.milty_seats.empty()) {
    verdicts.push_back(
        {Measure::milty, static_cast<double>(peers.seats_outside_milty_limits()), 0});
  }
  return verdicts;
}

}  // namespace hexwright::ti4
