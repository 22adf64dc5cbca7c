#include "terra_shifts/fit.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "common/adam.hpp"
#include "hexwright/terra/bots/bot.hpp"
#include "hexwright/terra/bots/liveliness.hpp"
#include "terra_shifts/backpropagation.hpp"

namespace hexwright::terra::fitting {
namespace {

using Output = MapNetwork::Output;
using Figures = std::array<float, MapNetwork::outputs>;

// The deviations, as measured, of one observation of each output: that which is its own, and that
// which comes of the deal and so is shared by a block. Contact, towns and variety count for less
// than that would give them, since they matter less.
constexpr Figures own_noise{3, 6.5F, 6.5F, 9, 1.5F, 2};
constexpr Figures deal_noise{7, 2, 2, 3, 0.3F, 0.3F};
/// Beside that of the set-up. The later stretches have less to show, and far fewer games.
constexpr Figures own_readout_share{1, 0.5F, 0.25F, 0.7F, 0.1F, 0.1F};

/// A block, as the fit needs it again and again.
struct Prepared {
  explicit Prepared(const Block& from) : block(&from) {
    for (const Sample& sample : from.samples) {
      graphs.push_back(graph_of(sample.map));
      varieties.push_back(bots::start_variety_by_colour(
          rules::Land(sample.map), {sample.first_dwellings.begin(), sample.first_dwellings.end()}));
    }
  }

  const Block* block;
  std::vector<SiteGraph> graphs;
  std::vector<PerColour<double>> varieties;
};

/// The network's misses on one block, and their gradient.
class Misses {
 public:
  /// The squares of the misses within blocks, and their number.
  Figures squares{};
  Figures counts{};

  void add(const MapNetwork& network, const Prepared& prepared) {
    block_ = prepared.block;
    by_outputs_ = {};
    for (int map = 0; map < maps_in_a_block; ++map) {
      network.run(prepared.graphs[map], block_->lineup, passes_[map]);
    }
    for (int stretch = 0; stretch < std::ssize(games_reaching); ++stretch) {
      for (int game = 0; game < games_reaching[stretch]; ++game) add_margins(stretch, game);
    }
    add_activity();
    for (const rules::FactionId id : rules::base_factions) {
      const Terrain home = rules::rulebook().factions[id].home;
      weigh(Output::start_variety, id, [&](int map) {
        return passes_[map].factions[id][Output::start_variety] - prepared.varieties[map][home];
      });
    }
  }

  void add_gradient(const MapNetwork& network, const Prepared& prepared,
                    std::span<float> gradient) const {
    for (int map = 0; map < maps_in_a_block; ++map) {
      backpropagate(network, prepared.graphs[map], passes_[map], by_outputs_[map], gradient);
    }
  }

 private:
  /// What all the maps miss alike may be the deal's doing, and so counts for less.
  template <class MissOn>
  void weigh(int output, rules::FactionId id, const MissOn& miss_on) {
    std::array<float, maps_in_a_block> misses{};
    for (int map = 0; map < maps_in_a_block; ++map) misses[map] = static_cast<float>(miss_on(map));
    const float mean = std::accumulate(misses.begin(), misses.end(), 0.0F) / maps_in_a_block;
    const float own = own_noise[output] * own_noise[output];
    const float shared = own + maps_in_a_block * deal_noise[output] * deal_noise[output];
    for (int map = 0; map < maps_in_a_block; ++map) {
      by_outputs_[map][id][output] += (misses[map] - mean) / own + mean / shared;
      squares[output] += (misses[map] - mean) * (misses[map] - mean);
    }
    counts[output] += maps_in_a_block - 1;
  }

  void add_margins(int stretch, int game) {
    const auto& seats = block_->deals[game].seats;
    const int players = block_->lineup.players;
    const auto miss = [&](int map, int seat) {
      const int gain = block_->samples[map].gains[stretch][game * players + seat];
      return passes_[map].factions[seats[seat].faction][stretch] -
             static_cast<float>(gain) / bots::one_vp;
    };
    for (int seat = 0; seat < players; ++seat) {
      weigh(stretch, seats[seat].faction, [&](int map) {
        float table = 0;
        for (int each = 0; each < players; ++each) table += miss(map, each);
        return miss(map, seat) - table / static_cast<float>(players);
      });
    }
  }

