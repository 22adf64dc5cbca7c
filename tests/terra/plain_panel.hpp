// Every measure worked out hex by hex, straight from its definition. It shares no geometry with the
// bitboards, and is what they are tested and timed against.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/measure/panel.hpp"

namespace hexwright::terra::plain {

using Hexes = std::vector<Hex>;
using Test = std::function<bool(Hex)>;

inline int spades(Terrain a, Terrain b) {
  const int apart = std::abs(static_cast<int>(a) - static_cast<int>(b));
  return std::min(apart, colour_count - apart);
}

inline int count(const Hexes& hexes, const Test& test) {
  return static_cast<int>(std::count_if(hexes.begin(), hexes.end(), test));
}

inline bool holds(const Hexes& hexes, Hex hex) {
  return std::find(hexes.begin(), hexes.end(), hex) != hexes.end();
}

/// Which hexes are neighbours, found by comparing every pair.
struct Geometry {
  Hexes all;
  std::vector<int> x;  ///< In half hexes.
  std::vector<int> y;
  std::vector<Hexes> around;

  explicit Geometry(const Board& board) {
    for (int row = 0; row < board.rows; ++row) {
      const int indent = (row + (board.skewed ? 1 : 0)) % 2;
      for (int column = indent; column < 2 * board.width - 1; column += 2) {
        all.push_back(static_cast<Hex>(all.size()));
        x.push_back(column);
        y.push_back(row);
      }
    }
    for (const Hex hex : all) {
      around.push_back(where([&](Hex other) { return steps(hex, other) == 1; }));
    }
  }

  [[nodiscard]] int steps(Hex a, Hex b) const {
    const int rows = std::abs(y[a] - y[b]);
    return rows + std::max(0, std::abs(x[a] - x[b]) - rows) / 2;
  }
  [[nodiscard]] bool on_rim(Hex hex) const { return around[hex].size() < 6; }

  [[nodiscard]] Hexes where(const Test& test) const {
    Hexes found;
    std::copy_if(all.begin(), all.end(), std::back_inserter(found), test);
    return found;
  }

  [[nodiscard]] std::vector<Hexes> groups(const Test& test) const {
    std::vector<Hexes> found;
    std::vector<bool> seen(all.size());
    for (const Hex start : all) {
      if (seen[start] || !test(start)) continue;
      seen[start] = true;
      Hexes group{start};
      for (std::size_t i = 0; i < group.size(); ++i) {
        for (const Hex next : around[group[i]]) {
          if (seen[next] || !test(next)) continue;
          seen[next] = true;
          group.push_back(next);
        }
      }
      found.push_back(group);
    }
    return found;
  }
};

class Scorer {
 public:
  Scorer(const Geometry& geometry, const std::vector<Terrain>& terrain)
      : on_(geometry), terrain_(terrain), land_(on_.where(dry())), water_(on_.where(wet())) {}

  [[nodiscard]] Terms terms(Reading reading) const {
    const bool authors = reading == Reading::authors;
    Terms terms;
    for (const Hex hex : land_) {
      const int land_beside = beside(hex, dry());
      terms.f1 += beside(hex, coloured(terrain_[hex]));
      if (authors && land_beside == 0) ++terms.f2;
      if (one_spade_beside(hex) == 0 && (!authors || land_beside >= 3)) ++terms.f4;
    }
    for (const Hex hex : water_) {
      const int water_beside = beside(hex, wet());
      const int on_rim = beside(hex, [&](Hex other) { return wet()(other) && on_.on_rim(other); });
      if (water_beside == 0 || (reading != Reading::equations && water_beside > 3)) ++terms.f2;
      if (authors && water_beside == 1 && !on_.on_rim(hex)) ++terms.f2;
      if (authors && water_beside == 2 && on_rim == 2) ++terms.f2;
    }
    terms.f3 = std::max(0, static_cast<int>(on_.groups(wet()).size()) - (authors ? 2 : 1));
    return terms;
  }

