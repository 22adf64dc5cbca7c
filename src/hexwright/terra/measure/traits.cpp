#include "hexwright/terra/measure/traits.hpp"

#include "hexwright/terra/measure/colouring.hpp"
#include "hexwright/terra/measure/limits.hpp"

namespace hexwright::terra {
namespace {

template <class Bits>
class TraitCounter {
 public:
  TraitCounter(const Colouring<Bits>& colouring, Terrain colour)
      : landscape_(colouring.landscape()),
        grid_(landscape_.grid),
        ground_(colouring.ground_of(colour)),
        homes_(ground_.homes()),
        cheap_(ground_.costing(1)),
        water_(ground_.water()) {}

  Traits count() && {
    homes_.for_each([&](Cell cell) { add_home(cell); });
    const Bits between_homes = AtLeast<Bits>(grid_.ring(homes_)).two & landscape_.land;
    traits_[Trait::cheap_beside] = ground_.beside(1);
    traits_[Trait::two_spades_beside] = ground_.beside(2);
    traits_[Trait::three_spades_beside] = ground_.beside(3);
    traits_[Trait::cheap_links] = (between_homes & cheap_).count();
    traits_[Trait::dear_links] = (between_homes - cheap_).count();
    traits_[Trait::town_starts] = ground_.town_starts();
    traits_[Trait::ship_network_1] = largest_network(1, water_);
    traits_[Trait::ship_network_2] = largest_network(2, water_);
    traits_[Trait::skip_network] = largest_network(1, grid_.all());
    return traits_;
  }

 private:
  void add_home(Cell cell) {
    const auto& site = landscape_.sites[cell];
    const Bits& around = grid_.neighbours(cell);
    const Bits near = around | Bits::only(cell);
    const Bits sea_1 = around & water_;
    const Bits sea_2 = sea_1 | (grid_.touching(sea_1) & water_);
    const Bits ships_2 = grid_.touching(sea_2) - near;
    const Bits ships_3 = (grid_.touching(ships_2 & water_) | ships_2) - near;
    const Bits skips_1 = grid_.touching(around) - near;
    const Bits skips_2 = (grid_.touching(skips_1) - skips_1) - near;
    const Bits bridges = sea_1.any() ? bridge_ends(grid_, landscape_.land, cell) : Bits{};

    const auto add = [&](Trait trait, const Bits& hexes) { traits_[trait] += hexes.count(); };
    add(Trait::clashes, around & homes_);
    add(Trait::home_ships_1, site.ships & homes_);
    add(Trait::home_ships_2, ships_2 & homes_);
    add(Trait::home_ships_3, ships_3 & homes_);
    add(Trait::cheap_ships_1, site.ships & cheap_);
    add(Trait::cheap_ships_2, ships_2 & cheap_);
    add(Trait::home_skips_1, skips_1 & homes_);
    add(Trait::home_skips_2, skips_2 & homes_);
    add(Trait::cheap_skips_1, skips_1 & cheap_);
    add(Trait::cheap_skips_2, skips_2 & cheap_);
    add(Trait::home_bridges, bridges & homes_);
    add(Trait::cheap_bridges, bridges & cheap_);
    traits_[Trait::homes] += 1;
    traits_[Trait::coast] += site.coast;
    traits_[Trait::rim] += site.rim;
    const double hexes = grid_.board().hexes();
    traits_[Trait::remoteness] +=
        (1.0 * site.x * site.x + 3.0 * site.y * site.y) / (hexes * hexes * hexes);

    // A first dwelling's worth: roughly, the spades that it saves on the next few.
    const Bits next = around & cheap_;
    const double start = 2 * next.count() + (around & ground_.costing(2)).count() +
                         (site.ships & cheap_).count() + 3 * (site.ships & homes_).count() +
                         2 * (grid_.touching(next) & skips_1 & homes_).count();
    double& best = traits_[Trait::best_start];
    traits_[Trait::second_start] = std::max(traits_[Trait::second_start], std::min(best, start));
    best = std::max(best, start);
  }

  [[nodiscard]] int largest_network(int steps, const Bits& over) const {
    int largest = 0;
    for (Bits rest = homes_; rest.count() > largest;) {
      int size = 0;
      for (Bits front = rest.first(); front.any();
           front = ground_.across(front, steps, over) & rest) {
        size += front.count();
        rest = rest - front;
      }
      largest = std::max(largest, size);
    }
    return largest;
  }

  const Landscape<Bits>& landscape_;
  const Grid<Bits>& grid_;
  HomeGround<Bits> ground_;
  Bits homes_;
  Bits cheap_;
  Bits water_;
  Traits traits_;
};

}  // namespace

template <class Bits>
PerColour<Traits> traits_of(Colouring<Bits>& colouring) {
  const double scale = double{printed_land} / std::max(1, colouring.landscape().land.count());
  const auto mean_reach = colouring.figures(Measure::reach_gap);
  const auto best_reach = colouring.figures(Measure::best_reach);
  const auto cluster = colouring.figures(Measure::easy_cluster);
  PerColour<Traits> all;
  for (const Terrain colour : colours) {
    Traits& traits = all[colour] = TraitCounter<Bits>(colouring, colour).count();
    for (const Trait trait : all_traits) {
      if (trait < Trait::mean_reach) traits[trait] *= scale;
    }
    traits[Trait::mean_reach] = mean_reach[colour];
    traits[Trait::best_reach] = best_reach[colour];
    traits[Trait::easy_cluster] = cluster[colour];
  }
  return all;
}

template PerColour<Traits> traits_of(Colouring<Cells<2>>&);
template PerColour<Traits> traits_of(Colouring<Cells<4>>&);
template PerColour<Traits> traits_of(Colouring<WideBits>&);

PerColour<Traits> traits_of(const Map& map) {
  return with_grid(map.board, [&](const auto& grid) {
    const auto planes = grid.planes(map.terrain);
    const Landscape landscape(grid, planes[Terrain::water], Reading::prose);
    Colouring colouring(landscape, planes);
    return traits_of(colouring);
  });
}

}  // namespace hexwright::terra
