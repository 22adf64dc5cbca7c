#include "hexwright/ti4/tiles/systems.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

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

EnumSet<Feature> features_of(const System& system) {
  EnumSet<Feature> features;
  for (const Anomaly anomaly : system.anomalies) {
    features.add(Feature::anomaly);
    if (anomaly == Anomaly::supernova) features.add(Feature::supernova);
    if (anomaly == Anomaly::nebula) features.add(Feature::nebula);
    if (anomaly == Anomaly::asteroid_field) features.add(Feature::asteroid_field);
    if (anomaly == Anomaly::gravity_rift) features.add(Feature::gravity_rift);
    if (anomaly != Anomaly::entropic_scar) features.add(Feature::hindrance);
  }
  for (const Wormhole wormhole : system.wormholes) {
    if (wormhole == Wormhole::alpha) features.add(Feature::alpha);
    if (wormhole == Wormhole::beta) features.add(Feature::beta);
  }
  if (system.halves[Figure::legendaries] > 0) features.add(Feature::legendary);
  return features;
}

std::string describe_planet(const Planet& planet) {
  std::string words = fmt::format("{} {}/{}", planet.name, planet.resources, planet.influence);
  for (const Trait trait : planet.traits) words += " " + name_of(trait, trait_names);
  for (const Tech tech : planet.tech) words += " " + name_of(tech, tech_names);
  if (planet.legendary) words += " legendary";
  if (planet.station) words += " station";
  return words;
}

/// The planets' words, followed by everything else on the tile.
std::string with_features(std::vector<std::string> parts, const System& system) {
  for (const Anomaly anomaly : system.anomalies) {
    std::string name = name_of(anomaly, anomaly_names);
    std::replace(name.begin(), name.end(), '_', ' ');
    parts.push_back(name);
  }
  for (const Wormhole wormhole : system.wormholes) {
    parts.push_back(name_of(wormhole, wormhole_names) + " wormhole");
  }
  if (!parts.empty()) return text::join(parts, ", ");
  return system.role == Role::hyperlane ? "hyperlane" : "empty";
}

}  // namespace

std::vector<std::string> names_in(Sets sets) {
  std::vector<std::string> names;
  for (const Set set : enumerators<Set, set_names.size()>()) {
    if (sets.has(set)) names.push_back(name_of(set, set_names));
  }
  return names;
}

void derive_figures(System& system) {
  system.halves = doubled_figures(system);
  system.features = features_of(system);
  system.traits = {};
  for (const Planet& planet : system.planets) {
    for (const Trait trait : planet.traits) ++system.traits[static_cast<int>(trait)];
  }
}

int points_of(const System& system) {
  int larger = 0;
  int smaller = 0;
  for (const Planet& planet : system.planets) {
    if (planet.station) continue;
    larger += std::max(planet.resources, planet.influence);
    smaller += std::min(planet.resources, planet.influence);
  }
  const bool three_planets = system.halves[Figure::planets] / 2 == 3;
  return larger + smaller / 3 + system.halves[Figure::tech] / 2 + (three_planets ? 1 : 0);
}

Tier tier_of(const System& system) {
  const int points = points_of(system);
  if (points >= 6 || system.has(Feature::legendary)) return Tier::b3;
  return points >= 4 ? Tier::b2 : Tier::b1;
}

std::string title_of(const System& system) {
  std::vector<std::string> parts;
  parts.reserve(system.planets.size());
  for (const Planet& planet : system.planets) parts.push_back(planet.name);
  return with_features(std::move(parts), system);
}

std::string describe(const System& system) {
  std::vector<std::string> parts;
  parts.reserve(system.planets.size());
  for (const Planet& planet : system.planets) parts.push_back(describe_planet(planet));
  return with_features(std::move(parts), system);
}

}  // namespace hexwright::ti4