  [[nodiscard]] PerMeasure<double> panel(Reading reading) const {
    PerMeasure<double> values;
    const auto requirements = terms(reading).each();
    std::copy(requirements.begin(), requirements.end(), values.values.begin());
    measure_groups(values);
    measure_shores(values);
    measure_colours(values);
    count_for_factions(values);
    return values;
  }

  [[nodiscard]] bool bridged(Hex a, Hex b) const {
    const int rows = std::abs(on_.y[a] - on_.y[b]);
    const int columns = std::abs(on_.x[a] - on_.x[b]);
    const bool diagonal = (rows == 2 && columns == 0) || (rows == 1 && columns == 3);
    if (!diagonal) return false;
    const auto shared = [&](const Test& test) {
      return beside(a, [&](Hex hex) { return test(hex) && on_.steps(hex, b) == 1; });
    };
    return shared(wet()) > 0 && shared(dry()) == 0;
  }

  [[nodiscard]] bool one_ship_apart(Hex a, Hex b) const {
    return on_.steps(a, b) == 2 &&
           beside(a, [&](Hex hex) { return wet()(hex) && on_.steps(hex, b) == 1; }) > 0;
  }

 private:
  [[nodiscard]] Test coloured(Terrain terrain) const {
    return [this, terrain](Hex hex) { return terrain_[hex] == terrain; };
  }
  [[nodiscard]] Test wet() const { return coloured(Terrain::water); }
  [[nodiscard]] Test dry() const {
    return [this](Hex hex) { return terrain_[hex] != Terrain::water; };
  }
  [[nodiscard]] Test rim() const {
    return [this](Hex hex) { return on_.on_rim(hex); };
  }
  [[nodiscard]] int beside(Hex hex, const Test& test) const { return count(on_.around[hex], test); }
  [[nodiscard]] int one_spade_beside(Hex hex) const {
    return beside(hex, [&](Hex other) {
      return is_land(terrain_[other]) && spades(terrain_[hex], terrain_[other]) == 1;
    });
  }
  [[nodiscard]] int distance(Hex from, const Hexes& to) const {
    int nearest = to.empty() ? 0 : 1000;
    for (const Hex hex : to) nearest = std::min(nearest, on_.steps(from, hex));
    return nearest;
  }

  static void raise(double& value, double to) { value = std::max(value, to); }

  void measure_groups(PerMeasure<double>& values) const {
    for (const Hexes& group : on_.groups(dry())) {
      const auto size = static_cast<double>(group.size());
      raise(values[Measure::biggest_mass], 100 * size / static_cast<double>(land_.size()));
      values[Measure::masses] += size >= 4;
      values[Measure::tiny_land] += size < 4 ? size : 0;
      values[Measure::islands] += size >= 4 && count(group, rim()) == 0;
    }
    for (const Hexes& group : on_.groups(wet())) {
      const auto size = static_cast<double>(group.size());
      raise(values[Measure::biggest_water], size);
      values[Measure::waters] += 1;
      values[Measure::tiny_water] += size < 4 ? size : 0;
      values[Measure::lakes] += count(group, rim()) == 0;
    }
  }

  void measure_shores(PerMeasure<double>& values) const {
    for (const Hex hex : land_) {
      values[Measure::thin_land] += beside(hex, dry()) <= 2;
      values[Measure::dry_land] += beside(hex, wet()) == 0;
      raise(values[Measure::max_inland], distance(hex, water_));
      values[Measure::bridges] +=
          count(land_, [&](Hex other) { return hex < other && bridged(hex, other); });
    }
    const Test channel = [&](Hex hex) { return wet()(hex) && beside(hex, wet()) == 2; };
    const Test long_channel = [&](Hex hex) { return channel(hex) && beside(hex, channel) > 0; };
    for (const Hex hex : water_) {
      const Test shore = [&](Hex other) { return dry()(other) && holds(on_.around[hex], other); };
      const Test wet_beside = [&](Hex other) {
        return wet()(other) && holds(on_.around[hex], other);
      };
      values[Measure::rim_water] += on_.on_rim(hex);
      values[Measure::idle_water] += on_.groups(shore).size() <= 1;
      values[Measure::wide_water] +=
          beside(hex, [&](Hex other) { return wet()(other) && beside(other, wet_beside) > 0; }) > 0;
      values[Measure::inlets] +=
          !on_.on_rim(hex) && beside(hex, wet()) == 1 && beside(hex, long_channel) == 1;
    }
  }

