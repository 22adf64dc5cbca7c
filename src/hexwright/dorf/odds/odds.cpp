#include "hexwright/dorf/odds/odds.hpp"

#include <array>

#include "hexwright/dorf/odds/classic_mix.hpp"

namespace hexwright::dorf {
namespace {

constexpr int greatest_weight = 32;

struct TerrainMix {
  double tiles = 0;
  std::array<double, terrain_count> edges{};

  explicit TerrainMix(const FormCounts& counts) {
    for (const auto& [form, count] : counts) {
      tiles += count;
      for (const Terrain edge : form.edges) edges[index_of(edge)] += count;
    }
  }

  [[nodiscard]] double share(int terrain) const { return edges[terrain] / (sides * tiles); }
};

/// The weight of a game's own tiles, from how far its terrains are from the Classic mix.
int weight_of_own_tiles(const FormCounts& seen) {
  static const TerrainMix classic(classic_counts());
  const TerrainMix own(seen);
  if (own.tiles == 0) return 1;
  double distance = 0;  // Chi-squared for each edge.
  for (int terrain = 0; terrain < terrain_count; ++terrain) {
    const double gap = own.share(terrain) - classic.share(terrain);
    distance += gap * gap / classic.share(terrain);
  }
  // Chance alone gives about 4 / tiles, since the edges of one tile go together.
  distance -= 12 / own.tiles;
  if (distance > 0.1) return greatest_weight;
  return distance > 0.02 ? 8 : 1;
}

}  // namespace

Odds::Odds() : fits_(classic_fits()), scale_(1 / static_cast<float>(fits_[0])) {}

void Odds::learn(const FormCounts& seen) {
  const int weight = weight_of_own_tiles(seen);
  if (weight != seen_weight_) {
    *this = Odds();
    seen_weight_ = weight;
  }
  for_each_change(seen_, seen, [&](const Tile& form, int before, int after) {
    fits_.add(form, (after - before) * weight * fit_unit);
  });
  seen_ = seen;
  scale_ = 1 / static_cast<float>(fits_[0]);
}

bool Odds::is_far_from_classic() const { return seen_weight_ == greatest_weight; }

int Odds::weight_of(const Tile& form) const {
  return count_in(classic_counts(), form) + count_in(seen_, form) * seen_weight_;
}

}  // namespace hexwright::dorf
