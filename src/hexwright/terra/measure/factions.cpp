#include "hexwright/terra/measure/factions.hpp"

#include "hexwright/terra/measure/colouring.hpp"

namespace hexwright::terra {
namespace {

class FactionCounter {
 public:
  explicit FactionCounter(const Map& map)
      : grid_(map.board),
        planes_(grid_.planes(map.terrain)),
        landscape_(grid_, water(), Reading::prose),
        colouring_(landscape_, planes_) {}
  FactionCounter(const FactionCounter&) = delete;
  FactionCounter& operator=(const FactionCounter&) = delete;

  [[nodiscard]] int hexes(Terrain home) const { return planes_[home].count(); }

  /// Hexes beside the colour that cost so many spades.
  [[nodiscard]] int beside(Terrain home, int spades) const {
    return (grid_.touching(planes_[home]) & colouring_.spades_away(home, spades)).count();
  }
  [[nodiscard]] int land_beside(Terrain home) const {
    return beside(home, 1) + beside(home, 2) + beside(home, 3);
  }
  [[nodiscard]] int spades_beside(Terrain home) const {
    return beside(home, 1) + 2 * beside(home, 2) + 3 * beside(home, 3);
  }

  [[nodiscard]] int town_starts(Terrain home) const {
    WideBits towns;
    grid_.for_each_group(easy(home), [&](const WideBits& group) {
      if (group.count() >= 4) towns |= group;
    });
    return (towns & planes_[home]).count();
  }

  /// Routes that cross at most `steps` hexes, all of them in `over`.
  [[nodiscard]] int routes(Terrain home, int steps, const WideBits& over) const {
    return count_pairs(home, easy(home), [&](Cell cell) {
      WideBits crossed = grid_.neighbours(cell) & over;
      for (int step = 1; step < steps; ++step) crossed |= grid_.touching(crossed) & over;
      return grid_.touching(crossed);
    });
  }
  [[nodiscard]] int skips(Terrain home, int steps) const {
    return routes(home, steps, grid_.all());
  }
  [[nodiscard]] int voyages(Terrain home, int steps) const { return routes(home, steps, water()); }

  [[nodiscard]] int bridges(Terrain home, const WideBits& to) const {
    return count_pairs(home, to, [&](Cell cell) {
      const WideBits& around = grid_.neighbours(cell);
      const WideBits across = grid_.touching(around & water()) - grid_.touching(around - water());
      WideBits ends;
      across.for_each([&](Cell other) {
        // Two steps in a straight line cross one hex; a bridge runs between two.
        const hex::Axial step =
            grid_.board().axial(grid_.hex(other)) - grid_.board().axial(grid_.hex(cell));
        if (step.q % 2 != 0 || step.r % 2 != 0) ends |= WideBits::only(other);
      });
      return ends;
    });
  }

  [[nodiscard]] const WideBits& land() const { return landscape_.land; }
  [[nodiscard]] const WideBits& plane(Terrain colour) const { return planes_[colour]; }
  int best_reach(Terrain home) {
    return static_cast<int>(colouring_.figures(Measure::best_reach)[home]);
  }

 private:
  [[nodiscard]] const WideBits& water() const { return planes_[Terrain::water]; }
  [[nodiscard]] WideBits easy(Terrain home) const {
    return planes_[home] | colouring_.spades_away(home, 1);
  }

  /// Pairs of a home hex and a hex of `to` among its `ends`, neighbours left out.
  template <class Ends>
  [[nodiscard]] int count_pairs(Terrain home, WideBits to, const Ends& ends) const {
    int pairs = 0;
    planes_[home].for_each([&](Cell cell) {
      to = to - WideBits::only(cell);  // A pair of home hexes counts once.
      pairs += ((ends(cell) & to) - grid_.neighbours(cell)).count();
    });
    return pairs;
  }

  Grid<WideBits> grid_;
  PerTerrain<WideBits> planes_;
  Landscape<WideBits> landscape_;
  Colouring<WideBits> colouring_;
};

}  // namespace

std::vector<Faction> count_for_factions(const Map& map) {
  using T = Terrain;
  FactionCounter on(map);
  const auto towns = [&](Terrain home) {
    return FactionCount{"town_starts", "home hexes in a group of 4 or more at a spade each",
                        on.town_starts(home)};
  };
  const auto digging = [&](Terrain home) {
    return FactionCount{"spades_beside", "spades to dig beside home", on.spades_beside(home)};
  };
  const auto one_spade = [&](Terrain home) {
    return FactionCount{"one_spade_beside", "one-spade hexes beside home", on.beside(home, 1)};
  };
  return {
      {"Fakirs",
       T::desert,
       {{"flights", "carpet flights", on.skips(T::desert, 1)},
        {"long_flights", "with the stronghold", on.skips(T::desert, 2)}}},
      {"Nomads",
       T::desert,
       {{"sandstorms", "hexes in sandstorm range", on.land_beside(T::desert)}}},
      {"Halflings", T::plains, {digging(T::plains)}},
      {"Cultists",
       T::plains,
       {{"rival_sites", "hexes beside home for rivals to settle", on.land_beside(T::plains)}}},
      {"Alchemists", T::swamp, {digging(T::swamp)}},
      {"Darklings", T::swamp, {one_spade(T::swamp)}},
      {"Mermaids",
       T::lake,
       {{"shipping_1", "routes at shipping 1", on.voyages(T::lake, 1)},
        {"shipping_2", "at 2", on.voyages(T::lake, 2)},
        {"shipping_3", "at 3", on.voyages(T::lake, 3)}}},
      {"Swarmlings", T::lake, {towns(T::lake)}},
      {"Auren", T::forest, {one_spade(T::forest)}},
      {"Witches",
       T::forest,
       {{"rides", "forests to ride to", on.hexes(T::forest)}, towns(T::forest)}},
      {"Dwarves", T::mountain, {{"tunnels", "tunnels", on.skips(T::mountain, 1)}}},
      {"Engineers",
       T::mountain,
       {{"bridge_sites", "bridge sites at a mountain", on.bridges(T::mountain, on.land())},
        {"home_bridges", "between two", on.bridges(T::mountain, on.plane(T::mountain))}}},
      {"Chaos Magicians",
       T::wasteland,
       {{"best_reach", "hexes in reach of the best single start", on.best_reach(T::wasteland)}}},
      {"Giants",
       T::wasteland,
       {{"three_spades_beside", "three-spade hexes beside home", on.beside(T::wasteland, 3)},
        one_spade(T::wasteland)}},
  };
}

}  // namespace hexwright::terra
