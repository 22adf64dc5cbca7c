// The small graph network behind the estimate.
//
// Each site's traits give it a first layer. Its second also hears a few units from each site that
// it is linked to, and so knows of good starts near by, its rivals' too. The mean and the maximum
// over a colour's sites give that colour a layer, from which each faction's figures are read. It
// adds floats in one fixed order, so that every platform gets the same bits.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/terra/bots/table.hpp"
#include "hexwright/terra/measure/site_graph.hpp"
#include "hexwright/text/lines.hpp"

namespace hexwright::terra {

template <int Size>
using Units = std::array<float, Size>;

/// Left to itself, g++ vectorises a layer across its inputs, which is six times as slow.
using FourFloats = float __attribute__((vector_size(16)));

/// A dense layer, as a place among a network's weights. Each input has a row.
template <int Inputs, int Outputs>
struct Layer {
  int first = 0;

  [[nodiscard]] constexpr int row(int input) const { return first + input * Outputs; }
  [[nodiscard]] constexpr int end() const { return row(Inputs); }

  [[nodiscard]] Units<Outputs> added_to(Units<Outputs> sums, const Units<Inputs>& inputs,
                                        std::span<const float> weights) const {
    std::array<FourFloats, Outputs / 4> wide;
    std::memcpy(wide.data(), sums.data(), sizeof wide);
    for (int input = 0; input < Inputs; ++input) {
      const float* own = &weights[row(input)];
#pragma GCC unroll 12
      for (FourFloats& part : wide) {
        FourFloats its;
        std::memcpy(&its, own, sizeof its);
        part += inputs[input] * its;
        own += 4;
      }
      for (int unit = Outputs / 4 * 4; unit < Outputs; ++unit) sums[unit] += inputs[input] * *own++;
    }
    std::memcpy(sums.data(), wide.data(), sizeof wide);
    return sums;
  }
};

struct MapNetwork {
  static constexpr int site_units = 32;
  static constexpr int heard_units = 8;
  static constexpr int colour_units = 48;
  /// 1, the number of players, the halves of Fire & Ice, and the room that there is.
  static constexpr int table_inputs = 8;
  /// Those, and which colour it is.
  static constexpr int context_inputs = table_inputs + colour_count;
  static constexpr int second_inputs = site_units + SiteGraph::link_kinds * heard_units;
  static constexpr int readout_inputs = colour_units + table_inputs;

  /// A faction's strength is the sum of the first three, which are what it gains in each stretch
  /// of a game. They are learnt apart, since an early one is far cheaper to measure.
  enum Output : std::uint8_t { by_setup, by_midgame, by_end, power_taken, towns, start_variety };
  static constexpr int outputs = 6;

  static constexpr Layer<SiteGraph::trait_count, site_units> first{0};
  static constexpr Layer<context_inputs, site_units> first_bias{first.end()};
  static constexpr Layer<second_inputs, site_units> second{first_bias.end()};
  static constexpr Layer<context_inputs, site_units> second_bias{second.end()};
  static constexpr Layer<2 * site_units, colour_units> third{second_bias.end()};
  static constexpr Layer<context_inputs, colour_units> third_bias{third.end()};
  using Readout = Layer<readout_inputs, outputs>;
  static constexpr Readout shared_readout{third_bias.end()};
  static constexpr Readout readout_of(rules::FactionId id) {
    return {shared_readout.end() + rules::index_of(id) * Readout().end()};
  }
  static constexpr int size = shared_readout.end() + rules::faction_count * Readout().end();

  /// Every layer of one run. A trainer goes back through them.
  struct Pass {
    struct Colour {
      Units<context_inputs> context;
      int sites = 0;
      Units<2 * site_units> pooled;  ///< The means, then the maxima.
      Units<readout_inputs> units;
    };

    std::vector<Units<second_inputs>> firsts;  ///< With what each site hears.
    std::vector<Units<site_units>> seconds;
    PerColour<Colour> colours;
    /// The mean over the colours, for the factions of Fire & Ice, which have none.
    Units<readout_inputs> any_colour;
    rules::PerFaction<Units<outputs>> factions;

    [[nodiscard]] const Units<readout_inputs>& units_of(rules::FactionId id) const;
  };

  std::vector<float> weights = std::vector<float>(size);
  double error = 0;  ///< How far a shift is off, in VP, on maps that a search chose by it.

  void run(const SiteGraph& graph, const bots::Lineup& lineup, Pass& pass) const;
};

/// Throws InputError for a damaged file, or one that was made for another shape.
MapNetwork read_map_network(const text::Source& file);
std::string write_map_network(const MapNetwork& network, std::string_view command);

/// From data/terra/shifts.weights.
const MapNetwork& fitted_network();

}  // namespace hexwright::terra
