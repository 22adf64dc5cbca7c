#include "hexwright/terra/bots/liveliness.hpp"

#include <algorithm>
#include <numeric>

#include "hexwright/terra/rules/rulebook.hpp"

namespace hexwright::terra::bots {

void Activity::list_numbers(std::vector<std::int64_t*>& all) {
  for (std::int64_t& each : games.values) all.push_back(&each);
  for (std::int64_t& each : power_taken.values) all.push_back(&each);
  all.push_back(&towns);
  for (std::int64_t& each : first_dwellings) all.push_back(&each);
}

std::int64_t Activity::seats() const {
  return std::accumulate(games.begin(), games.end(), std::int64_t{0});
}

Terrain Liveliness::loneliest_colour() const {
  Terrain loneliest = Terrain::water;
  for (const Terrain colour : colours) {
    if (power_by_colour[colour] <= 0) continue;
    if (!is_colour(loneliest) || power_by_colour[colour] < power_by_colour[loneliest]) {
      loneliest = colour;
    }
  }
  return loneliest;
}

void Liveliness::add(const Liveliness& other, double share) {
  power_taken += share * other.power_taken;
  towns += share * other.towns;
  start_variety += share * other.start_variety;
  for (const Terrain colour : colours) {
    power_by_colour[colour] += share * other.power_by_colour[colour];
  }
}

PerColour<double> start_variety_by_colour(const rules::Land& land,
                                          const std::vector<std::int64_t>& first_dwellings) {
  PerColour<double> placed;
  PerColour<double> pairs_on_one_hex;
  for (rules::Site site = 0; site < land.size(); ++site) {
    const auto count = static_cast<double>(first_dwellings[site]);
    placed[land.terrain(site)] += count;
    pairs_on_one_hex[land.terrain(site)] += count * (count - 1);
  }
  PerColour<double> variety;
  for (const Terrain colour : colours) {
    const double pairs = placed[colour] * (placed[colour] - 1);
    const double hexes = land.map().counts()[colour];
    variety[colour] = pairs_on_one_hex[colour] > 0
                          ? std::min(pairs / pairs_on_one_hex[colour], hexes)
                          : placed[colour];
  }
  return variety;
}

Liveliness liveliness_of(const rules::Land& land, const Activity& activity) {
  const auto mean = [](std::int64_t sum, std::int64_t count) {
    return static_cast<double>(sum) / static_cast<double>(std::max<std::int64_t>(count, 1));
  };
  PerTerrainInPlay<std::int64_t> games;
  PerTerrainInPlay<std::int64_t> power;
  for (const rules::FactionRules& faction : rules::rulebook().factions) {
    games[faction.home] += activity.games[faction.id];
    power[faction.home] += activity.power_taken[faction.id];
  }
  const PerColour<double> variety = start_variety_by_colour(land, activity.first_dwellings);
  Liveliness liveliness{
      mean(std::accumulate(power.begin(), power.end(), std::int64_t{0}), activity.seats()),
      mean(activity.towns, activity.seats()), std::accumulate(variety.begin(), variety.end(), 0.0)};
  for (const Terrain colour : colours) {
    liveliness.power_by_colour[colour] = mean(power[colour], games[colour]);
  }
  return liveliness;
}

}  // namespace hexwright::terra::bots
