#include "terra_shifts/backpropagation.hpp"

#include <Eigen/Core>
#include <algorithm>
#include <utility>

namespace hexwright::terra::fitting {
namespace {

using Matrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
constexpr int site_units = MapNetwork::site_units;
constexpr int heard_units = MapNetwork::heard_units;

/// A row for each item.
template <class Items, class UnitsOf>
Matrix rows_of(const Items& items, const UnitsOf& units_of) {
  const auto width = std::ssize(units_of(*std::begin(items)));
  Matrix matrix(std::distance(std::begin(items), std::end(items)), width);
  float* next = matrix.data();
  for (const auto& item : items) next = std::copy_n(units_of(item).begin(), width, next);
  return matrix;
}

/// Nothing goes back through a unit that was off.
Matrix through_rectifier(const Matrix& gradient, const Matrix& units) {
  return (units.array() > 0).select(gradient, 0);
}

class Backward {
 public:
  Backward(const MapNetwork& network, std::span<float> gradient)
      : network_(network), gradient_(gradient) {}

  template <int Inputs, int Outputs>
  void learn(Layer<Inputs, Outputs> layer, const Matrix& inputs, const Matrix& by_sums) const {
    Eigen::Map<Matrix>(&gradient_[layer.first], Inputs, Outputs).noalias() +=
        inputs.transpose() * by_sums;
  }

  /// The same, and gives the gradient by the inputs.
  template <int Inputs, int Outputs>
  [[nodiscard]] Matrix through(Layer<Inputs, Outputs> layer, const Matrix& inputs,
                               const Matrix& by_sums) const {
    learn(layer, inputs, by_sums);
    return by_sums *
           Eigen::Map<const Matrix>(&network_.weights[layer.first], Inputs, Outputs).transpose();
  }

 private:
  const MapNetwork& network_;
  std::span<float> gradient_;
};

Matrix by_colours_units(const Backward& backward, const MapNetwork::Pass& pass,
                        const OutputGradients& by_outputs) {
  Matrix by_units = Matrix::Zero(colour_count, MapNetwork::readout_inputs);
  for (const rules::FactionRules& faction : rules::rulebook().factions) {
    const Matrix units =
        rows_of(std::array{&pass.units_of(faction.id)}, [](auto* its) { return *its; });
    const Matrix own =
        Eigen::Map<const Matrix>(by_outputs[faction.id].data(), 1, MapNetwork::outputs);
    const Matrix by_own = backward.through(MapNetwork::shared_readout, units, own) +
                          backward.through(MapNetwork::readout_of(faction.id), units, own);
    if (is_of_base_game(faction.id)) {
      by_units.row(rules::index_of(faction.home)) += by_own;
    } else {
      by_units.rowwise() += by_own.row(0) / colour_count;
    }
  }
  return by_units.leftCols(MapNetwork::colour_units);
}

Matrix through_pooling(const SiteGraph& graph, const MapNetwork::Pass& pass, Matrix by_pooled) {
  Matrix by_seconds(graph.sites.size(), site_units);
  for (int site = 0; site < by_seconds.rows(); ++site) {
    const Terrain colour = graph.sites[site].colour;
    const MapNetwork::Pass::Colour& own = pass.colours[colour];
    auto pooled = by_pooled.row(rules::index_of(colour));
    by_seconds.row(site) = pooled.head(site_units) / static_cast<float>(own.sites);
    for (int unit = 0; unit < site_units; ++unit) {
      if (pass.seconds[site][unit] != own.pooled[site_units + unit]) continue;
      by_seconds(site, unit) += std::exchange(pooled[site_units + unit], 0.0F);
    }
  }
  return by_seconds;
}

Matrix through_links(const SiteGraph& graph, const Matrix& by_second_inputs) {
  Matrix by_firsts = by_second_inputs.leftCols(site_units);
  for (int site = 0; site < by_firsts.rows(); ++site) {
    const auto& bounds = graph.sites[site].link_bounds;
    for (int kind = 0; kind < SiteGraph::link_kinds; ++kind) {
      for (int link = bounds[kind]; link < bounds[kind + 1]; ++link) {
        by_firsts.row(graph.links[link]).head<heard_units>() +=
            by_second_inputs.row(site).segment<heard_units>(site_units + kind * heard_units);
      }
    }
  }
  return by_firsts;
}

Matrix summed_by_colour(const SiteGraph& graph, const Matrix& by_sites) {
  Matrix sums = Matrix::Zero(colour_count, site_units);
  for (int site = 0; site < by_sites.rows(); ++site) {
    sums.row(rules::index_of(graph.sites[site].colour)) += by_sites.row(site);
  }
  return sums;
}

}  // namespace

void backpropagate(const MapNetwork& network, const SiteGraph& graph, const MapNetwork::Pass& pass,
                   const OutputGradients& by_outputs, std::span<float> gradient) {
  const Backward backward(network, gradient);
  const auto itself = [](const auto& units) -> auto& { return units; };
  const Matrix contexts = rows_of(pass.colours, [](auto& own) -> auto& { return own.context; });
  const Matrix thirds = rows_of(pass.colours, [](auto& own) -> auto& { return own.units; });
  const Matrix by_thirds = through_rectifier(by_colours_units(backward, pass, by_outputs),
                                             thirds.leftCols(MapNetwork::colour_units));
  backward.learn(MapNetwork::third_bias, contexts, by_thirds);
  const Matrix by_pooled = backward.through(
      MapNetwork::third, rows_of(pass.colours, [](auto& own) -> auto& { return own.pooled; }),
      by_thirds);

  const Matrix by_seconds =
      through_rectifier(through_pooling(graph, pass, by_pooled), rows_of(pass.seconds, itself));
  backward.learn(MapNetwork::second_bias, contexts, summed_by_colour(graph, by_seconds));
  const Matrix firsts = rows_of(pass.firsts, itself);
  const Matrix by_firsts = through_rectifier(
      through_links(graph, backward.through(MapNetwork::second, firsts, by_seconds)),
      firsts.leftCols(site_units));
  backward.learn(MapNetwork::first_bias, contexts, summed_by_colour(graph, by_firsts));
  backward.learn(MapNetwork::first,
                 rows_of(graph.sites, [](auto& site) -> auto& { return site.traits; }), by_firsts);
}

}  // namespace hexwright::terra::fitting
