// Which of the panel's measures go with a faction's margin, each taken alone.
#include <fmt/format.h>

#include <cmath>
#include <numeric>
#include <optional>

#include "hexwright/terra/measure/factions.hpp"
#include "hexwright/terra/measure/panel.hpp"
#include "terra_shifts/fit.hpp"

namespace hexwright::terra::fitting {
namespace {

/// A weighted regression on one figure.
class Trend {
 public:
  void add(double x, const Observation& seen) {
    const double weight = seen.weight();
    weight_ += weight;
    x_ += weight * x;
    y_ += weight * seen.vp;
    xx_ += weight * x * x;
    xy_ += weight * x * seen.vp;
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

std::string predictor_row(const std::vector<Sample>& samples, const std::vector<Panel>& panels,
                          Measure measure) {
  const bool is_count = section_of(measure) == Section::faction;
  std::optional<std::pair<Trend, rules::FactionId>> strongest;
  double mean = 0;
  for (const rules::FactionId id : rules::base_factions) {
    if (is_count && faction_count_of(measure).faction != rules::faction_titles[id]) continue;
    Trend trend;
    for (std::size_t i = 0; i < samples.size(); ++i) {
      trend.add(figure_for(panels[i], measure, rules::rulebook().factions[id].home),
                Observation(samples[i].margins[id]));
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

std::string predictors_table(const std::vector<Sample>& samples) {
  std::vector<Panel> panels;
  panels.reserve(samples.size());
  for (const Sample& sample : samples) panels.push_back(measure_panel(sample.map, Reading::prose));
  std::string table =
      "| Measure | Mean of all factions | Most affected | Its VP |\n|---|---|---|---|\n";
  for (const Measure measure : measures) {
    // The first varies too seldom to tell, and the second has the figures of `one_spade_gap`.
    if (measure != Measure::f1 && measure != Measure::one_spade_share) {
      table += predictor_row(samples, panels, measure);
    }
  }
  return table;
}

}  // namespace hexwright::terra::fitting