  void add_activity() {
    const int players = block_->lineup.players;
    for (int place = 0; place < games_reaching.back() * players; ++place) {
      const rules::FactionId id = block_->deals[place / players].seats[place % players].faction;
      const auto miss_of = [&](Output output, std::vector<int> Sample::* seen) {
        weigh(output, id, [&](int map) {
          return passes_[map].factions[id][output] -
                 static_cast<float>((block_->samples[map].*seen)[place]);
        });
      };
      miss_of(Output::power_taken, &Sample::power_taken);
      miss_of(Output::towns, &Sample::towns);
    }
  }

  const Block* block_ = nullptr;
  std::array<MapNetwork::Pass, maps_in_a_block> passes_;
  std::array<OutputGradients, maps_in_a_block> by_outputs_;
};

/// A Gaussian prior on each faction's own readout, but for what it reads from the table alone.
void add_prior(const MapNetwork& network, float deviation, float share,
               std::vector<float>& gradient) {
  for (const rules::FactionId id : rules::all_factions) {
    const MapNetwork::Readout readout = MapNetwork::readout_of(id);
    for (int place = readout.first; place < readout.row(MapNetwork::colour_units); ++place) {
      const float own =
          deviation * own_readout_share[(place - readout.first) % MapNetwork::outputs];
      gradient[place] += share * network.weights[place] / (own * own);
    }
  }
}

}  // namespace

MapNetwork random_network(search::Random& random) {
  MapNetwork network;
  const auto fill = [&](auto layer, double size) {
    for (int place = layer.first; place < layer.end(); ++place) {
      network.weights[place] = static_cast<float>(size * (2 * random.unit() - 1));
    }
  };
  fill(MapNetwork::first, 0.12);
  fill(MapNetwork::second, 0.12);
  fill(MapNetwork::third, 0.15);
  fill(MapNetwork::shared_readout, 0.05);
  // About what they are on any map, so that no early step is spent on getting there.
  float* usual = &network.weights[MapNetwork::shared_readout.row(MapNetwork::colour_units)];
  usual[Output::power_taken] = 15;
  usual[Output::towns] = 1.8F;
  usual[Output::start_variety] = 4;
  return network;
}

std::string fit(MapNetwork& network, const std::vector<Block>& blocks, const Fitting& fitting,
                search::Random& random) {
  constexpr int blocks_in_a_step = 2;
  std::vector<Prepared> fitted;
  std::vector<Prepared> held_out;
  for (const Block& block : blocks) {
    ((fitted.size() + held_out.size()) % 10 == 5 ? held_out : fitted).emplace_back(block);
  }
  tools::Adam adam(MapNetwork::size, {.weight_decay = fitting.weight_decay});
  std::vector<float> gradient(MapNetwork::size);
  Misses misses;
  const auto all = static_cast<float>(fitting.epochs * std::ssize(fitted));
  int done = 0;
  for (int epoch = 0; epoch < fitting.epochs; ++epoch) {
    random.shuffle(fitted);
    for (const Prepared& block : fitted) {
      misses.add(network, block);
      misses.add_gradient(network, block, gradient);
      if (++done % blocks_in_a_step != 0) continue;
      add_prior(network, fitting.own_deviation,
                blocks_in_a_step / static_cast<float>(fitted.size()), gradient);
      adam.step(network.weights, gradient, fitting.rate * (1 - static_cast<float>(done) / all));
    }
  }

  Misses fresh;
  for (const Prepared& block : held_out) fresh.add(network, block);
  constexpr std::array names{"set-up", "midgame", "end", "power", "towns", "variety"};
  std::string line =
      fmt::format("{} maps; variance left where held out:", blocks.size() * maps_in_a_block);
  for (int output = 0; output < MapNetwork::outputs; ++output) {
    line += fmt::format(" {} {:.3f}", names[output],
                        fresh.squares[output] / std::max(fresh.counts[output], 1.0F));
  }
  return line;
}

}  // namespace hexwright::terra::fitting
