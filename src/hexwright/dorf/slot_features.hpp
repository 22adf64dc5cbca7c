// A slot and its surroundings as numbers, for the network that prices it.
//
// Nothing here changes when the board is turned. A slot's features depend only on the cells next to
// it, so a move changes those of the slots within two steps.
#pragma once

#include <array>

#include "hexwright/dorf/odds.hpp"

namespace hexwright::dorf {

inline constexpr int feature_count = 126;

/// How far a game has come. It stays fixed through a plan, so that costs can be compared.
struct Stage {
  float size = 0;
  float youth = 0;       ///< 1 at 125 tiles, and 0 from 1,000 on.
  float raggedness = 0;  ///< Slots, against the fewest that so many tiles could have.
};

Stage stage_of(const Board& board);

/// The features that are not 0. One may be listed more than once, and then adds up.
class Features {
 public:
  struct Entry {
    int feature;
    float amount;
  };

  Features(const Board& board, CellId slot, const Odds& odds, Stage stage);

  [[nodiscard]] const Entry* begin() const { return entries_.data(); }
  [[nodiscard]] const Entry* end() const { return entries_.data() + size_; }

  [[nodiscard]] float youth() const { return youth_; }

 private:
  void add(int feature, float amount) { entries_[size_++] = {feature, amount}; }

  std::array<Entry, 5 + 3 * sides> entries_;
  int size_ = 0;
  float youth_;
};

}  // namespace hexwright::dorf
