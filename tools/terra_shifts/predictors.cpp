// Which of the panel's measures go with a faction's margin, each taken alone.
#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <optional>

#include "hexwright/terra/bots/bot.hpp"
#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/terra/measure/panel.hpp"
#include "terra_shifts/fit.hpp"

namespace hexwright::terra::fitting {
namespace {

/// A faction's mean margin on a map.
struct Observation {
  double vp = 0;
  double weight = 0;  ///< The inverse of its variance.
};

/// One map with four players of the base game.
struct Measured {
  Panel panel;
  rules::PerFaction<Observation> margins;
};

/// From the games that reached the middle. The end adds little but noise.
Measured measured(const Block& block, const Sample& sample) {
  constexpr double deviation_of_a_game = 11;
  const int players = block.lineup.players;
  rules::PerFaction<search::Moments> margins;
  for (int game = 0; game < games_reaching[1]; ++game) {
    const auto vp = [&](int seat) {
      return sample.gains[0][game * players + seat] + sample.gains[1][game * players + seat];
    };
    int table = 0;
    for (int seat = 0; seat < players; ++seat) table += vp(seat);
    for (int seat = 0; seat < players; ++seat) {
      margins[block.deals[game].seats[seat].faction].add(vp(seat) - table / players);
    }
  }
  Measured found{measure_panel(sample.map, Reading::prose)};
  for (const rules::FactionId id : rules::base_factions) {
    found.margins[id] = {
        margins[id].estimate().mean / bots::one_vp,
        static_cast<double>(margins[id].count) / (deviation_of_a_game * deviation_of_a_game)};
  }
  return found;
}

/// A weighted regression on one figure.
class Trend {
 public:
  void add(double x, const Observation& seen) {
    weight_ += seen.weight;
    x_ += seen.weight * x;
    y_ += seen.weight * seen.vp;
    xx_ += seen.weight * x * x;
    xy_ += seen.weight * x * seen.vp;
  }

  /// The VP that go with one standard deviation of the figure.
  [[nodiscard]] double vp() const {
    const double variance = (xx_ - x_ * x_ / weight_) / weight_;
    return variance > 1e-9 ? (xy_ - x_ * y_ / weight_) / weight_ / std::sqrt(variance) : 0;
  }
  [[nodiscard]] double error() const { return 1 / std::sqrt(weight_); }

 private:
  double weight_ = 0, x_ = 0, y_ = 0, xx_ = 0, xy_ = 0;
};

/// A colour's own figure counts only as far as it stands out from the others'.
double figure_for(const Panel& panel, Measure measure, Terrain home) {
  if (section_of(measure) != Section::colour && measure != Measure::f4) {
    return panel.values[measure];
  }
  const PerColour<double>& figures = panel.by_colour[measure];
  return figures[home] - std::accumulate(figures.begin(), figures.end(), 0.0) / colour_count;
}

std::string predictor_row(const std::vector<Measured>& maps, Measure measure) {
  const bool is_count = section_of(measure) == Section::faction;
  std::optional<std::pair<Trend, rules::FactionId>> strongest;
  double mean = 0;
  for (const rules::FactionId id : rules::base_factions) {
    if (is_count && faction_count_of(measure).faction != rules::faction_titles[id]) continue;
    Trend trend;
    for (const Measured& map : maps) {
      trend.add(figure_for(map.panel, measure, rules::rulebook().factions[id].home),
                map.margins[id]);
    }
    mean += trend.vp() / rules::base_faction_count;
    if (!strongest || std::abs(trend.vp()) > std::abs(strongest->first.vp())) {
      strongest = {trend, id};
    }
  }
  const bool for_all = depends_on_colours(measure) && !is_count;
  return fmt::format("| `{}` | {} | {} | {:+.1f} ± {:.1f} |\n", info(measure).name,
                     for_all ? fmt::format("{:+.1f}", mean) : "",
                     rules::faction_titles[strongest.value().second], strongest.value().first.vp(),
                     strongest.value().first.error());
}

}  // namespace

std::string predictors_table(const std::vector<Block>& blocks) {
  std::vector<Measured> maps;
  for (const Block& block : blocks) {
    for (const Sample& sample : block.samples) {
      if (!block.lineup.has_table_of({}) || sample.map.board.hexes() != printed_board.hexes()) {
        continue;
      }
      maps.push_back(measured(block, sample));
    }
  }
  std::string table =
      "| Measure | Mean of all factions | Most affected | Its VP |\n|---|---|---|---|\n";
  for (const Measure measure : measures) {
    // The first varies too seldom to tell, and the second has the figures of `one_spade_gap`.
    if (measure != Measure::f1 && measure != Measure::one_spade_share) {
      table += predictor_row(maps, measure);
    }
  }
  return table;
}

}  // namespace hexwright::terra::fitting
