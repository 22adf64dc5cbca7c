// A slot and its surroundings as numbers, for the network that prices it.
//
// Nothing here changes when the board is turned. A slot's features depend only on the cells next to
// it, so a move changes those of the slots within two steps.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "hexwright/dorf/odds/odds.hpp"

namespace hexwright::dorf {

inline constexpr int outline_count = 126;
inline constexpr int detail_count = 331;

/// Where each table of features starts. Weights that were fitted to another layout are refused.
std::string slot_feature_layout();

/// How far a game has come. It stays fixed through a plan, so that costs can be compared.
struct Stage {
  float size = 0;
  float youth = 0;       ///< 1 at 125 tiles, and 0 from 1,000 on.
  float raggedness = 0;  ///< Slots, against the fewest that so many tiles could have.
};

Stage stage_of(const Board& board);

/// The features that are not 0. One may be listed more than once, and then adds up.
template <int Capacity>
class FeatureList {
 public:
  struct Entry {
    int feature;
    float amount;
  };

  void add(int feature, float amount = 1) { entries_[size_++] = {feature, amount}; }

  [[nodiscard]] const Entry* begin() const { return entries_.data(); }
  [[nodiscard]] const Entry* end() const { return entries_.data() + size_; }

 private:
  std::array<Entry, Capacity> entries_;
  std::size_t size_ = 0;
};

struct Features {
  Features(const Board& board, CellId slot, const Odds& odds, Stage stage);

  /// The slot's shape and chance, the tiles that wait on it and the slots beside it.
  FeatureList<5 + 3 * sides> outline;
  /// Finer cases and products of those, which only add to the cost and so are cheap.
  FeatureList<4 + 15 + 9 * sides> details;
  float youth;
};

}  // namespace hexwright::dorf