  /// Relaxes the cost of every hex until none changes.
  [[nodiscard]] int reach(Hex start, const std::vector<Hexes>& links) const {
    std::vector<int> cost(terrain_.size(), 3);
    cost[start] = 0;
    for (Hexes open{start}; !open.empty();) {
      const Hex from = open.back();
      open.pop_back();
      for (const Hex to : links[from]) {
        const int total = cost[from] + spades(terrain_[start], terrain_[to]);
        if (total >= cost[to]) continue;
        cost[to] = total;
        open.push_back(to);
      }
    }
    return count(land_, [&](Hex hex) { return cost[hex] <= 2; });
  }

  [[nodiscard]] double centre_offset(const Hexes& own) const {
    const auto mean = [](const Hexes& hexes, const std::vector<int>& of) {
      double sum = 0;
      for (const Hex hex : hexes) sum += of[hex];
      return sum / static_cast<double>(hexes.size());
    };
    return std::hypot((mean(own, on_.x) - mean(on_.all, on_.x)) / 2,
                      (mean(own, on_.y) - mean(on_.all, on_.y)) * std::sqrt(3) / 2);
  }

  [[nodiscard]] PerMeasure<double> figures_of(Terrain colour,
                                              const std::vector<Hexes>& links) const {
    const Hexes own = on_.where(coloured(colour));
    PerMeasure<double> figures;
    for (const Hex hex : land_) {
      figures[Measure::twins] += beside(hex, coloured(colour)) >= 2;
      figures[Measure::triples] += beside(hex, coloured(colour)) >= 3;
      figures[Measure::far_land] += distance(hex, own) > 2;
    }
    for (const Hex hex : own) {
      const int reached = reach(hex, links);
      raise(figures[Measure::best_reach], reached);
      figures[Measure::reach_gap] += reached / static_cast<double>(own.size());
      figures[Measure::rim_gap] += on_.on_rim(hex);
      figures[Measure::coast_gap] += beside(hex, wet()) > 0;
      figures[Measure::neighbours_gap] += beside(hex, dry());
      figures[Measure::one_spade_gap] += one_spade_beside(hex);
      figures[Measure::shipping_gap] +=
          count(own, [&](Hex other) { return hex < other && one_ship_apart(hex, other); });
    }
    const Test easy = [&](Hex hex) { return dry()(hex) && spades(terrain_[hex], colour) <= 1; };
    for (const Hexes& group : on_.groups(easy)) {
      if (count(group, coloured(colour)) == 0) continue;
      raise(figures[Measure::easy_cluster], static_cast<double>(group.size()));
    }
    figures[Measure::centre_offset] = centre_offset(own);
    return figures;
  }

  void measure_colours(PerMeasure<double>& values) const {
    std::vector<Hexes> links(terrain_.size());
    std::set<Terrain> present;
    double borders = 0;
    for (const Hex hex : land_) {
      links[hex] = on_.where([&](Hex other) {
        return is_land(terrain_[other]) &&
               (on_.steps(hex, other) == 1 || one_ship_apart(hex, other));
      });
      present.insert(terrain_[hex]);
      borders += beside(hex, dry());
    }
    std::vector<PerMeasure<double>> each;
    for (const Terrain colour : present) {
      const auto& own = each.emplace_back(figures_of(colour, links));
      if (colour == Terrain::wasteland) {
        values[Measure::chaosmagicians_best_reach] = own[Measure::best_reach];
      }
      values[Measure::twins] += own[Measure::twins];
      values[Measure::triples] += own[Measure::triples];
      if (borders > 0) {
        values[Measure::one_spade_share] += 100 * own[Measure::one_spade_gap] / borders;
      }
      for (const Measure worst : {Measure::far_land, Measure::centre_offset, Measure::easy_cluster,
                                  Measure::best_reach}) {
        raise(values[worst], own[worst]);
      }
      for (const Measure gap :
           {Measure::rim_gap, Measure::coast_gap, Measure::neighbours_gap, Measure::one_spade_gap,
            Measure::shipping_gap, Measure::reach_gap}) {
        for (const auto& other : each) raise(values[gap], std::abs(own[gap] - other[gap]));
      }
    }
  }

