#include "hexwright/dorf/odds/fit_table.hpp"

#include <algorithm>

namespace hexwright::dorf {
namespace {

/// Three sides of a pattern, and a bit for each rotation of a tile that fits them.
struct HalfPattern {
  Pattern pattern = 0;
  unsigned rotations = 0;
};

std::vector<HalfPattern> fitting_halves(const std::vector<Probe>& probes, int first_side) {
  std::vector<HalfPattern> halves{{.rotations = ~0U}};
  halves.reserve(256);
  for (int side = first_side; side < first_side + sides / 2; ++side) {
    const std::size_t with_side_empty = halves.size();
    for (int terrain = 0; terrain < terrain_count; ++terrain) {
      Surround around;
      around.show(side, static_cast<Terrain>(terrain));
      unsigned fitting = 0;
      for (const Probe& probe : probes) fitting = fitting * 2 + (probe.flaws(around) == 0 ? 1 : 0);
      for (std::size_t i = 0; i < with_side_empty && fitting != 0; ++i) {
        const HalfPattern longer{halves[i].pattern + around.pattern, halves[i].rotations & fitting};
        if (longer.rotations != 0) halves.push_back(longer);
      }
    }
  }
  return halves;
}

}  // namespace

FormCounts count_forms(const Board& board) {
  FormCounts counts;
  for (const CellId id : board.order()) ++counts[board[id].tile.form()];
  return counts;
}

// A pattern is fitted when one rotation fits both of its halves. Few sets of rotations occur, so
// the first halves that go with each set are listed once.
void FitTable::add(const Tile& tile, std::int32_t amount) {
  const std::vector<Probe> probes = probes_of(tile);
  const std::vector<HalfPattern> firsts = fitting_halves(probes, 0);
  std::vector<HalfPattern> seconds = fitting_halves(probes, sides / 2);
  std::sort(seconds.begin(), seconds.end(),
            [](HalfPattern a, HalfPattern b) { return a.rotations < b.rotations; });

  std::vector<Pattern> partners(firsts.size());
  std::size_t partner_count = 0;
  unsigned listed_for = 0;
  for (const HalfPattern second : seconds) {
    if (second.rotations != listed_for) {
      listed_for = second.rotations;
      partner_count = 0;
      for (const HalfPattern first : firsts) {
        partners[partner_count] = first.pattern;
        partner_count += (first.rotations & listed_for) != 0 ? 1 : 0;
      }
    }
    for (std::size_t i = 0; i < partner_count; ++i) counts_[second.pattern + partners[i]] += amount;
  }
}

}  // namespace hexwright::dorf
