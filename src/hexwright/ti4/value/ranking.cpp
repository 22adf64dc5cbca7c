#include "hexwright/ti4/value/ranking.hpp"

#include <algorithm>

#include "hexwright/search/random.hpp"
#include "hexwright/ti4/board/rules.hpp"

namespace hexwright::ti4 {
namespace {

class RandomDeals {
 public:
  RandomDeals(const Galaxy& galaxy, const Geometry& geometry, const Catalogue& catalogue)
      : geometry_(geometry), galaxy_(galaxy) {
    std::vector<Tile> own;
    for (const int slot : geometry_.slots) {
      if (!galaxy_[slot].tile->is_dealt()) continue;
      slots_.push_back(slot);
      own.push_back(galaxy_[slot].tile);
    }
    std::vector<Tile> box = catalogue.dealt(galaxy_.sets());
    std::erase(box, galaxy_[centre].tile);
    for (const Back back : {Back::blue, Back::red}) {
      const auto of_colour = [&](std::vector<Tile> tiles) {
        std::erase_if(tiles, [&](Tile tile) { return tile->back != back; });
        return tiles;
      };
      // A map that repeats tiles may hold more than the box.
      const std::size_t count = of_colour(own).size();
      stacks_.push_back({of_colour(of_colour(box).size() >= count ? box : own), count});
    }
  }

  /// Null if this shuffle's clashes could not be parted.
  const Galaxy* next() {
    random_.shuffle(slots_);
    auto slot = slots_.begin();
    for (Stack& stack : stacks_) {
      random_.shuffle(stack.tiles);
      for (std::size_t i = 0; i < stack.count; ++i) galaxy_[*slot++].tile = stack.tiles[i];
    }
    return part_clashes() ? &galaxy_ : nullptr;
  }

 private:
  struct Stack {
    std::vector<Tile> tiles;
    std::size_t count;
  };

  bool part_clashes() {
    constexpr int most_swaps = 300;
    Marks marks(galaxy_);
    for (int swaps = 0; swaps < most_swaps; ++swaps) {
      const auto clashing = std::find_if(slots_.begin(), slots_.end(), [&](int slot) {
        return clashes_at(slot, geometry_, marks).any();
      });
      if (clashing == slots_.end()) return true;
      const int other = random_.pick(slots_);
      marks.exchange(*clashing, *galaxy_[*clashing].tile, *galaxy_[other].tile);
      marks.exchange(other, *galaxy_[other].tile, *galaxy_[*clashing].tile);
      std::swap(galaxy_[*clashing], galaxy_[other]);
    }
    return false;
  }

  const Geometry& geometry_;
  Galaxy galaxy_;
  std::vector<int> slots_;
  std::vector<Stack> stacks_;
  search::Random random_{0};
};

}  // namespace

Ranking rank_among_deals(const Galaxy& galaxy, int deals, const Catalogue& catalogue) {
  const Geometry geometry(galaxy);
  const double own = unfairness(gaps_between(measure_seats(galaxy, geometry)));
  RandomDeals dealer(galaxy, geometry, catalogue);
  std::vector<Worth> gaps;
  for (int tries = 0; tries < 2 * deals && static_cast<int>(gaps.size()) < deals; ++tries) {
    if (const Galaxy* deal = dealer.next()) {
      gaps.push_back(gaps_between(measure_seats(*deal, geometry)));
    }
  }
  Ranking ranking{.deals = static_cast<int>(gaps.size())};
  if (gaps.empty()) return ranking;

  constexpr double rounding = 1e-9;
  for (const Worth& deal : gaps) {
    ranking.less_fair += unfairness(deal) > own + rounding ? 1 : 0;
  }
  for (const Figure figure : main_figures) {
    const auto middle = gaps.begin() + ranking.deals / 2;
    std::nth_element(gaps.begin(), middle, gaps.end(),
                     [&](const Worth& a, const Worth& b) { return a[figure] < b[figure]; });
    ranking.median_gaps.figures[figure] = (*middle)[figure];
  }
  return ranking;
}

}  // namespace hexwright::ti4
