// A map as play needs it: its land hexes, and tables of what lies within reach of each.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "hexwright/core/bitboard.hpp"
#include "hexwright/terra/board/map.hpp"

namespace hexwright::terra::rules {

/// A land hex's place among the land hexes, in reading order from 0.
using Site = int;
using Sites = Bitboard<3>;
inline constexpr int max_sites = Sites::capacity;
inline constexpr Site no_site = -1;

/// A water hex's place among the water hexes, likewise.
using River = int;

class Land {
 public:
  /// The tables go a little past what any faction reaches, so that bots can look ahead.
  static constexpr int max_range = 8;

  /// Throws InputError for a map with more than `max_sites` hexes of land.
  explicit Land(Map map);

  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] int size() const { return static_cast<int>(hexes_.size()); }
  [[nodiscard]] Hex hex(Site site) const { return hexes_[site]; }
  [[nodiscard]] Terrain terrain(Site site) const { return map_.terrain[hex(site)]; }

  [[nodiscard]] const Sites& neighbours(Site site) const { return by_ship_[0][site]; }
  /// The neighbours, and the land across at most `shipping` hexes of water.
  [[nodiscard]] const Sites& by_ship(int shipping, Site site) const {
    return by_ship_[shipping][site];
  }
  /// The land with at most `skipped` hexes of any kind between.
  [[nodiscard]] const Sites& by_jump(int skipped, Site site) const {
    return by_jump_[skipped][site];
  }
  /// The land across 1 or 2 hexes of water. A neighbour is in it only if the water leads there too.
  [[nodiscard]] const Sites& by_water(int shipping, Site site) const {
    return by_water_[shipping - 1][site];
  }
  /// Where a bridge from the site could end.
  [[nodiscard]] const Sites& bridge_ends(Site site) const { return bridge_ends_[site]; }

  /// The land that touches water.
  [[nodiscard]] const Sites& coast() const { return coast_; }
  /// The land in the first and last row, and at either end of a row.
  [[nodiscard]] const Sites& edge() const { return edge_; }
  /// The fewest steps between neighbours, over land or water.
  [[nodiscard]] int distance(Site from, Site to) const;

  [[nodiscard]] int river_count() const { return static_cast<int>(banks_.size()); }
  [[nodiscard]] const Sites& banks(River river) const { return banks_[river]; }

  /// As terra.snellman.net has it, which letters a skewed map's rows from B.
  [[nodiscard]] std::string name_of(Site site) const;

 private:
  using Table = std::vector<Sites>;

  void spread_from(Site site, bool over_land, std::array<Table, max_range + 1>& tables) const;
  void find_bridge_ends(Site site);
  void chart_water();

  Map map_;
  std::vector<Hex> hexes_;
  std::vector<Site> sites_;                 ///< For each hex.
  std::vector<std::vector<Hex>> touching_;  ///< For each hex.
  std::array<Table, max_range + 1> by_ship_;
  std::array<Table, max_range + 1> by_jump_;
  std::array<Table, 2> by_water_;
  Table bridge_ends_;
  Table banks_;
  Sites coast_;
  Sites edge_;
  std::vector<hex::Axial> axials_;
};

}  // namespace hexwright::terra::rules
