#include "hexwright/ti4/tiles/systems.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

std::string letters_and_digits(std::string_view name) {
  std::string kept = text::to_lower(name);
  std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return kept;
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
  for (const Set set : {Set::base, Set::pok, Set::te}) {
    if (sets.has(set)) names.push_back(name_of(set, set_names));
  }
  return names;
}

Tile find_tile(std::string_view id) {
  for (const System& system : all_systems()) {
    if (system.id == id) return &system;
  }
  return nullptr;
}

std::vector<Tile> dealt_tiles(Sets sets) {
  std::vector<Tile> tiles;
  for (const System& system : all_systems()) {
    if (system.is_dealt() && sets.has(system.set)) tiles.push_back(&system);
  }
  return tiles;
}

Tile mecatol_rex(Sets sets) { return find_tile(sets.has(Set::te) ? "112" : "18"); }

std::vector<Tile> find_factions(std::string_view name) {
  const std::string wanted = letters_and_digits(name);
  std::vector<Tile> found;
  for (const System& system : all_systems()) {
    if (system.back != Back::green) continue;
    if (text::to_lower(system.id) == wanted) return {&system};
    const bool in_name = letters_and_digits(system.faction).find(wanted) != std::string::npos;
    if (in_name && wanted.size() >= 2 && system.role != Role::home_off_board) {
      found.push_back(&system);
    }
  }
  // "Sol" is a word of one name, and only a part of another.
  for (const Tile tile : found) {
    if (text::to_lower(tile->faction).ends_with(" " + wanted)) return {tile};
  }
  return found;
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
