#include "hexwright/terra/design/map_network.hpp"

#include <fmt/format.h>

#include "embedded/terra_shifts_weights.hpp"
#include "hexwright/search/portable_math.hpp"
#include "hexwright/search/weights_file.hpp"
#include "hexwright/terra/measure/limits.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using Pass = MapNetwork::Pass;
constexpr int site_units = MapNetwork::site_units;

template <std::size_t Size>
std::array<float, Size> rectified(std::array<float, Size> sums) {
  for (float& sum : sums) sum = sum > 0 ? sum : 0;
  return sums;
}

Units<MapNetwork::table_inputs> describe_table(const bots::Lineup& lineup, std::size_t sites) {
  const auto one_if = [](bool holds) { return holds ? 1.0F : 0.0F; };
  const double land = static_cast<double>(sites) / printed_land;
  return {1,
          one_if(lineup.players == 2),
          one_if(lineup.players == 3),
          one_if(lineup.players == 5),
          one_if(lineup.has_new_factions()),
          one_if(lineup.fire_and_ice.scoring),
          static_cast<float>(2 * search::portable_log(land)),
          static_cast<float>(lineup.players / (2 * land) - 2)};
}

void hear_links(const SiteGraph& graph, Pass& pass) {
  constexpr int heard_units = MapNetwork::heard_units;
  for (std::size_t site = 0; site < graph.sites.size(); ++site) {
    const auto& bounds = graph.sites[site].link_bounds;
    for (int kind = 0; kind < SiteGraph::link_kinds; ++kind) {
      Units<heard_units> heard{};
      for (int link = bounds[kind]; link < bounds[kind + 1]; ++link) {
        const float* said = pass.firsts[graph.links[link]].data();
        for (int unit = 0; unit < heard_units; ++unit) heard[unit] += said[unit];
      }
      std::copy(heard.begin(), heard.end(), &pass.firsts[site][site_units + kind * heard_units]);
    }
  }
}

std::string describe_shape() {
  return fmt::format("site graph {} {} {} {} {}", SiteGraph::trait_count, site_units,
                     MapNetwork::heard_units, MapNetwork::colour_units, MapNetwork::size);
}

}  // namespace

const Units<MapNetwork::readout_inputs>& Pass::units_of(rules::FactionId id) const {
  return is_of_base_game(id) ? colours[rules::rulebook().factions[id].home].units : any_colour;
}

void MapNetwork::run(const SiteGraph& graph, const bots::Lineup& lineup, Pass& pass) const {
  const Units<table_inputs> table = describe_table(lineup, graph.sites.size());
  PerColour<Units<site_units>> first_biases;
  PerColour<Units<site_units>> second_biases;
  for (const Terrain colour : colours) {
    Pass::Colour& own = pass.colours[colour] = {};
    std::copy(table.begin(), table.end(), own.context.begin());
    own.context[table_inputs + rules::index_of(colour)] = 1;
    first_biases[colour] = first_bias.added_to({}, own.context, weights);
    second_biases[colour] = second_bias.added_to({}, own.context, weights);
  }

  pass.firsts.resize(graph.sites.size());
  pass.seconds.resize(graph.sites.size());
  for (std::size_t place = 0; place < graph.sites.size(); ++place) {
    const SiteGraph::Site& site = graph.sites[place];
    const auto units = rectified(first.added_to(first_biases[site.colour], site.traits, weights));
    std::copy(units.begin(), units.end(), pass.firsts[place].begin());
  }
  hear_links(graph, pass);
  for (std::size_t place = 0; place < graph.sites.size(); ++place) {
    const Terrain colour = graph.sites[place].colour;
    const Units<site_units> units = pass.seconds[place] =
        rectified(second.added_to(second_biases[colour], pass.firsts[place], weights));
    Pass::Colour& own = pass.colours[colour];
    ++own.sites;
    for (int unit = 0; unit < site_units; ++unit) {
      own.pooled[unit] += units[unit];
      float& most = own.pooled[site_units + unit];
      most = most > units[unit] ? most : units[unit];
    }
  }

  pass.any_colour = {};
  for (Pass::Colour& own : pass.colours.values) {
    const float share = 1 / static_cast<float>(std::max(own.sites, 1));
    for (int unit = 0; unit < site_units; ++unit) own.pooled[unit] *= share;
    const auto units = rectified(
        third.added_to(third_bias.added_to({}, own.context, weights), own.pooled, weights));
    std::copy(table.begin(), table.end(), std::copy(units.begin(), units.end(), own.units.begin()));
    for (int unit = 0; unit < readout_inputs; ++unit) {
      pass.any_colour[unit] += own.units[unit] / colour_count;
    }
  }
  const int factions = lineup.has_new_factions() ? rules::faction_count : rules::base_faction_count;
  pass.factions = {};
  for (const rules::FactionId id : std::span(rules::all_factions).first(factions)) {
    const Units<readout_inputs>& units = pass.units_of(id);
    pass.factions[id] =
        readout_of(id).added_to(shared_readout.added_to({}, units, weights), units, weights);
  }
}

MapNetwork read_map_network(const text::Source& file) {
  const std::vector<text::Token> words =
      text::split(search::weights_in(file, describe_shape()), " \n");
  const auto damaged = [&] { return text::InputError("these weights are damaged", file.at()); };
  if (words.size() != 2 + MapNetwork::size || words[0].text != "error") throw damaged();
  const auto number_at = [&](std::size_t place) {
    const auto number = text::parse_decimal(words[place].text);
    if (!number) throw damaged();
    return *number;
  };
  MapNetwork network{.error = number_at(1)};
  for (int i = 0; i < MapNetwork::size; ++i) {
    network.weights[i] = static_cast<float>(number_at(2 + i));
  }
  return network;
}

std::string write_map_network(const MapNetwork& network, std::string_view command) {
  constexpr int on_a_line = 16;
  std::string out = search::weights_header(describe_shape(), command) +
                    fmt::format("error {:.2f}", network.error);
  for (int i = 0; i < MapNetwork::size; ++i) {
    out += fmt::format("{}{:.4f}", i % on_a_line == 0 ? '\n' : ' ', network.weights[i]);
  }
  return out + '\n';
}

const MapNetwork& fitted_network() {
  static const MapNetwork network = read_map_network({embedded::terra_shifts_weights});
  return network;
}

}  // namespace hexwright::terra
