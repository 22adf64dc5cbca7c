// The measures that depend on where the colours lie, kept up to date as colours change places.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/measure/home_ground.hpp"
#include "hexwright/terra/measure/requirement_bits.hpp"
#include "hexwright/terra/measure/surroundings.hpp"

namespace hexwright::terra {

/// What the water alone decides about each land hex.
template <class Bits>
struct Landscape {
  struct Site {
    Bits ships;  ///< The land one ship away, neighbours left out.
    Bits links;  ///< The land one step or one ship away.
    int x = 0;   ///< Half hexes right of the board's centre, times the number of hexes.
    int y = 0;   ///< Rows below it, likewise.
    int rim = 0;
    int coast = 0;
    int neighbours = 0;
  };

  const Grid<Bits>& grid;
  Bits land;
  Bits needing_spade;
  int borders = 0;  ///< Between two land hexes, counted from both sides.
  PerCell<Site> sites;

  Landscape(const Grid<Bits>& board_grid, const Bits& water, Reading reading)
      : grid(board_grid),
        land(grid.all() - water),
        needing_spade(land_needing_spade(grid, water, reading)),
        sites(grid.cell_count()) {
    const Board& board = grid.board();
    int all_rows = 0;
    for (int row = 0; row < board.rows; ++row) all_rows += row * board.row_length(row);
    for (Hex hex = 0; hex < board.hexes(); ++hex) {
      const Cell cell = grid.cell(hex);
      if (!land.has(cell)) continue;
      const Bits& around = grid.neighbours(cell);
      const Bits ships = (grid.touching(around & water) & land) - around - Bits::only(cell);
      sites[cell] = {.ships = ships,
                     .links = ships | (around & land),
                     .x = (board.half_column(hex) - (board.width - 1)) * board.hexes(),
                     .y = board.row_of(hex) * board.hexes() - all_rows,
                     .rim = grid.rim().has(cell),
                     .coast = (around & water).any(),
                     .neighbours = (around & land).count()};
      borders += sites[cell].neighbours;
    }
  }

  /// Worked out when first asked for, since only the estimate needs them.
  [[nodiscard]] const PerCell<Surroundings<Bits>>& surroundings() const {
    if (!surroundings_) surroundings_ = surroundings_on(grid, land);
    return surroundings_.value();
  }

 private:
  mutable std::optional<PerCell<Surroundings<Bits>>> surroundings_;
};

/// Sums change with each hex. The dearer figures are worked out when asked for, and only for the
/// colours that a change can have touched. Cheap to copy, so a search tries a swap on a copy.
template <class Bits>
class Colouring {
 public:
  using Figures = PerColour<double>;

  Colouring(const Landscape<Bits>& landscape, const PerTerrain<Bits>& planes)
      : landscape_(&landscape) {
    for (const Terrain colour : colours) {
      planes[colour].for_each([&](Cell cell) { change<1>(cell, colour); });
    }
  }

  /// The two colours differ.
  void swap(Cell a, Terrain colour_of_a, Cell b, Terrain colour_of_b) {
    change<-1>(a, colour_of_a);
    change<-1>(b, colour_of_b);
    change<1>(a, colour_of_b);
    change<1>(b, colour_of_a);
  }

  [[nodiscard]] const Bits& plane(Terrain colour) const { return planes_[colour]; }
  [[nodiscard]] const Landscape<Bits>& landscape() const { return *landscape_; }
  [[nodiscard]] HomeGround<Bits> ground_of(Terrain colour) const {
    return {grid(), landscape_->land, planes_, colour};
  }
  [[nodiscard]] bool has(Terrain colour) const { return hexes_[colour] > 0; }

  /// Each colour's own figure for a measure that depends on colours; 0 for a colour not on the map.
  /// A faction's count is the figure of its home.
  Figures figures(Measure measure) {
    if (section_of(measure) == Section::faction) {
      Figures only_home;
      only_home[faction_count_of(measure).home] = faction_count(measure);
      return only_home;
    }
    switch (measure) {
      case Measure::f1:
        return as_figures(clashes_);
      case Measure::f4:
        return each([&](Terrain colour) { return lacking_spade(colour).count(); });
      case Measure::twins:
        return refresh_spread(), as_figures(twins_);
      case Measure::triples:
        return refresh_spread(), as_figures(triples_);
      case Measure::far_land:
        return refresh_spread(), as_figures(far_land_);
      case Measure::centre_offset:
        return each([&](Terrain colour) { return centre_offset(colour); });
      case Measure::easy_cluster:
        return refresh_clusters(), as_figures(cluster_);
      case Measure::best_reach:
        return refresh_reach(), as_figures(best_reach_);
      case Measure::reach_gap:
        refresh_reach();
        return each([&](Terrain colour) { return ratio(all_reach_[colour], hexes_[colour]); });
      case Measure::rim_gap:
        return as_figures(rim_);
      case Measure::coast_gap:
        return as_figures(coast_);
      case Measure::neighbours_gap:
        return as_figures(neighbours_);
      case Measure::shipping_gap:
        return as_figures(shipping_);
      default:
        return as_figures(one_spade_);
    }
  }