  /// Whether ships can get from one hex to the other over so many hexes of water.
  [[nodiscard]] bool sails(Hex from, Hex to, int shipping) const {
    return count(on_.around[from], [&](Hex next) {
             return wet()(next) &&
                    (on_.steps(next, to) == 1 || (shipping > 1 && sails(next, to, shipping - 1)));
           }) > 0;
  }

  [[nodiscard]] int spades_from(Terrain home, Hex hex) const { return spades(home, terrain_[hex]); }

  /// Of a home hex and a cheap one that is not beside it.
  [[nodiscard]] int count_pairs(Terrain home, int most_spades,
                                const std::function<bool(Hex, Hex)>& joined) const {
    int found = 0;
    for (const Hex a : on_.where(coloured(home))) {
      found += count(land_, [&](Hex b) {
        const int cost = spades_from(home, b);
        return cost <= most_spades && (cost > 0 || a < b) && on_.steps(a, b) > 1 && joined(a, b);
      });
    }
    return found;
  }

  [[nodiscard]] int count_town_starts(Terrain home) const {
    int found = 0;
    const auto is_cheap = [&](Hex hex) { return dry()(hex) && spades_from(home, hex) <= 1; };
    for (const Hexes& group : on_.groups(is_cheap)) {
      if (group.size() >= 4) found += count(group, coloured(home));
    }
    return found;
  }

  [[nodiscard]] int count_for_faction(Terrain home, std::string_view name) const {
    const auto skips = [&](int most) {
      return count_pairs(home, 1, [&](Hex a, Hex b) { return on_.steps(a, b) <= most + 1; });
    };
    const auto bridges = [&](int most) {
      return count_pairs(home, most, [&](Hex a, Hex b) { return bridged(a, b); });
    };
    const auto near = [&](int price) {
      return count(land_, [&](Hex hex) {
        return spades_from(home, hex) == price && beside(hex, coloured(home)) > 0;
      });
    };
    if (name == "flights" || name == "tunnels") return skips(1);
    if (name == "long_flights") return skips(2);
    if (name == "sandstorms" || name == "rival_sites") return near(1) + near(2) + near(3);
    if (name == "spades_beside") return near(1) + 2 * near(2) + 3 * near(3);
    if (name == "one_spade_beside") return near(1);
    if (name == "three_spades_beside") return near(3);
    if (name.starts_with("shipping")) {
      return count_pairs(home, 1, [&](Hex a, Hex b) { return sails(a, b, name.back() - '0'); });
    }
    if (name == "rides") return count(land_, coloured(home));
    if (name == "bridge_sites") return bridges(3);
    if (name == "home_bridges") return bridges(0);
    if (name == "town_starts") return count_town_starts(home);
    return 0;
  }

  void count_for_factions(PerMeasure<double>& values) const {
    for (const FactionCount& each : faction_counts) {
      values[each.measure] += count_for_faction(each.home, each.name());
    }
  }

  const Geometry& on_;
  const std::vector<Terrain>& terrain_;
  Hexes land_;
  Hexes water_;
};

inline PerMeasure<double> panel(const Map& map, Reading reading) {
  const Geometry geometry(map.board);
  return Scorer(geometry, map.terrain).panel(reading);
}

}  // namespace hexwright::terra::plain
