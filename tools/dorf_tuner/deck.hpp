// Where a tuning game's tiles come from.
#pragma once

#include <vector>

#include "hexwright/dorf/odds/odds.hpp"
#include "hexwright/search/random.hpp"

namespace hexwright::dorf::tuner {

class Deck {
 public:
  /// The Classic mix.
  Deck() = default;

  /// Stands for another game mode: each terrain is up to four times as common, or as rare.
  explicit Deck(search::Random& random);

  Tile draw(search::Random& random) const;

  /// As a policy would know them, a few hundred tiles into a game.
  [[nodiscard]] const Odds& odds() const { return odds_; }

 private:
  std::vector<Tile> tiles_;  ///< Empty for the Classic mix.
  Odds odds_;
};

/// That many decks for other modes; with 0, the Classic one alone.
std::vector<Deck> make_decks(int other_mixes, search::Random& random);

}  // namespace hexwright::dorf::tuner
