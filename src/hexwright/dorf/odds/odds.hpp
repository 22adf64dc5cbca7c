// The chance that the next tile fits a slot.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "hexwright/dorf/odds/fit_table.hpp"

namespace hexwright::dorf {

/// Blends the Classic mix with the tiles of the game in hand. Those count for more when their
/// terrains are plainly not the Classic mix, as in other game modes.
class Odds {
 public:
  /// The Classic mix alone.
  Odds();

  /// The result depends only on the counts, and is quick when they are near the last ones given.
  void learn(const FormCounts& seen);

  /// Of a perfect fit. Above 0.
  [[nodiscard]] float chance(Pattern pattern) const {
    return static_cast<float>(fits_[pattern]) * scale_;
  }

  /// Whether the game's tiles are plainly those of another mode.
  [[nodiscard]] bool is_far_from_classic() const;

  /// How often a form has been seen, in Classic tiles; 0 for one that never has.
  [[nodiscard]] int weight_of(const Tile& form) const;

 private:
  FitTable fits_;
  FormCounts seen_;
  int seen_weight_ = 1;  ///< How many Classic tiles one of `seen_` counts for.
  float scale_ = 0;
};

/// About -log2(chance), exact at the powers of 2 and straight between them.
inline float rarity(float chance) {
  std::int32_t bits = 0;
  std::memcpy(&bits, &chance, sizeof bits);
  return static_cast<float>(0x3F80'0000 - bits) / (1 << 23);
}

}  // namespace hexwright::dorf