  /// Colours that are not on the map are left out.
  double value(Measure measure) {
    if (section_of(measure) == Section::faction) return faction_count(measure);
    const Figures all = figures(measure);
    double sum = 0;
    double highest = 0;
    double lowest = std::numeric_limits<double>::max();
    for (const Terrain colour : colours) {
      sum += all[colour];
      highest = std::max(highest, all[colour]);
      if (has(colour)) lowest = std::min(lowest, all[colour]);
    }
    if (measure == Measure::one_spade_share) return ratio(100 * sum, landscape_->borders);
    if (combined_by(measure) == Combined::sum) return sum;
    return combined_by(measure) == Combined::worst ? highest : std::max(0.0, highest - lowest);
  }

  [[nodiscard]] Bits spades_away(Terrain colour, int spades) const {
    return planes_[along_wheel(colour, spades)] | planes_[along_wheel(colour, -spades)];
  }

  [[nodiscard]] Bits lacking_spade(Terrain colour) const {
    return (planes_[colour] & landscape_->needing_spade) - grid().touching(spades_away(colour, 1));
  }

  [[nodiscard]] Bits far_from(Terrain colour) const {
    const Bits near = planes_[colour] | grid().touching(planes_[colour]);
    return has(colour) ? (landscape_->land - near) - grid().touching(near) : Bits{};
  }

  [[nodiscard]] Bits biggest_cluster(Terrain colour) const {
    const Bits easy = planes_[colour] | spades_away(colour, 1);
    Bits biggest = planes_[colour].first();
    for (Bits rest = planes_[colour]; rest.any();) {
      const Bits cluster = grid().flood(rest.first(), easy);
      if (cluster.count() > biggest.count()) biggest = cluster;
      rest = rest - cluster;
    }
    return biggest;
  }

  /// Visits each linked group of the colour, with the hexes that two spades open to it.
  template <class Visit>
  void for_each_reach(Terrain colour, const Visit& visit) const {
    const Bits& own = planes_[colour];
    const Bits one_spade = spades_away(colour, 1);
    const Bits two_spades = spades_away(colour, 2);
    for (Bits rest = own; rest.any();) {
      const Spread home = spread(rest.first(), own);
      const Spread first = spread(home.links & one_spade, own - home.hexes);
      const Bits second = (first.links & one_spade) | (home.links & two_spades);
      const Bits reached = home.hexes | first.hexes;
      visit(home.hexes, reached | spread(second - reached, own - reached).hexes);
      rest = rest - home.hexes;
    }
  }

 private:
  using Counts = PerColour<int>;

  struct Spread {
    Bits hexes;
    Bits links;
  };

  /// A set of colours, one bit each.
  static constexpr unsigned within_spades(Terrain colour, int spades) {
    const unsigned run = ((2U << (2 * spades)) - 1)
                         << static_cast<int>(along_wheel(colour, -spades));
    return run | (run >> colour_count);
  }

  static double ratio(double amount, int count) { return count > 0 ? amount / count : 0; }

  template <class Figure>
  static Figures each(const Figure& figure) {
    Figures all;
    for (const Terrain colour : colours) all[colour] = figure(colour);
    return all;
  }

  static Figures as_figures(const Counts& counts) {
    return each([&](Terrain colour) { return counts[colour]; });
  }

  template <class Refresh>
  static void refresh(unsigned& stale, const Refresh& refresh_colour) {
    for (stale &= (1U << colour_count) - 1; stale != 0; stale &= stale - 1) {
      refresh_colour(static_cast<Terrain>(std::countr_zero(stale)));
    }
  }

  [[nodiscard]] const Grid<Bits>& grid() const { return landscape_->grid; }

