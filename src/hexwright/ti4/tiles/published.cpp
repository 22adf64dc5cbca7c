// Reads the tiles that are compiled into the library.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "embedded/ti4_systems_json.hpp"
#include "hexwright/ti4/tiles/systems.hpp"

namespace hexwright::ti4 {
namespace {

using Data = nlohmann::json;

template <class Enum, std::size_t Count>
Enum enumerator(const Data& name, const Names<Count>& names) {
  const auto found = std::find(names.begin(), names.end(), name.get<std::string>());
  if (found == names.end()) throw std::logic_error("unknown word in data/ti4: " + name.dump());
  return static_cast<Enum>(found - names.begin());
}

template <class Enum, std::size_t Count>
std::vector<Enum> enumerators(const Data& list, const Names<Count>& names) {
  std::vector<Enum> values;
  for (const Data& name : list) values.push_back(enumerator<Enum>(name, names));
  return values;
}

Planet load_planet(const Data& data, bool station) {
  return {.name = data.at("name"),
          .resources = data.at("resources"),
          .influence = data.at("influence"),
          .traits = enumerators<Trait>(data.value("traits", Data::array()), trait_names),
          .tech = enumerators<Tech>(data.value("tech", Data::array()), tech_names),
          .legendary = data.value("legendary", false),
          .station = station};
}

Figures<int> doubled_figures(const System& system) {
  Figures<int> halves;
  for (const Planet& planet : system.planets) {
    const int times = planet.resources == planet.influence ? 1 : 2;
    if (planet.resources >= planet.influence) halves[Figure::resources] += times * planet.resources;
    if (planet.influence >= planet.resources) halves[Figure::influence] += times * planet.influence;
    halves[Figure::total] += 2 * std::max(planet.resources, planet.influence);
    halves[Figure::planets] += planet.station ? 0 : 2;
    halves[Figure::tech] += 2 * static_cast<int>(planet.tech.size());
    halves[Figure::printed_resources] += 2 * planet.resources;
    halves[Figure::printed_influence] += 2 * planet.influence;
    halves[Figure::legendaries] += planet.legendary ? 2 : 0;
  }
  return halves;
}

Flags<Feature> features_of(const System& system) {
  Flags<Feature> features;
  for (const Anomaly anomaly : system.anomalies) {
    features.add(Feature::anomaly);
    if (anomaly == Anomaly::supernova) features.add(Feature::supernova);
    if (anomaly == Anomaly::nebula) features.add(Feature::nebula);
    if (anomaly != Anomaly::entropic_scar) features.add(Feature::hindrance);
  }
  for (const Wormhole wormhole : system.wormholes) {
    if (wormhole == Wormhole::alpha) features.add(Feature::alpha);
    if (wormhole == Wormhole::beta) features.add(Feature::beta);
  }
  if (system.halves[Figure::legendaries] > 0) features.add(Feature::legendary);
  return features;
}

System load_system(const Data& data, int index) {
  System system{.index = index,
                .id = data.at("id"),
                .number = std::stoi(data.at("id").get<std::string>()),
                .set = enumerator<Set>(data.at("set"), set_names),
                .back = enumerator<Back>(data.at("back"), back_names),
                .role = enumerator<Role>(data.at("role"), role_names),
                .faction = data.value("faction", ""),
                .wormholes = enumerators<Wormhole>(data.at("wormholes"), wormhole_names),
                .anomalies = enumerators<Anomaly>(data.at("anomalies"), anomaly_names)};
  for (const Data& each : data.at("planets")) system.planets.push_back(load_planet(each, false));
  for (const Data& each : data.at("stations")) system.planets.push_back(load_planet(each, true));
  if (const Data lanes = data.value("hyperlanes", Data()); !lanes.is_null()) {
    system.lanes = lanes.get<std::vector<std::pair<int, int>>>();
  }
  system.halves = doubled_figures(system);
  system.features = features_of(system);
  return system;
}

}  // namespace

const std::vector<System>& all_systems() {
  static const std::vector<System> systems = [] {
    const Data file = Data::parse(embedded::ti4_systems_json);
    std::vector<System> loaded;
    for (const Data& data : file.at("systems")) {
      loaded.push_back(load_system(data, static_cast<int>(loaded.size())));
    }
    return loaded;
  }();
  return systems;
}

}  // namespace hexwright::ti4
