#include "hexwright/terra/rules/land.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "hexwright/text/error.hpp"

namespace hexwright::terra::rules {

Land::Land(Map map) : map_(std::move(map)), sites_(map_.terrain.size(), no_site) {
  for (Hex each = 0; each < map_.board.hexes(); ++each) {
    touching_.push_back(map_.board.neighbours(each));
    if (!is_land(map_.terrain[each])) continue;
    sites_[each] = size();
    hexes_.push_back(each);
  }
  if (size() > max_sites) {
    throw text::InputError("the map has " + std::to_string(size()) + " hexes of land",
                           {.field = "map"},
                           "a game can be played on at most " + std::to_string(max_sites));
  }
  by_ship_.fill(Table(hexes_.size()));
  by_jump_.fill(Table(hexes_.size()));
  bridge_ends_.resize(hexes_.size());
  for (Site site = 0; site < size(); ++site) {
    spread_from(site, false, by_ship_);
    spread_from(site, true, by_jump_);
    find_bridge_ends(site);
    const Board& board = map_.board;
    const int row = board.row_of(hex(site));
    const int column = hex(site) - board.row_start(row);
    if (row == 0 || row == board.rows - 1 || column == 0 || column == board.row_length(row) - 1) {
      edge_ |= Sites::only(site);
    }
    axials_.push_back(board.axial(hex(site)));
  }
  chart_water();
}

void Land::chart_water() {
  const auto land_round = [&](Hex water) {
    Sites banks;
    for (const Hex beside : touching_[water]) {
      if (sites_[beside] != no_site) banks |= Sites::only(sites_[beside]);
    }
    return banks;
  };
  by_water_.fill(Table(hexes_.size()));
  for (Hex each = 0; each < map_.board.hexes(); ++each) {
    if (sites_[each] != no_site) continue;
    const Sites& banks = banks_.emplace_back(land_round(each));
    coast_ |= banks;
    Sites further = banks;
    for (const Hex beside : touching_[each]) {
      if (sites_[beside] == no_site) further |= land_round(beside);
    }
    banks.for_each([&](Site site) {
      by_water_[0][site] |= banks;
      by_water_[1][site] |= further;
    });
  }
}

int Land::distance(Site from, Site to) const { return hex::distance(axials_[from], axials_[to]); }

void Land::spread_from(Site site, bool over_land, std::array<Table, max_range + 1>& tables) const {
  std::vector<bool> seen(sites_.size());
  seen[hex(site)] = true;
  std::vector<Hex> front{hex(site)};
  Sites reached;
  for (Table& table : tables) {
    for (const Hex from : std::exchange(front, {})) {
      for (const Hex to : touching_[from]) {
        if (seen[to]) continue;
        seen[to] = true;
        if (sites_[to] != no_site) reached |= Sites::only(sites_[to]);
        if (over_land || sites_[to] == no_site) front.push_back(to);
      }
    }
    table[site] = reached;
  }
}

void Land::find_bridge_ends(Site site) {
  const Board& board = map_.board;
  const std::vector<Hex>& around = touching_[hex(site)];
  by_jump(1, site).for_each([&](Site other) {
    const int rows = std::abs(board.row_of(hex(other)) - board.row_of(hex(site)));
    const int columns = std::abs(board.half_column(hex(other)) - board.half_column(hex(site)));
    const bool shares_two_cells = (rows == 2 && columns == 0) || (rows == 1 && columns == 3);
    const std::vector<Hex>& beyond = touching_[hex(other)];
    const bool land_between = std::any_of(around.begin(), around.end(), [&](Hex cell) {
      return sites_[cell] != no_site && std::count(beyond.begin(), beyond.end(), cell) > 0;
    });
    if (shares_two_cells && !land_between) bridge_ends_[site] |= Sites::only(other);
  });
}

std::string Land::name_of(Site site) const {
  std::string name = map_.name_of(hex(site));
  if (map_.board.skewed) ++name.front();
  return name;
}

}  // namespace hexwright::terra::rules