  /// Puts a hex down, with `Sign` 1, or lifts it, with -1.
  template <int Sign>
  void change(Cell cell, Terrain colour) {
    const auto& site = landscape_->sites[cell];
    const Bits& around = grid().neighbours(cell);
    planes_[colour] ^= Bits::only(cell);
    hexes_[colour] += Sign;
    x_[colour] += Sign * site.x;
    y_[colour] += Sign * site.y;
    rim_[colour] += Sign * site.rim;
    coast_[colour] += Sign * site.coast;
    neighbours_[colour] += Sign * site.neighbours;
    clashes_[colour] += Sign * 2 * (around & planes_[colour]).count();
    shipping_[colour] += Sign * (site.ships & planes_[colour]).count();
    for (const Terrain next : {along_wheel(colour, -1), along_wheel(colour, 1)}) {
      const int borders = Sign * (around & planes_[next]).count();
      one_spade_[colour] += borders;
      one_spade_[next] += borders;
    }
    stale_spread_ |= within_spades(colour, 0);
    stale_clusters_ |= within_spades(colour, 1);
    stale_reach_ |= within_spades(colour, 2);
  }

  int faction_count(Measure measure) {
    const Terrain home = faction_count_of(measure).home;
    const HomeGround<Bits> ground = ground_of(home);
    switch (measure) {
      case Measure::fakirs_flights:
      case Measure::dwarves_tunnels:
        return ground.skips(1);
      case Measure::fakirs_long_flights:
        return ground.skips(2);
      case Measure::nomads_sandstorms:
      case Measure::cultists_rival_sites:
        return ground.beside(1) + ground.beside(2) + ground.beside(3);
      case Measure::halflings_spades_beside:
      case Measure::alchemists_spades_beside:
        return ground.beside(1) + 2 * ground.beside(2) + 3 * ground.beside(3);
      case Measure::mermaids_shipping_1:
        return ground.voyages(1);
      case Measure::mermaids_shipping_2:
        return ground.voyages(2);
      case Measure::mermaids_shipping_3:
        return ground.voyages(3);
      case Measure::swarmlings_town_starts:
      case Measure::witches_town_starts:
        return ground.town_starts();
      case Measure::witches_rides:
        return hexes_[home];
      case Measure::engineers_bridge_sites:
        return ground.bridges_to(landscape_->land);
      case Measure::engineers_home_bridges:
        return ground.bridges_to(ground.homes());
      case Measure::chaosmagicians_best_reach:
        return refresh_reach(), best_reach_[home];
      case Measure::giants_three_spades_beside:
        return ground.beside(3);
      default:
        return ground.beside(1);
    }
  }

  [[nodiscard]] double centre_offset(Terrain colour) const {
    const double x = x_[colour];
    const double y = y_[colour];
    // Neighbours are two half hexes apart, and rows are the square root of 3.
    return ratio(std::sqrt(x * x + 3 * y * y), 2 * hexes_[colour] * grid().board().hexes());
  }

  /// `start`, and every hex of `own` that it leads to.
  [[nodiscard, gnu::always_inline]] Spread spread(const Bits& start, const Bits& own) const {
    Spread found;
    for (Bits front = start; front.any(); front = (found.links & own) - found.hexes) {
      found.hexes |= front;
      front.for_each([&](Cell cell) { found.links |= landscape_->sites[cell].links; });
    }
    return found;
  }

  void refresh_spread() {
    refresh(stale_spread_, [&](Terrain colour) {
      const AtLeast<Bits> around(grid().ring(planes_[colour]));
      twins_[colour] = (around.two & landscape_->land).count();
      triples_[colour] = (around.three & landscape_->land).count();
      far_land_[colour] = far_from(colour).count();
    });
  }

  void refresh_clusters() {
    refresh(stale_clusters_,
            [&](Terrain colour) { cluster_[colour] = biggest_cluster(colour).count(); });
  }

  void refresh_reach() {
    refresh(stale_reach_, [&](Terrain colour) {
      best_reach_[colour] = all_reach_[colour] = 0;
      for_each_reach(colour, [&](const Bits& home, const Bits& reach) {
        best_reach_[colour] = std::max(best_reach_[colour], reach.count());
        all_reach_[colour] += home.count() * reach.count();
      });
    });
  }

  const Landscape<Bits>* landscape_;
  PerColour<Bits> planes_;
  Counts hexes_, x_, y_, rim_, coast_, neighbours_, clashes_, shipping_, one_spade_;
  Counts twins_, triples_, far_land_, cluster_, best_reach_, all_reach_;
  unsigned stale_spread_ = 0;
  unsigned stale_clusters_ = 0;
  unsigned stale_reach_ = 0;
};

}  // namespace hexwright::terra
